"""`carteado run` itself: real time, real pictures, real signals."""

import asyncio

import pytest

from tests.fakes import discord, telegram
from tests.fakes.discord import FakeDiscord
from tests.fakes.players import Group, watch
from tests.fakes.process import Server, carteado, until
from tests.fakes.telegram import FakeTelegram


def boldly(hand):
    """Keeps a match of Truco to a few hands."""
    return hand.button("!") if hand.has("!") and len(hand.versions) > 2 else None


async def leaderboard(pair):
    await pair.people[0].send("/leaderboard", pair.room)
    return (await until(lambda: [m for m in pair.room.visible if "Leaderboard" in m.text]))[0].text


@pytest.mark.slow
async def test_matches_on_both_platforms_survive_kill_9(tmp_path, database_url):
    async with FakeDiscord() as first, FakeTelegram() as second:
        pairs = [
            Group(chat, 2, game) for chat in (first, second) for game in ("/truco", "/briscola")
        ]
        watch(first, pairs)
        watch(second, pairs)
        async with Server(tmp_path, first, second, DATABASE_URL=database_url) as server:
            await asyncio.gather(*(pair.sit_down(["pace|fast"]) for pair in pairs))
            await asyncio.gather(*(pair.play(1, boldly) for pair in pairs))
            await server.kill()
            await server.start()
            await asyncio.gather(*(pair.play(choose=boldly) for pair in pairs))
            for pair in pairs:
                await until(lambda pair=pair: pair.room.board.has("Rematch"))
                standings = await leaderboard(pair)
                assert all(person.name in standings for person in pair.people)
                assert pair.room.board.picture.startswith(b"\xff\xd8")
            onlooker = second.user("Onlooker")
            await onlooker.send("/leaderboard")
            overall = (await until(lambda: onlooker.dm.visible))[0].text
            truco, _, briscola = overall.partition("Briscola")
            assert all(person.name in truco for person in pairs[0].people)  # on Discord
            assert all(person.name in briscola for person in pairs[3].people)  # on Telegram
            server.process.terminate()
            assert await server.process.wait() == 0
    assert (first.violations, first.floods, second.violations, second.floods) == ([], 0, [], 0)
    assert discord.TOKEN not in server.log
    assert telegram.TOKEN not in server.log
    assert '"error"' not in server.log
    assert "Traceback" not in server.log
    assert (
        pairs[2].people[0].name
        in carteado(tmp_path, "leaderboard", "truco", DATABASE_URL=database_url).stdout
    )


@pytest.mark.slow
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
