"""Stops and starts a turn's deadline as its player is lost and found, reminds, and times out."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import structlog

from bot.base.clock import Clock
from bot.base.errors import Refusal
from bot.delivery.service import Delivery
from bot.people.directory import Person
from bot.play.absent import is_modest, modest_move
from bot.play.downtime import Downtime
from bot.play.live import LiveTable, Move
from bot.play.registry import Tables
from bot.play.thinker import SIMPLER_LEVEL, Thinker
from bot.play.turns import Turn, Turns
from bot.tables import seating
from bot.tables.timing import (
    CUT_OFF_AFTER,
    DAYS,
    NOTICED_LATE,
    STRANDED_AFTER,
    WARNING,
    Stall,
    Timing,
)
from storage.errors import StorageError

log = structlog.get_logger()

EARLY = 0.05  # seconds by which a timer may fire before its time


class TurnClocks:
    def __init__(
        self,
        tables: Tables,
        turns: Turns,
        downtime: Downtime,
        delivery: Delivery,
        thinker: Thinker,
        clock: Clock,
        timing: Timing,
    ) -> None:
        self._tables = tables
        self._turns = turns
        self._downtime = downtime
        self._delivery = delivery
        self._thinker = thinker
        self._clock = clock
        self._timing = timing
        tables.loaded.connect(lambda live, _: self._update(live))
        tables.changed.connect(lambda live, _: self._update(live))
        turns.visibility_changed.connect(self._update)
        delivery.connections.changed.connect(self._update_all)

    def _can_play(self, turn: Turn, person: Person) -> bool:
        """Whether they can see their turn and be heard. Nothing else stops a clock."""
        delivery, platform = self._delivery, person.platform
        is_heard = delivery.serves(platform) and not delivery.connections.problem(platform)
        return turn.delivered and (is_heard or person.id in turn.on_page)

    def _update_all(self, platform: str) -> None:
        for live in list(self._tables.in_memory.values()):
            self._update(live)

    def _update(self, live: LiveTable) -> None:
        person, turn = live.asked_person, self._turns.of(live)  # while it is known to have rested
        if person is None:
            self._tables.run_clock(live, running=True)
            return
        can_play = self._can_play(turn, person)
        if turn.can_play and not can_play and live.deadline.kind == "clock":
            self._tables.excuse(live, NOTICED_LATE)
        self._tables.run_clock(live, running=can_play)
        if can_play != turn.can_play:
            turn.can_play = can_play
            (self._start if can_play else self._stop)(live, turn, person)

    def _start(self, live: LiveTable, turn: Turn, person: Person) -> None:
        turn.cancel_clock()
        self._turns.set_stall(live, turn, Stall.NONE)
        left = live.deadline.left(self._clock.now())
        if not live.table.slow:  # `SlowTurns` tells of those
            self._plan_reminders(live, turn, person, left)
        if live.runs_out_at is not None:
            turn.clock_timers.append(self._clock.later(left, lambda: self._run_out(live, turn)))
            self._downtime.watch(live)
            self._turns.clock_changed.send(live)

    def _plan_reminders(self, live: LiveTable, turn: Turn, person: Person, left: float) -> None:
        if not (reminder := self._timing.reminder):
            return
        # Alone with computers, a person needs telling only where their cards are.
        needs_telling = live.table.has_company or person.id not in live.actors
        if live.runs_out_at is not None:
            until_warning = left - WARNING
            if until_warning > 0 or (left > 0 and not turn.warned):
                turn.warned = False
                self._after(until_warning, turn, lambda: self._turns.remind(live, turn, last=True))
            needs_telling = until_warning > reminder
        if needs_telling and not turn.reminded:
            self._after(reminder, turn, lambda: self._turns.remind(live, turn))

    def _stop(self, live: LiveTable, turn: Turn, person: Person) -> None:
        turn.cancel_clock()
        if self._delivery.serves(person.platform):
            self._after(
                CUT_OFF_AFTER, turn, lambda: self._turns.set_stall(live, turn, Stall.CUT_OFF)
            )
            self._after(
                STRANDED_AFTER, turn, lambda: self._turns.set_stall(live, turn, Stall.STRANDED)
            )
        else:
            self._turns.set_stall(live, turn, Stall.STRANDED)
        if live.deadline.kind == "clock":
            self._count_a_day_later(live, turn)

    def _count_a_day_later(self, live: LiveTable, turn: Turn) -> None:
        """A table whose clock stays stopped closes in the end, like any idle one."""

        async def count() -> None:
            with suppress(Refusal, StorageError):
                async with self._tables.hold(live.code) as current:
                    if self._turns.of(current) is not turn or turn.can_play:
                        return
                    self._count_a_day_later(live, turn)
                    days = live.table.wait.days_stopped + 1
                    table = replace(live.table, wait=replace(live.table.wait, days_stopped=days))
                    if days * DAYS >= self._timing.idle_match:
                        table = seating.expire(table, None, board_lost=not turn.delivered)
                    await self._tables.commit(live, table)

        turn.clock_timers.append(self._clock.later(1 * DAYS, count))

    async def _run_out(self, live: LiveTable, turn: Turn) -> None:
        def is_running() -> bool:
            return self._turns.of(live) is turn and live.runs_out_at is not None

        def is_due() -> bool:
            return is_running() and live.deadline.left(self._clock.now()) <= EARLY

        if (person := live.asked_person) is None:
            return
        try:
            await self._downtime.allow_for_a_jump()
            confirm = self._delivery.connections.confirm
            if is_due() and (person.id in turn.on_page or await confirm(person.platform)):
                async with self._tables.hold(live.code) as current:
                    if current is live and is_due():
                        await self._move_for_them(live)
        except Refusal:  # the table was set aside
            return
        except StorageError as error:  # it may have refused their own move too
            log.warning("the database refused a time-out", table=live.code, cause=str(error))
        if is_due():  # they could not have played
            overdue = -live.deadline.left(self._clock.now())
            self._tables.excuse(live, overdue + NOTICED_LATE)
        if is_running():
            self._start(live, turn, person)

    async def _move_for_them(self, live: LiveTable) -> None:
        seat = live.asked
        assert live.match and seat is not None
        view = live.match.view(seat)
        # Never the table's own level: letting the clock run out must not buy a better move.
        action = await modest_move(self._thinker, view, SIMPLER_LEVEL)
        if is_modest(view, heeded := self._turns.heed(live, seat, action)):
            action = heeded
        await self._tables.commit(
            live, seating.miss_turn(live.table, seat), Move(seat, action, None)
        )
        if (lost := live.table.seats[seat]).away and lost.person and not live.match.over:
            self._turns.seat_lost.send(live, live.people[lost.person])

    def _after(self, delay: float, turn: Turn, step: Callable[[], object]) -> None:
        turn.clock_timers.append(self._clock.call_later(max(delay, 0), step))
