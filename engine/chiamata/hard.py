"""Chiamata's Hard player: bids and plays by simulating deals that fit the auction and the play."""

from functools import partial
from math import sqrt
from random import Random

import numpy as np

from engine.briscola.cards import ALL_POINTS, points_by_side
from engine.briscola.sense import Certainties, seats_to_play, sift
from engine.cards import DECK, SUITS, without
from engine.chiamata.auction import PLAYERS, Bid, bid_of
from engine.chiamata.belief import imagine
from engine.chiamata.bidding import calls_to_consider, margin
from engine.chiamata.rules import TRUMP, match_points
from engine.chiamata.view import ChiamataView
from engine.compiled import Ints, seed_thread
from engine.game import Action
from engine.network import shipped, workspace
from engine.trick_play import fast
from engine.trick_play.simulation import Effort, best_card, deal_into, finish, replay

EFFORT = Effort(plays=3000, most_deals=120, recalled=6)
DEALS_A_BID = 100
# By the rule of thumb's margin: what is not worth simulating, and how far the suits may differ.
_HOPELESS, _RIVAL_SUIT = -14, 7
_OTHERS_MAKE = 0.6


def choose(view: ChiamataView, rng: Random) -> Action:
    if len(view.legal) == 1:
        return view.legal[0]
    if view.trump:
        deals, network = partial(imagine, view, view.trump), shipped("chiamata")
        sifted = sift(view, certainties(view))
        return best_card(view, view.trump, states_of(view), deals, network, EFFORT, rng, sifted)
    seed_thread(rng.getrandbits(32))
    if view.contract:
        return TRUMP + _best_suit(view, view.contract)[1]
    return _bid(view)


def certainties(view: ChiamataView) -> Certainties:
    assert view.contract and view.trump and view.seat is not None
    me, contract = view.seat, view.contract
    partner = me if view.called in view.hand else view.partner
    partners = set(range(PLAYERS)) - {me} if partner is None else {partner}
    callings = [{contract.seat, partner} for partner in partners]
    points = points_by_side(view.tricks, range(PLAYERS))

    def settles(taker: int, pot: int) -> int:
        fates, left = set(), ALL_POINTS - sum(points) - pot
        for calling in callings:
            taken = sum(points[seat] + pot * (seat == taker) for seat in calling)
            made = (taken >= contract.target) - (taken + left < contract.target)
            fates.add(made if me in calling else -made)
        return fates.pop() if len(fates) == 1 else 0

    foes = [seat for seat in range(PLAYERS) if all((seat in c) != (me in c) for c in callings)]
    friends = [s for s in range(PLAYERS) if all((s in c) == (me in c) for c in callings)]
    may_hold = dict.fromkeys(seats_to_play(view), without(DECK, [*view.hand, *view.played]))
    return Certainties(view.trump, may_hold, settles, friends, foes, dangerous=foes)


def states_of(view: ChiamataView) -> Ints:
    assert view.contract and view.trump
    start = _opening(view, view.contract, view.trump)
    if view.partner is not None:
        start[fast.PARTNER] = view.partner
    return replay(start, view, view.trump)


def _opening(view: ChiamataView, contract: Bid, trump: str) -> Ints:
    state = fast.blank()
    fast.begin(state, PLAYERS, view.leader)
    state[fast.CALLER], state[fast.TARGET] = contract.seat, contract.target
    state[fast.CALLED] = fast.number(f"{contract.rank}{trump}", trump)
    return state


def _bid(view: ChiamataView) -> Action:
    assert view.seat is not None
    bids = {action: bid_of(view.seat, action) for action in calls_to_consider(view)}
    margins = {
        action: max(margin(view.hand, bid, suit) for suit in SUITS) for action, bid in bids.items()
    }
    action = max(margins, key=margins.__getitem__)
    if "pass" not in view.legal:
        return action
    if margins[action] < _HOPELESS:
        return "pass"
    return action if _best_suit(view, bids[action])[0] > _worth_of_passing(view) else "pass"


def _best_suit(view: ChiamataView, contract: Bid) -> tuple[float, str]:
    margins = {suit: margin(view.hand, contract, suit) for suit in SUITS}
    rivals = [suit for suit in SUITS if margins[suit] >= max(margins.values()) - _RIVAL_SUIT]
    return max((_worth_of_calling(view, contract, suit), suit) for suit in rivals)


def _worth_of_calling(view: ChiamataView, contract: Bid, trump: str) -> float:
    opening, state, network = _opening(view, contract, trump), fast.blank(), shipped("chiamata")
    sight, thought = workspace()
    gains = []
    for hands in imagine(view, trump, DEALS_A_BID):
        deal_into(opening, hands, state)
        made = finish(network, state, sight, thought) > 0
        gains.append(match_points(contract.seat, int(state[fast.PARTNER]), made))
    return _chance_of_match(view, np.array(gains))


def _worth_of_passing(view: ChiamataView) -> float:
    best = view.auction.best
    others = [seat for seat in range(PLAYERS) if seat != view.seat]
    pairs = [
        (caller, partner)
        for caller in ([best.seat] if best else others)
        for partner in range(PLAYERS)
        if partner != caller
    ]
    gains = np.array([match_points(caller, partner, True) for caller, partner in pairs])
    made, broken = _chance_of_match(view, gains), _chance_of_match(view, -gains)
    return _OTHERS_MAKE * made + (1 - _OTHERS_MAKE) * broken


def _chance_of_match(view: ChiamataView, gains: Ints) -> float:
    """Roughly, over these results of the hand. A lead counts for more as the hands run out."""
    hands_after = view.options["hands"] - 1 - sum(not past.void for past in view.outcomes)
    totals = gains + view.score
    odds = np.exp((totals - totals.max(axis=1, keepdims=True)) / (0.2 + sqrt(hands_after)))
    return float((odds[:, view.seat] / odds.sum(axis=1)).mean())
