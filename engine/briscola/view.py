"""What a Briscola seat may know."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.briscola.cards import POINTS, is_carico
from engine.cards import Card, suit_of, without
from engine.game import Action, Score, View

SWAP = "swap"
SIGNED_RANKS = {"asso": "A", "tre": "3", "re": "K"}


class Swap(NamedTuple):
    seat: int
    gave: Card
    took: Card
    cards_played: int  # in this hand, before it


def signs_of(cards: Sequence[Card], trump: str) -> tuple[str, ...]:
    """The traditional signals that a hand gives to its partner."""
    holds = {
        **{sign: rank + trump in cards for sign, rank in SIGNED_RANKS.items()},
        "carico": any(is_carico(card) and suit_of(card) != trump for card in cards),
        "liscio": bool(cards) and not any(POINTS[card] for card in cards),
    }
    return tuple(sign for sign, true in holds.items() if true)


def signed_trumps(signs: Sequence[str], trump: str) -> tuple[Card, ...]:
    return tuple(rank + trump for sign, rank in SIGNED_RANKS.items() if sign in signs)


@dataclass(frozen=True, kw_only=True)
class BriscolaView(View):
    turned: Card  # the present one, after any swap
    stock: int  # cards left to draw, the turned one included
    turned_drawn_by: int | None
    running_points: Score | None  # None where the table does not show them
    partner_signs: Mapping[int, tuple[str, ...]]  # by seat; empty without signals
    partner_cards: Mapping[int, tuple[Card, ...]]  # by seat; empty until `show_last` shows them
    swaps: tuple[Swap, ...]

    @property
    def trump(self) -> str:
        return suit_of(self.turned)

    @property
    def signs(self) -> tuple[str, ...] | None:
        """Those of the one partner at a table of four; None without signals, or elsewhere."""
        return next(iter(self.partner_signs.values()), None) if self.players == 4 else None

    def known_cards(self, seat: int) -> tuple[Card, ...]:
        """What `seat` surely holds: its own, shown or signed cards, and turned ones it took."""
        if seat == self.seat:
            return self.hand
        if seat in self.partner_cards:
            return self.partner_cards[seat]
        taken = [swap.took for swap in self.swaps if swap.seat == seat]
        taken += [self.turned] if seat == self.turned_drawn_by else []
        signed = signed_trumps(self.partner_signs.get(seat, ()), self.trump)
        return (*signed, *without(taken, [*signed, *self.played])) if taken else signed

    def decision(self, action: Action) -> str:
        # A swap leaves the turn where it is, so it is counted as a step of its own.
        return super().decision(action) + ".x" * sum(swap.seat == self.seat for swap in self.swaps)
