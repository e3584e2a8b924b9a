"""What adapters hand in and get back. Neither names a platform's types."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto

from bot.chat.address import Address, Posted
from bot.chat.press import Press
from bot.chat.screen import Screen

# Commands that are no word, so that nobody can type them. What a private chat gets without a "/":
TYPED_NUMBER = "typed-number"
TYPED_TEXT = "typed-text"
VOICE_NOTE = "voice-note"
TYPED_NAME = "typed-name"  # the answer to the Name button
# The bot has been added to a chat. It needs no sender; the reply's page, if any, is for everyone.
ADDED = "bot-added"

NOTICE_LIMIT = 200  # Telegram's, for the alert that answers a press


@dataclass(frozen=True)
class Sender:
    """Who sent a command or pressed a button, as the platform tells it."""

    user_id: str
    name: str
    language: str = ""
    username: str = ""


async def _no() -> bool:
    return False


@dataclass(frozen=True)
class Intent:
    """A command, or a press of a button."""

    id: str  # the same when a platform delivers it twice
    place: Address
    sender: Sender | None  # None for somebody who writes anonymously
    command: str = ""
    argument: str = ""
    data: str = ""  # a button's, or that of the link that opened the private chat
    pressed: Posted | None = None  # the message whose button it was; None for a link
    mentioned: str = ""  # the id of a user whom the command names or replies to
    replied_to: str = ""  # the id of the message that it answers
    chat_language: str = ""
    can_post: bool = True  # False when the bot is known to lack the permission here
    why_no_post: str = "cannot-post"  # the message that gives the reason and its cure
    holder: int | None = None  # on the live table, the person whose pass the page holds
    is_admin: Callable[[], Awaitable[bool]] = _no


class Audience(Enum):
    CHAT = auto()
    DISCREET = auto()  # only the asker where the platform can do that, else the chat
    PRIVATE = auto()  # only the asker, even if they must be sent to the private chat for it


@dataclass(frozen=True)
class Form:
    """A box to write in. What is written comes back as the argument of `command`."""

    title: str
    command: str
    text: str  # in the box to begin with
    limit: int


@dataclass(frozen=True)
class Reply:
    """With nothing set, it only acknowledges: the table's own messages will show what happened."""

    notice: str = ""  # the asker must read this; see NOTICE_LIMIT
    toast: str = ""  # a confirmation, shown where it costs nothing or an answer is required
    # With both set, a platform that has toasts shows that alone: an alert would be in the way.
    posts: bool = False  # it tells of a post on its way to this place, and is untrue if that fails
    page: Screen | None = None
    form: Form | None = None  # shown in place of the page, where the platform has forms
    audience: Audience = Audience.DISCREET
    replace: bool = False  # edit the page into the message that was pressed
    table: str = ""  # the table that the asker has gone to, for a page to follow them
    tidy: bool = False  # delete what the asker typed, so that their hand stays at the bottom
    # For platforms where a bot cannot write first: an offer to go on in the private chat, where
    # this is then pressed. A PRIVATE page needs it.
    go_private: Press | None = None
    go_private_text: str = ""
    go_private_label: str = ""
    # Told of the ephemeral message that shows the page, so that it can be kept up to date.
    on_ephemeral: Callable[[Posted], Awaitable[None]] | None = None
