"""Runs a callback once for a burst of calls."""

from collections.abc import Callable, Hashable

from bot.base.clock import Clock


class Debouncer:
    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock = clock
        self._seconds = seconds
        self._due: set[Hashable] = set()

    def soon(self, key: Hashable, callback: Callable[[], object]) -> None:
        """Runs it after the delay, unless a callback with this key is already waiting."""

        def do() -> None:
            self._due.remove(key)
            callback()

        if key not in self._due:
            self._due.add(key)
            self._clock.call_later(self._seconds, do)
