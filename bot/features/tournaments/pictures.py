"""The two pictures of a tournament. Every word in them is already translated."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from bot.chat.screen import Drawing

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    subtitle: str
    champion: str = ""


@dataclass(frozen=True, slots=True)
class BracketSide:
    names: tuple[str, ...] = ()  # none while it is not known
    score: str = ""
    state: Literal["open", "won", "lost"] = "open"


@dataclass(frozen=True, slots=True)
class BracketTie:
    sides: tuple[BracketSide, BracketSide]
    live: bool = False


@dataclass(frozen=True, slots=True)
class BracketRound:
    title: str
    ties: tuple[BracketTie, ...]


@dataclass(frozen=True, slots=True)
class Bracket(Drawing):
    heading: Heading
    # Up to three, each with half the ties of the one before; or one alone, of up to 32.
    rounds: tuple[BracketRound, ...]
    third_place: BracketRound | None = None

    def paint(self) -> "Image":
        from bot.features.tournaments.painting import compose

        return compose(self)


@dataclass(frozen=True, slots=True)
class RosterRow:
    names: tuple[str, ...]
    figures: tuple[str, ...] = ()  # the points first
    live: bool = False
    out: bool = False


@dataclass(frozen=True, slots=True)
class Roster(Drawing):
    """Up to 64 rows: those who have entered, or the standings."""

    heading: Heading
    columns: tuple[str, ...]  # over the figures
    rows: tuple[RosterRow, ...]

    def paint(self) -> "Image":
        from bot.features.tournaments.painting import compose

        return compose(self)
