"""What the server refuses, quickly and at no cost to anybody else."""

import asyncio
from contextlib import suppress
from itertools import count

import aiohttp
import pytest

from bot.base.errors import UserError
from bot.base.settings import load_settings
from bot.platforms.web import limits
from bot.platforms.web.window import BROKE_A_RULE, REPLACED, TRY_AGAIN_LATER, Window
from tests.bot.platforms.web.helpers import play_on, two_on_the_page
from tests.fakes.page import Page
from tests.fakes.ports import free_port
from tests.fakes.process import carteado
from tests.fakes.telegram import FakeTelegram


async def test_a_socket_from_another_site_is_refused(club, http):
    for origin in ("https://evil.example", "null", club.address + "0"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await Page(http, club.address).open({"Origin": origin})


async def test_the_page_has_a_strict_policy_and_an_old_one_is_told_to_reload(club, http):
    response = await http.get(f"{club.address}/t/%3Cscript%3E")
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert (
        response.headers["Cache-Control"] == "no-store" and "<script>" not in await response.text()
    )
    assert (await http.get(f"{club.address}/assets/old/main.js")).status == 404
    assert (await Page(http, club.address).open(version="old")).is_outdated


BAD = ["{", "[]", '{"type":"seen"}', '{"type":"press","id":1,"data":"x"}', "x" * 9000, b"\0"]


async def test_a_bad_message_costs_only_its_own_socket(club, visit):
    live, _, *pages = await two_on_the_page(club, visit)
    for message in BAD:
        bad = await visit(live.code)
        await (bad.socket.send_bytes if isinstance(message, bytes) else bad.socket.send_str)(
            message
        )
        await bad.until(lambda bad=bad: bad.socket.closed)
    await play_on(club, live, pages, moves=2)


async def test_a_page_can_press_only_what_it_was_shown(club, visit):
    live, _, first, second = await two_on_the_page(club, visit)
    before = live.table, live.step
    for data in (
        first.moves[0],
        f"host-end|{live.code}",
        "erase|1",
        "typed|forgetme",
        "/leave",
        "",
    ):
        assert await second.press_data(data)
    assert (live.table, live.step) == before


async def test_an_open_sheet_outlasts_the_frames_and_an_old_card_does_not(club, visit):
    live, _, *pages = await two_on_the_page(club, visit)
    page, card = pages[0], pages[0].moves[0]
    assert not await page.press("Settings")
    await play_on(club, live, pages, moves=12)
    step = live.step
    assert "earlier move" in await page.press_data(card)
    assert not await page.press("Language")
    assert live.step == step and len(page.pages) == 2


async def test_a_flood_closes_its_socket(club, visit):
    page = await visit("")
    with suppress(ConnectionError):
        for _ in range(200):
            await page.send("visible", visible=True)
    await page.until(lambda: page.socket.closed)
    assert page.socket.close_code == BROKE_A_RULE


def behind_a_proxy(caller):
    """The first entry is the caller's own claim, and the last the proxy's."""
    return {"X-Forwarded-For": f"192.0.2.{next(_claims) % 250}, {caller}"}


_claims = count()


async def test_guessed_codes_are_limited_by_address_and_a_player_still_gets_in(club, visit):
    live, *_ = await two_on_the_page(club, visit)
    for n in range(10):
        await visit("ABCDEF", headers=behind_a_proxy(f"2001:db8::{n}"))
    guesser = behind_a_proxy("2001:db8::ff")
    assert "Too many" in (await visit(live.code, headers=guesser)).story
    assert (await visit(live.code, club.user_of(live, 0), headers=guesser)).frame["cards"]
    assert (await visit(live.code, headers=behind_a_proxy("203.0.113.9"))).frame["scene"]


async def test_new_guests_and_sockets_are_limited(club, visit, monkeypatch):
    live = await club.table(club.discord.group(), "/truco", club.discord.user("Ana"), start=False)
    for _ in range(30):
        await (await visit(live.code)).press("Join", name="Eve")
    late = await visit(live.code)
    assert "Too many new guests" in await late.press("Join", name="Eve") and not late.secret
    monkeypatch.setattr(limits, "SOCKETS_AN_ADDRESS", 31)
    refused = await Page(late._session, club.address).open()
    assert refused.socket.close_code == TRY_AGAIN_LATER


async def test_a_persons_oldest_page_gives_way(club, visit):
    ana = club.telegram.user("Ana")
    oldest, *others = [await visit("", ana) for _ in range(limits.SOCKETS_A_PERSON + 1)]
    await oldest.until(lambda: oldest.socket.closed)
    assert oldest.socket.close_code == REPLACED and not any(page.socket.closed for page in others)


def test_a_page_that_never_reads_holds_a_bounded_queue():
    window = Window("127.0.0.1", "en", visible=True)
    for _ in range(1000):
        window.send({"type": "pong"})
    assert len(window.outbox) == limits.UNSENT_MESSAGES and window.closing


@pytest.mark.parametrize(
    "address", ["http://cards.example.org", "https://example.org/cards", "cards.example.org"]
)
def test_the_public_address_is_https_and_has_no_path(address, tmp_path):
    with pytest.raises(UserError, match="PUBLIC_URL must"):
        load_settings({"PUBLIC_URL": address}, tmp_path / ".env")


async def test_check_says_whether_the_page_is_reached_and_what_botfather_needs(tmp_path):
    port, other = free_port(), free_port()
    async with FakeTelegram() as chat:

        async def check(public):
            settings = {
                **chat.settings,
                "WEB_PORT": str(port),
                "PUBLIC_URL": f"http://127.0.0.1:{public}",
            }
            return (await asyncio.to_thread(carteado, tmp_path, "check", **settings)).stdout

        said = await check(port)
        assert "ok      web: the live table is reached" in said and "Configure Mini App" in said
        assert f"Have your proxy pass it to 127.0.0.1:{port}" in await check(other)
