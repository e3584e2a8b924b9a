"""Chiamata's part in a review: bids, trumps and cards, priced by the chance of the match."""

from functools import cache, lru_cache, partial
from itertools import product
from random import Random

import numpy as np

from engine.briscola.cards import ALL_POINTS, STRONGEST_FIRST, TO_WIN
from engine.cards import SUITS
from engine.chiamata.auction import PLAYERS, Auction, Bid, bid_of
from engine.chiamata.belief import imagine
from engine.chiamata.bidding import (
    COST_OF_PLAYING_ALONE,
    TRUMP_YIELD,
    calls_to_consider,
    margin,
    strength_needed,
)
from engine.chiamata.hard import EFFORT, states_of
from engine.chiamata.normal import DARING
from engine.chiamata.rules import TRUMP, ChiamataHand, match_points
from engine.chiamata.view import ChiamataView
from engine.compiled import Floats, Ints, Reals, compiled, copy, inlined, seed_thread
from engine.game import Action, Options, Outcome, Score
from engine.match import Match
from engine.network import ACTIONS, Network, shipped, think, weigh, workspace
from engine.review.analyst import Chances, Trial
from engine.training.learner import draw
from engine.trick_play import fast
from engine.trick_play.fast import CALLED, CALLER, HANDS, NOBODY, PARTNER, SUIT, TARGET
from engine.trick_play.sight import look
from engine.trick_play.simulation import finish, likely_deals, play_out

# Each is shared out among the hands of a match.
DEALS_A_BATCH = 120
PLAYOUTS_A_POINT = 500
_MOOD = 4.0  # in card points, either way: how far a bidder strays from Normal's rule

# How a hand can end: by caller, partner and whether they made it; and last, void.
_ENDINGS = product(range(PLAYERS), range(PLAYERS), (False, True))
_GAINS = np.array([match_points(*ending) for ending in _ENDINGS])
_VOID = len(_GAINS)
# Hands yet to be dealt: anybody calls, and has anybody as a partner.
_MADE, _ALONE = 0.65, 0.02
_FUTURES = 2000

# An auction's steps: the ten ranks, then each target above 61.
_BIDS = [Bid(0, rank) for rank in STRONGEST_FIRST]
_BIDS += [Bid(0, STRONGEST_FIRST[-1], target) for target in range(TO_WIN + 1, ALL_POINTS + 1)]
_NEEDED = np.array([strength_needed(bid) for bid in _BIDS])
_LOWEST, _LAST_STEP = len(STRONGEST_FIRST) - 1, len(_BIDS) - 1
_YIELD = np.array(
    [sum(TRUMP_YIELD[n] for n in range(10) if mask >> n & 1) for mask in range(SUIT + 1)]
)
# An auction as compiled code holds it.
_TURN, _STEP, _BIDDER, _STILL_IN, _MUST_BID, _TRUMP, _LEADER = range(7)


def trial(view: ChiamataView, played: Action) -> Trial:
    assert view.seat is not None
    worth = _worth_of_endings(view.options, view.score, view.outcomes)[:, view.seat]
    if view.trump:
        actions, run = view.hand, partial(_try_cards, view, states_of(view), worth)
    else:
        actions = view.legal if view.contract else _bids_to_try(view, played)
        run = partial(_try_calls, view, actions, worth)
    return Trial(actions, run, work=_deals(view) * len(actions) * sum(view.held))


def between_hands(match: Match) -> Chances:
    return _chances(match.score, _hands_left(match.options, match.outcomes))


def in_hand(match: Match, rng: Random) -> Chances:
    hand, view = match.hand, match.view(0)
    assert isinstance(hand, ChiamataHand) and isinstance(view, ChiamataView)
    seed_thread(rng.getrandbits(32))
    hands = [fast.mask_of(cards, view.trump or SUITS[0]) for cards in hand.cards]
    deals = np.tile(hands, (PLAYOUTS_A_POINT // match.options["hands"], 1))
    if view.trump:
        now, endings = states_of(view)[-1], np.empty(len(deals), np.int64)
        _play_on(shipped("chiamata"), now, deals, endings, fast.blank(), *workspace())
    else:
        endings = _endings(deals, [_position(view.auction, hand.turn, view.leader)], loosely=True)
    worth = _worth_of_endings(match.options, match.score, match.outcomes)
    return tuple(worth[endings.ravel()].mean(axis=0).tolist())


def _deals(view: ChiamataView) -> int:
    return DEALS_A_BATCH // view.options["hands"]


def _hands_left(options: Options, past: tuple[Outcome, ...]) -> int:
    return options["hands"] - sum(not outcome.void for outcome in past)


def _worth_of_endings(options: Options, score: Score, past: tuple[Outcome, ...]) -> Reals:
    """Each seat's chance of the match (the columns) after each ending of this hand."""
    left = _hands_left(options, past)
    played = [_chances(tuple(totals), left - 1) for totals in (_GAINS + score).tolist()]
    return np.array([*played, _chances(score, left)])


@lru_cache(maxsize=1024)
def _chances(score: Score, hands_left: int) -> Chances:
    totals = _futures(hands_left) + np.array(score)[:, None]
    top = totals == totals.max(axis=0)
    return tuple((top / top.sum(axis=0)).mean(axis=1).tolist())


@cache
def _futures(hands: int) -> Ints:
    """What so many hands might add to the score: a row a seat, and the same luck for each."""
    sides = np.where(np.eye(PLAYERS), _ALONE, (1 - _ALONE) / (PLAYERS - 1))
    odds = np.multiply.outer(sides, [1 - _MADE, _MADE]).ravel()
    drawn = Random(0).choices(range(_VOID), odds.tolist(), k=_FUTURES * hands)
    gains = _GAINS[drawn].reshape(hands, _FUTURES, PLAYERS).sum(axis=0).T
    return np.hstack([np.roll(gains, turn, axis=0) for turn in range(PLAYERS)])


def _try_cards(view: ChiamataView, states: Ints, worth: Reals, rng: Random) -> Reals:
    assert view.trump and view.contract and view.seat is not None
    network, now = shipped("chiamata"), states[-1]
    seed_thread(rng.getrandbits(32))
    fitting = partial(imagine, view, view.trump)
    deals = likely_deals(network, states[-EFFORT.recalled - 1 :], fitting, _deals(view), rng)
    cards = np.array([fast.number(card, view.trump) for card in view.hand])
    won = play_out(network, now, deals, cards) > 0
    partners = (deals >> now[CALLED] & 1).argmax(axis=1, keepdims=True)
    if view.partner is not None:
        partners[:] = view.partner
    calling = (partners == view.seat) | (view.contract.seat == view.seat)
    endings = (view.contract.seat * PLAYERS + partners) * 2 + (won == calling)
    chances: Reals = worth[endings].mean(axis=0)
    return chances


def _bids_to_try(view: ChiamataView, played: Action) -> tuple[Action, ...]:
    """The one made, a pass, the least bid, and the one that best suits the hand."""
    calls = calls_to_consider(view)
    safest = max(calls, key=lambda call: max(margin(view.hand, bid_of(0, call), s) for s in SUITS))
    return tuple(action for action in view.legal if action in (played, "pass", calls[0], safest))


def _try_calls(view: ChiamataView, actions: tuple[Action, ...], worth: Reals, rng: Random) -> Reals:
    assert view.seat is not None
    seed_thread(rng.getrandbits(32))
    positions = []
    for action in actions:
        if view.contract:
            position = _position(view.auction, view.seat, view.leader)
            position[_TRUMP] = SUITS.index(action.removeprefix(TRUMP))
        else:
            position = _position(view.auction.after(view.seat, action), view.seat + 1, view.leader)
        positions.append(position)
    endings = _endings(imagine(view, SUITS[0], _deals(view)), positions, loosely=False)
    chances: Reals = worth[endings].mean(axis=0)
    return chances


def _position(auction: Auction, turn: int, leader: int) -> list[int]:
    best = auction.best
    step, bidder = (_BIDS.index(best._replace(seat=0)), best.seat) if best else (-1, NOBODY)
    still_in = sum(1 << seat for seat in range(PLAYERS) if seat not in auction.passed)
    return [turn % PLAYERS, step, bidder, still_in, auction.must_bid, NOBODY, leader]


def _endings(deals: Ints, positions: list[list[int]], *, loosely: bool) -> Ints:
    """How each deal (the rows) ends from each point of its auction (the columns)."""
    endings = np.empty((len(deals), len(positions)), np.int64)
    room = np.empty(len(positions[0]), np.int64), np.empty(PLAYERS), fast.blank(), *workspace()
    _bid_and_play(shipped("chiamata"), deals, np.array(positions), loosely, endings, *room)
    return endings


@compiled
def _bid_and_play(
    network: Network,
    deals: Ints,
    positions: Ints,
    loosely: bool,
    endings: Ints,
    auction: Ints,
    daring: Reals,
    state: Ints,
    sight: Ints,
    thought: Floats,
) -> None:
    for row in range(len(deals)):
        for seat in range(PLAYERS):
            daring[seat] = DARING + _MOOD * (2 * np.random.random() - 1)
        for column in range(len(positions)):
            copy(positions[column], auction)
            _bid_out(auction, deals[row], daring)
            endings[row, column] = _VOID
            if auction[_BIDDER] != NOBODY:
                _open(auction, deals[row], state)
                endings[row, column] = _ending(network, state, loosely, sight, thought)


@inlined
def _bid_out(auction: Ints, hands: Ints, daring: Reals) -> None:
    """Everybody bids as little as they can while their margin lasts, as Normal does."""
    while auction[_STILL_IN] and auction[_STEP] < _LAST_STEP:
        seat, least = auction[_TURN], auction[_STEP] + 1
        if seat == auction[_BIDDER]:
            return
        auction[_TURN] = (seat + 1) % PLAYERS
        if not auction[_STILL_IN] >> seat & 1:
            continue
        chosen, best = least, -np.inf
        for step in range(least, max(least, _LOWEST) + 1):
            lead = _margin(hands[seat], step, _best_suit(hands[seat], step)) + daring[seat]
            if best < 0 and lead > best:
                chosen, best = step, lead
        if best >= 0 or (auction[_MUST_BID] and auction[_STILL_IN] == 1 << seat):
            auction[_STEP], auction[_BIDDER] = chosen, seat
        else:
            auction[_STILL_IN] ^= 1 << seat


@inlined
def _margin(hand: int, step: int, suit: int) -> float:
    trumps = hand >> 10 * suit & SUIT
    alone = trumps >> max(0, _LOWEST - step) & 1
    return float(_YIELD[trumps] - _NEEDED[step] - COST_OF_PLAYING_ALONE * alone)


@inlined
def _best_suit(hand: int, step: int) -> int:
    best = 0
    for suit in range(1, len(SUITS)):
        best = suit if _margin(hand, step, suit) > _margin(hand, step, best) else best
    return best


@inlined
def _open(auction: Ints, hands: Ints, state: Ints) -> None:
    caller, step, trump = auction[_BIDDER], auction[_STEP], auction[_TRUMP]
    shift = 10 * (_best_suit(hands[caller], step) if trump == NOBODY else trump)
    fast.begin(state, PLAYERS, auction[_LEADER])
    state[CALLER], state[CALLED] = caller, max(0, _LOWEST - step)
    state[TARGET] = TO_WIN + max(0, step - _LOWEST)
    for seat in range(PLAYERS):
        _hold(state, seat, hands[seat] >> shift | (hands[seat] & (1 << shift) - 1) << 40 - shift)


@inlined
def _hold(state: Ints, seat: int, hand: int) -> None:
    state[HANDS + seat] = hand
    if hand >> state[CALLED] & 1:
        state[PARTNER] = seat


@compiled
def _play_on(
    network: Network,
    now: Ints,
    deals: Ints,
    endings: Ints,
    state: Ints,
    sight: Ints,
    thought: Floats,
) -> None:
    for row in range(len(deals)):
        copy(now, state)
        for seat in range(PLAYERS):
            _hold(state, seat, deals[row, seat])
        endings[row] = _ending(network, state, True, sight, thought)


@compiled
def _ending(network: Network, state: Ints, loosely: bool, sight: Ints, thought: Floats) -> int:
    # With every card known, the network's one favourite line would make each hand a certainty.
    while loosely and state[HANDS + state[fast.TURN]]:
        look(state, sight)
        think(network, sight, thought)
        weigh(sight, thought)
        fast.play(state, sight[ACTIONS + draw(sight, thought)])
    made = finish(network, state, sight, thought) > 0
    return int((state[CALLER] * PLAYERS + state[PARTNER]) * 2 + made)
