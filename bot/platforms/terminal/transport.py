"""Shows screens in the terminal, and knows which key presses which button."""

from collections.abc import Hashable
from itertools import count
from math import inf

from rich.console import Console
from rich.text import Text

from bot.address import Address, Posted
from bot.delivery.budget import ChatLimits
from bot.delivery.transport import Transport
from bot.screens.screen import Button, Screen

NAME = "terminal"
CHOICE_KEYS = "1234567890abcdefg"


def keyed(screen: Screen) -> dict[str, Button]:
    """Choices are numbered in order; the other buttons have letters of their own."""
    numbers = iter(CHOICE_KEYS)
    return {b.key or next(numbers): b for row in screen.buttons for b in row if b.data}


class TerminalTransport(Transport):
    name = NAME
    calls_a_second = inf
    draws_pictures = False

    def __init__(self, console: Console, *, redraws: bool) -> None:
        self._console = console
        self._redraws = redraws
        self._ids = count(1)
        self.screen: Screen | None = None
        self.message: Posted | None = None
        self.hushed = False

    def lane(self, address: Address, message: Posted | None) -> tuple[Hashable, ChatLimits]:
        return NAME, ChatLimits()

    async def post(
        self, address: Address, screen: Screen, image: bytes | None, nonce: str
    ) -> Posted:
        return await self.edit(Posted(address, str(next(self._ids))), screen, image)

    async def edit(self, message: Posted, screen: Screen, image: bytes | None) -> Posted:
        self.screen, self.message = screen, message
        if not self.hushed:
            self.show(screen)
        return message

    async def delete(self, message: Posted) -> None:
        """The next screen takes its place."""

    def show(self, screen: Screen) -> None:
        if self._redraws:
            self._console.clear()
        for line in screen.lines:
            self._console.print(Text.assemble(*((s.text, "bold" * s.bold) for s in line)))
        if self.message is None or self.message.address.private:
            choices = (f"[{key.upper()}] {button.label}" for key, button in keyed(screen).items())
            self._console.print(Text("  ".join(choices), "cyan"))
        self._console.print()

    def say(self, text: str) -> None:
        self._console.print(Text(text, "yellow"))
