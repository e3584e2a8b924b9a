"""Debian's Chromium, and a person at the page who goes by its roles and names."""

import asyncio
import re
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

PHONE = {"width": 360, "height": 640}
# It must call nobody: every name but loopback's is made to fail at once.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@asynccontextmanager
async def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "install Chromium, and put it on the PATH"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        await browser.close()


class Phone:
    def __init__(self, page):
        self.page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._logged)
        self.cards = page.locator("#hand button")
        self.status = page.get_by_role("status")
        self.sheet = page.get_by_role("dialog")

    @classmethod
    async def new(cls, browser, address=None, **options):
        context = await browser.new_context(**{"viewport": PHONE, "has_touch": True, **options})
        context.set_default_timeout(30_000)
        phone = cls(await context.new_page())
        if address:
            await phone.page.goto(address)
        return phone

    def _logged(self, message):
        is_the_network = "WebSocket" in message.text or message.location["url"].endswith("/ping")
        if message.type == "error" and not is_the_network:
            self.errors.append(f"{message.text} ({message.location['url']})")

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    async def press(self, *names):
        for name in names:
            await self.button(name).click()

    async def join(self, name):
        await self.page.get_by_role("textbox", name="Your name").fill(name)
        await self.press("Join")
        await self.button("Start").wait_for()

    @property
    def code(self):
        return re.search(r"/t/(\w+)", self.page.url)[1]

    async def held(self):
        return [await card.get_attribute("aria-label") for card in await self.cards.all()]

    async def is_asked(self):
        return await self.page.locator("#room.my-turn").count() > 0

    async def is_over(self):
        return await self.page.locator("#room[data-phase=over]").count() > 0

    async def until_asked(self):
        await self.page.locator("#room.my-turn, #room[data-phase=over]").wait_for()
        return not await self.is_over()

    async def play_card(self, place=0):
        card = self.cards.nth(place)
        name, corner = await card.get_attribute("aria-label"), {"x": 14, "y": 22}
        await card.click(position=corner)
        await card.click(position=corner)
        return name

    async def move(self):
        """Takes the first answer to a question, and otherwise plays the first card."""
        answers = self.page.locator("#panel [data-press^='m|'], #bar .good[data-press^='m|']")
        answers = answers.or_(
            self.page.locator("#bar [data-press*='|pass'], #bar [data-press*='|trump']")
        )
        if await answers.count():
            answer = await answers.first.element_handle()
            await answer.click()
            await answer.wait_for_element_state("hidden")
        else:
            await self.play_card()


async def play_to_the_end(*phones, on_turn=None):
    async def play(phone):
        while await phone.until_asked():
            if on_turn:
                await on_turn(phone)
            await phone.move()

    await asyncio.gather(*map(play, phones))
