"""Every size of screen: nothing scrolls, everything can be hit, and axe finds nothing serious."""

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

SIZES = [(320, 568), (360, 640), (640, 320), (844, 390), (768, 1024), (1440, 900)]

OUT_OF_PLACE = """() => {
    const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const wrong = [];
    for (const target of root.querySelectorAll("button, a, input")) {
        if (!target.checkVisibility()) continue;
        if (root.open) target.scrollIntoView({ block: "center" });
        const box = target.getBoundingClientRect();
        const name = target.ariaLabel ?? target.textContent;
        if (Math.min(box.width, box.height) < 43.5) wrong.push(`${name} is small`);
        const out = Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight);
        if (out > 1) {
            wrong.push(`${name} is off the screen`);
        }
        if (target.matches(".button") && target.scrollWidth > target.clientWidth) {
            wrong.push(`${name} is cut`);
        }
        const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (!target.contains(hit)) wrong.push(`${name} is covered`);
    }
    const page = document.scrollingElement;
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) wrong.push("it scrolls");
    return wrong;
}"""


async def check_places(phone):
    for width, height in SIZES:
        await phone.page.set_viewport_size({"width": width, "height": height})
        assert await phone.page.evaluate(OUT_OF_PLACE) == [], (width, height)
    await phone.page.set_viewport_size({"width": 360, "height": 640})


async def check_every_size(phone):
    await check_places(phone)
    found = (await Axe().run(phone.page)).response["violations"]
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == []


async def at_a_lobby(club, phones, command, language):
    """A guest with a long name has typed it, at a table that Ana opened."""
    room, ana = club.discord.group(), club.discord.user("Ana Maria da Conceição")
    live = await club.table(room, command, ana, start=False)
    phone = await phones(f"{club.address}/t/{live.code}", locale=language)
    await phone.page.get_by_role("textbox").fill("Massimiliano Bartolomeo")
    return phone, ana, room


async def take_over(phone, ana, room):
    """The guest joins and Ana leaves, so that only computers are left to play against."""
    await phone.page.keyboard.press("Enter")
    await phone.page.locator("[data-press^=start]").wait_for()
    await ana.send("/leave", room)
    await expect(phone.page.locator("#seats")).not_to_contain_text("Ana")


@pytest.mark.parametrize(
    ("command", "language"),
    [
        ("/truco paulista", "pt-BR"),
        ("/briscola 6", "es"),
        ("/chiamata", "it"),
        ("/briscola 3", "en"),
    ],
)
async def test_a_lobby_a_turn_and_the_menu(club, phones, command, language):
    phone, ana, room = await at_a_lobby(club, phones, command, language)
    await check_every_size(phone)
    await take_over(phone, ana, room)
    await check_every_size(phone)
    await phone.page.locator("[data-press^='options|']").click()
    await phone.sheet.locator("[data-press^='option|']").first.wait_for()
    await check_every_size(phone)
    await phone.page.locator("#close").click()
    await phone.page.locator("[data-press^=start]").click()
    await phone.until_asked()
    await check_every_size(phone)
    await phone.page.locator("#menu").click()
    await check_every_size(phone)


@pytest.mark.parametrize(
    ("command", "crowded", "count"),
    [("/truco paulista", "#bar .button", 5), ("/chiamata", "#hand button", 6)],
)
async def test_every_turn_up_to_the_most_crowded(club, phones, command, crowded, count):
    phone, ana, room = await at_a_lobby(club, phones, command, "it")  # its words are longest
    await take_over(phone, ana, room)
    await phone.page.locator("[data-press^=start]").click()
    while await phone.until_asked():
        await check_places(phone)
        if await phone.page.locator(crowded).count() == count:
            return
        await phone.move()
    pytest.fail("the match ended without such a turn")
