"""Carries the chat's other screens to a person's open pages: a review, a note, a notice."""

from collections.abc import Hashable
from math import inf

from bot.chat.address import Address, Posted
from bot.chat.intents import Form
from bot.chat.press import Press
from bot.chat.screen import Screen
from bot.chat.traits import Traits
from bot.delivery.budget import ChatLimits
from bot.delivery.transport import Transport
from bot.people.directory import GUESTS
from bot.platforms.web.frames import data_of, page_of
from bot.platforms.web.window import Window
from bot.platforms.web.windows import Windows
from bot.screens.presses import Join

TRAITS = Traits(sociable=True, is_page=True)


class PageTransport(Transport):
    name = GUESTS
    calls_a_second = inf
    traits = TRAITS

    def __init__(self, windows: Windows, address: str) -> None:
        self._windows = windows
        self._address = address

    def lane(self, address: Address, message: Posted | None) -> tuple[Hashable, ChatLimits]:
        return address.chat, ChatLimits()

    def link(self, press: Press) -> str:
        return f"{self._address}/t/{press.code}" if isinstance(press, Join) else ""

    async def post(
        self, address: Address, screen: Screen, image: bytes | None, nonce: str
    ) -> Posted:
        for window in self._windows.at_place(address.chat):
            if screen.buttons or screen.secret or screen.picture:
                show_page(window, nonce, screen, image, opens=True)
            else:
                window.send({"type": "notice", "text": screen.text})
        return Posted(address, nonce)

    async def edit(self, message: Posted, screen: Screen, image: bytes | None) -> Posted:
        for window in self._windows.at_place(message.address.chat):
            show_page(window, message.id, screen, image, opens=False)
        return message

    async def delete(self, message: Posted) -> None:
        """A page keeps no messages."""


def show_page(
    window: Window,
    id: str,
    screen: Screen,
    image: bytes | None,
    *,
    opens: bool,
    form: Form | None = None,
) -> None:
    window.offer_in_sheet([*data_of(screen.buttons), f"/{form.command}" if form else ""])
    window.send({"type": "page", "page": page_of(id, screen, image), "opens": opens, "form": form})
