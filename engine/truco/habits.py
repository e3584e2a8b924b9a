"""The sound habits of a Truco player, and what a hand is worth when everyone keeps them."""

from collections.abc import Sequence
from functools import cache
from random import Random

from engine.cards import Card, without
from engine.truco.cards import FACE_DOWN, SIGNS, hand_winner, trick_teams
from engine.truco.view import TrucoView

Teams = tuple[int | None, ...]  # who took each trick so far
_NO_CARD = FACE_DOWN - 1
_A_TWO = 8  # a card that usually takes a trick

_winner = cache(hand_winner)


def known_hands(view: TrucoView) -> dict[int, Sequence[Card]]:
    """Its own cards and, on the hand of eleven, what is left of those that its partner showed."""
    assert view.seat is not None
    known: dict[int, Sequence[Card]] = {view.seat: view.hand}
    if view.shown:
        partner = (view.seat + 2) % 4
        left = sorted(without(view.shown, view.played), key=view.strength.__getitem__)
        # A card played face down is taken to be the weakest, unless the sign says otherwise.
        left = [card for card in left if view.strength[card] <= _partners_limit(view)]
        known[partner] = left[len(left) - view.held[partner] :]
    return known


def _partners_limit(view: TrucoView) -> int:
    """The strongest card that the partner's sign allows them."""
    return SIGNS["zap"] if view.sign is None else SIGNS.get(view.sign, SIGNS["three"] - 1)


def habitual_card(view: TrucoView) -> Card:
    assert view.seat is not None
    cards = sorted(view.hand, key=view.strength.__getitem__)
    powers = [view.strength[card] for card in cards]
    us, to_play = view.seat % 2, view.players - 1 - len(view.trick)
    best, teams = _best_of_each_team(view), trick_teams(view.tricks)
    partners = known_hands(view).get((view.seat + 2) % 4, ()) if to_play >= 2 else ()
    shown = max((view.strength[card] for card in partners), default=_NO_CARD)
    if view.sign in SIGNS and to_play >= 2:
        shown = SIGNS[view.sign]
    if shown > max(powers[-1], best[1 - us]) and None not in teams:
        return cards[0]  # the partner, yet to play, showed or signed a better card for this trick
    return cards[_place(powers, best[us], best[1 - us], to_play, teams, us)]


def _best_of_each_team(view: TrucoView) -> list[int]:
    best = [_NO_CARD, _NO_CARD]
    for seat, card in view.trick:
        best[seat % 2] = max(best[seat % 2], view.strength[card])
    return best


def _place(hand: list[int], ours: int, theirs: int, to_play: int, teams: Teams, us: int) -> int:
    """Which of these strengths, weakest first, to play against the best cards of the trick."""
    top = len(hand) - 1
    if teams and teams[-1] is None:
        # After a tie the next trick taken wins the hand: there is nothing to keep a card for.
        return 0 if ours > theirs and not to_play else top
    ahead = teams == (us,)
    if theirs == _NO_CARD:
        # With a trick in hand, keep the best card for the third.
        return 0 if ahead else top
    if ours + ahead > theirs and (not to_play or ours >= _A_TWO or ours + 1 >= hand[top]):
        return 0
    enough = [place for place, card in enumerate(hand) if card + ahead > max(ours, theirs)]
    if not enough:
        return top if hand[top] == theirs and not teams else 0
    if not to_play:
        return enough[0]
    return next((place for place in enough if hand[place] >= _A_TWO), top)


def chance_of_winning(view: TrucoView, rng: Random, deals: int) -> float:
    """Deals out the unseen cards a few times, and plays each deal by habit."""
    assert view.seat is not None
    strength, partner = view.strength, (view.seat + 2) % 4
    seen = [*view.hand, *view.played, *view.covered, *view.shown, view.vira]
    unseen = [strength[card] for card in without(view.variant.deck, seen)]
    known = {s: [strength[c] for c in cards] for s, cards in known_hands(view).items()}
    teams, best = trick_teams(view.tricks), _best_of_each_team(view)
    holders = [0, 0]
    for seat, card in reversed(view.trick):
        if strength[card] == best[seat % 2]:
            holders[seat % 2] = seat
    won, pool = 0.0, unseen[:0]
    for _ in range(deals):
        if view.sign and not view.shown:
            known[partner], pool = _deal_to_sign(view, view.held[partner], unseen, rng)
        # Going through the whole pack before reshuffling shows every card equally often.
        elif len(pool) < sum(view.held):
            pool = rng.sample(unseen, len(unseen))
        hands = [
            sorted(known[seat] if seat in known else [pool.pop() for _ in range(held)])
            for seat, held in enumerate(view.held)
        ]
        team = _play_out(hands, teams, view.turn, len(view.trick), best[:], holders[:])
        won += 0.5 if team is None else team == view.seat % 2
    return won / deals


def _deal_to_sign(
    view: TrucoView, held: int, unseen: list[int], rng: Random
) -> tuple[list[int], list[int]]:
    """A hand that would give the partner's sign, and the other cards, shuffled."""
    hand, pool, limit = [], unseen[:], _partners_limit(view)
    if view.sign in SIGNS:
        hand.append(pool.pop(pool.index(SIGNS[view.sign])))
    for card in rng.sample([card for card in pool if card <= limit], held - len(hand)):
        hand.append(pool.pop(pool.index(card)))
    return hand, rng.sample(pool, sum(view.held) - held - len(view.hand))


def _play_out(
    hands: list[list[int]], teams: Teams, seat: int, done: int, best: list[int], holders: list[int]
) -> int | None:
    players = len(hands)
    while True:
        for to_play in range(players - 1 - done, -1, -1):
            us, hand = seat % 2, hands[seat]
            place = _place(hand, best[us], best[1 - us], to_play, teams, us) if hand[1:] else 0
            card = hand.pop(place)
            if card > best[us]:
                best[us], holders[us] = card, seat
            seat = (seat + 1) % players
        taker = None if best[0] == best[1] else int(best[1] > best[0])
        teams = (*teams, taker)
        if _winner(teams) is not None or len(teams) == 3:
            return _winner(teams)
        seat, done, best = seat if taker is None else holders[taker], 0, [_NO_CARD, _NO_CARD]
