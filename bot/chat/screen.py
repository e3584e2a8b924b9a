"""A screen: text, a picture and rows of buttons, in no platform's markup."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from bot.chat.press import Press
from bot.chat.scene import Scene

# Discord allows five buttons a row; four still read on a phone.
ROW = 4

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True, slots=True)
class Chart:
    """A rating, match by match."""

    title: str
    subtitle: str
    ratings: tuple[int, ...]  # two or more
    first_day: str
    last_day: str
    provisional: int = 0  # how many of the first ratings were


class Drawing(ABC):
    """A feature's own kind of picture. It is compared, so a subclass is a frozen dataclass."""

    @abstractmethod
    def paint(self) -> "Image":
        """It imports its painter when called, since Pillow is slow to load."""


Picture = Scene | Chart | Drawing


class Span(NamedTuple):
    text: str
    bold: bool = False
    mention: str = ""  # the id of a user to notify, on the platform that the screen goes to
    until: int = 0  # a moment that the client counts down to, in place of the text


Line = tuple[Span, ...]


class Button(NamedTuple):
    label: str
    press: Press | None = None
    url: str = ""
    style: Literal["plain", "primary", "good", "danger"] = "plain"
    key: str = ""  # presses it in the terminal; without one, it gets the next that is free
    suit: str = ""  # "d", "h", "s" or "c" of the Italian deck, for a platform that can picture it
    opens_app: bool = False  # its `url` opens as a Mini App, which only a private chat allows
    shorter: tuple[str, ...] = ()  # other labels, longest first, for where its own would be cut

    @property
    def data(self) -> str:
        """Its press as a platform carries it; empty for a link."""
        return self.press.spelled() if self.press else ""


Rows = tuple[tuple[Button, ...], ...]


class File(NamedTuple):
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Screen:
    lines: tuple[Line, ...]
    buttons: Rows = ()
    picture: Picture | None = None
    file: File | None = None
    voice_note: str = ""  # its id on the platform that the screen goes to
    silent: bool = False  # posted without a sound
    secret: bool = False  # for one reader: see `bot.delivery.gate`
    in_words: tuple[Line, ...] = ()  # all of it as text, where `lines` leave much to the picture

    @property
    def text(self) -> str:
        return "\n".join("".join(span.text for span in line) for line in self.lines)

    def without_picture(self) -> "Screen":
        return replace(self, lines=self.in_words or self.lines, picture=None, in_words=())


def bold(text: str) -> Span:
    return Span(text, bold=True)


def line(*parts: str | Span) -> Line:
    return tuple(Span(part) if isinstance(part, str) else part for part in parts if part)


def lines(*entries: str | Span | Line | None) -> tuple[Line, ...]:
    """Lines from whatever is given; None is left out, and "" is a gap unless at an edge."""
    made: list[Line] = []
    for entry in entries:
        if entry is not None:
            new = line(entry) if isinstance(entry, str | Span) else entry
            if new or (made and made[-1]):
                made.append(new)
    return tuple(made if not made or made[-1] else made[:-1])


def in_rows(buttons: Sequence[Button], width: int = ROW) -> Rows:
    """As few rows as fit, of about equal length."""
    if not buttons:
        return ()
    rows = -(-len(buttons) // width)
    size = -(-len(buttons) // rows)
    return tuple(tuple(buttons[start : start + size]) for start in range(0, len(buttons), size))


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(part for part in parts if part)
