"""Deals of the unseen cards that fit a chiamata auction, and a belief about the partner."""

from functools import lru_cache

import numpy as np

from engine.cards import DECK, without
from engine.chiamata.auction import PLAYERS, Auction, bid_of
from engine.chiamata.bidding import TRUMP_YIELD, strength_needed
from engine.chiamata.normal import DARING, partner_chances
from engine.chiamata.view import ChiamataView
from engine.compiled import Ints, Reals, below, compiled, inlined
from engine.trick_play import fast
from engine.trick_play.fast import SUIT

_SUIT_STRENGTH = np.array(
    [round(sum(TRUMP_YIELD[n] for n in range(10) if mask >> n & 1)) for mask in range(SUIT + 1)]
)
_LOOSENESS = 4.0  # in card points: people bid by their own lights
_ODD_BID = _CALLS_OWN_CARD = 0.02
_WARM_UP_SWAPS, _SWAPS_A_DEAL = 400, 40


def imagine(view: ChiamataView, trump: str, count: int) -> Ints:
    """`count` deals, with `trump` as suit 0. Each differs from the last by a few swaps."""
    assert view.seat is not None
    unseen = without(DECK, [*view.hand, *view.played])
    cards = np.array([fast.number(card, trump) for card in unseen], np.int64)
    held = [0 if seat == view.seat else count for seat, count in enumerate(view.held)]
    owners = np.repeat(np.arange(PLAYERS), held)
    # Bids were made on whole hands, so the cards already played count too.
    whole = np.zeros(PLAYERS, np.int64)
    whole[view.seat] = fast.mask_of(view.hand, trump)
    for plays in [*(trick.plays for trick in view.tricks), view.trick]:
        for seat, card in plays:
            whole[seat] |= fast.mask_of([card] if card else [], trump)
    np.bitwise_or.at(whole, owners, 1 << cards)
    caller, called, holding = fast.NOBODY, 0, np.ones(PLAYERS)
    if view.called and view.contract:
        caller, called = view.contract.seat, 1 << fast.number(view.called, trump)
        if view.called in unseen:
            # The simulation reads the last plays again, so this evidence counts for half.
            holding = np.sqrt(partner_chances(view))
            holding[caller] = _CALLS_OWN_CARD
    deals = np.empty((count, PLAYERS), np.int64)
    _wander(deals, whole, cards, owners, _fit_of_bids(view.auction), holding, caller, called)
    return deals & ~fast.mask_of(view.played, trump)


@lru_cache(maxsize=256)  # asked again at every card of the hand
def _fit_of_bids(auction: Auction) -> Reals:
    """For each seat and each strength of its best suit, the chance that it bids as it did."""
    at_least, below_this = np.full(PLAYERS, -100.0), np.full(PLAYERS, 300.0)
    before = Auction(auction.must_bid)
    for bid in auction.bids:
        choices = before.choices()
        if bid.rank is None:
            below_this[bid.seat] = strength_needed(bid_of(bid.seat, choices[1]))
        elif "pass" in choices:
            at_least[bid.seat] = strength_needed(bid)
        before = Auction(auction.must_bid, (*before.bids, bid))
    strengths = np.arange(_SUIT_STRENGTH.max() + 1) + DARING
    too_weak = np.exp((at_least[:, None] - strengths) / _LOOSENESS)
    too_strong = np.exp((strengths - below_this[:, None]) / _LOOSENESS)
    fit: Reals = 1 / (1 + too_weak) / (1 + too_strong) + _ODD_BID
    return fit


@compiled
def _wander(
    deals: Ints,
    whole: Ints,
    cards: Ints,
    owners: Ints,
    fit: Reals,
    holding: Reals,
    caller: int,
    called: int,
) -> None:
    """Metropolis sampling: swaps two unseen cards, and keeps the swap as often as it fits."""
    for row in range(len(deals)):
        for _ in range(_SWAPS_A_DEAL if row else _WARM_UP_SWAPS):
            one, two = below(len(cards)), below(len(cards))
            a, b = owners[one], owners[two]
            if a == b:
                continue
            swap = 1 << cards[one] | 1 << cards[two]
            before = _fit(whole[a], a, fit, holding, caller, called)
            before *= _fit(whole[b], b, fit, holding, caller, called)
            after = _fit(whole[a] ^ swap, a, fit, holding, caller, called)
            after *= _fit(whole[b] ^ swap, b, fit, holding, caller, called)
            if np.random.random() * before <= after:
                whole[a] ^= swap
                whole[b] ^= swap
                owners[one], owners[two] = b, a
        for seat in range(PLAYERS):
            deals[row, seat] = whole[seat]


@inlined
def _fit(hand: int, seat: int, fit: Reals, holding: Reals, caller: int, called: int) -> float:
    best = trumps = _SUIT_STRENGTH[hand & SUIT]
    for suit_from in range(10, 40, 10):
        best = max(best, _SUIT_STRENGTH[hand >> suit_from & SUIT])
    chance: float = holding[seat] if hand & called else 1.0
    if seat == caller:
        # Whoever calls names the best suit, or one nearly as good.
        return float(chance * fit[seat, trumps] / (1 + ((best - trumps) / _LOOSENESS) ** 2))
    return float(chance * fit[seat, best])
