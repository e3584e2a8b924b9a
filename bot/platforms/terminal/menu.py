"""What Esc opens: the same pages that a chat's commands give, and the way out."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from bot.base.words import Words
from bot.chat.intents import Reply
from bot.chat.press import Press
from bot.chat.screen import Button, Screen, bold, lines
from bot.platforms.terminal.choices import QUIT_KEY, keyed
from bot.platforms.terminal.display import Printer
from bot.platforms.terminal.keys import BACKSPACE, END, ENTER, ESCAPE, next_key

ENTRIES = ("continue", "rules", "settings", "name", "leaderboard", "quit")


class Send(Protocol):
    async def __call__(
        self, *, command: str = "", argument: str = "", press: Press | None = None
    ) -> Reply: ...


class Entry(Press, verb="entry"):
    name: str


class Quit(Exception):
    """The player wants to leave."""


class Menu:
    def __init__(
        self, display: Printer, typed: asyncio.Queue[str], send: Send, words: Callable[[], Words]
    ) -> None:
        self._display = display
        self._typed = typed
        self._send = send
        self._words = words

    async def open(self, game: str) -> None:
        """Returns when the player goes back to the table. May raise Quit."""
        notice = ""
        while isinstance(chosen := await self._choose(self._front_page(), notice), Entry):
            if (entry := chosen.name) == "continue":
                break
            if entry == "quit":
                raise Quit
            if entry == "name":
                notice = await self._rename()
            else:
                argument = "" if entry == "settings" else game
                notice = await self._browse(await self._send(command=entry, argument=argument))
        self._display.cover(None)

    def _front_page(self) -> Screen:
        words = self._words()
        entries = tuple((Button(words(f"terminal-{entry}"), Entry(entry)),) for entry in ENTRIES)
        return Screen(lines(bold(words("terminal-menu"))), entries)

    async def _browse(self, reply: Reply) -> str:
        """Follows a command's pages until Esc. Returns what it said if it gave none."""
        if (page := reply.page) is None:
            return reply.notice
        while press := await self._choose(page, reply.notice):
            reply = await self._send(press=press)
            page = reply.page or page
        return ""

    async def _choose(self, page: Screen, notice: str) -> Press | None:
        """What was pressed; None for Esc."""
        self._display.cover(page)
        self._display.say(notice)
        choices = keyed(page)
        while (key := (await next_key(self._typed)).lower()) != ESCAPE:
            if key in (QUIT_KEY, END):
                raise Quit
            if key in choices:
                return choices[key].press
            self._display.say(self._words()("terminal-no-such-key"))
        return None

    async def _rename(self) -> str:
        words, name = self._words(), ""
        while True:
            asking = lines(bold(words("terminal-name")), words("terminal-type-name"), f"> {name}")
            self._display.cover(Screen(asking))
            key = await next_key(self._typed)
            if key == END:
                raise Quit
            if key == ESCAPE:
                return ""
            if key in ENTER:
                change = f"{words('settings-name-keyword')} {name}"
                return (await self._send(command="settings", argument=change)).notice
            name = name[:-1] if key in BACKSPACE else name + key * key.isprintable()
