"""The sound habits of a Briscola player, as a price on each card in hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import comb

from engine.briscola.cards import POINTS, STRENGTH, beats, best_play, is_carico, points_in
from engine.cards import DECK, Card, suit_of
from engine.game import Play

# What a trump is worth keeping, in card points, weakest first.
TRUMP_WORTH = (5.0, 5.2, 5.4, 5.6, 5.8, 7.0, 8.0, 9.5, 16.0, 20.0)


@dataclass(frozen=True)
class Situation:
    """A trick as one player reads it."""

    hand: Sequence[Card]
    trick: Sequence[Play]
    trump: str
    unseen: Sequence[Card]
    friends: Sequence[float]  # for each seat, the chance that it is on my side
    to_play: Sequence[int]  # the seats after me in this trick
    tricks_left: int  # after this one
    need: int  # points that would win my side the hand
    they_need: int
    taking_costs: float = 0.0  # the lead, or the turned card that the trick's loser draws
    friend_holds: Sequence[Card] = ()  # signalled by a partner who is yet to play
    friend_has_carico: bool = False


def best_card(at: Situation) -> Card:
    return max(at.hand, key=lambda card: _gain(card, at) - _worth_keeping(card, at))


def _worth_keeping(card: Card, at: Situation) -> float:
    if suit_of(card) == at.trump:
        top = _better_than(card, at.trump).isdisjoint(at.unseen)
        worth = max(TRUMP_WORTH[STRENGTH[card]], POINTS[card] + 7.0 * top)
        return POINTS[card] + (worth - POINTS[card]) * min(1.0, at.tricks_left / 3)
    # A plain card with points is as likely to be lost later as to be cashed.
    return 0.05 * STRENGTH[card] + 0.1 * POINTS[card]


def _gain(card: Card, at: Situation) -> float:
    """The points that this trick is expected to swing my way."""
    pot = points_in(at.trick) + POINTS[card]
    holder, best = best_play([*at.trick, Play(-1, card)], at.trump)
    ours = 1.0 if holder == -1 else at.friends[holder]
    overtakes = _chance_to_overtake(best, pot, at) if at.to_play else 0.0
    friend_will = pot >= 10 and any(beats(held, best, at.trump) for held in at.friend_holds)
    for seat in at.to_play:
        friend = at.friends[seat]
        ours += (1.0 if friend == 1 and friend_will else overtakes) * (friend - ours)
    loaded = 4.0 * ours * at.friend_has_carico if suit_of(best) == at.trump else 0.0
    won = pot + loaded - at.taking_costs + 60 * (pot >= at.need > 0)
    lost = pot + 60 * (pot >= at.they_need > 0)
    return ours * won - (1 - ours) * lost


def _chance_to_overtake(best: Card, pot: int, at: Situation) -> float:
    """That a later player holds a better card, and thinks the trick worth it."""
    better = _better_than(best, at.trump).intersection(at.unseen)
    if pot < 10:
        plain = [card for card in better if suit_of(card) != at.trump]
        cheap = [card for card in better if not is_carico(card)]
        keen = min(1.0, pot / 6)
        return keen * _holds_any({*plain, *cheap}, at) + (1 - keen) * _holds_any({*plain}, at)
    return _holds_any({*better}, at)


@cache
def _better_than(best: Card, trump: str) -> frozenset[Card]:
    return frozenset(card for card in DECK if beats(card, best, trump))


def _holds_any(cards: set[Card], at: Situation) -> float:
    held = min(len(at.hand), len(at.unseen))
    return 1 - comb(len(at.unseen) - len(cards), held) / comb(len(at.unseen), held)
