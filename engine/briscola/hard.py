"""Briscola's Hard player: simulates the unseen cards, and for two is exact without a stock."""

from functools import partial
from random import Random

import numpy as np

from engine.briscola.normal import signed_trumps
from engine.briscola.view import BriscolaView
from engine.cards import DECK, Card, without
from engine.compiled import Ints, below, compiled
from engine.game import Action
from engine.network import shipped
from engine.trick_play import fast
from engine.trick_play.simulation import Effort, best_card, replay
from engine.trick_play.solver import exact_lead

EFFORT = {
    2: Effort(plays=10_000, most_deals=400, recalled=6),
    4: Effort(plays=10_000, most_deals=400, recalled=5),
}
_NO_SIGNS = -1
_MOST_TRIES = 20_000  # compiled code cannot be interrupted, so no loop may be endless


def choose(view: BriscolaView, rng: Random) -> Action:
    if len(view.hand) == 1:
        return view.hand[0]
    states = states_of(view)
    if view.players == 2 and not view.stock:
        return max(view.hand, key=partial(_exact_result, view, states[-1]))
    network, effort = shipped(f"briscola{view.players}"), EFFORT[view.players]
    return best_card(view, view.trump, states, partial(imagine, view), network, effort, rng)


def states_of(view: BriscolaView) -> Ints:
    start = fast.blank()
    fast.begin(start, view.players, view.leader)
    start[fast.TURNED] = fast.number(view.turned, view.trump)
    start[fast.SIGNALS] = view.signs is not None
    return replay(start, view, view.trump)


def _exact_result(view: BriscolaView, now: Ints, card: Card) -> int:
    seat, state = int(now[fast.TURN]), now.copy()
    state[fast.HANDS + 1 - seat] = fast.ALL_CARDS & ~now[fast.GONE] & ~now[fast.HANDS + seat]
    fast.play(state, fast.number(card, view.trump))
    return exact_lead(state) * (-1 if seat else 1)


def imagine(view: BriscolaView, count: int) -> Ints:
    """Hands that fit the cards played, the turned card and the partner's signs."""
    assert view.seat is not None
    known: list[set[Card]] = [set() for _ in view.held]
    known[view.seat].update(view.hand)
    if view.turned_drawn_by is not None and view.turned not in view.played:
        known[view.turned_drawn_by].add(view.turned)
    partner, signs = (view.seat + 2) % view.players, _NO_SIGNS
    if view.signs is not None:
        known[partner].update(signed_trumps(view))
        signs = sum(fast.SIGN_BITS[sign] for sign in view.signs)
    unseen = without(DECK, [*view.played, view.turned, *set().union(*known)])
    deals = np.tile([fast.mask_of(cards, view.trump) for cards in known], (count, 1))
    lacking = np.array([held - len(cards) for held, cards in zip(view.held, known, strict=True)])
    pool = np.array([fast.number(card, view.trump) for card in unseen], np.int64)
    _fill(deals, lacking, pool, partner, signs)
    return deals


@compiled
def _fill(deals: Ints, lacking: Ints, pool: Ints, partner: int, signs: int) -> None:
    for row in range(len(deals)):
        dealt = 0
        for step in range(len(lacking)):
            seat = (partner + step) % len(lacking)
            # The partner is dealt first and again until the signs fit, as the real hand does.
            for _ in range(_MOST_TRIES):
                hand = deals[row, seat]
                for place in range(dealt, dealt + lacking[seat]):
                    pick = place + below(len(pool) - place)
                    pool[place], pool[pick] = pool[pick], pool[place]
                    hand |= 1 << pool[place]
                if step or signs == _NO_SIGNS or fast.signs(hand) == signs:
                    break
            deals[row, seat] = hand
            dealt += lacking[seat]
