"""What each score is worth in Truco for two, from Hard's play against itself."""

from itertools import product

import numpy as np

from engine.compiled import Floats, Ints, Reals, below, compiled, copy
from engine.game import Options
from engine.games import GAMES
from engine.network import ACTIONS, Network, workspace
from engine.training.learner import draw
from engine.training.response import score_after
from engine.training.truco import deal, packs_of
from engine.truco import fast
from engine.truco.fast import NOBODY, SCORE, WINNER
from engine.truco.hard import consider
from engine.truco.sense import search_room
from engine.truco.variant import TARGET


def match_chances(hard: Network, options: Options, hands: int) -> Reals:
    """By whether one leads the next hand, one's own score and the other's: one's chance.

    It plays `hands` hands at each score, with the generator that `seed_thread` seeds.
    """
    start = fast.new_match(GAMES["truco"].checked_options(options))
    packs, work = np.array(packs_of(options)), (*workspace(), search_room())
    chances = np.zeros((2, TARGET + 1, TARGET + 1))
    chances[:, TARGET] = 1
    follows, leads = chances
    for high, low in product(reversed(range(TARGET)), repeat=2):
        if low > high:
            continue
        for ours, theirs in [(high, low), (low, high)][: 1 + (high > low)]:
            start[SCORE : SCORE + 2] = ours, theirs
            if fast.is_special(start, 0) and fast.is_special(start, 1):
                leads[ours, theirs] = 0.5  # the iron hand is a toss of a coin
            else:
                leads[ours, theirs] = _mean_result(hard, start, packs, hands, follows, *work)
            follows[theirs, ours] = 1 - leads[ours, theirs]
    return chances


@compiled
def _mean_result(
    hard: Network,
    start: Ints,
    packs: Ints,
    hands: int,
    chances: Reals,
    sight: Ints,
    thought: Floats,
    room: Ints,
) -> float:
    """For seat 0, which leads. A tied hand only passes the lead on, and is left out."""
    state, deck, total, decided = start.copy(), np.zeros(40, np.int64), 0.0, 0
    while decided < hands:
        copy(start, state)
        deal(state, deck, 0, packs[below(len(packs))])
        while state[WINNER] == NOBODY:
            seat = fast.decider(state)
            consider(hard, state, seat, sight, thought, room)
            fast.act(state, seat, sight[ACTIONS + draw(sight, thought)])
        if state[WINNER] != fast.TIE:
            total += chances[score_after(state, 0), score_after(state, 1)]
            decided += 1
    return total / hands
