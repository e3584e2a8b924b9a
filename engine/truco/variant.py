"""What differs between the regions' Truco: the deck, the manilhas, the stakes, the special hand."""

from dataclasses import dataclass, field
from functools import cache

from engine.cards import DECK, Card, rank_of
from engine.game import Options
from engine.truco.cards import WEAKEST_FIRST, Manilhas

TARGET = 12
PAULISTA_STAKES, MINEIRO_STAKES = (1, 3, 6, 9, 12), (2, 4, 6, 10, 12)
FIXED_MANILHAS = ("4c", "7h", "As", "7d")
_CLEAN_RANKS = "QJKA23"


@dataclass(frozen=True)
class Variant:
    deck: tuple[Card, ...] = field(repr=False)
    fixed_manilhas: Manilhas = field(repr=False)  # empty where a vira names them
    stakes: tuple[int, ...]  # a hand's value, then each raise's
    special_at: int | None  # the score of the hand of eleven, or of ten, where that is played

    def manilhas(self, vira: Card | None) -> Manilhas:
        if vira is None:
            return self.fixed_manilhas
        ranks = [rank for rank in WEAKEST_FIRST if rank + "c" in self.deck]
        rank = ranks[(ranks.index(rank_of(vira)) + 1) % len(ranks)]
        return tuple(rank + suit for suit in "chsd")

    def next_stake(self, stake: int) -> int:
        return self.stakes[self.stakes.index(stake) + 1]

    def is_special(self, score: int) -> bool:
        """Whether a team with this score plays the special hand."""
        return self.special_at is not None and score >= self.special_at


def variant_of(options: Options) -> Variant:
    names = ("mineiro", "fixed_manilhas", "clean_deck", "eleven")
    return _variant(*(bool(options.get(name)) for name in names))


@cache
def _variant(mineiro: bool, fixed_manilhas: bool, clean_deck: bool, eleven: bool) -> Variant:
    fixed = FIXED_MANILHAS if mineiro or fixed_manilhas else ()
    deck = tuple(c for c in DECK if not clean_deck or rank_of(c) in _CLEAN_RANKS or c in fixed)
    stakes = MINEIRO_STAKES if mineiro else PAULISTA_STAKES
    return Variant(deck, fixed, stakes, TARGET - stakes[0] if eleven else None)
