"""The reasons why presses cannot arrive, of which there may be several at once."""

from collections.abc import Hashable

from bot.delivery.connections import Connection


class Troubles:
    """The connection is up while there is none."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._by_source: dict[Hashable, str] = {}

    def begin(self, source: Hashable, why: str) -> None:
        self._by_source[source] = why
        self._connection.down(why)

    def expect(self, source: Hashable) -> None:
        """For what is still to connect, which is no news for the log."""
        self._by_source[source] = self._connection.problem or "connecting"

    def end(self, source: Hashable) -> None:
        self._by_source.pop(source, None)
        if self._by_source:
            self._connection.down(next(iter(self._by_source.values())))
        else:
            self._connection.up()
