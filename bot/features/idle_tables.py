"""Keeps memory and start-up small: idle tables rest on disk, and their time runs on there."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import structlog

from bot.base.clock import Clock, Timer
from bot.base.errors import Refusal
from bot.delivery.lines import Lines
from bot.features.lobbies import Lobbies
from bot.features.slow_turns import SlowTurns
from bot.play.live import LiveTable, PerTable
from bot.play.registry import Tables
from bot.play.turns import Turns
from bot.presenting.presenter import Presenter
from bot.tables import seating, waiting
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
        self,
        tables: Tables,
        turns: Turns,
        presenter: Presenter,
        lobbies: Lobbies,
        slow_turns: SlowTurns,
        lines: Lines,
        database: Database,
        clock: Clock,
    ) -> None:
        self._tables = tables
        self._database = database
        self._clock = clock
        self._turns = turns
        self._presenter = presenter
        self._lobbies = lobbies
        self._slow_turns = slow_turns
        self._lines = lines
        self._timers: PerTable[Timer | None] = PerTable(lambda: None)
        self._changed_at = PerTable(clock.ticks)
        self._epoch = clock.now() - clock.ticks()
        self._adjusting = asyncio.Lock()
        tables.loaded.connect(lambda live, _: self._check_later(live))
        tables.changed.connect(lambda live, _: self._check_later(live))

    async def start(self) -> None:
        """Takes up every table that was not at rest when the last process stopped."""
        realm, now = self._tables.realm, self._clock.now()
        with suppress(StorageError):  # first, so that each deadline has moved before it is read
            await self._database.write(lambda tx: TableStore(tx).beat(realm, now, 0))
        codes = await self._database.read(lambda tx: TableStore(tx).awake(realm))
        await self._tables.load_all(codes)
        await self._sweep(starting=True)

    def _check_later(self, live: LiveTable) -> None:
        table = live.table
        self._changed_at[live] = self._clock.ticks()
        soon = table.deserted or table.phase == Phase.OVER
        self._check_after(REST_SOON if soon else REST_AFTER, live)

    def _check_after(self, delay: float, live: LiveTable) -> None:
        if (left := live.expires_at - self._clock.now()) > 0:
            delay = min(delay, left + 1)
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
        """Does what has fallen due, if anything has."""
        table = live.table
        if table.phase == Phase.OVER or live.expires_at > self._clock.now():
            return False
        if table.pause:
            await self._tables.commit(live, replace(table, pause=None))
        elif table.phase == Phase.LOBBY and not (
            table.wait.told or waiting.is_brisk_rematch(table)
        ):
            await self._lobbies.warn(live)
        elif not (waiting.counts_days(table) and await self._slow_turns.pass_day(live)):
            # A turn that never reached its player is not their fault.
            turn = self._turns.of(live)
            asked = live.asked if turn.delivered and turn.hold == Hold.NONE else None
            await self._tables.commit(live, seating.expire(live.table, asked))
        return True

    async def _rest(self, live: LiveTable) -> None:
        if self._can_rest(live):
            await self._tables.rest(live)
            self._turns.of(live).cancel()
            self._presenter.let_go(live)
            self._timers[live] = None
        else:
            self._check_after(REST_SOON, live)

    def _can_rest(self, live: LiveTable) -> bool:
        """Whether nothing more will happen until somebody presses."""
        table, seat = live.table, live.asked
        display, turn = self._presenter.display(live), self._turns.of(live)
        insists = display.owes and self._clock.ticks() < self._changed_at[live] + INSIST_FOR
        if table.phase == Phase.OVER and table.board and not display.board_lost:
            insists = False  # the result is there for all to see
        if display.pending or (insists and not table.wait.days):
            return False
        if table.phase != Phase.OVER and live.expires_at - self._clock.now() < SWEEP_EVERY:
            return False  # a sweep would come late
        if table.phase != Phase.PLAYING or table.paused:
            return True
        timed, seen = table.clock and table.has_company, bool(turn.can_play)
        if table.slow:
            timed, seen = False, seen and (table.wait.told or not live.awake)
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

    async def _allow_for_lost_lines(self) -> None:
        """Time does not run for the tables of a platform that cannot be heard."""
        if down := self._lines.down:
            realm = self._tables.realm
            await self._database.write(lambda tx: TableStore(tx).postpone(realm, down, SWEEP_EVERY))
            self._tables.postpone_expiry(SWEEP_EVERY, down)

    async def _sweep(self, *, starting: bool = False) -> None:
        self._clock.later(SWEEP_EVERY, self._sweep)
        realm, now = self._tables.realm, self._clock.now()
        try:
            await self._allow_for_a_jump()
            await self._database.write(lambda tx: TableStore(tx).beat(realm, now, OUTAGE))
            if not starting:
                await self._allow_for_lost_lines()
            due = await self._database.read(
                lambda tx: TableStore(tx).expired(realm, now, SWEEP_SIZE)
            )
            for loaded in await self._tables.load_all(due):
                async with self._tables.hold(loaded.code) as live:
                    await self._expire(live)
        except StorageError as error:
            log.warning("idle tables could not be swept", cause=str(error))
