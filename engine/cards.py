"""The 40-card deck. A card is its notation, rank then suit: "Ad", "3h", "Qs", "7c"."""

from collections.abc import Iterable

Card = str

RANKS = "A234567JQK"
SUITS = "dhsc"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
CARDS = frozenset(DECK)


def rank_of(card: Card) -> str:
    return card[0]


def suit_of(card: Card) -> str:
    return card[1]


def without(cards: Iterable[Card], gone: Iterable[Card | None]) -> tuple[Card, ...]:
    """The cards that are not among `gone`, in their order."""
    excluded = set(gone)
    return tuple(card for card in cards if card not in excluded)
