"""Who is at the table just now, and so needs no new message to make their phone ring."""

from collections.abc import Iterable
from math import inf

from bot.base.clock import Clock
from bot.play.live import LiveTable, PerTable
from bot.tables.timing import LOOKING


class Attendance:
    """No platform tells what has been read, so it goes by each person's last press."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._seen: PerTable[dict[int, float]] = PerTable(dict)

    def saw(self, live: LiveTable, people: Iterable[int]) -> None:
        self._seen[live].update(dict.fromkeys(people, self._clock.ticks()))

    def quiet_for(self, live: LiveTable, person: int) -> float:
        return self._clock.ticks() - self._seen[live].get(person, -inf)

    def not_looking(self, live: LiveTable, people: Iterable[int]) -> list[int]:
        return [person for person in people if self.quiet_for(live, person) > LOOKING]
