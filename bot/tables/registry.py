"""Loads tables, lets one request at a time change each, and commits before anyone is told."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Protocol
from weakref import WeakValueDictionary

import structlog

from bot import metrics
from bot.address import Posted
from bot.clock import Clock
from bot.errors import Refusal
from bot.people import Directory
from bot.receipts import Receipts
from bot.standings.settle import FinishedMatch, settle
from bot.tables import log as rows
from bot.tables import seating
from bot.tables.live import LiveTable, Move
from bot.tables.table import Phase, Table, new_code
from bot.tables.timing import Timing
from engine.game import Deal
from storage.database import Conflict, Database
from storage.errors import StorageError
from storage.store import Transaction
from storage.tables import TableStore

log = structlog.get_logger()


class Watcher(Protocol):
    def loaded(self, live: LiveTable, messages: dict[str, Posted]) -> None:
        """A table has come into memory, with the messages that show it."""

    def changed(self, live: LiveTable, event: Move | Deal | None) -> None:
        """A change is on disk."""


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
        self.watchers: list[Watcher] = []
        self.in_memory: dict[str, LiveTable] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def open(self, code: str) -> AsyncIterator[LiveTable]:
        """Holds a table for one request. Never open a second table while holding one."""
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
            self._save(store, coded)
            if also:
                also(tx)
            return coded.code

        try:
            code = await self._database.write(add)
        except Conflict:  # the code was taken
            code = await self._database.write(add)
        async with self.open(code):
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
        finished = None
        if match and table.phase == Phase.OVER and live.table.phase != Phase.OVER:
            finished = FinishedMatch(table, match, actors, self._clock.now())
        newcomers = await self._directory.people(set(table.people) - live.people.keys())

        def write(tx: Transaction) -> Table:
            store, saved = TableStore(tx), table
            if event:
                store.append(live.code, live.step, rows.row_of(event))
            if receipt:
                self._receipts.write(tx, receipt)
            if finished:
                saved = replace(saved, reports=settle(tx, finished))
            if saved != live.table:
                self._save(store, saved)
            elif not live.awake:
                store.wake(live.code, self._clock.now())
            return saved

        if table.host != live.table.host:
            live.host_heard_at = self._clock.ticks()
        try:
            live.table = await self._database.write(write)
        except StorageError:
            live.in_doubt = True
            raise
        if receipt:
            self._receipts.stored(receipt)
        live.match, live.actors, live.awake = match, actors, True
        live.people |= newcomers
        live.expires_at = self._expiry(live.table)
        if event:
            metrics.MOVES.labels(table.game).inc()
        self._announce(live, event)

    async def open_for(self, person: int) -> list[LiveTable]:
        """A person's open tables, the latest first, to read. To change one, `open` it."""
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
                async with self.open(code) as live:
                    loaded.append(live)
            except Refusal:  # another realm's, or set aside
                continue
        return loaded

    async def _listed(self, query: Callable[[Transaction], list[str]]) -> list[LiveTable]:
        loaded = await self.load_all(await self._database.read(query))
        return sorted(loaded, key=self._last_change, reverse=True)

    def _last_change(self, live: LiveTable) -> float:
        return live.expires_at - self._idle_limit(live.table)

    async def _load(self, code: str, doubted: LiveTable | None) -> LiveTable:
        stored = await self._database.read(lambda tx: TableStore(tx).load(code, self.realm))
        if stored is None:
            raise Refusal("table-unknown")
        try:
            table = rows.TABLE.validate_json(stored.state)
            match, actors = rows.rebuild(table, stored.moves)
            messages = {slot: rows.POSTED.validate_json(m) for slot, m in stored.messages.items()}
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            # The error's own text may quote the cards.
            log.error("a table cannot be loaded", table=code, cause=type(error).__name__)
            await self._database.write(lambda tx: TableStore(tx).set_aside(code))
            raise Refusal("table-broken", code=code) from None
        others = (table.host, table.rematch_by, *table.expected, *table.forfeits, *table.removed)
        people = await self._directory.people({*table.people, *filter(None, others)})
        chat = None if stored.chat is None else await self._directory.chat(stored.chat)
        if chat:  # it may have moved while the table was at rest
            table = replace(table, chat=chat.id).at_home(chat.chat_id)
        if doubted:
            unchanged = (table, len(stored.moves)) == (doubted.table, doubted.step)
            doubted.table, doubted.match, doubted.actors = table, match, actors
            doubted.people |= people
            doubted.awake, doubted.in_doubt = stored.awake, False
            if not unchanged:
                self._announce(doubted, None)
            return doubted
        expires_at = stored.expires_at or self._expiry(table)
        live = LiveTable(table, match, actors, people, chat, expires_at, stored.awake)
        live.host_heard_at = self._clock.ticks()
        self.in_memory[code] = live
        for watcher in self.watchers:
            watcher.loaded(live, messages)
        if live.awake:
            self._announce(live, None)
        return live

    def _save(self, store: TableStore, table: Table) -> None:
        state, is_open = rows.TABLE.dump_json(table).decode(), table.phase != Phase.OVER
        store.save(table.code, state, table.people, is_open, self._clock.now())

    def _expiry(self, table: Table) -> float:
        return self._clock.now() + self._idle_limit(table)

    def _idle_limit(self, table: Table) -> float:
        return self._timing.idle_lobby if table.phase == Phase.LOBBY else self._timing.idle_match

    def _announce(self, live: LiveTable, event: Move | Deal | None) -> None:
        for watcher in self.watchers:
            watcher.changed(live, event)
