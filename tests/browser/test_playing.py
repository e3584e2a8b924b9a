"""Whole matches and single gestures in Chromium, by the page's roles and names."""

import asyncio
import re
from urllib.parse import quote

import pytest
from playwright.async_api import expect

from storage.errors import StorageError
from tests.browser.chromium import play_to_the_end
from tests.fakes.page import init_data
from tests.fakes.process import until


def mini_app(club, user, code):
    signed = init_data(user, club.telegram.settings["TELEGRAM_TOKEN"], club.clock.now())
    return f"{club.address}/t/{code}#tgWebAppData={quote(signed)}&tgWebAppVersion=8.0"


async def two_phones(club, phones, command="/briscola", **options):
    """The asked person's first."""
    people = [club.telegram.user(name) for name in ("Ana", "<i>Bia")]
    live = await club.table(club.telegram.group(), command, *people)
    users = [club.user_of(live, seat) for seat in (live.asked, 1 - live.asked)]
    first, second = [await phones(mini_app(club, user, live.code), **options) for user in users]
    await expect(first.status).to_have_text("Your turn")
    await expect(second.cards).to_have_count(3)
    return live, first, second


@pytest.mark.parametrize("command", ["/truco paulista", "/briscola 6", "/chiamata"])
async def test_a_guest_plays_a_match_to_its_end_and_then_a_rematch(club, phones, command):
    room, ana = club.discord.group(), club.discord.user("Ana")
    live = await club.table(room, command, ana, start=False)
    guest = await phones(f"{club.address}/t/{live.code}")
    await guest.join("Eve")
    await ana.send("/leave", room)
    await guest.page.reload()  # the browser keeps the seat
    await guest.press("Start")
    await play_to_the_end(guest)
    assert live.match.over and live.table.seated[0] in live.actors
    await guest.press("Review")
    await expect(guest.sheet).to_contain_text("🔍")
    await guest.press("Close", "Rematch")
    await expect(guest.cards.first).to_be_visible()
    assert guest.code != live.code


async def test_a_tap_lifts_and_keys_and_a_flick_play(club, phones):
    live, first, second = await two_phones(club, phones)
    hand = first.page.get_by_role("group", name="Your cards").get_by_role("button")
    await hand.first.tap()
    await expect(hand.first).to_have_attribute("aria-pressed", "true")
    await first.page.keyboard.press("Escape")
    await expect(hand.first).to_have_attribute("aria-pressed", "false")
    await second.play_card()  # out of turn, it stays in the hand
    assert await second.cards.count() == 3 and live.step == 1

    name = await hand.nth(1).get_attribute("aria-label")
    await first.page.keyboard.type("22")
    await expect(second.page.get_by_role("log")).to_contain_text(name)
    await expect(second.status).to_have_text("Your turn")
    await expect(second.page).to_have_title("🔔 Your turn")
    box = await second.cards.last.bounding_box()
    await second.page.mouse.move(box["x"] + 30, box["y"] + 60)
    await second.page.mouse.down()
    await second.page.mouse.move(box["x"] + 30, box["y"] - 40, steps=3)
    await second.page.mouse.up()
    await first.button("Last trick").wait_for()
    await first.page.keyboard.press("l")
    await expect(first.sheet.get_by_role("img", name=name)).to_be_visible()
    await expect(first.sheet).to_contain_text("<i>Bia")


async def test_truco_is_a_shout_and_is_answered(club, phones):
    live, first, second = await two_phones(club, phones, "/truco 2", reduced_motion="no-preference")
    shout = asyncio.ensure_future(second.page.locator("#shout b").wait_for(state="attached"))
    await first.press("Truco!")
    await shout
    await second.press("Accept")
    await expect(first.page.locator("#stake")).to_contain_text("3")
    assert live.match.hand.stake == 3


async def test_a_refused_card_comes_back(club, phones, monkeypatch):
    live, first, _ = await two_phones(club, phones)

    async def full_disk(*_):
        raise StorageError("the disk is full")

    monkeypatch.setattr(club.services.tables, "commit", full_disk)
    await first.play_card()
    await expect(first.page.get_by_role("alert")).not_to_be_empty()
    await expect(first.cards).to_have_count(3)
    await expect(first.status).to_have_text("Your turn")
    assert await first.page.locator("#trick img").count() == 0 and live.step == 1


async def test_a_card_played_on_a_dead_socket_arrives_once_with_no_reload(club, phones):
    live, first, second = await two_phones(club, phones)
    # From now on this socket looks open, and carries nothing.
    await first.page.evaluate(
        """() => {
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (data) {
                globalThis.dead ??= this;
                if (this !== globalThis.dead) send.call(this, data);
            };
        }"""
    )
    await first.play_card()
    await expect(first.cards).to_have_count(2)
    await expect(second.status).to_have_text("Your turn", timeout=20_000)
    assert live.step == 2 and await first.page.evaluate("Boolean(globalThis.dead)")


async def test_a_mini_app_speaks_to_telegram_and_keeps_no_secret_in_its_address(club, phones):
    ana = club.telegram.user("Ana")
    live = await club.table(club.telegram.group(), "/briscola", ana)
    await club.services.directory.prefer(live.people[live.table.host], language="it")
    phone = await phones()
    await phone.page.add_init_script(
        "globalThis.told = []; globalThis.TelegramWebviewProxy = { postEvent: (t) => told.push(t) }"
    )
    await phone.page.goto(mini_app(club, ana, live.code))
    await expect(phone.page.get_by_role("group", name="Le tue carte")).to_be_visible()
    await phone.until_asked()
    told = set(await phone.page.evaluate("told"))
    assert {
        "web_app_ready",
        "web_app_setup_swipe_behavior",
        "web_app_trigger_haptic_feedback",
    } <= told
    assert "#" not in phone.page.url and await phone.page.evaluate("localStorage.length") == 0
    await phone.page.evaluate(
        "Telegram.WebView.receiveEvent('visibility_changed', {is_visible: false})"
    )
    await until(lambda: not club.services.presenter.pages.all_are_looking(live))


async def test_a_partner_who_is_not_asked_shouts_and_accepts(club, phones):
    people = [club.telegram.user(name) for name in ("Ana", "Bia", "Cia", "Dia")]
    club.stack(leader=0)
    live = await club.table(club.telegram.group(), "/truco", *people)
    raiser, partner = [
        await phones(mini_app(club, club.user_of(live, n), live.code)) for n in (0, 3)
    ]
    await raiser.press("Truco!")
    await expect(partner.page.get_by_role("button", name="Accept")).to_be_visible()
    await partner.press("Accept")
    await until(lambda: live.match.view(None).stake == 3)
    shout = partner.page.get_by_role("button", name="📣")
    await expect(shout).to_have_attribute("data-press", re.compile("accept"))
    said = (await shout.inner_text()).removesuffix(" 📣")
    await partner.press("📣")
    await expect(raiser.page.get_by_text(said).first).to_be_visible()


async def test_a_guest_changes_their_name_in_a_sheet(club, phones):
    live = await club.table(club.discord.group(), "/truco", club.discord.user("Ana"), start=False)
    guest = await phones(f"{club.address}/t/{live.code}")
    await guest.join("Eve")
    await guest.press("Menu", "Settings")
    await guest.sheet.locator("[data-press=rename]").click()
    await guest.sheet.get_by_role("textbox").fill("Evelina")
    await guest.page.keyboard.press("Enter")
    await expect(guest.page.locator("#me")).to_contain_text("Evelina")
