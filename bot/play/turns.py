"""What each table is waiting for. The dealer and the presenter meet here, and nowhere else."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.base.clock import Clock, Timer
from bot.base.signals import Signal
from bot.people.directory import Person
from bot.play.live import LiveTable, PerTable
from bot.play.whispers import Whispers
from bot.tables.table import Phase, Table
from bot.tables.timing import SILENT_HOST, Stall
from engine.game import Action
from engine.match import Match
from engine.partners import Phrase, partners_of, politely


@dataclass(eq=False)
class Turn:
    """One thing that a table waits for, and the timers that belong to it."""

    key: tuple[object, ...]
    since: float  # in ticks
    step: int
    adviser: int | None = None  # a computer partner, or a person once they have advised
    advice: Action = ""
    advice_is_late: bool = False  # the asked person's hand no longer waits for the computer's
    begun: bool = False  # the dealer has taken it up
    delivered: bool = False  # the asked person can see that they are asked
    seen_by: set[int] = field(default_factory=set)  # everyone to whom this step was delivered
    on_page: set[int] = field(default_factory=set)  # those who saw this step on the live table
    can_play: bool | None = None  # and their presses can arrive; None until that is looked at
    stall: Stall = Stall.NONE
    reminded: bool = False
    warned: bool = False  # that their clock is about to run out
    not_before: float = 0  # in ticks: the next deal waits for cards that were turned up
    timers: list[Timer] = field(default_factory=list)
    clock_timers: list[Timer] = field(default_factory=list)  # those that go when the clock stops
    table: Table | None = None  # these two as they were when the key was last checked
    match: Match | None = None

    @property
    def awaits_advice(self) -> bool:
        return self.adviser is not None and not (self.advice or self.advice_is_late)

    def cancel(self) -> None:
        for timer in self.timers:
            timer.cancel()
        self.cancel_clock()

    def cancel_clock(self) -> None:
        while self.clock_timers:
            self.clock_timers.pop().cancel()


class Turns:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._turns: PerTable[Turn | None] = PerTable(lambda: None)
        self.whispers = Whispers()
        self.visibility_changed: Signal[[LiveTable]] = Signal()  # `Turn.delivered` has changed
        self.clock_changed: Signal[[LiveTable]] = Signal()  # a clock has started
        self.stall_changed: Signal[[LiveTable]] = Signal()
        self.advised: Signal[[LiveTable]] = Signal()
        self.side_conferred: Signal[[LiveTable, int]] = Signal()  # this seat spoke to its side
        self.overdue: Signal[[LiveTable]] = Signal()  # time for a reminder, or the last warning
        self.seat_lost: Signal[[LiveTable, Person]] = Signal()
        # Seconds for which a computer should hold back a move, given whether it needs a frame.
        self.wait_for_screens: Callable[[LiveTable, bool], float] = lambda live, needs_frame: 0

    def of(self, live: LiveTable) -> Turn:
        """It follows from what is committed, so it is the same whoever asks first."""
        turn = self._turns[live]
        if turn and turn.table is live.table and turn.match is live.match:
            return turn  # it is asked for dozens of times a move
        key = _waits_for(live)
        if turn is None or turn.key != key:
            old, turn = turn, Turn(key, self._clock.ticks(), live.step, _adviser(live))
            self._turns[live] = turn
            if old:
                old.cancel()
            if old and old.step == turn.step:  # somebody came or went, but it is the same move
                turn.seen_by, turn.on_page = old.seen_by, old.on_page
                if (person := live.asked_person) and person.id in turn.seen_by:
                    turn.delivered = True
                if person is None or turn.delivered:
                    turn.reminded, turn.warned = old.reminded, old.warned
            if not live.awake:  # it went to rest with its reminder sent and no clock running
                turn.begun = turn.delivered = turn.reminded = True
                turn.seen_by.update([live.asked_person.id] if live.asked_person else [])
                turn.adviser = None
                turn.since -= SILENT_HOST
        turn.table, turn.match = live.table, live.match
        return turn

    def set_delivered(self, live: LiveTable, delivered: bool) -> None:
        """Says whether the asked person can see their turn."""
        turn, person = self.of(live), live.asked_person
        if person:
            (turn.seen_by.add if delivered else turn.seen_by.discard)(person.id)
        if turn.delivered != delivered:
            turn.delivered = delivered
            self.visibility_changed.send(live)

    def seen_on_page(self, live: LiveTable, person: Person) -> None:
        turn = self.of(live)
        if person.id not in turn.on_page:
            turn.on_page.add(person.id)
            turn.seen_by.add(person.id)
            turn.delivered = True
            self.visibility_changed.send(live)

    def set_stall(self, live: LiveTable, turn: Turn, stall: Stall) -> None:
        if turn is self.of(live) and turn.stall != stall:
            turn.stall = stall
            self.stall_changed.send(live)

    def remind(self, live: LiveTable, turn: Turn, *, last: bool = False) -> None:
        if turn is self.of(live):
            turn.reminded, turn.warned = True, last
            self.overdue.send(live)

    def advise(self, live: LiveTable, turn: Turn, advice: Action) -> None:
        """A computer's; none if it is taking too long."""
        if turn is self.of(live):
            assert live.match
            advice = politely(live.match.view(turn.adviser), advice)
            turn.advice, turn.advice_is_late = advice, not advice
            self.advised.send(live)

    def confide(self, live: LiveTable, adviser: int, advice: Action) -> None:
        """A person's advice, for which nothing waits."""
        turn = self.of(live)
        turn.adviser, turn.advice = adviser, advice
        self.side_conferred.send(live, adviser)

    def whisper(self, live: LiveTable, speaker: int, phrase: Phrase) -> None:
        assert live.match
        for partner in partners_of(live.match.view(speaker)):
            self.whispers.say(live, speaker, partner, phrase)
        self.side_conferred.send(live, speaker)

    def heed(self, live: LiveTable, seat: int, intended: Action) -> Action:
        """A computer's move at this seat, after what a person on its side has asked for."""
        turn = self.of(live)
        if turn.advice and turn.adviser is not None and live.table.played_by_person(turn.adviser):
            return turn.advice
        assert live.match
        view = live.match.view(seat)
        if any(map(live.table.played_by_person, partners_of(view))):
            intended = politely(view, intended)
        return self.whispers.heed(live, seat, intended)

    def linger(self, live: LiveTable, seconds: float) -> None:
        self.of(live).not_before = self._clock.ticks() + seconds

    def hear_host(self, live: LiveTable) -> None:
        if live.table.phase == Phase.LOBBY:
            self.of(live).since = self._clock.ticks()

    def host_is_silent(self, lobby: LiveTable) -> bool:
        return self._clock.ticks() - self.of(lobby).since >= SILENT_HOST


def _waits_for(live: LiveTable) -> tuple[object, ...]:
    """When any of it changes, the turn's timers are set anew, for the same deadline."""
    table, seat = live.table, live.asked
    if table.phase == Phase.LOBBY:
        return (table.phase, table.host)
    by_person = seat is not None and table.played_by_person(seat)
    return (table.phase, table.paused, table.clock, live.step, seat, by_person, live.deadline.kind)


def _adviser(live: LiveTable) -> int | None:
    by_person = live.table.played_by_person
    if live.match is None or live.asked is None or not by_person(live.asked):
        return None
    return next((seat for seat in live.match.deciders if not by_person(seat)), None)
