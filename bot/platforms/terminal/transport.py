"""Hands the table's screens to a display."""

from collections.abc import Hashable
from dataclasses import replace
from math import inf

from bot.chat.address import Address, Posted
from bot.chat.screen import Screen
from bot.chat.traits import Traits
from bot.delivery.budget import ChatLimits
from bot.delivery.transport import Transport
from bot.platforms.terminal.display import Printer

NAME = "terminal"


class TerminalTransport(Transport):
    name = NAME
    calls_a_second = inf
    draws_pictures = False
    traits = Traits(shows_charts=False)

    def __init__(self, display: Printer) -> None:
        self._display = display
        self._covered: set[str] = set()  # hands and pages whose place a newer one has taken
        self.hand = Screen(())
        self.message: Posted | None = None  # the hand's
        self.hushed = False

    def lane(self, address: Address, message: Posted | None) -> tuple[Hashable, ChatLimits]:
        return NAME, ChatLimits()

    async def post(
        self, address: Address, screen: Screen, image: bytes | None, nonce: str
    ) -> Posted:
        if screen.secret and self.message:
            self._covered.add(self.message.id)
        return await self.edit(Posted(address, nonce), screen, image)

    async def edit(self, message: Posted, screen: Screen, image: bytes | None) -> Posted:
        if not message.address.private:
            self._display.show(replace(screen, buttons=()))  # a board is only watched
        elif not screen.secret:
            self._display.say(screen.text)
        elif message.id not in self._covered:
            self.hand, self.message = screen, message
            if not self.hushed:
                self._display.show(screen)
        return message

    async def delete(self, message: Posted) -> None:
        """The next screen takes its place."""
