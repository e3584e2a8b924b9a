"""Choosing a card by simulation, for Briscola and chiamata.

The game supplies deals that fit what the seat knows. They are weighted by how well they explain
the others' recent plays, and the network plays each to the end once for every card in question.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np

from engine.briscola.sense import Sifted
from engine.cards import Card
from engine.compiled import (
    Floats,
    Ints,
    Reals,
    below,
    compiled,
    copy,
    inlined,
    lowest_bit,
    seed_thread,
)
from engine.game import View
from engine.network import (
    ACTION_COUNT,
    ACTIONS,
    CHANCES,
    SCORES,
    Network,
    think,
    weigh,
    workspace,
)
from engine.trick_play import fast
from engine.trick_play.fast import (
    ALL_CARDS,
    CALLED,
    GONE,
    HANDS,
    IN_TRICK,
    PARTNER,
    PLAYED,
    PLAYERS,
    STOCK,
    STOCK_LEFT,
    TURN,
    TURNED,
)
from engine.trick_play.sight import look
from engine.trick_play.solver import exact_lead


@dataclass(frozen=True)
class Effort:
    """A fixed amount of work, so that a seed gives the same move on a slow machine too."""

    plays: int  # cards played in all the playouts of one move
    most_deals: int
    recalled: int  # how many of the last plays a deal should explain
    stakes: float = 1.0  # a card decides more where a player has fewer: scales worth and doubt
    doubt: float = 0.0  # added where the network was not taught a rule that matters


# From long simulations: what a unit of the network's score is worth in payoff, and how far wrong
# that is at first, with each card played, and with the gap itself. Late on, counting wins.
_SCORE_WORTH = 0.007
_FIRST_DOUBT, _DOUBT_A_CARD, _DOUBT_A_GAP = 0.02, 0.002, 0.4
_HOPELESS = 3  # a card this many doubts behind the favourite is not worth its playouts
# Others are not this network: expect them to agree loosely, and to play anything now and then.
_LIKENESS, _WHIM = 0.3, 0.15


def replay(start: Ints, view: View, trump: str) -> Ints:
    """The public state before each card of the hand, and last the present one, with own cards."""
    assert view.seat is not None
    played = view.played
    states = np.empty((len(played) + 1, fast.STATE_SIZE), np.int64)
    state = start.copy()
    for step, card in enumerate(played):
        states[step] = state
        fast.play(state, fast.number(card, trump))
    state[HANDS : HANDS + view.players] = 0
    state[HANDS + view.seat] = fast.mask_of(view.hand, trump)
    states[-1] = state
    return states


def best_card(
    view: View,
    trump: str,
    states: Ints,
    imagine: Callable[[int], Ints],
    network: Network,
    effort: Effort,
    rng: Random,
    sifted: Sifted,
) -> Card:
    """`imagine(n)` gives n deals that fit the view, each a row with the hand of every seat."""
    # At the very end, what a player keeps can matter more than what a card wastes.
    last_tricks = len(view.hand) == 2 or (view.players == 2 and states[-1, STOCK_LEFT] <= 2)
    allowed = sifted.sound if last_tricks else sifted.thrifty
    if len(allowed) == 1:
        return allowed[0]
    seed_thread(rng.getrandbits(32))
    named = {fast.number(card, trump): card for card in view.hand}
    now, (sight, thought), scratch = states[-1], workspace(), fast.blank()
    played, plays_left = len(states) - 1, 40 - now[PLAYED]
    # The network sees the partner's signs through the partner's hand: any fitting one will do.
    deal_into(now, imagine(1)[0], scratch)
    look(scratch, sight)
    think(network, sight, thought)
    cards, scores = sight[ACTIONS:][: len(named)].copy(), thought[SCORES:][: len(named)].copy()
    kept = [named[card] in allowed for card in cards]
    cards, behind = cards[kept], effort.stakes * _SCORE_WORTH * (scores[kept].max() - scores[kept])
    doubt = effort.stakes * (_FIRST_DOUBT + _DOUBT_A_CARD * played) + effort.doubt
    if plays_left > max(10, 3 * view.players):
        cards, behind = cards[behind < _HOPELESS * doubt], behind[behind < _HOPELESS * doubt]
    if len(cards) == 1:
        return named[cards[0]]

    count = min(effort.most_deals, effort.plays // (len(cards) * plays_left))
    deals = likely_deals(network, states[-effort.recalled - 1 :], imagine, count, rng)
    results = play_out(network, now, deals, cards)
    # Two estimates of each card's gain on the favourite, each weighted by the other's variance.
    gains = results - results[:, [behind.argmin()]]
    noise, error = gains.var(axis=0) / count, (doubt + _DOUBT_A_GAP * behind) ** 2
    worth = (error * gains.mean(axis=0) - noise * behind) / (error + noise)
    if last_tricks:
        wins = dict(zip(map(named.__getitem__, cards), np.sign(results.T), strict=True))
        worth[[_is_outclassed(card, wins, sifted) for card in wins]] = -np.inf
    return named[cards[np.argmax(worth)]]


def likely_deals(
    network: Network, states: Ints, imagine: Callable[[int], Ints], count: int, rng: Random
) -> Ints:
    """`count` deals, each drawn as often as it explains the others' plays through `states`."""
    deals = imagine(2 * count)
    weights = np.ones(len(deals))
    _explain(network, states, deals, weights, fast.blank(), *workspace())
    picks = (np.arange(count) + rng.random()) / count * weights.sum()
    likely: Ints = deals[np.searchsorted(weights.cumsum()[:-1], picks)]
    return likely


def _is_outclassed(card: Card, wins: dict[Card, Reals], sifted: Sifted) -> bool:
    """Whether it wastes something for no more wins, or another card betters it deal for deal."""
    own = wins[card]
    return any(
        (other in sifted.cheaper[card] and theirs.sum() >= own.sum())
        or ((theirs >= own).all() and theirs.sum() > own.sum())
        for other, theirs in wins.items()
    )


def play_out(network: Network, now: Ints, deals: Ints, cards: Ints) -> Reals:
    """What the side to move gets from each deal (the rows) after each card (the columns)."""
    results = np.empty((len(deals), len(cards)))
    _play_out(network, now, deals, cards, results, fast.blank(), fast.blank(), *workspace())
    return results


@compiled
def deal_into(now: Ints, hands: Ints, state: Ints) -> None:
    """Makes `state` the position `now` with these hands, and the other cards a shuffled stock."""
    copy(now, state)
    rest = ALL_CARDS & ~now[GONE]
    for seat in range(now[PLAYERS]):
        state[HANDS + seat] = hands[seat]
        rest &= ~hands[seat]
        if now[PLAYERS] == 5 and hands[seat] >> now[CALLED] & 1:
            state[PARTNER] = seat
    if now[STOCK_LEFT]:
        state[STOCK] = now[TURNED]
        rest &= ~(1 << now[TURNED])
    for place in range(1, now[STOCK_LEFT]):
        other = 1 + below(place)
        state[STOCK + place] = state[STOCK + other]
        state[STOCK + other] = lowest_bit(rest)
        rest &= rest - 1


@compiled
def _play_out(
    network: Network,
    now: Ints,
    deals: Ints,
    cards: Ints,
    results: Reals,
    dealt: Ints,
    state: Ints,
    sight: Ints,
    thought: Floats,
) -> None:
    for row in range(len(deals)):
        deal_into(now, deals[row], dealt)
        for column in range(len(cards)):
            copy(dealt, state)
            fast.play(state, cards[column])
            lead = finish(network, state, sight, thought)
            if now[PLAYERS] == 3:
                results[row, column] = fast.payoff(fast.lead_for(state, now[TURN]))
            else:
                results[row, column] = fast.side_of(state, now[TURN]) * fast.payoff(lead)


@compiled
def finish(network: Network, state: Ints, sight: Ints, thought: Floats) -> int:
    """Plays the hand out, each seat from its own knowledge, and returns side +1's lead.

    Three have no such side: ask `fast.lead_for` of the finished state.
    """
    while state[PLAYED] < 40:
        if state[PLAYERS] == 2 and not state[STOCK_LEFT]:
            return exact_lead(state)
        if state[fast.SWAPS] and fast.swap(state):
            continue
        hand = state[HANDS + state[TURN]]
        card = lowest_bit(hand)
        if hand != 1 << card:
            look(state, sight)
            card = sight[ACTIONS + think(network, sight, thought)]
        fast.play(state, card)
    return fast.lead_of(state)


@compiled
def _explain(
    network: Network,
    states: Ints,
    deals: Ints,
    weights: Reals,
    state: Ints,
    sight: Ints,
    thought: Floats,
) -> None:
    """Takes each deal back through `states`, and weighs it by the chance of the others' plays."""
    now = states[len(states) - 1]
    players = now[PLAYERS]
    for row in range(len(deals)):
        deal_into(now, deals[row], state)
        for step in range(len(states) - 2, -1, -1):
            then = states[step]
            card, seat = lowest_bit(states[step + 1, GONE] ^ then[GONE]), then[TURN]
            if then[STOCK_LEFT] and then[IN_TRICK] == players - 1:
                _undraw(state)
            state[HANDS + seat] |= 1 << card
            for field in range(STOCK):
                if field != PARTNER and not HANDS <= field < HANDS + fast.MOST_SEATS:
                    state[field] = then[field]
            if seat != now[TURN]:
                weights[row] *= _chance_of(card, network, state, sight, thought)


@inlined
def _undraw(state: Ints) -> None:
    for seat in range(state[PLAYERS]):
        drawn = state[HANDS + seat]
        if drawn >> state[TURNED] & 1:
            drawn = 1 << state[TURNED]
        else:
            for _ in range(below(3)):
                drawn &= drawn - 1
        state[HANDS + seat] ^= drawn & -drawn


@inlined
def _chance_of(card: int, network: Network, state: Ints, sight: Ints, thought: Floats) -> float:
    look(state, sight)
    think(network, sight, thought)
    chosen = 0
    for place in range(sight[ACTION_COUNT]):
        thought[SCORES + place] *= _LIKENESS
        chosen = place if sight[ACTIONS + place] == card else chosen
    weigh(sight, thought)
    chance: float = (1 - _WHIM) * thought[CHANCES + chosen] + _WHIM / sight[ACTION_COUNT]
    return chance
