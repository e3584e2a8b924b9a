"""Loads tables, lets one request at a time change each, and commits before anyone is told."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from weakref import WeakValueDictionary

import structlog

from bot.base import metrics
from bot.base.clock import Clock
from bot.base.errors import Refusal
from bot.base.signals import Signal
from bot.chat.address import Posted
from bot.people.directory import Chat, Directory
from bot.play import log as rows
from bot.play.live import Change, LiveTable, Move
from bot.play.receipts import Receipts
from bot.tables import seating, waiting
from bot.tables.finished import FinishedMatch
from bot.tables.notes import Wait
from bot.tables.report import Report
from bot.tables.table import Phase, Table, new_code
from bot.tables.timing import Timing
from bot.tables.waiting import Deadline
from engine.game import Deal
from engine.games import GAMES
from engine.match import Match
from storage.database import Conflict, Database
from storage.errors import StorageError
from storage.store import Transaction
from storage.tables import StoredTable, TableStore

log = structlog.get_logger()

DRIFT = 2  # seconds; a deadline that has moved less is not worth a write
READ_TOGETHER = 100

# Writes what a match's end means, inside the transaction that ends it, and so exactly once.
# It may be run again if that transaction is, so it must touch nothing but stores.
AtMatchEnd = Callable[[Transaction, FinishedMatch], Iterable[Report]]


class Tables:
    def __init__(
        self,
        database: Database,
        directory: Directory,
        receipts: Receipts,
        clock: Clock,
        timing: Timing,
        realm: str,
    ) -> None:
        self._database = database
        self._directory = directory
        self._receipts = receipts
        self._clock = clock
        self._timing = timing
        self.realm = realm
        # Each may alter a table that is about to be committed. They must not depend on their order.
        self.amendments: list[Callable[[Table, Change], Table]] = []
        self.at_match_end: list[AtMatchEnd] = []
        # A table has come into memory, with the messages that show it.
        self.loaded: Signal[[LiveTable, dict[str, Posted]]] = Signal()
        # A change is on disk. It is sent with no event for a table that was loaded awake, too.
        self.changed: Signal[[LiveTable, Move | Deal | None]] = Signal()
        self.in_memory: dict[str, LiveTable] = {}
        self._read_ahead: dict[str, StoredTable] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def hold(self, code: str) -> AsyncIterator[LiveTable]:
        """Holds a table for one request. Never hold two at once."""
        async with self._locks.setdefault(code, asyncio.Lock()):
            live = self.in_memory.get(code)
            if live is None or live.in_doubt:
                live = await self._load(code, live)
            yield live

    async def create(
        self, table: Table, origin: str, also: Callable[[Transaction], None] | None = None
    ) -> str:
        """Stores a new table and returns its code. A repeated `origin` gets the first one's."""

        def add(tx: Transaction) -> str:
            store = TableStore(tx)
            if known := store.opened_by(origin):
                return known
            coded = replace(table, code=new_code())
            store.add(coded.code, origin, self.realm, coded.chat)
            self._save(store, coded, self._due(coded, self._whole_wait(coded, None)))
            store.seat(coded.code, _sitting_at(coded))
            if also:
                also(tx)
            return coded.code

        try:
            code = await self._database.write(add)
        except Conflict:  # the code was taken
            code = await self._database.write(add)
        async with self.hold(code):
            return code

    async def commit(
        self,
        live: LiveTable,
        table: Table | None = None,
        event: Move | Deal | None = None,
        receipt: str = "",
    ) -> None:
        """The only way that an open table changes. If it raises, nothing has."""
        table = table or live.table
        if table == live.table and event is None:
            return
        newcomers = await self._directory.people(table.named - live.people.keys())
        if event and live.match is None:
            people = live.people | newcomers
            has_guest = any(people[p].is_guest for p in table.seated)
            table = replace(table, friendly=has_guest or table.guided)
        match = rows.applied(table, live.match, event) if event else live.match
        actors = (*live.actors, event.person) if isinstance(event, Move) else live.actors
        if event and match and match.outcomes and table.guided:
            table = seating.close(table, "taught")
        elif event and match and match.over:
            table = seating.close(table, "played")
        if isinstance(event, Move) and event.person is not None:
            table = seating.with_seat(table, event.seat, missed=0)
        finished, before = None, live.deadline
        if match and table.phase == Phase.OVER and live.table.phase != Phase.OVER:
            finished = FinishedMatch(table, match, actors, self._clock.now())
        for amend in self.amendments:
            table = amend(table, Change(live, event, finished))
        table, deadline = self._with_deadline(live, table, match, moved=event is not None)
        due = self._due(table, deadline)

        def write(tx: Transaction) -> Table:
            store, saved = TableStore(tx), table
            if event:
                store.append(live.code, live.step, rows.row_of(event))
            if receipt:
                self._receipts.write(tx, receipt)
            if finished:
                reports = [report for end in self.at_match_end for report in end(tx, finished)]
                saved = replace(saved, reports=tuple(reports))
            # One that was set aside and repaired is not awake, and must be listed again.
            if saved != live.table or saved.phase == Phase.OVER or not live.awake:
                self._save(store, saved, due)
            else:
                store.wake(live.code, self._clock.now(), due)
            if _sitting_at(saved) != _sitting_at(live.table) or not live.awake:
                store.seat(live.code, _sitting_at(saved))
            return saved

        try:
            live.before, live.table = live.table, await self._database.write(write)
        except StorageError:
            live.in_doubt = True
            raise
        if receipt:
            self._receipts.stored(receipt)
        live.match, live.actors, live.awake = match, actors, True
        live.people |= newcomers
        live.changed_at, live.stored_due = self._clock.now(), due
        if deadline is not before:  # otherwise its clock may have stopped or started meanwhile
            live.deadline = deadline
        if event:
            metrics.MOVES.labels(table.game).inc()
        self.changed.send(live, event)

    async def rest(self, live: LiveTable) -> None:
        """Lets a held table leave memory. The next press loads it again."""
        due = None if live.table.phase == Phase.OVER else self.due_at(live)
        if live.awake or self._has_drifted(live):
            code = live.code  # so that the writer's thread does not keep the table in memory
            await self._database.write(lambda tx: TableStore(tx).rest(code, due))
        del self.in_memory[live.code]

    async def follow_chat(self, live: LiveTable, chat: Chat) -> None:
        """Moves a held table to its chat's new id."""
        live.chat = chat
        await self.commit(live, replace(live.table, chat=chat.id).at_home(chat.chat_id))

    def due_at(self, live: LiveTable) -> float:
        """When its deadline, or the next notice of it, falls due."""
        return self._due(live.table, live.deadline)

    def run_clock(self, live: LiveTable, *, running: bool) -> None:
        """Stops or starts a turn's clock. Other waits never stop."""
        deadline, now = live.deadline, self._clock.now()
        if deadline.kind == "clock" and running != (deadline.stopped_with is None):
            live.deadline = deadline.running(now) if running else deadline.stopped(now)

    def excuse(self, live: LiveTable, seconds: float) -> None:
        """Gives back time that an outage took. Nothing that a player does may lead here."""
        live.deadline, live.stored_due = live.deadline.excused(seconds, self._clock.now()), None

    async def store_deadlines(self, heartbeat: Callable[[Transaction], None]) -> None:
        """Writes the deadlines that have moved since their tables' last commits."""
        moved = {}
        for code, live in self.in_memory.items():
            # A commit may be on its way, with a newer deadline than the one in memory.
            busy = live.in_doubt or ((lock := self._locks.get(code)) and lock.locked())
            if not busy and self._has_drifted(live):
                moved[code] = live.stored_due = self.due_at(live)

        def write(tx: Transaction) -> None:
            heartbeat(tx)
            for code, due in moved.items():
                TableStore(tx).set_expiry(code, due)

        try:
            await self._database.write(write)
        except StorageError:
            for code in moved.keys() & self.in_memory.keys():
                self.in_memory[code].stored_due = None
            raise

    def doubt(self, code: str) -> None:
        """Has a table read again when it is next held, since it was changed on disk."""
        self.in_memory[code].in_doubt = True

    async def open_for(self, person: int) -> list[LiveTable]:
        """A person's open tables, the latest first, to read. To change one, `hold` it."""
        return await self._listed(lambda tx: TableStore(tx).open_for(person))

    async def stored_for(self, person: int) -> list[Table]:
        """A person's open tables as stored. None is loaded, so none is set going."""
        states = await self._database.read(lambda tx: TableStore(tx).states_for(person))
        found = []
        for state in states:
            with suppress(ValueError):
                found.append(rows.TABLE.validate_json(state))
        return found

    async def open_in(self, chat: int) -> list[LiveTable]:
        return await self._listed(lambda tx: TableStore(tx).open_in(chat))

    async def load_all(self, codes: Iterable[str]) -> list[LiveTable]:
        loaded = []
        for code in codes:
            try:
                async with self.hold(code) as live:
                    loaded.append(live)
            except Refusal:  # another realm's, or set aside
                continue
        return loaded

    async def peek(self, code: str) -> LiveTable | None:
        """Does not wait behind a move on its way to the disk: `changed` will tell of that one."""
        live = self.in_memory.get(code)
        if live and not live.in_doubt:
            return live
        return next(iter(await self.load_all([code])), None)

    async def load_awake(self) -> None:
        """At a start. They are read by the hundred, since it is the queries that take the time."""
        codes = await self._database.read(lambda tx: TableStore(tx).awake(self.realm))
        for first in range(0, len(codes), READ_TOGETHER):
            await self._load_together(codes[first : first + READ_TOGETHER])

    async def _load_together(self, codes: list[str]) -> None:
        def read(tx: Transaction) -> tuple[dict[str, StoredTable], list[int]]:
            store = TableStore(tx)
            return store.load_many(unloaded, self.realm), store.people_at(unloaded)

        unloaded = [code for code in codes if code not in self.in_memory]
        stored, people = await self._database.read(read)
        self._read_ahead = {code: s for code, s in stored.items() if code not in self.in_memory}
        try:
            # The directory keeps at hand those whom it has just read.
            await self._directory.people(people)
            await self._directory.chats({s.chat for s in stored.values() if s.chat is not None})
            await self.load_all(codes)
        finally:
            self._read_ahead = {}

    async def _listed(self, query: Callable[[Transaction], list[str]]) -> list[LiveTable]:
        loaded = await self.load_all(await self._database.read(query))
        return sorted(loaded, key=lambda live: live.changed_at, reverse=True)

    def _with_deadline(
        self, live: LiveTable, table: Table, match: Match | None, *, moved: bool
    ) -> tuple[Table, Deadline]:
        now, deadline, wait = self._clock.now(), self._whole_wait(table, match), Wait()
        if not moved:
            wait, deadline = waiting.after_change(live.table, table, live.deadline, deadline, now)
            seat = table.asked(match.deciders) if match else None
            partners_turn = seat not in (None, live.asked) and live.asked_person
            wait = replace(wait, told=False) if partners_turn else wait
        wait = waiting.with_warning_planned(wait, table, deadline, now)
        return table if wait == table.wait else replace(table, wait=wait), deadline

    async def _load(self, code: str, doubted: LiveTable | None) -> LiveTable:
        stored = None if doubted else self._read_ahead.pop(code, None)
        stored = stored or await self._database.read(
            lambda tx: TableStore(tx).load(code, self.realm)
        )
        if stored is None:
            raise Refusal("table-unknown")
        try:
            table = rows.TABLE.validate_json(stored.state)
            # It may have been stored before its game had all of today's options.
            table = replace(table, options=GAMES[table.game].checked_options(table.options))
            match, actors = rows.rebuild(table, stored.moves)
            messages = {slot: rows.POSTED.validate_json(m) for slot, m in stored.messages.items()}
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            # The error's own text may quote the cards.
            log.error("a table cannot be loaded", table=code, cause=type(error).__name__)
            await self._database.write(lambda tx: TableStore(tx).set_aside(code, self._clock.now()))
            raise Refusal("table-broken", code=code) from None
        people = await self._directory.people(table.named)
        chat = None if stored.chat is None else await self._directory.chat(stored.chat)
        if chat:  # it may have moved while the table was at rest
            table = replace(table, chat=chat.id).at_home(chat.chat_id)
        whole, due = self._whole_wait(table, match), stored.expires_at
        deadline = waiting.restored(
            table, whole, due, self._timing, self._clock.now(), awake=stored.awake
        )
        if doubted:
            unchanged = (table, len(stored.moves)) == (doubted.table, doubted.step)
            doubted.before = doubted.table
            doubted.table, doubted.match, doubted.actors = table, match, actors
            doubted.people |= people
            doubted.awake, doubted.in_doubt = stored.awake, False
            if not unchanged:
                doubted.deadline, doubted.stored_due = deadline, due
                self.changed.send(doubted, None)
            return doubted
        live = LiveTable(
            table, match, actors, people, chat, deadline, stored.awake, stored.changed_at, due
        )
        self.in_memory[code] = live
        self.loaded.send(live, messages)
        if live.awake:
            self.changed.send(live, None)
        return live

    def _save(self, store: TableStore, table: Table, due: float) -> None:
        state, is_open = rows.TABLE.dump_json(table).decode(), table.phase != Phase.OVER
        now = self._clock.now()
        store.save(table.code, state, is_open, now, due if is_open else None)

    def _whole_wait(self, table: Table, match: Match | None) -> Deadline:
        deciders = match.deciders if match else ()
        return waiting.begin(table, deciders, self._timing, self._clock.now())

    def _due(self, table: Table, deadline: Deadline) -> float:
        return waiting.due_at(table, deadline, self._timing, self._clock.now())

    def _has_drifted(self, live: LiveTable) -> bool:
        is_open = live.table.phase != Phase.OVER
        return is_open and abs(self.due_at(live) - (live.stored_due or 0)) > DRIFT


def _sitting_at(table: Table) -> set[int]:
    return set(table.people) if table.phase != Phase.OVER else set()
