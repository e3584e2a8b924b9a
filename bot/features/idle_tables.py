"""Keeps memory and start-up small: idle tables rest on disk, and expire there."""

import asyncio

import structlog

from bot.base.clock import Clock, Timer
from bot.base.errors import Refusal
from bot.play.live import LiveTable, PerTable
from bot.play.registry import Tables
from bot.play.turns import Turns
from bot.presenting.presenter import Presenter
from bot.tables import seating
from bot.tables.table import Phase
from bot.tables.timing import DAYS, MINUTES, Hold
from storage.database import Database
from storage.errors import StorageError
from storage.tables import TableStore

log = structlog.get_logger()

REST_AFTER = 15 * MINUTES  # as long as an ephemeral hand can be edited
REST_SOON = 1 * MINUTES
SWEEP_EVERY = 10 * MINUTES
SWEEP_SIZE = 100
OUTAGE = 3 * SWEEP_EVERY
INSIST_FOR = 1 * DAYS  # after its last change, a table stays awake so long for a refused message
JUMP = 1 * MINUTES  # of the system's clock; less is drift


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
        self._changed_at = PerTable(clock.ticks)
        self._epoch = clock.now() - clock.ticks()
        self._adjusting = asyncio.Lock()
        tables.loaded.connect(lambda live, _: self._check_later(live))
        tables.changed.connect(lambda live, _: self._check_later(live))

    async def start(self) -> None:
        """Takes up every table that was not at rest when the last process stopped."""
        codes = await self._database.read(lambda tx: TableStore(tx).awake(self._tables.realm))
        await self._tables.load_all(codes)
        await self._sweep()

    def _check_later(self, live: LiveTable) -> None:
        table = live.table
        self._changed_at[live] = self._clock.ticks()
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
            await self._allow_for_a_jump()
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
            turn = self._turns.of(live)
            asked = live.asked if turn.delivered and turn.hold == Hold.NONE else None
            await self._tables.commit(live, seating.expire(live.table, asked))
        return due

    async def _rest(self, live: LiveTable) -> None:
        if self._can_rest(live):
            await self._tables.rest(live)
            self._turns.of(live).cancel()
            self._presenter.let_go(live)
        else:
            self._check_after(REST_SOON, live)

    def _can_rest(self, live: LiveTable) -> bool:
        """Whether nothing more will happen until somebody presses."""
        table, seat = live.table, live.asked
        display, turn = self._presenter.display(live), self._turns.of(live)
        insists = display.owes and self._clock.ticks() < self._changed_at[live] + INSIST_FOR
        if table.phase == Phase.OVER and table.board and not display.board_lost:
            insists = False  # the result is there for all to see
        if table.phase == Phase.LOBBY or display.pending or insists:
            return False
        if table.phase == Phase.OVER or table.paused:
            return True
        timed, seen = table.clock and table.has_company, bool(turn.can_play)
        return seat is not None and table.played_by_person(seat) and seen and not timed

    async def _allow_for_a_jump(self) -> None:
        """When the system's clock jumps, every expiry moves with it, as after an outage."""
        async with self._adjusting:
            realm, now = self._tables.realm, self._clock.now()
            jump = now - self._clock.ticks() - self._epoch
            if jump > JUMP:
                await self._database.write(lambda tx: TableStore(tx).beat(realm, now, 0))
            if abs(jump) > JUMP:
                log.warning("the system's clock has jumped", seconds=round(jump))
                self._tables.postpone_expiry(max(jump, 0))
            self._epoch += jump

    async def _sweep(self) -> None:
        self._clock.later(SWEEP_EVERY, self._sweep)
        realm, now = self._tables.realm, self._clock.now()
        try:
            await self._allow_for_a_jump()
            await self._database.write(lambda tx: TableStore(tx).beat(realm, now, OUTAGE))
            due = await self._database.read(
                lambda tx: TableStore(tx).expired(realm, now, SWEEP_SIZE)
            )
            for loaded in await self._tables.load_all(due):
                async with self._tables.hold(loaded.code) as live:
                    await self._expire(live)
        except StorageError as error:
            log.warning("idle tables could not be swept", cause=str(error))
