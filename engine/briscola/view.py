"""What a Briscola seat may know."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.briscola.cards import POINTS, is_carico
from engine.cards import Card, suit_of
from engine.game import Score, View


def signs_of(cards: Sequence[Card], trump: str) -> tuple[str, ...]:
    """The traditional signals that a hand gives to its partner."""
    holds = {
        "asso": "A" + trump in cards,
        "tre": "3" + trump in cards,
        "re": "K" + trump in cards,
        "carico": any(is_carico(card) and suit_of(card) != trump for card in cards),
        "liscio": bool(cards) and not any(POINTS[card] for card in cards),
    }
    return tuple(sign for sign, true in holds.items() if true)


@dataclass(frozen=True, kw_only=True)
class BriscolaView(View):
    turned: Card
    stock: int  # cards left to draw, the turned one included
    turned_drawn_by: int | None
    running_points: Score | None  # None where the table does not show them
    signs: tuple[str, ...] | None  # of the partner's present hand; None without signals

    @property
    def trump(self) -> str:
        return suit_of(self.turned)
