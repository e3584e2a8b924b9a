"""Whatever happens at a table with nobody pressing: deals, computers' moves and advice."""

from collections.abc import Awaitable, Callable
from functools import partial
from random import Random

import structlog

from bot.base.clock import Clock
from bot.base.errors import Refusal
from bot.play.absent import is_modest, modest_move
from bot.play.live import LiveTable, Move
from bot.play.log import fresh_match
from bot.play.registry import Tables
from bot.play.thinker import Thinker
from bot.play.turns import Turn, Turns
from bot.tables import seating
from bot.tables.table import Phase, Table
from bot.tables.timing import Timing
from engine.game import Action, Deal
from storage.errors import StorageError

log = structlog.get_logger()

WAIT_FOR_ADVICE, WAIT_FOR_SCREENS = 1, 6  # seconds, at most

Step = Callable[[LiveTable], Awaitable[None]]


class Dealer:
    def __init__(
        self,
        tables: Tables,
        turns: Turns,
        thinker: Thinker,
        clock: Clock,
        timing: Timing,
        rng: Random,
    ) -> None:
        self._tables = tables
        self._turns = turns
        self._thinker = thinker
        self._clock = clock
        self._timing = timing
        self._rng = rng
        tables.changed.connect(self._take_up_turn)

    async def deal(self, live: LiveTable, table: Table | None = None) -> None:
        """Deals the next hand, in one commit with `table`."""
        table = seating.seat_those_waiting(table or live.table)
        deal = (live.match or fresh_match(table)).shuffle(self._rng)
        await self._tables.commit(live, table, deal)

    def _take_up_turn(self, live: LiveTable, event: Move | Deal | None) -> None:
        turn, table, seat = self._turns.of(live), live.table, live.asked
        if turn.begun or table.phase != Phase.PLAYING or table.paused:
            return
        turn.begun = True
        if live.match is None or seat is None:
            pause = self._timing.result[table.pace] if live.match else 0
            self._after(pause, live, turn, self._deal_when_seen)
        elif not table.played_by_person(seat):
            self._clock.spawn(self._computer_moves(live, turn, seat))
        elif turn.adviser is not None:
            self._clock.spawn(self._advise(live, turn, turn.adviser))
        else:
            self._turns.whispers.prompt(live, seat)

    async def _deal_when_seen(self, live: LiveTable) -> None:
        turn = self._turns.of(live)
        if (left := turn.not_before - self._clock.ticks()) > 0:
            self._after(left, live, turn, self.deal)
        else:
            await self.deal(live)

    async def _computer_moves(self, live: LiveTable, turn: Turn, seat: int) -> None:
        assert live.match
        # The pause includes the thinking, so its length tells nothing of the cards.
        due = self._clock.ticks() + self._timing.computer[live.table.pace]
        if (hand := live.match.hand) and hand.tricks and not hand.trick:
            due += self._timing.trick[live.table.pace]
        if self._turns.of(live) is not turn:
            return
        level = live.table.seats[seat].level or live.table.level
        view, stands_in = live.match.view(seat), live.table.seats[seat].away
        choose = partial(modest_move, self._thinker) if stands_in else self._thinker.choose
        action = await choose(view, level)

        async def move(live: LiveTable) -> None:
            heeded = self._turns.heed(live, seat, action)
            if stands_in and not is_modest(view, heeded):
                heeded = action
            wait = self._turns.wait_for_screens(live, _needs_frame(live, seat, heeded))
            if wait > 0.01 and self._clock.ticks() < due + WAIT_FOR_SCREENS:
                self._after(wait, live, turn, move)
            else:
                await self._tables.commit(live, event=Move(seat, heeded, None))

        self._after(due - self._clock.ticks(), live, turn, move)

    async def _advise(self, live: LiveTable, turn: Turn, adviser: int) -> None:
        assert live.match
        if self._turns.of(live) is not turn:
            return
        # A long wait would move the clock that the opponents see, and so tell of a close call.
        late = self._clock.call_later(WAIT_FOR_ADVICE, lambda: self._turns.advise(live, turn, ""))
        turn.timers.append(late)
        advice = await self._thinker.choose(live.match.view(adviser), live.table.level)
        late.cancel()
        self._turns.advise(live, turn, advice)

    def _after(self, delay: float, live: LiveTable, turn: Turn, step: Step) -> None:
        """Takes `step` by the same road as a press, unless the table has moved on by then."""

        async def run() -> None:
            try:
                async with self._tables.hold(live.code) as current:
                    if self._turns.of(current) is turn:
                        await step(current)
            except StorageError as error:
                log.warning("the database refused a move", table=live.code, cause=str(error))
                self._after(self._timing.retry, live, turn, step)
            except Refusal:
                pass  # the table was set aside

        if self._turns.of(live) is turn:
            turn.timers.append(self._clock.later(delay, run))


def _needs_frame(live: LiveTable, seat: int, action: Action) -> bool:
    """Whether the move ends a trick or a hand, or brings a person's turn."""
    assert live.match and live.match.hand
    after = live.match.apply(seat, action)
    assert after.hand
    ends_trick = len(after.hand.tricks) > len(live.match.hand.tricks)
    return ends_trick or not after.deciders or any(map(live.table.played_by_person, after.deciders))
