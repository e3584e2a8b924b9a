"""What sets one platform apart, so that nothing else has to ask for its name."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.chat.screen import Screen


@dataclass(frozen=True, slots=True)
class Sizes:
    """The most that a platform takes in one message. `bot.delivery.fitting` keeps to it."""

    length_of: Callable[[Screen], int]  # its text, as the platform counts it
    text: int
    caption: int  # the text that goes with a picture, a file or a voice note
    rows: int
    row: int  # buttons side by side
    buttons: int
    label: int
    data: int  # bytes
    url: int


@dataclass(frozen=True, slots=True)
class Traits:
    sociable: bool = False  # other people can come to its tables
    writes_first: bool = False  # to somebody who has never opened the private chat
    # An alert is all that one member of a group can be shown, so the board has cards to press.
    plays_on_board: bool = False
    shows_pictures: bool = True
    shows_charts: bool = True  # pictures other than the table
    topics: bool = False  # its shared chats are groups with topics, not servers with channels
    counts_down: bool = False  # its clients can show `Span.until`
    mini_apps: bool = False  # it opens a web page as the person who pressed
    is_page: bool = False  # it is the live table
    voice_channels: bool = False
    voice_notes: bool = False
    seconds_a_frame: float = 0  # that a private chat bears for long; 0 where it hardly matters
    sizes: Sizes | None = None  # None where anything fits
