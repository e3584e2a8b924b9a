"""A trick of Briscola or chiamata, as the seat that must play to it can read it."""

from engine.briscola.cards import POINTS, best_play, points_in
from engine.briscola.sense import Certainties, possible_takers
from engine.cards import Card, suit_of
from engine.game import Play, View


class Position:
    def __init__(self, view: View, known: Certainties) -> None:
        assert view.seat is not None
        self.view, self.known, self.seat = view, known, view.seat
        self.pot = points_in(view.trick)
        self.is_last = not known.may_hold
        # The seat and the card that have the trick so far.
        self.holder: int | None = None
        self.best: Card | None = None
        if view.trick:
            self.holder, self.best = best_play(view.trick, known.trump)
        self.is_partners = self.holder in known.friends

    def is_trump(self, card: Card) -> bool:
        return suit_of(card) == self.known.trump

    def is_worthless(self, card: Card) -> bool:
        return not POINTS[card] and not self.is_trump(card)

    def tops(self, card: Card) -> bool:
        """Whether it is the best card on the table once it is played."""
        plays = (*self.view.trick, Play(self.seat, card))
        return best_play(plays, self.known.trump)[0] == self.seat

    def takers(self, card: Card) -> set[int]:
        return possible_takers(self.view, card, self.known)

    def is_won(self, card: Card) -> bool:
        """Whether this side then takes the trick, whatever the others hold."""
        return self.takers(card).issubset(self.known.friends)

    def is_lost(self, card: Card) -> bool:
        return self.takers(card).issubset(self.known.foes)

    def is_at_risk(self, card: Card) -> bool:
        """Whether somebody still to play, and not known as a friend, might take the trick."""
        return any(
            s in self.known.may_hold and s not in self.known.friends for s in self.takers(card)
        )

    def fate(self, card: Card) -> int:
        """1 if the hand is then surely won, -1 if it is surely lost, or else 0."""
        fates = {self.known.settles(seat, self.pot + POINTS[card]) for seat in self.takers(card)}
        return fates.pop() if len(fates) == 1 else 0
