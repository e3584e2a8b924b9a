"""Truco's part in a review: the hand is played out as Hard would, then priced by the score."""

from functools import partial
from random import Random

import numpy as np

from engine.cards import without
from engine.compiled import Floats, Ints, Reals, below, compiled, copy, inlined, seed_thread
from engine.game import Action, Options, Score
from engine.match import Match
from engine.network import ACTION_COUNT, ACTIONS, CHANCES, Network, shipped, workspace
from engine.review.analyst import Chances, Trial
from engine.training.learner import draw
from engine.truco import fast
from engine.truco.fast import COVER, COVERED, HANDS, NOBODY, PLAYERS, STEP, WINNER, weakest
from engine.truco.hard import code_of, consider, history_of, state_of
from engine.truco.odds import MATCH_CHANCES
from engine.truco.rules import TrucoHand
from engine.truco.sense import search_room
from engine.truco.variant import variant_of
from engine.truco.view import TrucoView

DEALS_A_BATCH = 48
PLAYOUTS_A_POINT = 200
_IMAGINED_FOR_EACH = 3  # deals weighed, for each one that is played out
# People are not Hard: whatever their cards, they may do anything this often. The second opinion
# is that of opponents who are harder to read and never run, so that no verdict rests on a bluff
# that Hard would fall for, or on knowing its habits.
_WHIM, _STUBBORN_WHIM = 0.04, 0.3
_MOST_TRIES = 5000  # compiled code cannot be interrupted, so no loop may be endless
# For each seat: the cards that it has played face up, its others that the viewer knows, how
# many more it was dealt, how many it has played face down, and room for which those were.
_FACE_UP, _KNOWN, _UNKNOWN, _FACE_DOWN, _TO_COVER = range(5)


def trial(view: TrucoView, played: Action) -> Trial:
    assert view.seat is not None
    seat, network, level = view.seat, _network(view), fast.levels(view.variant, view.manilhas)
    now, worth = state_of(view), _worth_of_endings(view)[..., view.seat % 2]
    opening = now.copy()
    fast.begin(opening, view.leader, *fast.pack_of(view.variant, view.vira))
    seen = [*view.hand, *view.covered, *view.shown, *view.played, view.vira]
    pool = np.array([level[card] for card in without(view.variant.deck, seen)])
    history = np.array(history_of(view), np.int64).reshape(-1, 2)
    imagine = partial(_imagine, network, opening, now, seat, history, _holdings(view), pool)
    # Cards of one strength are one move, and must get one price.
    codes, columns = np.unique([code_of(a, level) for a in view.legal], return_inverse=True)

    def run(rng: Random, stubborn: bool = False) -> Reals:
        seed_thread(rng.getrandbits(32))
        states = np.empty((_IMAGINED_FOR_EACH * DEALS_A_BATCH, fast.STATE_SIZE), np.int64)
        weights = np.ones(len(states))
        imagine(_STUBBORN_WHIM if stubborn else _WHIM, states, weights, *workspace(), search_room())
        likely = states[rng.choices(range(len(states)), weights.tolist(), k=DEALS_A_BATCH)]
        chances: Reals = worth[_endings(network, likely, seat, codes, stubborn)].mean(axis=0)
        return chances[columns]

    work = DEALS_A_BATCH * (len(codes) * sum(view.held) + _IMAGINED_FOR_EACH * len(history))
    stubbornly = partial(run, stubborn=True)
    return Trial(view.legal, run, second_opinion=stubbornly, excuses=False, work=work)


def between_hands(match: Match) -> Chances:
    return _chances(match.options, match.score)


def in_hand(match: Match, rng: Random) -> Chances:
    hand, view = match.hand, match.view(0)
    assert isinstance(hand, TrucoHand) and isinstance(view, TrucoView)
    if view.blind:  # nobody knows a card until it falls
        return between_hands(match)
    state, level = state_of(view), fast.levels(view.variant, view.manilhas)
    for seat, cards in enumerate(hand.cards):
        state[HANDS + seat] = fast.set_of(cards, level)
        state[COVERED + seat] = fast.set_of(set(hand.covered) & set(hand.dealt[seat]), level)
    seed_thread(rng.getrandbits(32))
    states = np.tile(state, (PLAYOUTS_A_POINT, 1))
    winners, steps = _endings(_network(view), states, 0, np.array([NOBODY]), False)
    return tuple(_worth_of_endings(view)[winners, steps].mean(axis=(0, 1)).tolist())


def _network(view: TrucoView) -> Network:
    return shipped(f"truco{view.players}")


def _chances(options: Options, score: Score) -> Chances:
    variant = variant_of(options)
    table = MATCH_CHANCES[fast.LADDERS.index(variant.stakes), int(variant.special_at is not None)]
    return float(table[score]), 1 - float(table[score])


def _worth_of_endings(view: TrucoView) -> Reals:
    """By the team that takes this hand, or a tie, and by the stake: both teams' chances."""
    (first, second), stakes = view.score, view.variant.stakes
    scores = [
        [(first + stake, second) for stake in stakes],
        [(first, second + stake) for stake in stakes],
        [(first, second)] * len(stakes),
    ]
    return np.array([[_chances(view.options, score) for score in row] for row in scores])


def _holdings(view: TrucoView) -> Ints:
    assert view.seat is not None
    level, rows = fast.levels(view.variant, view.manilhas), []
    plays = [play for trick in view.tricks for play in trick.plays] + list(view.trick)
    known = {(view.seat + 2) % 4: view.shown, view.seat: (*view.hand, *view.covered)}
    for seat in range(view.players):
        own = [play.card for play in plays if play.seat == seat]
        face_up = [card for card in own if card]
        others = without(known.get(seat, ()), face_up)
        sets = fast.set_of(face_up, level), fast.set_of(others, level)
        rows.append((*sets, 3 - len(face_up) - len(others), len(own) - len(face_up), 0))
    return np.array(rows, np.int64)


def _endings(
    network: Network, states: Ints, seat: int, codes: Ints, stubborn: bool
) -> tuple[Ints, Ints]:
    """The winner and the stake's step, from each state (the rows) after each action."""
    winners, steps = np.empty((2, len(states), len(codes)), np.int64)
    room = states[0].copy(), *workspace(), search_room()
    _play_out(network, states, seat, codes, stubborn, winners, steps, *room)
    return winners, steps


@compiled
def _play_out(
    network: Network,
    states: Ints,
    seat: int,
    codes: Ints,
    stubborn: bool,
    winners: Ints,
    steps: Ints,
    state: Ints,
    sight: Ints,
    thought: Floats,
    room: Ints,
) -> None:
    for row in range(len(states)):
        luck = below(1 << 30)
        for column in range(len(codes)):
            seed_thread(luck)  # the same dice after each action, so that they cancel
            copy(states[row], state)
            if codes[column] != NOBODY:
                fast.act(state, seat, codes[column])
            while state[WINNER] == NOBODY:
                mover = fast.decider(state)
                consider(network, state, mover, sight, thought, room)
                action = sight[ACTIONS + draw(sight, thought)]
                if stubborn and action == fast.RUN and (mover - seat) % 2:
                    action = fast.ACCEPT
                fast.act(state, mover, action)
            winners[row, column], steps[row, column] = state[WINNER], state[STEP]


@compiled
def _imagine(
    network: Network,
    opening: Ints,
    now: Ints,
    viewer: int,
    history: Ints,
    holdings: Ints,
    pool: Ints,
    whim: float,
    states: Ints,
    weights: Reals,
    sight: Ints,
    thought: Floats,
    room: Ints,
) -> None:
    """Deals the unseen cards, plays each deal up to now, and weighs it by the others' actions."""
    for row in range(len(states)):
        state = states[row]
        copy(opening, state)
        _deal(state, now, viewer, holdings, pool)
        for step in range(len(history)):
            seat, action = history[step, 0], history[step, 1]
            if action == COVER:
                action += weakest(holdings[seat, _TO_COVER])
                holdings[seat, _TO_COVER] -= 1 << 3 * (action - COVER)
            if seat != viewer:
                consider(network, state, seat, sight, thought, room)
                weights[row] *= whim + _chance_of(action, sight, thought)
            fast.act(state, seat, action)


@inlined
def _deal(state: Ints, now: Ints, viewer: int, holdings: Ints, pool: Ints) -> None:
    dealt, sign = 0, fast.sign_for(now, viewer)
    # The partner is dealt first, and again until the sign fits.
    for step in range(state[PLAYERS]):
        seat = (viewer + 2 + step) % state[PLAYERS]
        unknown = holdings[seat, _UNKNOWN]
        for _ in range(_MOST_TRIES):
            hidden = holdings[seat, _KNOWN]
            for place in range(dealt, dealt + unknown):
                pick = place + below(len(pool) - place)
                pool[place], pool[pick] = pool[pick], pool[place]
                hidden += 1 << 3 * pool[place]
            state[HANDS + seat] = hidden
            for _ in range(holdings[seat, _FACE_DOWN]):  # taken to have been the weakest
                state[HANDS + seat] -= 1 << 3 * weakest(state[HANDS + seat])
            if step or not unknown or fast.sign_for(state, viewer) == sign:
                break
        kept = now[HANDS + seat] if seat == viewer else state[HANDS + seat]
        holdings[seat, _TO_COVER] = hidden - kept
        state[HANDS + seat] = hidden + holdings[seat, _FACE_UP]
        dealt += unknown


@inlined
def _chance_of(action: int, sight: Ints, thought: Floats) -> float:
    for place in range(sight[ACTION_COUNT]):
        if sight[ACTIONS + place] == action:
            return float(thought[CHANCES + place])
    return 0.0
