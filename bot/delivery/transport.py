"""What delivery needs of a platform."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from bot.chat.address import Address, Posted
from bot.chat.press import Press
from bot.chat.screen import Screen, lines
from bot.chat.traits import Traits
from bot.delivery.budget import ChatLimits

EMPTIED = Screen(lines("…"))  # no platform takes a message with nothing in it


class DeliveryError(Exception):
    """A call that may work if repeated: a timeout, a reset, a server's error."""


class Flooded(DeliveryError):
    def __init__(self, retry_after: float) -> None:
        super().__init__(f"retry after {retry_after} s")
        self.retry_after = retry_after


class MessageGone(DeliveryError):
    """The message was deleted or cannot take this edit; a new one may be posted."""


class Unreachable(DeliveryError):
    """Closed DMs, a blocked bot, a deleted channel."""


class PicturesForbidden(DeliveryError):
    """The chat takes text, but no files."""


class Rejected(DeliveryError):
    """The platform will never take this call."""


class Voice(ABC):
    """A platform's voice channels. It raises the errors above; Unreachable means no permission."""

    @abstractmethod
    async def create(self, beside: Address, name: str) -> str:
        """Returns the new channel's id."""

    @abstractmethod
    async def remove(self, chat: str, name: str, channel: str | None) -> None:
        """By name where the id was never learnt. One that is gone already is no error."""

    @abstractmethod
    def url(self, chat: str, channel: str) -> str: ...


class Transport(ABC):
    """Makes single calls, and raises the errors above. Delivery does the waiting and retrying."""

    name: str
    calls_a_second: float  # for the whole bot
    draws_pictures: bool = True  # False where the transport shows a scene in its own way
    traits: Traits = Traits()
    voice: Voice | None = None

    @abstractmethod
    def lane(self, address: Address, message: Posted | None) -> tuple[Hashable, ChatLimits]:
        """Which budget a call to this address, or an edit of this message, is paid from."""

    def link(self, press: Press) -> str:
        """A link that presses a button in the private chat, if the platform has such links."""
        return ""

    def adding_link(self) -> str:
        """A link that adds the bot to a group, if the platform has one."""
        return ""

    def app_link(self, code: str) -> str:
        """A link that opens a table's page inside the platform, if it has such links."""
        return ""

    def calls_to_post(self, address: Address) -> int:
        """More than one where a private chat must be opened first."""
        return 1

    @abstractmethod
    async def post(
        self, address: Address, screen: Screen, image: bytes | None, nonce: str
    ) -> Posted:
        """`nonce` is the same for every try at one message."""

    @abstractmethod
    async def edit(self, message: Posted, screen: Screen, image: bytes | None) -> Posted:
        """A screen with a picture but no `image` keeps the one that the message has."""

    @abstractmethod
    async def delete(self, message: Posted) -> None:
        """Raises Rejected for one that must stay, as on Telegram after 48 hours."""

    async def empty(self, message: Posted) -> None:
        """Takes the text, the picture and the buttons off a message."""
        await self.edit(message, EMPTIED, None)
