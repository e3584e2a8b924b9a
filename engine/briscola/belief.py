"""Deals of the unseen cards that fit all that a Briscola seat knows."""

import numpy as np

from engine.briscola.cards import deck_for
from engine.briscola.view import BriscolaView
from engine.cards import without
from engine.compiled import Ints, below, compiled, inlined
from engine.trick_play import fast

_NO_SIGNS = -1
_MOST_TRIES = 20_000  # compiled code cannot be interrupted, so no loop may be endless


def imagine(view: BriscolaView, count: int) -> Ints:
    """`count` rows of every seat's hand. All that fit the view are equally likely."""
    seats = range(view.players)
    known = [view.known_cards(seat) for seat in seats]
    unseen = without(deck_for(view.players), [*view.played, view.turned, *sum(known, ())])
    signs = [_NO_SIGNS] * view.players
    for seat, given in view.partner_signs.items():
        signs[seat] = sum(fast.SIGN_BITS[sign] for sign in given)
    barred = [_ruled_out(given) for given in signs]
    # Each seat's possible cards include those of the seat before, so no deal is favoured.
    order = sorted(seats, key=lambda seat: -barred[seat].bit_count())
    orders = [
        (seat, view.held[seat] - len(known[seat]), signs[seat], barred[seat]) for seat in order
    ]
    deals = np.tile([fast.mask_of(cards, view.trump) for cards in known], (count, 1))
    pool = np.array([fast.number(card, view.trump) for card in unseen], np.int64)
    _fill(deals, deals[0].copy(), np.array(orders, np.int64), pool)
    return deals


def _ruled_out(signs: int) -> int:
    """The unseen cards that a hand with these signs cannot hold."""
    if signs == _NO_SIGNS:
        return 0
    if signs & fast.SIGN_BITS["liscio"]:
        return fast.POINT_CARDS
    return fast.SIGNED_TRUMPS | (0 if signs & fast.SIGN_BITS["carico"] else fast.PLAIN_CARICHI)


@compiled
def _fill(deals: Ints, known: Ints, orders: Ints, pool: Ints) -> None:
    for row in range(len(deals)):
        for _ in range(_MOST_TRIES):
            if _dealt_to_fit(deals[row], known, orders, pool):
                break


@inlined
def _dealt_to_fit(hands: Ints, known: Ints, orders: Ints, pool: Ints) -> bool:
    dealt, fits = 0, True
    for step in range(len(orders)):
        seat, lacking, signs, barred = orders[step]
        hands[seat] = known[seat]
        for _ in range(lacking):
            for _ in range(_MOST_TRIES):
                pick = dealt + below(len(pool) - dealt)
                if not barred >> pool[pick] & 1:
                    break
            pool[dealt], pool[pick] = pool[pick], pool[dealt]
            hands[seat] |= 1 << pool[dealt]
            dealt += 1
        fits = fits and (signs == _NO_SIGNS or fast.signs(hands[seat]) == signs)
    return fits
