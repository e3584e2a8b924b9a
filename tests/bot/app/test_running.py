"""What an operator does with the real process."""

import asyncio
import json
import os
import resource
import signal
import sys

import aiohttp
import pytest

from tests.fakes import discord, telegram
from tests.fakes.discord import FakeDiscord
from tests.fakes.players import REACTION, is_asked
from tests.fakes.ports import free_port
from tests.fakes.process import Server, carteado, until
from tests.fakes.telegram import FakeTelegram

needs_postgresql = pytest.mark.skipif(
    "TEST_POSTGRESQL_URL" not in os.environ, reason="TEST_POSTGRESQL_URL is not set"
)


async def run(*arguments, **settings):
    return await asyncio.to_thread(carteado, *arguments, **settings)


async def at_briscola(chat):
    """Somebody alone with a computer, whose turn it is."""
    ana = chat.user("Ana")
    await ana.send("/briscola")
    await ana.press(await until(lambda: ana.hand), "Start")
    await until(lambda: is_asked(ana.hand))
    return ana


async def plays_a_card(person):
    """It goes by the cards in the hand, since two tricks in a row may read the same."""
    hand, card = person.hand, person.hand.rows[0][0]
    assert not (await person.press_data(hand, card.data)).text
    await until(lambda: hand.has("⬆️") or not hand.has(card.label))
    if hand.has("⬆️"):  # a hand that was only just dealt, or drawn again by a restart
        await asyncio.sleep(REACTION)
        assert not (await person.press_data(hand, card.data)).text
    await until(lambda: is_asked(hand) and not hand.has(card.label))


async def test_check_names_the_bots_and_each_problem(tmp_path):
    async with FakeDiscord() as first, FakeTelegram() as second:
        settings = {**first.settings, **second.settings}
        good = await run(tmp_path, "check", **settings)
        settings |= {"TELEGRAM_TOKEN": "1:mistaken", "DISCORD_API_URL": "http://127.0.0.1:9"}
        bad = await run(tmp_path, "check", **settings, DATABASE_URL="sqlite:///no/such.db")
    assert (good.returncode, good.stderr) == (0, "")
    assert "@carteado_bot; invite it with https://t.me/carteado_bot?startgroup" in good.stdout
    assert f"client_id={discord.APP}" in good.stdout
    assert list(tmp_path.iterdir()) == []
    assert (bad.returncode, bad.stdout.count("PROBLEM"), bad.stderr.count("\n")) == (2, 3, 1)
    for cure in ("Correct DATABASE_URL", "DISCORD_API_URL", "@BotFather"):
        assert cure in bad.stdout
    for token in (discord.TOKEN, telegram.TOKEN, "mistaken"):
        assert token not in good.stdout + bad.stdout + bad.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
@pytest.mark.slow
async def test_a_day_in_the_life_of_a_server_on_sqlite(tmp_path):
    port = free_port()
    async with (
        FakeDiscord() as chat,
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
    ):
        chat.shards = 2
        async with Server(tmp_path, chat, METRICS_PORT=str(port)) as server:
            ana = await at_briscola(chat)
            second = await run(tmp_path, "run", **chat.settings)
            assert (second.returncode, "another carteado run" in second.stderr) == (2, True)

            await until(lambda: len(chat.identified) == 2)
            assert [login["shard"] for login in chat.identified] == [[0, 2], [1, 2]]

            # No file may grow or be written past its first byte: the disk is as good as full.
            unlimited = resource.RLIM_INFINITY
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, unlimited))
            refused = await ana.press_data(ana.hand, ana.hand.rows[0][0].data)
            await until(lambda: "could not save" in refused.text)
            assert (await http.get("/health")).status == 503
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
            ana.ephemerals.clear()
            await plays_a_card(ana)
            health = await (await http.get("/health")).json()
            assert health == {"state": "ok", "discord": True, "database": True}
            assert "carteado_live_tables 1.0" in await (await http.get("/metrics")).text()

            assert (await run(tmp_path, "backup", "copy.db")).returncode == 0
            backed_up = ana.hand.buttons
            await plays_a_card(ana)
            server.process.send_signal(signal.SIGTERM)
            assert await server.process.wait() == 0
        assert json.loads(server.log.splitlines()[-1])["event"] == "stopped"

        chat.shards = 1
        async with Server(tmp_path, chat, DATABASE_URL="sqlite:///copy.db"):
            await until(lambda: ana.hand.buttons == backed_up)
            await plays_a_card(ana)


@pytest.mark.parametrize(
    ("target", "cause"),
    [("carteado.db", "the database itself"), ("notes", "no earlier backup"), ("no/x", "No such")],
)
def test_a_backup_overwrites_nothing_else(tmp_path, target, cause):
    (tmp_path / "carteado.db").write_bytes(b"SQLite format 3\0")
    (tmp_path / "notes").write_text("mine")
    done = carteado(tmp_path, "backup", target)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.slow
async def test_a_webhook_takes_only_updates_with_its_secret(tmp_path):
    port = free_port()
    hook = {"TELEGRAM_WEBHOOK_URL": "https://127.0.0.1/hook", "TELEGRAM_WEBHOOK_PORT": str(port)}
    async with (
        FakeTelegram() as chat,
        Server(tmp_path, chat, **hook),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
    ):
        ana, eva = chat.user("Ana"), chat.user("Eva")

        async def post(user, secret, **body):
            body = body or {"json": {"update_id": 1, **chat.typed(user, user.dm, "/help")}}
            headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
            return (await http.post("/hook", headers=headers, **body)).status

        assert [await post(eva, ""), await post(eva, "guess")] == [403, 403]
        assert await post(eva, chat.webhook[1], data="[") == 400
        assert await post(ana, chat.webhook[1]) == 200
        await until(lambda: ana.dm.messages)
        assert (eva.dm.messages, chat.calls["getUpdates"]) == ([], 0)


@needs_postgresql
@pytest.mark.parametrize("death", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "frozen"])
async def test_a_standby_takes_over(tmp_path, database_url, death):
    async with FakeTelegram() as chat, Server(tmp_path, chat, DATABASE_URL=database_url) as first:
        ana, second = await at_briscola(chat), Server(tmp_path, chat, DATABASE_URL=database_url)
        await second.spawn()
        try:
            await until(lambda: "standing by" in second.log)
            await plays_a_card(ana)
            assert chat.calls["getMe"] == 1
            first.process.send_signal(death)
            await until(lambda: "serving Telegram" in second.log)
            await plays_a_card(ana)
            if death == signal.SIGSTOP:
                first.process.send_signal(signal.SIGCONT)
                await until(lambda: "standing by" in first.log)
                await plays_a_card(ana)
        finally:
            await second.kill()


@needs_postgresql
async def test_a_match_goes_on_after_the_move_to_postgresql(tmp_path, database_url):
    async with FakeTelegram() as chat:
        async with Server(tmp_path, chat):
            ana = await at_briscola(chat)
            early = await run(tmp_path, "import-sqlite", "carteado.db", DATABASE_URL=database_url)
            assert "stop it first" in early.stderr
        moved = await run(tmp_path, "import-sqlite", "carteado.db", DATABASE_URL=database_url)
        again = await run(tmp_path, "import-sqlite", "carteado.db", DATABASE_URL=database_url)
        assert (moved.returncode, again.returncode) == (0, 2)
        async with Server(tmp_path, chat, DATABASE_URL=database_url):
            await plays_a_card(ana)
            await at_briscola(chat)  # a newcomer gets an id that is free
