"""`carteado run` itself: real time, real pictures, real signals."""

import asyncio

from tests.fakes import discord, telegram
from tests.fakes.discord import FakeDiscord
from tests.fakes.process import Server, carteado, is_asked, until
from tests.fakes.telegram import FakeTelegram


class Pair:
    """Two people at one table, who see only what the platform shows them."""

    def __init__(self, chat, command):
        self.chat, self.command, self.room = chat, command, chat.group()
        self.people = [chat.user(f"{name} {command[1]}{chat.name[0]}") for name in ("Ana", "Bia")]
        self.answered = {}

    async def sit_down(self):
        ana, bia = self.people
        await ana.send(self.command, self.room)
        lobby = await until(lambda: next((m for m in self.room.visible if m.code), None))
        await bia.press(lobby, "Join")
        await ana.press(lobby, "Pace")
        await ana.press(lobby, "Start")

    async def play(self, moves=1000):
        def mover():
            asked = (p for p in self.people if is_asked(p.hand))
            return next((p for p in asked if self.answered.get(p) != p.hand.text), None)

        for _ in range(moves):
            await until(lambda: mover() or self.room.board.has("Rematch"))
            if not (person := mover()):
                return
            hand, self.answered[person] = person.hand, person.hand.text
            # Bold play keeps a match of Truco to a few hands.
            button = (
                hand.button("!") if hand.has("!") and len(hand.versions) > 2 else hand.rows[0][0]
            )
            assert not (await person.press_data(hand, button.data)).text

    async def leaderboard(self):
        await self.people[0].send("/leaderboard", self.room)
        return (await until(lambda: [m for m in self.room.visible if "Leaderboard" in m.text]))[
            0
        ].text


async def test_matches_on_both_platforms_survive_kill_9(tmp_path, database_url):
    async with FakeDiscord() as first, FakeTelegram() as second:
        pairs = [Pair(chat, game) for chat in (first, second) for game in ("/truco", "/briscola")]
        async with Server(tmp_path, first, second, DATABASE_URL=database_url) as server:
            await asyncio.gather(*(pair.sit_down() for pair in pairs))
            await asyncio.gather(*(pair.play(moves=1) for pair in pairs))
            await server.kill()
            await server.start()
            await asyncio.gather(*(pair.play() for pair in pairs))
            for pair in pairs:
                standings = await pair.leaderboard()
                assert all(person.name in standings for person in pair.people)
                assert pair.room.board.picture.startswith(b"\xff\xd8")
            server.process.terminate()
            assert await server.process.wait() == 0
    assert (first.violations, first.floods, second.violations, second.floods) == ([], 0, [], 0)
    assert discord.TOKEN not in server.log
    assert telegram.TOKEN not in server.log
    assert '"error"' not in server.log
    assert "Traceback" not in server.log
    assert "Ana tt" in carteado(tmp_path, "leaderboard", "truco", DATABASE_URL=database_url).stdout


async def test_a_rejected_token_stops_its_own_platform_alone(tmp_path):
    async with FakeDiscord() as first, FakeTelegram() as second:
        for working, name in [(first, "TELEGRAM_TOKEN"), (second, "DISCORD_TOKEN")]:
            settings = {**first.settings, **second.settings, name: "999:not-the-token"}
            async with Server(tmp_path, working, **settings) as server:
                await until(lambda name=name: f"rejected {name}" in server.log)
                ana = working.user("Ana")
                await ana.send("/help")
                await until(lambda ana=ana: ana.dm.messages)
            assert "not-the-token" not in server.log

        settings = {**second.settings, "TELEGRAM_TOKEN": "999:not-the-token"}
        done = await asyncio.to_thread(carteado, tmp_path, "run", **settings)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "@BotFather" in done.stderr
