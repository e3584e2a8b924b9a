"""A clock that moves only when a test says so."""

import heapq
from itertools import count

from bot.base.clock import Clock


class _Timer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class FakeClock(Clock):
    def __init__(self, start=1_800_000_000.0):
        super().__init__()
        self._start = start
        self._elapsed = 0.0
        self.set_ahead_by = 0.0  # as when somebody sets the system's clock
        self._timers = []
        self._order = count()

    def now(self):
        return self.ticks() + self.set_ahead_by

    def ticks(self):
        return self._start + self._elapsed

    def call_later(self, delay, callback):
        timer = _Timer(callback)
        heapq.heappush(self._timers, (self._elapsed + delay, next(self._order), timer))
        return timer

    def skip(self, seconds):
        """Jumps ahead, so that a timer that repeats fires once and not all day."""
        self._elapsed += seconds

    async def advance(self, seconds):
        """Fires each timer in turn, and lets the work that it starts finish."""
        end = self._elapsed + seconds
        await self.idle()
        while self._timers and self._timers[0][0] <= end:
            due, _, timer = heapq.heappop(self._timers)
            if timer.callback:
                self._elapsed = max(self._elapsed, due)
                timer.callback()
                await self.idle()
        self._elapsed = max(self._elapsed, end)
