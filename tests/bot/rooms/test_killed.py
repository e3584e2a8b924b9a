"""Tables that span both platforms, in the real process, through a real kill."""

import asyncio

from tests.benchmarks.capacity.crowd import stand_in
from tests.benchmarks.capacity.presses import UNLIMITED
from tests.fakes.process import Server, is_asked, until


class Company:
    def __init__(self, *people):
        self.people, self._pressed = people, set()

    @property
    def over(self):
        return all(person.hand and person.hand.has("Rematch") for person in self.people)

    def _mover(self):
        asked = (person for person in self.people if is_asked(person.hand))
        return next((p for p in asked if p.hand.rows[0][0].data not in self._pressed), None)

    async def play(self, cards):
        for _ in range(cards):
            person = await until(self._mover)
            self._pressed.add(card := person.hand.rows[0][0].data)
            assert not (await person.press_data(person.hand, card)).text


async def test_matches_by_code_link_and_quick_match_survive_kill_9(tmp_path, database_url):
    async with (
        stand_in("discord", limits=False, latency=0) as discord,
        stand_in("telegram", limits=False, latency=0) as telegram,
        Server(tmp_path, discord, telegram, command=UNLIMITED, DATABASE_URL=database_url) as server,
    ):
        room, (ana, rui, gino) = discord.group(), map(discord.user, ("Ana", "Rui", "Gino"))
        bia, eva, lia = map(telegram.user, ("Bia", "Eva", "Lia"))
        await ana.send("/briscola 4", room)
        lobby = await until(lambda: next((m for m in room.visible if m.code), None))
        await ana.press(lobby, "Invite")
        invitation = await until(
            lambda: next((m for m in ana.ephemerals if m.has("WhatsApp")), None)
        )
        await telegram.follow(bia, invitation.buttons[0].url)
        for guest in (eva, rui):
            await guest.send(f"/join {lobby.code.lower()}")
        await until(lambda: all(guest.name in lobby.text for guest in (bia, eva, rui)))
        await ana.press(lobby, "Start")
        for stranger in (gino, lia):
            await stranger.send("/quick briscola")

        tables = [Company(ana, bia, eva, rui), Company(gino, lia)]
        await asyncio.gather(*(table.play(7) for table in tables))
        await server.kill()
        await server.start()
        await asyncio.gather(*(table.play(33) for table in tables))
        await until(lambda: all(table.over for table in tables) and room.board.has("Rematch"))
    assert (discord.violations, telegram.violations) == ([], [])
    assert '"error"' not in server.log
