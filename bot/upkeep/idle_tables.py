"""Keeps memory and start-up small: idle tables rest on disk, and their time runs on there."""

from dataclasses import replace
from math import inf

import structlog

from bot.base.clock import Clock, Timer
from bot.base.errors import Refusal
from bot.play.downtime import Downtime
from bot.play.live import LiveTable, PerTable
from bot.play.registry import Tables
from bot.play.turns import Turns
from bot.presenting.presenter import Presenter
from bot.tables import seating, waiting
from bot.tables.table import Phase
from bot.tables.timing import DAYS, MINUTES, Stall, Timing
from bot.upkeep.hooks import Hooks
from bot.upkeep.lobbies import Lobbies
from storage.database import Database
from storage.errors import StorageError
from storage.tables import TableStore

log = structlog.get_logger()

REST_AFTER = 15 * MINUTES  # as long as an ephemeral hand can be edited
REST_SOON = 1 * MINUTES
SWEEP_EVERY = 10 * MINUTES
SWEEP_SIZE = 100
INSIST_FOR = 1 * DAYS  # after its last change, a table stays awake so long for a refused message


class IdleTables:
    def __init__(
        self,
        tables: Tables,
        turns: Turns,
        presenter: Presenter,
        lobbies: Lobbies,
        hooks: Hooks,
        downtime: Downtime,
        database: Database,
        clock: Clock,
        timing: Timing,
    ) -> None:
        self._tables = tables
        self._database = database
        self._clock = clock
        self._turns = turns
        self._presenter = presenter
        self._lobbies = lobbies
        self._hooks = hooks
        self._downtime = downtime
        self._timing = timing
        self._timers: PerTable[Timer | None] = PerTable(lambda: None)
        self._changed_at = PerTable(clock.ticks)
        tables.loaded.connect(lambda live, _: self._check_later(live))
        tables.changed.connect(lambda live, _: self._check_later(live))

    async def start(self) -> None:
        """Takes up every table that was not at rest when the last process stopped."""
        await self._downtime.start()
        await self._tables.load_awake()
        await self._sweep(starting=True)

    def _check_later(self, live: LiveTable) -> None:
        table = live.table
        self._changed_at[live] = self._clock.ticks()
        soon = table.deserted or table.phase == Phase.OVER
        self._check_after(REST_SOON if soon else REST_AFTER, live, at_once=True)

    def _check_after(self, delay: float, live: LiveTable, *, at_once: bool = False) -> None:
        if (left := self._until_due(live)) > 0:
            delay = min(delay, left + 1)
        elif at_once:
            delay = min(delay, 1)
        if timer := self._timers[live]:
            timer.cancel()
        self._timers[live] = self._clock.later(delay, lambda: self._check(live))

    async def _check(self, live: LiveTable) -> None:
        timer = self._timers[live]
        try:
            await self._downtime.allow_for_a_jump()
            async with self._tables.hold(live.code) as current:
                if current is not live or self._timers[live] is not timer:
                    return
                if not await self._expire(live):
                    await self._rest(live)
        except StorageError:
            self._check_after(REST_SOON, live)
        except Refusal:  # set aside
            self._tables.in_memory.pop(live.code, None)

    def _until_due(self, live: LiveTable) -> float:
        """Seconds until there is something to do here. A turn's time-out is for `TurnClocks`."""
        table, deadline = live.table, live.deadline
        only_a_time_out = deadline.kind == "clock" and not (live.runs_out_at and self._notice(live))
        if table.phase == Phase.OVER or only_a_time_out:
            return inf
        return self._tables.due_at(live) - self._clock.now()

    def _notice(self, live: LiveTable) -> float:
        return waiting.notice(live.table, live.deadline, self._timing)

    async def _expire(self, live: LiveTable) -> bool:
        """Does what has fallen due, if anything has."""
        table = live.table
        if self._until_due(live) > 0:
            return False
        if table.pause:
            await self._tables.commit(live, replace(table, pause=None))
        elif self._notice(live):
            in_lobby = table.phase == Phase.LOBBY
            await (self._lobbies.warn if in_lobby else self._note_old_turn)(live)
        else:
            # A turn that never reached its player is not their fault.
            turn = self._turns.of(live)
            cut_off = live.asked_person is not None and not turn.delivered
            asked = live.asked if turn.delivered and turn.stall == Stall.NONE else None
            await self._tables.commit(live, seating.expire(table, asked, board_lost=cut_off))
        return True

    async def _note_old_turn(self, live: LiveTable) -> None:
        """Stored first, so that a restart does not tell of it again."""
        wait, deadline = live.table.wait, live.deadline
        if deadline.kind == "clock":
            wait = replace(wait, to_warn=False)
        else:
            waited = deadline.length - deadline.left(self._clock.now())
            wait = replace(wait, days=max(int(waited // DAYS), wait.days + 1))
        await self._tables.commit(live, replace(live.table, wait=wait))
        self._hooks.turn_is_old.send(live)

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
        if (
            table.phase != Phase.OVER
            and self._tables.due_at(live) < self._clock.now() + SWEEP_EVERY
        ):
            return False  # a sweep would come late
        if table.phase != Phase.PLAYING or table.paused:
            return True
        timed, seen = live.deadline.kind == "clock", bool(turn.can_play)
        if table.slow:
            timed, seen = False, seen and (table.wait.told or not live.awake)
        return seat is not None and table.played_by_person(seat) and seen and not timed

    async def _sweep(self, *, starting: bool = False) -> None:
        """Loads the tables that fall due before the next sweep. Their own timers do the rest."""
        self._clock.later(SWEEP_EVERY, self._sweep)
        try:
            if not starting:
                await self._downtime.allow_for_lost_connections(SWEEP_EVERY)
            await self._downtime.beat()
            realm, soon = self._tables.realm, self._clock.now() + SWEEP_EVERY
            limit = SWEEP_SIZE + len(self._tables.in_memory)  # those are listed too
            due = await self._database.read(lambda tx: TableStore(tx).expired(realm, soon, limit))
            await self._tables.load_all([c for c in due if c not in self._tables.in_memory])
        except StorageError as error:
            log.warning("idle tables could not be swept", cause=str(error))
