"""Briscola's Hard player: simulates the unseen cards, and for two is exact without a stock."""

from dataclasses import replace
from functools import partial
from random import Random

from engine.briscola.belief import imagine
from engine.briscola.cards import (
    ALL_POINTS,
    LEFT_OUT,
    STRENGTH,
    deck_for,
    points_by_side,
    swapped_for,
)
from engine.briscola.sense import Certainties, seats_to_play, sift
from engine.briscola.view import SWAP, BriscolaView
from engine.cards import Card, without
from engine.compiled import Ints
from engine.game import Action
from engine.network import shipped
from engine.trick_play import fast
from engine.trick_play.simulation import Effort, best_card, replay
from engine.trick_play.solver import exact_lead

EFFORT = {
    2: Effort(plays=10_000, most_deals=400, recalled=6),
    3: Effort(plays=6_000, most_deals=300, recalled=5, stakes=2.0),
    4: Effort(plays=10_000, most_deals=400, recalled=5),
    6: Effort(plays=6_000, most_deals=200, recalled=5, stakes=2.5),
}
# The networks never met the swap, so they undervalue a trump that could be swapped later.
_DOUBT_BEFORE_A_SWAP = 0.1


def choose(view: BriscolaView, rng: Random) -> Action:
    if SWAP in view.legal:  # it gains a better trump, and leaves a worse one to be drawn
        return SWAP
    if len(view.hand) == 1:
        return view.hand[0]
    states = states_of(view)
    if view.players == 2 and not view.stock:
        result = partial(exact_result, view, states[-1])
        return max(view.hand, key=lambda card: (result(card), -STRENGTH[card]))
    sifted = sift(view, certainties(view))
    network, effort = shipped(f"briscola{view.players}"), EFFORT[view.players]
    if view.options["swap"] and view.stock and swapped_for(view.turned) in view.hand:
        effort = replace(effort, doubt=_DOUBT_BEFORE_A_SWAP)
    return best_card(view, view.trump, states, partial(imagine, view), network, effort, rng, sifted)


def certainties(view: BriscolaView) -> Certainties:
    assert view.seat is not None
    seats, side = range(view.players), view.sides[view.seat]
    known = [view.known_cards(seat) for seat in seats]
    unseen = without(deck_for(view.players), [*view.played, view.turned, *sum(known, ())])
    points = points_by_side(view.tricks, view.sides)
    theirs = {seat: points[view.sides[seat]] for seat in seats if view.sides[seat] != side}

    def settles(taker: int, pot: int) -> int:
        after = list(points)
        after[view.sides[taker]] += pot
        left, lead = ALL_POINTS - sum(after), after.pop(side) - max(after)
        return (lead > left) - (-lead > left)

    return Certainties(
        trump=view.trump,
        may_hold={
            seat: known[seat] + (unseen if len(known[seat]) < view.held[seat] else ())
            for seat in seats_to_play(view)
        },
        settles=settles,
        friends=[seat for seat in seats if seat not in theirs],
        foes=list(theirs),
        # Among three it can pay to feed the rival who is behind.
        dangerous=[seat for seat, taken in theirs.items() if taken == max(theirs.values())],
        worth_keeping="2" + view.trump if view.options["swap"] and view.stock else None,
    )


def states_of(view: BriscolaView) -> Ints:
    start = fast.blank()
    fast.begin(start, view.players, view.leader)
    for card in LEFT_OUT.get(view.players, ()):
        fast.leave_out(start, fast.number(card, view.trump))
    # Swaps already made are taken to have been part of the deal.
    start[fast.TURNED] = fast.number(view.turned, view.trump)
    start[fast.SIGNALS] = bool(view.partner_signs)
    start[fast.SWAPS] = view.options["swap"]
    return replay(start, view, view.trump)


def exact_result(view: BriscolaView, now: Ints, card: Card) -> int:
    seat, state = int(now[fast.TURN]), now.copy()
    state[fast.HANDS + 1 - seat] = fast.ALL_CARDS & ~now[fast.GONE] & ~now[fast.HANDS + seat]
    fast.play(state, fast.number(card, view.trump))
    return exact_lead(state) * (-1 if seat else 1)
