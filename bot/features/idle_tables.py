"""Keeps memory and start-up small: idle tables rest on disk, and expire there."""

import structlog

from bot.base.clock import Clock, Timer
from bot.base.errors import Refusal
from bot.play.live import LiveTable, PerTable
from bot.play.registry import Tables
from bot.play.turns import Turns
from bot.presenting.presenter import Presenter
from bot.tables import seating
from bot.tables.table import Phase
from bot.tables.timing import MINUTES
from storage.database import Database
from storage.errors import StorageError
from storage.tables import TableStore

log = structlog.get_logger()

REST_AFTER = 15 * MINUTES  # as long as an ephemeral hand can be edited
REST_SOON = 1 * MINUTES
SWEEP_EVERY = 10 * MINUTES
SWEEP_SIZE = 100
OUTAGE = 3 * SWEEP_EVERY


class IdleTables:
    def __init__(
        self, tables: Tables, turns: Turns, presenter: Presenter, database: Database, clock: Clock
    ) -> None:
        self._tables = tables
        self._database = database
        self._clock = clock
        self._turns = turns
        self._presenter = presenter
        self._timers: PerTable[Timer | None] = PerTable(lambda: None)
        tables.loaded.connect(lambda live, _: self._check_later(live))
        tables.changed.connect(lambda live, _: self._check_later(live))

    async def start(self) -> None:
        """Takes up every table that was not at rest when the last process stopped."""
        codes = await self._database.read(lambda tx: TableStore(tx).awake(self._tables.realm))
        await self._tables.load_all(codes)
        await self._sweep()

    def _check_later(self, live: LiveTable) -> None:
        table = live.table
        if table.phase == Phase.LOBBY:
            delay = live.expires_at - self._clock.now() + 1
        else:
            delay = REST_SOON if table.paused or table.phase == Phase.OVER else REST_AFTER
        self._check_after(delay, live)

    def _check_after(self, delay: float, live: LiveTable) -> None:
        if timer := self._timers[live]:
            timer.cancel()
        self._timers[live] = self._clock.later(delay, lambda: self._check(live))

    async def _check(self, live: LiveTable) -> None:
        timer = self._timers[live]
        try:
            async with self._tables.hold(live.code) as current:
                if current is not live or self._timers[live] is not timer:
                    return
                if not await self._expire(live):
                    await self._rest(live)
        except StorageError:
            self._check_after(REST_SOON, live)
        except Refusal:  # set aside
            self._tables.in_memory.pop(live.code, None)

    async def _expire(self, live: LiveTable) -> bool:
        due = live.table.phase != Phase.OVER and live.expires_at <= self._clock.now()
        if due:
            # A turn that never reached its player is not their fault.
            asked = live.asked if self._turns.of(live).delivered else None
            await self._tables.commit(live, seating.expire(live.table, asked))
        return due

    async def _rest(self, live: LiveTable) -> None:
        if self._can_rest(live):
            await self._tables.rest(live)
            self._turns.of(live).cancel()
        else:
            self._check_after(REST_SOON, live)

    def _can_rest(self, live: LiveTable) -> bool:
        """Whether nothing more will happen until somebody presses."""
        table, seat = live.table, live.asked
        if table.phase == Phase.LOBBY or self._presenter.display(live).pending:
            return False
        if table.phase == Phase.OVER or table.paused:
            return True
        timed, seen = table.clock and table.has_company, self._turns.of(live).delivered
        return seat is not None and table.played_by_person(seat) and seen and not timed

    async def _sweep(self) -> None:
        self._clock.later(SWEEP_EVERY, self._sweep)
        realm, now = self._tables.realm, self._clock.now()
        try:
            await self._database.write(lambda tx: TableStore(tx).beat(realm, now, OUTAGE))
            due = await self._database.read(
                lambda tx: TableStore(tx).expired(realm, now, SWEEP_SIZE)
            )
            for loaded in await self._tables.load_all(due):
                async with self._tables.hold(loaded.code) as live:
                    await self._expire(live)
        except StorageError as error:
            log.warning("idle tables could not be swept", cause=str(error))
