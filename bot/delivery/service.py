"""The way in to delivery, for every platform that is running."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from bot.address import Address, Posted
from bot.clock import Clock
from bot.delivery.budget import Priority
from bot.delivery.courier import Courier
from bot.delivery.message import Frame, LiveMessage, Route
from bot.delivery.transport import Transport, Voice
from bot.screens.screen import Picture, Screen
from bot.traits import Traits

# Replies beyond this are dropped: they would arrive too late to mean anything.
MAX_QUEUED_IN_A_CHAT = 30
# New tables are refused while the overall rate keeps calls waiting longer than this.
OVERLOADED_AFTER = 3.0


class Delivery:
    def __init__(self, clock: Clock, draw: Callable[[Picture], bytes]) -> None:
        self._clock = clock
        self._draw = draw
        self._painters = ThreadPoolExecutor(max_workers=2, thread_name_prefix="draw")
        self._routes: dict[str, Route] = {}

    def add(self, transport: Transport) -> None:
        courier = Courier(self._clock, transport.calls_a_second)
        self._routes[transport.name] = Route(self._clock, transport, courier, self.draw)

    def close(self) -> None:
        self._painters.shutdown(wait=False, cancel_futures=True)

    async def draw(self, picture: Picture) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self._painters, self._draw, picture)

    def message(
        self,
        platform: str,
        posted: Posted | None = None,
        remember: Callable[[Posted | None], Awaitable[None]] | None = None,
    ) -> LiveMessage | None:
        """A message to keep up to date; None while its platform is not running."""
        route = self._routes.get(platform)
        return LiveMessage(route, posted, remember) if route else None

    def send(self, address: Address, screen: Screen, replacing: Posted | None = None) -> None:
        """Posts a screen once, or edits it into a message, inside the chat's budget."""
        route = self._routes.get(address.platform)
        if route is None:
            return
        lane, _ = route.transport.lane(address, replacing)
        if route.courier.queue_length(lane) < MAX_QUEUED_IN_A_CHAT:
            LiveMessage(route, replacing).show(Frame(address, lambda: screen, Priority.TURN))

    def traits(self, platform: str) -> Traits:
        route = self._routes.get(platform)
        return route.transport.traits if route else Traits()

    def voice(self, platform: str) -> Voice | None:
        route = self._routes.get(platform)
        return route.transport.voice if route else None

    def links(self, data: str) -> dict[str, str]:
        """Links that press a button, by platform."""
        links = {name: route.transport.link(data) for name, route in self._routes.items()}
        return {name: link for name, link in links.items() if link}

    def overloaded(self, platform: str) -> bool:
        route = self._routes.get(platform)
        return route is not None and route.courier.lateness > OVERLOADED_AFTER

    @property
    def waiting(self) -> int:
        return sum(route.courier.waiting for route in self._routes.values())
