"""Order, points and tricks, shared by Briscola and chiamata."""

from collections.abc import Iterable, Sequence
from functools import cache

from engine.cards import DECK, SUITS, Card, rank_of, suit_of, without
from engine.game import Play, Score, Trick

STRONGEST_FIRST = "A3KQJ76542"
RANK_POINTS = {"A": 11, "3": 10, "K": 4, "Q": 3, "J": 2}
ALL_POINTS = 120
TO_WIN = 61

POINTS = {card: RANK_POINTS.get(rank_of(card), 0) for card in DECK}
STRENGTH = {card: 9 - STRONGEST_FIRST.index(rank_of(card)) for card in DECK}

# So that the cards come out even, by the number of players.
LEFT_OUT = {3: ("2h",), 6: ("2d", "2h", "2s", "2c")}


@cache
def deck_for(players: int) -> tuple[Card, ...]:
    return without(DECK, LEFT_OUT.get(players, ()))


def swapped_for(turned: Card) -> Card | None:
    """The trump that may be given for this turned card."""
    if rank_of(turned) == "2":
        return None
    return ("7" if POINTS[turned] else "2") + suit_of(turned)


def is_carico(card: Card) -> bool:
    return rank_of(card) in "A3"


def beats(card: Card, best: Card, trump: str) -> bool:
    if suit_of(card) == suit_of(best):
        return STRENGTH[card] > STRENGTH[best]
    return suit_of(card) == trump


def best_play(plays: Sequence[Play], trump: str) -> tuple[int, Card]:
    """The seat and card that hold a trick, whole or begun."""
    best: tuple[int, Card] | None = None
    for seat, card in plays:
        if card and (best is None or beats(card, best[1], trump)):
            best = (seat, card)
    assert best is not None
    return best


def points_in(plays: Iterable[Play]) -> int:
    return sum(POINTS[play.card] for play in plays if play.card)


def points_by_side(tricks: Iterable[Trick], sides: Sequence[int]) -> Score:
    points = [0] * len(set(sides))
    for plays, taker in tricks:
        if taker is not None:
            points[sides[taker]] += points_in(plays)
    return tuple(points)


def by_suit(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Suit by suit, strongest first."""
    return tuple(sorted(cards, key=lambda card: (SUITS.index(suit_of(card)), -STRENGTH[card])))
