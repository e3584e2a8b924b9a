"""Updates that are odd, slow or old, and the ways in which they stop arriving."""

import asyncio

import pytest
from aiohttp import web

from bot.platforms.telegram import polling
from tests.bot.helpers import pair
from tests.fakes.ports import free_port
from tests.fakes.process import until
from tests.fakes.telegram_updates import Refused

pytestmark = pytest.mark.usefixtures("plain_tables")


@pytest.fixture
def chat(club):
    return club.telegram


def problem(club):
    return club.services.connections.problem("telegram")


async def use_webhook(club):
    chat, port = club.telegram, free_port()
    chat.webhook_proxy = f"http://127.0.0.1:{port}/hook"
    chat.more_settings = {
        "TELEGRAM_WEBHOOK_URL": "https://127.0.0.1/hook",
        "TELEGRAM_WEBHOOK_PORT": port,
    }
    await club.restart()
    await until(lambda: not problem(club))


@pytest.mark.parametrize("webhook", [False, True], ids=["polled", "webhook"])
async def test_an_update_that_cannot_be_read_is_confirmed_and_not_logged(
    club, chat, webhook, caplog
):
    if webhook:
        await use_webhook(club)
    ana = chat.user("Ana")
    odd = chat.typed(ana, ana.dm, "a private word", dice={"emoji": "🎲"})
    batch = [chat.deliver(update) for update in (odd, chat.typed(ana, ana.dm, "/help"))]
    await asyncio.wait_for(asyncio.gather(*batch), 10)
    await club.wait(3)
    assert [message.has("Play Truco") for message in ana.dm.messages] == [True]
    assert "could not be read" in caplog.text
    assert "a private word" not in caplog.text


@pytest.mark.parametrize("behind", [0, 150], ids=["quiet", "busy"])
async def test_a_slow_call_delays_only_the_person_who_needs_it(club, chat, behind):
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    hello = (await bia.send("/start")).message
    slow_call = chat.held["getChatMember"] = asyncio.Event()
    slow = chat.deliver(chat.typed(ana, room, "/settings"))
    await until(lambda: chat.calls["getChatMember"])
    for _ in range(behind):
        chat.deliver(chat.typed(bia, room, "/roll"))
    await bia.press(hello, "Play Truco")
    assert (room.messages, slow.done()) == ([], bool(behind))
    slow_call.set()
    await slow
    await until(lambda: club.services.delivery.waiting or room.messages)
    await club.wait(5)
    assert (len(room.messages), chat.calls["getChatMember"]) == (1, 1)
    assert len(club.services.tables.in_memory) == 1


async def test_what_was_asked_for_yesterday_is_passed_over_by_telegrams_clock(club, chat):
    room, ana = chat.group(), chat.user("Ana")
    yesterday = int(chat.wall_time()) - 23 * 3600
    await chat.command(ana, room, "/briscola", date=yesterday)
    assert (room.messages, club.services.tables.in_memory) == ([], {})
    assert (await chat.command(ana, ana.dm, "/start", date=yesterday)).message.has("Play Truco")
    chat.wall_time = lambda: yesterday  # so our own clock is a day fast
    assert (await ana.send("/briscola", room)).message.has("Join")


FAILURES = {
    "a server's error": lambda: "5xx",
    "a proxy's 404": lambda: web.Response(status=404, text="Not Found"),
    "a proxy's page": lambda: web.Response(text="<html>a private word"),
    "no result": lambda: web.json_response({"ok": True}),
    "a bad request": lambda: web.json_response(Refused(400, "Bad Request").body, status=400),
}


async def test_polling_outlives_every_failure_and_says_so_meanwhile(club, chat, caplog):
    ana = chat.user("Ana")
    for failure in FAILURES.values():
        chat.fault = lambda call, failure=failure: call == "getUpdates" and failure()
        chat.deliver(chat.typed(ana, chat.group(), "/roll"))  # ends the poll under way
        await until(lambda: problem(club))
        chat.fault = lambda call: None
        await until(lambda: not problem(club) and not chat.updates)
    assert (await ana.send("/start")).message
    assert "a private word" not in caplog.text


@pytest.mark.parametrize("rival", ["poller", "webhook"])
async def test_another_program_with_the_token_is_named_and_outlasted(club, chat, rival):
    if rival == "webhook":
        await chat.setWebhook("https://127.0.0.1/other", "secret")
    else:
        with pytest.raises(Refused, match="terminated by other"):
            await chat.getUpdates(timeout=5)
    await until(lambda: "another program" in problem(club))
    await until(lambda: not chat.webhook)
    assert (await chat.user("Ana").send("/start")).message
    assert not problem(club)


@pytest.mark.parametrize("outage", ["failing", "hanging", "webhook"])
async def test_no_clock_runs_while_presses_cannot_arrive(club, chat, outage, monkeypatch):
    monkeypatch.setattr(polling, "PROMPT", 1)
    if outage == "webhook":
        await use_webhook(club)
    live, _, ana, _ = await pair(club, chat)
    proxy, chat.webhook_proxy = chat.webhook_proxy, None
    if outage == "webhook":
        chat.tap(ana, ana.hand, ana.hand.rows[0][0].data)  # lost, once it expires
        await asyncio.sleep(0)
    elif outage == "failing":
        chat.fault = lambda call: call == "getUpdates" and "5xx"
    else:
        chat.held["getUpdates"] = asyncio.Event()
    step = live.step
    await club.wait(300)
    assert (live.step, bool(problem(club))) == (step, True)

    chat.fault, chat.webhook_proxy = lambda call: None, proxy
    chat.held.pop("getUpdates", asyncio.Event()).set()
    await ana.send("/help")
    await until(lambda: not problem(club))
    await club.wait(90)
    assert live.table.seats[0].missed == 1  # her clock runs again


async def test_a_webhook_that_was_taken_away_is_set_again(club, chat):
    await use_webhook(club)
    await chat.deleteWebhook()
    assert await club.services.connections.confirm("telegram")
    assert (await chat.user("Ana").send("/start")).message
