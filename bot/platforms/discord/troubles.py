"""The reasons why presses cannot arrive, of which there may be several at once."""

from collections.abc import Hashable

from bot.delivery.lines import Line


class Troubles:
    """The line is up while there is none."""

    def __init__(self, line: Line) -> None:
        self._line = line
        self._by_source: dict[Hashable, str] = {}

    def begin(self, source: Hashable, why: str) -> None:
        self._by_source[source] = why
        self._line.down(why)

    def expect(self, source: Hashable) -> None:
        """For what is still to connect, which is no news for the log."""
        self._by_source[source] = self._line.problem or "connecting"

    def end(self, source: Hashable) -> None:
        self._by_source.pop(source, None)
        if self._by_source:
            self._line.down(next(iter(self._by_source.values())))
        else:
            self._line.up()
