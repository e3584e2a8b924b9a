"""The two pictures that only a review has. Every word in them is already translated."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.chat.scene import Deck, HeldCard, Showcase
from bot.chat.screen import Drawing

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True, slots=True)
class ChanceChart(Drawing):
    """One side's chance of winning, through a match."""

    title: str
    subtitle: str = ""
    axis: str = ""  # what is counted along it: "Hand", "Trick"
    chances: tuple[float, ...] = ()  # two or more, from 0 to 1; none while it is worked out
    starts: tuple[int, ...] = ()  # the point at which each of those begins
    marks: tuple[int, ...] = ()  # the point before each lesson's mistake
    levels: tuple[str, str] = ("", "")  # the names of its foot and its top: "Lost", "Won"

    def paint(self) -> "Image":
        from bot.features.review.paint_chances import compose

        return compose(self)


@dataclass(frozen=True, slots=True)
class OpenSeat:
    name: str
    team: int | None
    played: HeldCard | None
    held: tuple[HeldCard, ...]
    takes: bool


@dataclass(frozen=True, slots=True)
class OpenTrick(Drawing):
    """A trick, and beside each card all that its player kept."""

    deck: Deck
    title: str
    showcase: Showcase | None
    headings: tuple[str, str]  # "Played", "Kept". Without the first, no card has been played
    seats: tuple[OpenSeat, ...]  # in the order of play

    def paint(self) -> "Image":
        from bot.features.review.paint_trick import compose

        return compose(self)
