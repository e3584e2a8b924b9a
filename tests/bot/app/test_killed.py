"""Tables that span both platforms, in the real process, through a real kill."""

import asyncio

import pytest

from tests.fakes.players import Players, stand_in, watch
from tests.fakes.process import UNLIMITED, Server, until


@pytest.mark.slow
async def test_matches_by_code_link_and_quick_match_survive_kill_9(tmp_path, database_url):
    async with (
        stand_in("discord", limits=False, latency=0) as discord,
        stand_in("telegram", limits=False, latency=0) as telegram,
        Server(tmp_path, discord, telegram, command=UNLIMITED, DATABASE_URL=database_url) as server,
    ):
        room, (ana, rui, gino) = discord.group(), map(discord.user, ("Ana", "Rui", "Gino"))
        bia, eva, lia = map(telegram.user, ("Bia", "Eva", "Lia"))
        tables = [Players([ana, bia, eva, rui]), Players([gino, lia])]
        watch(discord, tables)
        watch(telegram, tables)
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

        await asyncio.gather(*(table.play(7) for table in tables))
        await server.kill()
        await server.start()
        await asyncio.gather(*(table.play(33) for table in tables))
        await until(lambda: all(table.over for table in tables) and room.board.has("Rematch"))
    assert (discord.violations, telegram.violations) == ([], [])
    assert '"error"' not in server.log
