"""Loads tables, lets one request at a time change each, and commits before anyone is told."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Iterable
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
from bot.play.live import LiveTable, Move
from bot.play.receipts import Receipts
from bot.tables import agreement, seating, series, slow_talk, waiting
from bot.tables.finished import FinishedMatch
from bot.tables.notes import Wait
from bot.tables.report import Report
from bot.tables.table import Phase, Table, new_code
from bot.tables.timing import Timing
from engine.game import Deal
from engine.games import GAMES
from storage.database import Conflict, Database
from storage.errors import StorageError
from storage.store import Transaction
from storage.tables import TableStore

log = structlog.get_logger()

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
        self.at_match_end: list[AtMatchEnd] = []
        # A table has come into memory, with the messages that show it.
        self.loaded: Signal[[LiveTable, dict[str, Posted]]] = Signal()
        # A change is on disk. It is sent with no event for a table that was loaded awake, too.
        self.changed: Signal[[LiveTable, Move | Deal | None]] = Signal()
        self.in_memory: dict[str, LiveTable] = {}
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
            self._save(store, coded, self._expiry(coded))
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
        match = rows.applied(table, live.match, event) if event else live.match
        actors = (*live.actors, event.person) if isinstance(event, Move) else live.actors
        if event and match and match.over:
            table = seating.close(table, "played")
        table, expires_at = self._kept_up(live, table, event)
        finished = None
        if match and table.phase == Phase.OVER and live.table.phase != Phase.OVER:
            finished = FinishedMatch(table, match, actors, self._clock.now())
            table = replace(table, tally=series.with_result(finished))
        newcomers = await self._directory.people(table.named - live.people.keys())

        def write(tx: Transaction) -> Table:
            store, saved = TableStore(tx), table
            if event:
                store.append(live.code, live.step, rows.row_of(event))
            if receipt:
                self._receipts.write(tx, receipt)
            if finished:
                reports = [report for end in self.at_match_end for report in end(tx, finished)]
                saved = replace(saved, reports=tuple(reports))
            if saved != live.table:
                self._save(store, saved, expires_at)
            elif not live.awake:
                store.wake(live.code, self._clock.now())
            return saved

        try:
            live.table = await self._database.write(write)
        except StorageError:
            live.in_doubt = True
            raise
        if receipt:
            self._receipts.stored(receipt)
        live.match, live.actors, live.awake = match, actors, True
        live.people |= newcomers
        live.expires_at = expires_at
        if event:
            metrics.MOVES.labels(table.game).inc()
        self.changed.send(live, event)

    async def rest(self, live: LiveTable) -> None:
        """Lets a held table leave memory. The next press loads it again."""
        if live.awake:
            expires_at = None if live.table.phase == Phase.OVER else live.expires_at
            code = live.code  # so that the writer's thread does not keep the table in memory
            await self._database.write(lambda tx: TableStore(tx).rest(code, expires_at))
        del self.in_memory[live.code]

    async def follow_chat(self, live: LiveTable, chat: Chat) -> None:
        """Moves a held table to its chat's new id."""
        live.chat = chat
        await self.commit(live, replace(live.table, chat=chat.id).at_home(chat.chat_id))

    def postpone_expiry(self, seconds: float, platforms: Collection[str] = ()) -> None:
        """Of the tables in memory, all or those with people on `platforms`.

        It goes no later than a change made now would set.
        """
        for live in self.in_memory.values():
            theirs = any(live.people[person].platform in platforms for person in live.table.people)
            if theirs or not platforms:
                live.expires_at = min(live.expires_at + seconds, self._expiry(live.table))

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

    async def _listed(self, query: Callable[[Transaction], list[str]]) -> list[LiveTable]:
        loaded = await self.load_all(await self._database.read(query))
        return sorted(loaded, key=self.last_change, reverse=True)

    def last_change(self, live: LiveTable) -> float:
        return live.expires_at - waiting.idle_limit(live.table, self._timing)

    def _kept_up(
        self, live: LiveTable, table: Table, event: Move | Deal | None
    ) -> tuple[Table, float]:
        """The changed table with its notes brought up to date, and when it next falls due."""
        mover = event.person if isinstance(event, Move) else None
        if mover is not None:
            table = agreement.after_a_move(table, mover)
        table = agreement.settled(slow_talk.seen_by(table, mover))
        if event and live.match is None:
            table = replace(table, tally=series.brought_to(table))
        if event or waiting.starts_anew(
            live.table, table, live.match.deciders if live.match else ()
        ):
            table = replace(table, wait=Wait())
        elif table.wait == live.table.wait and waiting.has_deadline(table):
            return table, live.expires_at
        return table, self._expiry(table)

    async def _load(self, code: str, doubted: LiveTable | None) -> LiveTable:
        stored = await self._database.read(lambda tx: TableStore(tx).load(code, self.realm))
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
        if doubted:
            unchanged = (table, len(stored.moves)) == (doubted.table, doubted.step)
            doubted.table, doubted.match, doubted.actors = table, match, actors
            doubted.people |= people
            doubted.awake, doubted.in_doubt = stored.awake, False
            if not unchanged:
                doubted.expires_at = stored.expires_at or self._expiry(table)
                self.changed.send(doubted, None)
            return doubted
        expires_at = stored.expires_at or self._expiry(table)
        live = LiveTable(table, match, actors, people, chat, expires_at, stored.awake)
        self.in_memory[code] = live
        self.loaded.send(live, messages)
        if live.awake:
            self.changed.send(live, None)
        return live

    def _save(self, store: TableStore, table: Table, expires_at: float) -> None:
        deadline = expires_at if waiting.has_deadline(table) else None
        state, is_open = rows.TABLE.dump_json(table).decode(), table.phase != Phase.OVER
        store.save(table.code, state, table.people, is_open, self._clock.now(), deadline)

    def _expiry(self, table: Table) -> float:
        return self._clock.now() + waiting.idle_limit(table, self._timing)
