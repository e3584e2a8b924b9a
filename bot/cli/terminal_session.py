"""One person at a terminal. Their keys become intents, as a chat's presses do."""

import asyncio
import getpass
import os
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout
from rich.console import Console

from bot.app.database import opened
from bot.app.wiring import App, application
from bot.base.errors import UserError
from bot.base.settings import Settings
from bot.base.words import Words, language_of
from bot.chat.address import Address, Posted
from bot.chat.intents import Intent, Reply, Sender
from bot.chat.press import Press
from bot.chat.screen import Button, Screen, lines
from bot.people.directory import Person
from bot.platforms.terminal.choices import QUIT_KEY, keyed
from bot.platforms.terminal.display import FullScreen, Printer
from bot.platforms.terminal.keys import END, ESCAPE, keys, next_key
from bot.platforms.terminal.menu import Menu, Quit
from bot.platforms.terminal.transport import NAME, TerminalTransport
from bot.play.live import LiveTable
from bot.screens import presses
from bot.screens.games import COMMANDS, SCREENS, games_for
from bot.tables import seating
from bot.tables.setup import new_table
from bot.tables.table import Phase, Seat
from bot.tables.timing import INSTANT, UNHURRIED
from engine.players import LEVELS
from storage.tables import TableStore

QUIT_KEYS = (QUIT_KEY, ESCAPE, END)


class _Choice(Press, verb="choice"):
    """An entry of the first menu. It never reaches the router."""

    game: str
    players: int


class Session:
    def __init__(self, app: App, sender: Sender, person: Person, locks: ExitStack) -> None:
        self._app = app
        self._services = app.services
        self._person = person
        self._locks = locks
        self.interactive = sys.stdin.isatty()
        self.sender = sender
        self._place = Address(NAME, sender.user_id, private=True)
        console = Console()
        redraws = self.interactive and console.is_interactive
        self._display = FullScreen(console, lambda: self.words) if redraws else Printer(console)
        self._transport = TerminalTransport(self._display)
        app.services.delivery.add(self._transport)

    @property
    def words(self) -> Words:
        return Words(language_of(self._person.preferences.language or self.sender.language))

    def explain_tokens(self) -> None:
        """The console wraps it between words."""
        portal = "https://discord.com/developers/applications"
        self._display.say(self.words("terminal-no-token", command="/newbot", portal=portal) + "\n")

    async def choose(self, typed: asyncio.Queue[str]) -> tuple[str, int] | None:
        """Asks which game, and for how many."""
        choices = [
            Button(
                self.words("terminal-choice", game=self.words(f"game-{game}"), players=size),
                _Choice(game, size),
            )
            for command in games_for(self.words)
            for size, game in COMMANDS.get(command, {}).items()
        ]
        self._display.say(self.words("terminal-which"))
        menu = keyed(Screen(lines(), (tuple(choices),)))
        for key, button in menu.items():
            self._display.say(f"  [{key}] {button.label}")
        while (key := (await next_key(typed)).lower()) not in QUIT_KEYS:
            if key in menu and isinstance(chosen := menu[key].press, _Choice):
                return chosen.game, chosen.players
        return None

    async def play(self, typed: asyncio.Queue[str], game: str, players: int, level: str) -> None:
        live = await self._unfinished(game, players, level) or await self._open(
            game, players, level
        )
        menu = Menu(self._display, typed, self._send, lambda: self.words)
        try:
            with self._display.showing(), suppress(Quit):
                while True:
                    if not self.interactive:
                        await self._services.clock.idle()  # a piped key answers the next question
                        if live.table.phase == Phase.OVER:
                            return
                    key = (await next_key(typed)).lower()
                    if key == ESCAPE and self.interactive:
                        await menu.open(game)
                    elif key in QUIT_KEYS:
                        return
                    else:
                        live = await self._press_key(key, live)
        finally:
            if live.table.phase != Phase.OVER:
                await self._send(press=presses.Leave(live.code))
                await self._services.clock.idle()
                self._display.say(self.words("terminal-paused"))

    async def exhibit(self) -> None:
        """A match between computers, on a board."""
        services, board = self._services, Address(NAME, self.sender.user_id)
        table = new_table(next(iter(SCREENS)), {}, self._person.id)
        table = replace(table, seats=(Seat(),) * len(table.seats), home=board)
        code = await services.tables.create(seating.start(table), uuid4().hex)
        await services.clock.idle()
        await services.database.write(lambda tx: TableStore(tx).rest(code, None))

    async def _press_key(self, key: str, live: LiveTable) -> LiveTable:
        choices = keyed(self._transport.hand)
        button = choices.get(key)
        if button is None and key == "1" and not self.interactive:
            # A pipe cannot see the question, so there 1 always takes the first choice.
            button = next(iter(choices.values()), None)
        if button is None:
            self._display.say(self.words("terminal-no-such-key"))
            return live
        reply = await self._send(press=button.press)
        if reply.page:
            self._services.delivery.send(self._place, reply.page, self._transport.message)
        looking_back = button.press == presses.LastTrick(live.code)
        self._display.say(reply.notice or reply.toast, looking_back=looking_back)
        if live.table.phase == Phase.OVER and button.press == presses.Rematch(live.code):
            return self._claim_newest()
        return live

    async def _open(self, game: str, players: int, level: str) -> LiveTable:
        self._transport.hushed = True  # the command line has answered the lobby's questions
        reply = await self._send(command=SCREENS[game].command, argument=str(players))
        if reply.notice:
            raise UserError(reply.notice)
        live = self._claim_newest()
        await self._send(press=presses.SetOption(live.code, "level", level))
        await self._services.clock.idle()
        self._transport.hushed = False
        await self._send(press=presses.Start(live.code))
        return live

    async def _unfinished(self, game: str, players: int, level: str) -> LiveTable | None:
        """Takes up a match of this kind that was left, unless another terminal has it."""
        services = self._services
        for table in await services.tables.stored_for(self._person.id):
            same = (table.game, len(table.seats), table.level) == (game, players, level)
            if same and self._claim(table.code):
                for live in await services.tables.load_all([table.code]):
                    in_lobby = live.table.phase == Phase.LOBBY
                    await self._send(
                        press=(presses.Start if in_lobby else presses.ComeBack)(live.code)
                    )
                    return live
        return None

    def _claim_newest(self) -> LiveTable:
        live = next(reversed(self._services.tables.in_memory.values()))
        self._claim(live.code)
        return live

    def _claim(self, code: str) -> bool:
        path = Path(tempfile.gettempdir(), f"carteado-{code}.lock")
        try:
            self._locks.enter_context(FileLock(path, timeout=0))
        except Timeout:
            return False
        return True

    async def _send(
        self, *, command: str = "", argument: str = "", press: Press | None = None
    ) -> Reply:
        pressed = (self._transport.message or Posted(self._place, "0")) if press else None
        data = press.spelled() if press else ""
        intent = Intent(uuid4().hex, self._place, self.sender, command, argument, data, pressed)
        return await self._app.router.handle(intent)


async def play_match(settings: Settings, game: str, players: int | None, level: str) -> None:
    sizes = [size for size, name in COMMANDS[SCREENS[game].command].items() if name == game]
    if players is not None and players not in sizes:
        raise UserError(f"--players for {game} must be {' or '.join(map(str, sizes))}")
    if level not in LEVELS:
        raise UserError(f"--level must be one of {', '.join(LEVELS)}")
    async with _session(settings) as session:
        with keys() as typed:
            await session.play(typed, game, players or sizes[0], level)


async def choose_and_play(settings: Settings) -> None:
    async with _session(settings) as session:
        session.explain_tokens()
        with keys() as typed:
            if chosen := await session.choose(typed):
                await session.play(typed, *chosen, "normal")


async def exhibit(settings: Settings) -> None:
    async with _session(settings) as session:
        session.explain_tokens()
        await session.exhibit()


@asynccontextmanager
async def _session(settings: Settings) -> AsyncIterator[Session]:
    interactive = sys.stdin.isatty()
    async with (
        opened(settings.database_url) as database,
        application(database, realm=NAME, timing=UNHURRIED if interactive else INSTANT) as app,
    ):
        sender = _local_user()
        person = await app.services.directory.meet(NAME, sender)
        with ExitStack() as locks:
            yield Session(app, sender, person, locks)


def _local_user() -> Sender:
    name = "Player"
    with suppress(KeyError, OSError):
        name = getpass.getuser()
    return Sender(name, name.capitalize(), os.environ.get("LC_ALL") or os.environ.get("LANG", ""))
