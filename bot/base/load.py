"""How much of a core the event loop is using, which decides whether another table fits."""

import time
from collections import deque
from collections.abc import Callable

from bot.base.clock import Clock

FULL = 0.8  # of a core. Beyond it, moves begin to queue behind each other.
BUSY = 0.3
SECONDS = 10


class Load:
    def __init__(self, clock: Clock, cpu_time: Callable[[], float] = time.thread_time) -> None:
        """Only the loop's own thread counts: computers and reviews think on other cores."""
        self._clock = clock
        self._cpu_time = cpu_time
        self._readings: deque[tuple[float, float]] = deque(maxlen=SECONDS + 1)

    def watch(self) -> None:
        """Takes a reading now, and every second from now on."""
        self._readings.append((self._clock.ticks(), self._cpu_time()))
        self._clock.call_later(1, self.watch)

    @property
    def is_busy(self) -> bool:
        return self._share > BUSY

    @property
    def is_full(self) -> bool:
        return self._share > FULL

    @property
    def _share(self) -> float:
        if not self._readings:
            return 0
        (began, used_before), (ended, used) = self._readings[0], self._readings[-1]
        return (used - used_before) / max(ended - began, SECONDS)
