"""Lets an answer wait to learn whether a post arrived."""

import asyncio
from collections import defaultdict

from bot.chat.address import Address


class Arrivals:
    def __init__(self) -> None:
        self._awaited: defaultdict[Address, set[asyncio.Future[bool]]] = defaultdict(set)

    def next_at(self, place: Address) -> asyncio.Future[bool]:
        """Whether the next post there arrives or is refused. Cancel it once it is not needed."""
        arrival: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._awaited[place].add(arrival)
        arrival.add_done_callback(lambda _: self._forget(place, arrival))
        return arrival

    def report(self, place: Address, *, arrived: bool) -> None:
        for arrival in self._awaited.get(place, ()):
            if not arrival.done():
                arrival.set_result(arrived)

    def _forget(self, place: Address, arrival: asyncio.Future[bool]) -> None:
        self._awaited[place].discard(arrival)
        if not self._awaited[place]:
            del self._awaited[place]
