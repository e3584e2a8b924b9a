"""Why one move is worse than another, and why a move is good. `engine/GAME/reasons.py` says.

A reason comes from checks on one seat's view, never from a simulation, so it is true of the
position whatever the unseen cards are.
"""

from dataclasses import dataclass
from importlib import import_module
from typing import Any, Protocol, cast

from engine.cards import Card
from engine.game import Action, View


@dataclass(frozen=True)
class Reason:
    key: str  # stable: `carteado review` prints it
    card: Card | None = None  # the card and the number that its sentence mentions
    count: int = 0
    plain: bool = False  # a blunder that is named even where the match hardly hangs on it


# For when no check applies.
BETTER_CHANCES, BEST_CHANCES = Reason("better_chances"), Reason("best_chances")
BLUFF = "bluff"  # the key of a bet's merit when the cards give it none


class _Teacher(Protocol):
    def fault(self, view: Any, played: Action, better: Action) -> Reason | None: ...
    def merit(self, view: Any, action: Action) -> Reason | None: ...
    def is_above_blame(self, view: Any, played: Action) -> bool: ...


def fault(view: View, played: Action, better: Action) -> Reason:
    """What speaks against `played`, beside `better`. Only a plain one shows that it is worse."""
    return _teacher(view).fault(view, played, better) or BETTER_CHANCES


def merit(view: View, action: Action) -> Reason:
    """What speaks for a move that a good player would make."""
    return _teacher(view).merit(view, action) or BEST_CHANCES


def is_above_blame(view: View, played: Action) -> bool:
    """Whether it is no mistake even if a simulation prefers another move, as a sound bluff."""
    return _teacher(view).is_above_blame(view, played)


def _teacher(view: View) -> _Teacher:
    return cast(_Teacher, import_module(f"engine.{view.game}.reasons"))
