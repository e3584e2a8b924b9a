"""How often one person may do what would trouble others, and how much all may do together."""

from collections import OrderedDict
from collections.abc import Hashable
from math import ceil

from bot.base.clock import Clock
from bot.base.load import Load


class Allowance:
    """So many times in any `seconds`, for each key. A restart forgets what was spent."""

    def __init__(self, clock: Clock, times: int, seconds: float) -> None:
        self._clock = clock
        self._times = times
        self._seconds = seconds
        self._spent: OrderedDict[Hashable, list[float]] = OrderedDict()

    def spend(self, key: Hashable) -> int:
        """Spends one and returns 0, or returns the seconds until there is one to spend."""
        now = self._clock.ticks()
        since = now - self._seconds
        while self._spent and max(next(iter(self._spent.values())), default=since) <= since:
            self._spent.popitem(last=False)
        recent = [moment for moment in self._spent.get(key, ()) if moment > since]
        if len(recent) >= self._times:
            return ceil(recent[0] - since)
        self._spent[key] = [*recent, now]
        self._spent.move_to_end(key)
        return 0

    def refund(self, key: Hashable) -> None:
        if spent := self._spent.get(key):
            spent.pop()


class Limits:
    def __init__(self, clock: Clock) -> None:
        self.wrong_codes = Allowance(clock, 5, 10 * 60)
        self.talk = Allowance(clock, 4, 30)
        self.whispers = Allowance(clock, 8, 30)
        self.invitations = Allowance(clock, 2, 60)
        self.load = Load(clock)
