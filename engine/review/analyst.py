"""What a review asks of each game. `engine/GAME/review.py` answers it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any, Protocol, cast

from engine.game import Action
from engine.match import Match

# Each side's chance of winning the match. A draw or a shared win is split, so they add up to 1.
Chances = tuple[float, ...]
# One batch of imagined deals, independent of any other: the chance after each action.
Run = Callable[[Random], Iterable[float]]


@dataclass(frozen=True)
class Trial:
    """A way to try the actions of one decision against each other."""

    actions: tuple[Action, ...]
    run: Run
    exact: bool = False  # every batch gives the true chances
    # The same against another kind of opponent. A mistake must be one against both.
    second_opinion: Run | None = None
    # Whether it can excuse a plain blunder. Not where the checks prove the other move no worse.
    excuses: bool = True
    work: int = 0  # about how many cards a batch plays, which is what takes the time


class Analyst(Protocol):
    def trial(self, view: Any, played: Action) -> Trial:
        """It gets no more than the view, so it cannot judge with hindsight."""

    def between_hands(self, match: Match) -> Chances:
        """Before the next deal of a match that goes on."""

    def in_hand(self, match: Match, rng: Random) -> Chances:
        """Given every seat's cards, but not the order of the stock."""


class StockAnalyst(Analyst, Protocol):
    def before_draw(self, match: Match, card: Action, rng: Random) -> Chances:
        """Like `in_hand`, once `card` has closed the trick and before anyone has drawn."""


def analyst_of(game: str) -> Analyst:
    return cast(Analyst, import_module(f"engine.{game}.review"))
