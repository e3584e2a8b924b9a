"""Keeps a table of computers and a chat that takes few edits in step with each other.

Such a chat gets a frame at a steady beat, with all that has happened since the last. A move that
deserves a frame of its own waits for the next beat. So the screen neither stalls nor skips a trick.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from bot.base.clock import Clock, Timer
from bot.delivery.service import Delivery
from bot.people.directory import Person
from bot.play.live import LiveTable, PerTable
from bot.presenting.display import Display, hand_slot
from bot.presenting.pages import Pages

# All in seconds.
SAVED_UP = 6  # of beats that a player's thinking left unused, and that later frames may spend
MOVE_FIRST = 0.25  # a frame lets a move that waits for the same beat go before it
LOOK_AT_TRICK = 1.0


@dataclass(eq=False)
class _Beat:
    """Of one person's hand; times are in ticks."""

    step: int = -1  # that it shows
    shown_at: float = -inf
    paid_until: float = -inf  # when its frames so far would have ended, at one to a beat
    timer: Timer | None = None


class Pacing:
    def __init__(
        self,
        displays: PerTable[Display],
        pages: Pages,
        delivery: Delivery,
        clock: Clock,
        show_now: Callable[[LiveTable, Person], None],
    ) -> None:
        self._displays = displays
        self._pages = pages
        self._delivery = delivery
        self._clock = clock
        self._show_now = show_now
        self._beats: PerTable[dict[int, _Beat]] = PerTable(dict)

    def arrived(self, live: LiveTable, person: Person, step: int) -> None:
        beat, now = self._beat(live, person), self._clock.ticks()
        if (gap := self._gap(person)) and step != beat.step:
            beat.step, beat.shown_at = step, now
            beat.paid_until = min(max(beat.paid_until, now - SAVED_UP), now + SAVED_UP) + gap
            if beat.timer:
                beat.timer.cancel()
                beat.timer = None
            self.keep_moving(live)

    def keep_moving(self, live: LiveTable) -> None:
        """Sees to it that a hand which is behind the table catches up at its next beat."""
        for person in self._watchers(live):
            beat = self._beat(live, person)
            if beat.step != live.step and beat.timer is None:

                def show(beat: _Beat = beat, person: Person = person) -> None:
                    beat.timer = None
                    self._show_now(live, person)

                beat.timer = self._clock.call_later(self._wait(live, person) + MOVE_FIRST, show)

    def wait_before(self, live: LiveTable, needs_frame: bool) -> float:
        """For how long a computer should hold its move back, after which it asks again."""
        hand, waits = live.match and live.match.hand, [0.0]
        for person in self._watchers(live):
            beat = self._beat(live, person)
            if hand and hand.tricks and not hand.trick:  # a finished trick is to be seen first
                seen_at = beat.shown_at if beat.step == live.step else self._clock.ticks()
                waits.append(seen_at + LOOK_AT_TRICK - self._clock.ticks())
            if needs_frame:
                waits.append(self._wait(live, person))
        return max(waits)

    def _wait(self, live: LiveTable, person: Person) -> float:
        beat = self._beat(live, person)
        due = min(beat.paid_until, beat.shown_at + self._gap(person))
        return max(0.0, due - self._clock.ticks())

    def _watchers(self, live: LiveTable) -> list[Person]:
        """Among mostly people, their thinking sets the pace. A page needs no beat."""
        present, display = live.table.present, self._displays[live]
        if live.match is None or 2 * len(present) > len(live.table.seats):
            return []
        return [
            person
            for person in map(live.people.__getitem__, present)
            if self._gap(person)
            and hand_slot(person.id) in display.messages
            and person.id not in display.unreachable
            and not self._pages.is_looking(live, person.id)
            and not self._delivery.overloaded(person.platform)
        ]

    def _gap(self, person: Person) -> float:
        return self._delivery.traits(person.platform).seconds_a_frame

    def _beat(self, live: LiveTable, person: Person) -> _Beat:
        return self._beats[live].setdefault(person.id, _Beat())
