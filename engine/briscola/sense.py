"""The plain mistakes of Briscola and chiamata, which Hard rules out before it weighs a card."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.briscola.cards import POINTS, STRENGTH, beats, best_play, is_carico, points_in
from engine.cards import Card, suit_of
from engine.game import Play, View


@dataclass(frozen=True)
class Certainties:
    """What a player knows for sure."""

    trump: str
    may_hold: Mapping[int, Collection[Card]]  # for each seat yet to play after this one
    # If this seat takes these points: 1 if the player has surely won, -1 if lost, or else 0.
    settles: Callable[[int, int], int]
    friends: Collection[int]  # the seats known to be on its side, its own included
    foes: Collection[int]
    dangerous: Collection[int]  # the known foes to whom no point should go
    worth_keeping: Card | None = None  # a low trump that may yet be swapped


class Sifted(NamedTuple):
    sound: tuple[Card, ...]  # these neither pass up a win nor give the hand away
    cheaper: Mapping[Card, Collection[Card]]  # for each, the others beside which it is a waste

    @property
    def thrifty(self) -> tuple[Card, ...]:
        return tuple(card for card in self.sound if not self.cheaper[card])


def seats_to_play(view: View) -> list[int]:
    assert view.seat is not None
    return [(view.seat + step) % view.players for step in range(1, view.players - len(view.trick))]


def sift(view: View, known: Certainties) -> Sifted:
    takers = {card: possible_takers(view, card, known) for card in view.hand}
    pot = points_in(view.trick)

    def fate(card: Card) -> int:
        fates = {known.settles(seat, pot + POINTS[card]) for seat in takers[card]}
        return fates.pop() if len(fates) == 1 else 0

    def wastes(card: Card, other: Card) -> bool:
        same_suit = suit_of(card) == suit_of(other)
        if (takers[card] | takers[other]).issubset(known.dangerous):
            liscio = not POINTS[other] and suit_of(other) != known.trump
            if (is_carico(card) and liscio) or (same_suit and POINTS[card] > POINTS[other]):
                return True
        low_trumps = same_suit and suit_of(card) == known.trump and not POINTS[card]
        same_end = not known.may_hold and takers[card] == takers[other]
        spare = STRENGTH[other] < STRENGTH[card] and other != known.worth_keeping
        return low_trumps and same_end and spare

    fates = {card: fate(card) for card in view.hand}
    sound = tuple(card for card in view.hand if fates[card] == max(fates.values()))
    return Sifted(sound, {card: [c for c in sound if wastes(card, c)] for card in sound})


def possible_takers(view: View, card: Card, known: Certainties) -> set[int]:
    assert view.seat is not None
    plays: Sequence[Play] = (*view.trick, Play(view.seat, card))
    holder, best = best_play(plays, known.trump)
    return {holder} | {
        seat
        for seat, cards in known.may_hold.items()
        if any(beats(later, best, known.trump) for later in cards)
    }
