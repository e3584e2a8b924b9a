"""Keeps tournaments. Each change reads and writes the stored one in a single transaction.

The database has one writer, so a press, a grace and a match's end need no lock between them.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from zoneinfo import ZoneInfo

import structlog
from pydantic import TypeAdapter

from bot.base.clock import Clock
from bot.base.errors import Refusal
from bot.base.signals import Signal
from bot.base.words import Words
from bot.chat.address import Address
from bot.features.tournaments.screens.context import TournamentContext
from bot.features.tournaments.values import titles
from bot.features.tournaments.values.tournament import Tie, Tournament
from bot.people.directory import Chat, Directory, Person
from bot.play.receipts import Receipts
from bot.tables.table import new_code
from storage.database import Database
from storage.errors import StorageError
from storage.store import Transaction
from storage.tournaments import MessageRow, Title, TournamentStore

log = structlog.get_logger()

TOURNAMENT = TypeAdapter(Tournament)

Step = Callable[[Tournament], Tournament]


@dataclass(eq=False)
class LiveTournament:
    tournament: Tournament  # as last read or written
    people: dict[int, Person]
    chat: Chat | None
    clock: Clock
    page_link: Callable[[str], str]  # from a code; empty where there is no live table
    scores: dict[str, tuple[int, ...]] = field(default_factory=dict)  # by open table
    paused: frozenset[str] = frozenset()  # its tables that everyone has left
    # By tie, the tick from which its grace is running and not yet stored.
    running_since: dict[int, float] = field(default_factory=dict)

    @property
    def code(self) -> str:
        return self.tournament.code

    @property
    def home(self) -> Address | None:
        """Its address, with the id that the platform has for its chat today."""
        home = self.tournament.home
        return replace(home, chat=self.chat.chat_id or home.chat) if home and self.chat else home

    @property
    def zone(self) -> ZoneInfo:
        return (self.chat or self.people[self.tournament.organiser]).zone

    def awaited(self, tie: Tie) -> tuple[int, ...]:
        """Who must press Ready, or come back to a table that all have left."""
        tournament = self.tournament
        if tournament.is_settled(tie):
            return tournament.players_of(tie) if tie.table in self.paused else ()
        return tournament.awaited(tie) if tie.calling or tie.table in self.paused else ()

    def context(self, words: Words) -> TournamentContext:
        now = self.clock.ticks()
        running = {number: now - since for number, since in self.running_since.items()}
        return TournamentContext(
            self.tournament,
            self.people,
            words,
            self.scores,
            self.paused,
            running,
            self.zone,
            self.clock.now(),
            self.page_link(self.code),
        )


class Tournaments:
    def __init__(
        self,
        database: Database,
        directory: Directory,
        receipts: Receipts,
        clock: Clock,
        realm: str,
        page_link: Callable[[str], str],
    ) -> None:
        self._database = database
        self._directory = directory
        self._receipts = receipts
        self._clock = clock
        self._realm = realm
        self._page_link = page_link
        # All whose end has not been shown yet.
        self.in_memory: dict[str, LiveTournament] = {}
        self.loaded: Signal[[LiveTournament, list[MessageRow]]] = Signal()
        self.changed: Signal[[LiveTournament]] = Signal()
        self.scored: Signal[[LiveTournament]] = Signal()  # at one of its tables
        self.rested: Signal[[LiveTournament]] = Signal()

    async def start(self) -> None:
        for code in await self._database.read(lambda tx: TournamentStore(tx).awake(self._realm)):
            if live := await self.find(code):
                await self._admit(live)

    @property
    def running(self) -> list[LiveTournament]:
        return [live for live in self.in_memory.values() if not live.tournament.over]

    def running_at(self, place: Address) -> LiveTournament | None:
        return next((live for live in self.running if live.home == place), None)

    async def find(self, code: str) -> LiveTournament | None:
        """A finished one is read from disk, and is not kept in memory."""
        if live := self.in_memory.get(code):
            return live
        try:
            tournament = await self._database.read(lambda tx: _read(tx, code))
        except ValueError:
            log.error("a tournament cannot be loaded", tournament=code)
            return None
        return await self._made_live(tournament) if tournament else None

    async def create(self, tournament: Tournament, receipt: str) -> LiveTournament:
        def add(tx: Transaction) -> Tournament:
            store, code = TournamentStore(tx), new_code()
            while store.is_taken(code):
                code = new_code()
            coded = replace(tournament, code=code)
            store.add(code, self._realm, coded.chat, _as_json(coded))
            self._receipts.write(tx, receipt)
            return coded

        live = await self._made_live(await self._database.write(add))
        self._receipts.stored(receipt)
        await self._admit(live)
        return live

    async def change(self, live: LiveTournament, step: Step, receipt: str = "") -> None:
        """`step` may run more than once, so it must have no side effects."""
        if step(live.tournament) == live.tournament:
            return

        def write(tx: Transaction) -> Tournament:
            if receipt:
                self._receipts.write(tx, receipt)
            return self.write(tx, live.code, step)

        try:
            tournament = await self._database.write(write)
        except StorageError:
            self.changed.send(live)  # it may have gone through all the same
            raise
        if receipt:
            self._receipts.stored(receipt)
        await self._adopt(live, tournament)

    def write(self, tx: Transaction, code: str, step: Step) -> Tournament:
        """A change inside somebody else's transaction; `refresh` brings it into memory."""
        store, old = TournamentStore(tx), _read(tx, code)
        if old is None:
            raise Refusal("tournament-unknown")
        new = replace(step(old), version=old.version + 1)
        store.save(code, _as_json(new))
        unseated = old.champion not in (None, new.champion)  # by an undo
        if unseated:
            store.remove_title(code)
        if (holders := titles.holders(new)) and (unseated or not titles.holders(old)):
            title = Title(code, new.game, len(new.sides), self._clock.now())
            store.add_title(holders, title)
        return new

    async def refresh(self, live: LiveTournament) -> None:
        if stored := await self._database.read(lambda tx: _read(tx, live.code)):
            await self._adopt(live, stored)

    async def rest(self, live: LiveTournament) -> None:
        """Unloads a finished tournament, and erases the platforms' ids from what is stored."""

        def write(tx: Transaction) -> None:
            self.write(tx, live.code, lambda tournament: replace(tournament, home=None))
            TournamentStore(tx).rest(live.code, self._clock.now())

        await self._database.write(write)
        if self.in_memory.pop(live.code, None):
            self.rested.send(live)

    async def _made_live(self, tournament: Tournament) -> LiveTournament:
        chat = None if tournament.chat is None else await self._directory.chat(tournament.chat)
        people = await self._directory.people(_named(tournament))
        return LiveTournament(tournament, people, chat, self._clock, self._page_link)

    async def _admit(self, live: LiveTournament) -> None:
        messages = await self._database.read(lambda tx: TournamentStore(tx).messages(live.code))
        self.in_memory[live.code] = live
        self.loaded.send(live, messages)
        self.changed.send(live)

    async def _adopt(self, live: LiveTournament, tournament: Tournament) -> None:
        newcomers = await self._directory.people(_named(tournament) - live.people.keys())
        live.people |= newcomers
        if tournament.version > live.tournament.version:
            live.tournament = tournament
            if live.code in self.in_memory:
                self.changed.send(live)


def _read(tx: Transaction, code: str) -> Tournament | None:
    stored = TournamentStore(tx).load(code)
    return replace(TOURNAMENT.validate_json(stored[0]), chat=stored[1]) if stored else None


def _as_json(tournament: Tournament) -> str:
    """As stored. The chat is left out: it has a column, which follows a merge or a deletion."""
    return TOURNAMENT.dump_json(tournament, exclude={"chat"}).decode()


def _named(tournament: Tournament) -> set[int]:
    late = (*tournament.asking, *tournament.turned_away, *dict(tournament.promised))
    return {tournament.organiser, *tournament.entered, *tournament.left, *tournament.removed, *late}
