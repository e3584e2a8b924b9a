"""The way in to delivery, for every platform that is running."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from bot.base.clock import Clock
from bot.chat.address import Address, Posted
from bot.chat.press import Press
from bot.chat.screen import Picture, Screen
from bot.chat.traits import Traits
from bot.delivery.budget import Priority
from bot.delivery.connections import Connections
from bot.delivery.message import Frame, LiveMessage
from bot.delivery.outlet import Outlet
from bot.delivery.transport import Transport, Voice

# Replies beyond this are dropped: they would arrive too late to mean anything.
MAX_QUEUED_IN_A_CHAT = 30
# New tables are refused while the overall rate keeps calls waiting longer than this.
OVERLOADED_AFTER = 3.0


class Delivery:
    def __init__(
        self,
        clock: Clock,
        draw: Callable[[Picture], bytes],
        is_quick: Callable[[Picture], bool] = lambda _: False,
    ) -> None:
        self._clock = clock
        self._draw = draw
        self._is_quick = is_quick
        self._painter = ThreadPoolExecutor(max_workers=1, thread_name_prefix="draw")
        self._outlets: dict[str, Outlet] = {}
        self.connections = Connections()
        self.connections.signs_of_life.connect(self._hurry)

    def add(self, transport: Transport) -> None:
        """A second transport of one name takes the first's place, and its queue."""
        if outlet := self._outlets.get(transport.name):
            outlet.switch_to(transport)
        else:
            self._outlets[transport.name] = Outlet(self._clock, transport, self.draw)

    def serves(self, platform: str) -> bool:
        return platform in self._outlets

    def _hurry(self, platform: str, chat: str) -> None:
        if outlet := self._outlets.get(platform):
            outlet.retries.hurry(chat)

    def close(self) -> None:
        self._painter.shutdown(wait=False, cancel_futures=True)

    async def draw(self, picture: Picture) -> bytes:
        if self._is_quick(picture):
            return self._draw(picture)  # sharing the interpreter with a thread would cost more
        return await asyncio.get_running_loop().run_in_executor(self._painter, self._draw, picture)

    def message(
        self,
        platform: str,
        posted: Posted | None = None,
        remember: Callable[[Posted | None], Awaitable[None]] | None = None,
    ) -> LiveMessage | None:
        """A message to keep up to date; None while its platform is not running."""
        outlet = self._outlets.get(platform)
        return LiveMessage(outlet, posted, remember) if outlet else None

    def send(
        self,
        address: Address,
        screen: Screen,
        replacing: Posted | None = None,
        *,
        on_outcome: Callable[[bool], None] | None = None,
    ) -> None:
        """Posts a screen once, or edits it into a message, inside the chat's budget."""
        outlet = self._outlets.get(address.platform)
        if outlet is None:
            return
        lane, _ = outlet.transport.lane(address, replacing)
        if outlet.courier.queue_length(lane, posts=replacing is None) < MAX_QUEUED_IN_A_CHAT:
            LiveMessage(outlet, replacing).show(
                Frame(address, lambda: screen, Priority.TURN, on_outcome)
            )

    def traits(self, platform: str) -> Traits:
        outlet = self._outlets.get(platform)
        return outlet.transport.traits if outlet else Traits()

    def voice(self, platform: str) -> Voice | None:
        outlet = self._outlets.get(platform)
        return outlet.transport.voice if outlet else None

    def links(self, press: Press) -> dict[str, str]:
        """Links that press a button, by platform."""
        links = {name: outlet.transport.link(press) for name, outlet in self._outlets.items()}
        return {name: link for name, link in links.items() if link}

    def adding_link(self, platform: str) -> str:
        outlet = self._outlets.get(platform)
        return outlet.transport.adding_link() if outlet else ""

    def app_link(self, platform: str, code: str) -> str:
        outlet = self._outlets.get(platform)
        return outlet.transport.app_link(code) if outlet else ""

    @property
    def has_chats(self) -> bool:
        return any(not outlet.transport.traits.is_page for outlet in self._outlets.values())

    def overloaded(self, platform: str) -> bool:
        outlet = self._outlets.get(platform)
        return outlet is not None and outlet.courier.lateness > OVERLOADED_AFTER

    @property
    def waiting(self) -> int:
        return sum(outlet.courier.waiting for outlet in self._outlets.values())
