"""Makes one deed of the many reasons for it that come close together."""

from collections.abc import Callable, Hashable

from bot.base.clock import Clock


class Gathering:
    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock = clock
        self._seconds = seconds
        self._due: set[Hashable] = set()

    def soon(self, key: Hashable, deed: Callable[[], object]) -> None:
        """Does it once the time has passed, unless a deed with this key is waiting already."""

        def do() -> None:
            self._due.remove(key)
            deed()

        if key not in self._due:
            self._due.add(key)
            self._clock.call_later(self._seconds, do)
