"""Reminders and time-outs. A clock runs only while its player can see their hand and be heard."""

from collections.abc import Callable
from contextlib import suppress

import structlog

from bot.base.clock import Clock
from bot.base.errors import Refusal
from bot.delivery.service import Delivery
from bot.people.directory import Person
from bot.play.live import LiveTable, Move
from bot.play.registry import Tables
from bot.play.thinker import SIMPLER_LEVEL, Thinker
from bot.play.turns import Turn, Turns
from bot.tables import seating
from bot.tables.timing import CUT_OFF_AFTER, STRANDED_AFTER, WARNING, Hold, Timing
from storage.errors import StorageError

log = structlog.get_logger()


class TurnClocks:
    """A clock that was stopped starts from the beginning: an outage is older than its notice."""

    def __init__(
        self,
        tables: Tables,
        turns: Turns,
        delivery: Delivery,
        thinker: Thinker,
        clock: Clock,
        timing: Timing,
    ) -> None:
        self._tables = tables
        self._turns = turns
        self._delivery = delivery
        self._thinker = thinker
        self._clock = clock
        self._timing = timing
        tables.loaded.connect(lambda live, _: self._review(live))
        tables.changed.connect(lambda live, _: self._review(live))
        turns.sight_changed.connect(self._review)
        delivery.lines.changed.connect(self._review_all)

    async def time_out(self, live: LiveTable) -> bool:
        """For a held table whose day has run out. False if its player could not have played."""
        person = live.asked_person
        if not (person and self._turns.of(live).can_play):
            return False
        if not await self._delivery.lines.confirm(person.platform):
            return False
        await self._move_for_them(live)
        return True

    def _review_all(self, platform: str) -> None:
        for live in list(self._tables.in_memory.values()):
            self._review(live)

    def _review(self, live: LiveTable) -> None:
        person, turn = live.asked_person, self._turns.of(live)  # while it is known to have rested
        if person is None:
            return
        can_play = turn.delivered and not self._delivery.lines.problem(person.platform)
        can_play &= self._delivery.serves(person.platform)
        if can_play != turn.can_play:
            turn.can_play = can_play
            (self._start if can_play else self._stop)(live, turn, person)

    def _start(self, live: LiveTable, turn: Turn, person: Person) -> None:
        table = live.table
        turn.cancel_clock()
        if table.slow:  # its days are counted on disk, since it rests meanwhile
            self._turns.hold(live, turn, Hold.NONE)
            return
        # Alone with computers, a person needs telling only where their cards are.
        needs_telling = table.has_company or person.id not in live.actors
        timed, reminder = table.clock and table.has_company, self._timing.reminder
        warning = min(WARNING, table.clock // 2)
        if reminder and timed:
            self._after(
                table.clock - warning, turn, lambda: self._turns.remind(live, turn, warning)
            )
            needs_telling = table.clock - warning > reminder
        if reminder and needs_telling and not turn.reminded:
            self._after(reminder, turn, lambda: self._turns.remind(live, turn))
        if timed:
            ends_at = turn.ends_at = self._clock.now() + table.clock
            self._after(
                table.clock, turn, lambda: self._clock.spawn(self._run_out(live, turn, ends_at))
            )
            self._turns.clock_changed.send(live)
        self._turns.hold(live, turn, Hold.NONE)

    def _stop(self, live: LiveTable, turn: Turn, person: Person) -> None:
        was_running = turn.ends_at is not None
        turn.cancel_clock()
        if was_running:
            self._turns.clock_changed.send(live)
        if self._delivery.serves(person.platform):
            self._after(CUT_OFF_AFTER, turn, lambda: self._turns.hold(live, turn, Hold.CUT_OFF))
            self._after(STRANDED_AFTER, turn, lambda: self._turns.hold(live, turn, Hold.STRANDED))
        else:
            self._turns.hold(live, turn, Hold.STRANDED)

    async def _run_out(self, live: LiveTable, turn: Turn, ends_at: float) -> None:
        def still_due() -> bool:
            return self._turns.of(live) is turn and turn.ends_at == ends_at

        person = live.asked_person
        if person is None or not still_due():
            return
        if await self._delivery.lines.confirm(person.platform):
            try:
                with suppress(Refusal):  # the table was set aside
                    async with self._tables.hold(live.code) as current:
                        if current is live and still_due():
                            await self._move_for_them(live)
                return
            except StorageError as error:  # it may have refused their own move too
                log.warning("the database refused a time-out", table=live.code, cause=str(error))
        if still_due():
            self._start(live, turn, person)

    async def _move_for_them(self, live: LiveTable) -> None:
        seat = live.asked
        assert live.match and seat is not None
        # Never the table's own level: letting the clock run out must not buy a better move.
        action = await self._thinker.choose(live.match.view(seat), SIMPLER_LEVEL)
        action = self._turns.heed(live, seat, action)
        await self._tables.commit(
            live, seating.miss_turn(live.table, seat), Move(seat, action, None)
        )
        if (lost := live.table.seats[seat]).away and lost.person and not live.match.over:
            self._turns.seat_lost.send(live, live.people[lost.person])

    def _after(self, delay: float, turn: Turn, step: Callable[[], object]) -> None:
        turn.clock_timers.append(self._clock.call_later(delay, step))
