"""All that a message needs to reach one platform."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from bot.base.clock import Clock
from bot.chat.screen import Picture
from bot.delivery.courier import Courier
from bot.delivery.retries import Retries
from bot.delivery.transport import DeliveryError, Transport


class Outlet:
    def __init__(
        self, clock: Clock, transport: Transport, draw: Callable[[Picture], Awaitable[bytes]]
    ) -> None:
        self.clock = clock
        self.transport = transport
        self.draw = draw
        self.courier = Courier(clock, transport)
        self.retries = Retries(clock)
        self._under_way: set[asyncio.Timeout] = set()

    def switch_to(self, transport: Transport) -> None:
        """For a platform that was made anew. A call through the old one might wait for ever."""
        self.transport = transport
        while self._under_way:
            self._under_way.pop().reschedule(0)

    @asynccontextmanager
    async def calling(self) -> AsyncIterator[Transport]:
        try:
            async with asyncio.timeout(None) as call:
                self._under_way.add(call)
                try:
                    yield self.transport
                finally:
                    self._under_way.discard(call)
        except TimeoutError:
            raise DeliveryError("the call was given up") from None
