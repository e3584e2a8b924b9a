"""Whether the asked person can see their hand, which their clock waits for."""

from dataclasses import dataclass, field

from bot.base.clock import Clock, Timer
from bot.people.directory import Person
from bot.play.live import LiveTable, PerTable
from bot.play.turns import Turn, Turns
from bot.presenting.display import BOARD, Display, hand_slot
from bot.tables.timing import SHUT_OUT_GRACE

# Before a time-out of somebody who depends on the board: when it is tried, and when judged.
TRY_BOARD_AT, JUDGE_BOARD_AT = 12.0, 0.5


@dataclass(eq=False)
class _Shown:
    """The last turn that arrived by each way."""

    hand: Turn | None = None
    ephemeral: Turn | None = None
    board: Turn | None = None
    board_in_doubt: bool = False  # it was tried, and has not arrived since
    shut_out_since: dict[int, float] = field(default_factory=dict)  # by person, in ticks
    grace: Timer | None = None


class Sight:
    def __init__(self, turns: Turns, displays: PerTable[Display], clock: Clock) -> None:
        self._turns = turns
        self._displays = displays
        self._clock = clock
        self._shown = PerTable(_Shown)
        turns.clock_changed.connect(self._check_board_in_time)

    def hand_arrived(self, live: LiveTable, person: Person, turn: Turn) -> None:
        shown = self._shown[live]
        shown.shut_out_since.pop(person.id, None)
        if person is live.asked_person:
            shown.hand = turn
            self.review(live)

    def ephemeral_arrived(self, live: LiveTable, person: Person, turn: Turn) -> None:
        if person is live.asked_person:
            self._shown[live].ephemeral = turn
            self.review(live)

    def board_arrived(self, live: LiveTable, turn: Turn | None) -> None:
        """None where it was refused."""
        shown = self._shown[live]
        shown.board, shown.board_in_doubt = turn, False
        self.review(live)

    def review(self, live: LiveTable) -> None:
        if (person := live.asked_person) is None:
            return
        turn, shown = self._turns.of(live), self._shown[live]
        if shown.hand is turn or person.user_id is None:
            self._turns.deliver(live, turn)
        elif person.id in self._displays[live].unreachable:
            on_board = shown.board is turn and _uses_board(live, person)
            if on_board or shown.ephemeral is turn:
                shown.shut_out_since.pop(person.id, None)
                self._turns.deliver(live, turn)
            elif self._grace_is_over(live, person):
                self._turns.deliver(live, turn)
            elif live.awake:
                self._turns.withhold(live, turn)

    def _grace_is_over(self, live: LiveTable, person: Person) -> bool:
        """Closing the private chat that one plays in is one's own act, and stalls a table briefly.

        Somebody who has only ever had the board is not to blame for its loss, and has no limit.
        """
        display, shown = self._displays[live], self._shown[live]
        hand = display.messages.get(hand_slot(person.id))
        if not (hand and hand.shut_out):
            return False
        if _uses_board(live, person) and not (display.board_lost and hand.posted):
            return False
        now = self._clock.ticks()
        left = shown.shut_out_since.setdefault(person.id, now) + SHUT_OUT_GRACE - now
        if shown.grace:
            shown.grace.cancel()
        if left > 0:
            shown.grace = self._clock.call_later(left + 0.001, lambda: self.review(live))
        return left <= 0

    def _check_board_in_time(self, live: LiveTable) -> None:
        """A board can be lost in silence, so it is written to once more before a time-out."""
        turn, shown = self._turns.of(live), self._shown[live]
        board = self._displays[live].messages.get(BOARD)
        if turn.ends_at is None or shown.hand is turn or board is None:
            return

        def try_it() -> None:
            shown.board_in_doubt = shown.hand is not turn and shown.board is turn
            if shown.board_in_doubt:
                board.send_again()

        def judge() -> None:
            if shown.hand is not turn and shown.board_in_doubt:
                shown.ephemeral = None
                self.board_arrived(live, None)

        left = turn.ends_at - self._clock.now()
        turn.clock_timers.append(self._clock.call_later(left - TRY_BOARD_AT, try_it))
        turn.clock_timers.append(self._clock.call_later(left - JUDGE_BOARD_AT, judge))


def _uses_board(live: LiveTable, person: Person) -> bool:
    table, seat = live.table, live.table.seat_of(person.id)
    if table.board is None or table.board.platform != person.platform or seat is None:
        return False
    return person.id not in table.guests or table.seats[seat].looked_at is not None
