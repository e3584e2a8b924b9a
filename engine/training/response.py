"""The exact best response to Hard in one hand of Truco for two, without face-down cards.

The responder knows its own cards and Hard's strategy, and nothing else. A *node* of the tree is
what has been played and said. It has a *guess* for each holding with which Hard may have come
there, weighted by the chance of that deal and of Hard's actions with it. Hard tells cards apart
only by level, so there are at most 560 holdings.
"""

from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from engine.compiled import Floats, Ints, Reals, compiled, copy, inlined
from engine.network import ACTION_COUNT, ACTIONS, CHANCES, Network, workspace
from engine.truco import fast
from engine.truco.fast import HANDS, LEVELS, NOBODY, RAISE, RUN, SCORE, WINNER
from engine.truco.hard import consider
from engine.truco.sense import drop_plain_mistakes, search_room
from engine.truco.sight import look
from engine.truco.variant import TARGET

# A node. Its guesses run from FIRST to END, and its children from FIRST_CHILD to END_CHILD.
# CHOSEN is the responder's best child, and NOBODY at Hard's turn and at the end of the hand.
PARENT, ACTION, DEPTH, SEAT, FIRST, END, FIRST_CHILD, END_CHILD, CHOSEN = range(9)
ROOT = 0
ALL_ACTIONS, MOST_HOLDINGS = RUN + 1, 560
_LONGEST_HAND = 6 + 2 * fast.LAST_STEP
# Enough for a Hard that mixes every action. Only the pages that a tree reaches take up memory.
_NODES, _GUESSES = 2_000_000, 12_000_000


class Tree(NamedTuple):
    nodes: Ints
    holdings: Ints  # by guess: the cards that Hard has left
    origins: Ints  # by guess: the guess in the parent node that it comes from
    weights: Reals  # by guess
    worths: Reals  # by guess: its weight times the responder's chance of the match
    # The rest is room to work in.
    states: Ints  # by depth
    waiting: Ints
    chances: Reals  # by action, then by guess of one node
    sight: Ints
    thought: Floats
    room: Ints


def new_tree() -> Tree:
    return Tree(
        np.zeros((_NODES, CHOSEN + 1), np.int64),
        np.zeros(_GUESSES, np.int64),
        np.zeros(_GUESSES, np.int64),
        np.zeros(_GUESSES),
        np.zeros(_GUESSES),
        np.zeros((_LONGEST_HAND + 1, fast.STATE_SIZE), np.int64),
        np.zeros(_LONGEST_HAND * ALL_ACTIONS, np.int64),
        np.zeros((ALL_ACTIONS, MOST_HOLDINGS)),
        *workspace(),
        search_room(),
    )


_TRIPLES = list(combinations_with_replacement(range(1, LEVELS), 3))
_HOLDINGS = np.array([sum(1 << 3 * level for level in triple) for triple in _TRIPLES])
_COUNTS = _HOLDINGS[:, None] >> 3 * np.arange(LEVELS) & 7
_WAYS = np.array([[comb(out, taken) for taken in range(4)] for out in range(8)])


def deals_from(cards: int) -> tuple[Ints, Reals]:
    """Every holding of three of these cards, and its chance."""
    ways = _WAYS[cards >> 3 * np.arange(LEVELS) & 7, _COUNTS].prod(axis=1)
    return _HOLDINGS[ways > 0], ways[ways > 0] / ways.sum()


def solve(
    tree: Tree, hard: Network, state: Ints, seat: int, match_chances: Reals, hasty: bool = False
) -> float:
    """The chance of the match for `seat`, which responds, from the start of the hand in `state`.

    `match_chances` is by whether one leads the next hand, one's own score and the other's.
    A `hasty` response is quicker, as it does not try what would be a plain mistake for Hard.
    """
    if state[fast.PLAYERS] != 2 or state[fast.MAY_COVER]:
        raise ValueError("the exact response is for two players, without face-down cards")
    holdings, chances = deals_from(state[fast.UNPLAYED] - state[HANDS + seat])
    tree.holdings[: len(holdings)], tree.weights[: len(holdings)] = holdings, chances
    tree.nodes[ROOT, [PARENT, DEPTH, FIRST, END]] = NOBODY, 0, 0, len(holdings)
    tree.states[0] = state
    after_this_hand = match_chances[int(state[fast.LEADER] != seat)]
    _back_up(tree, _grow(tree, hard, seat, after_this_hand, hasty), seat)
    return float(tree.worths[: len(holdings)].sum())


@compiled
def _grow(tree: Tree, hard: Network, seat: int, match_chances: Reals, hasty: bool) -> int:
    """Lays out the tree depth first, values its leaves, and returns the number of nodes."""
    nodes, waiting, worths, weights = tree.nodes, tree.waiting, tree.worths, tree.weights
    size, pending, waiting[0] = 1, 1, ROOT
    while pending:
        pending -= 1
        node = waiting[pending]
        state, result = enter(tree, node), 0.0
        nodes[node, SEAT], nodes[node, CHOSEN] = fast.decider(state), NOBODY
        nodes[node, FIRST_CHILD] = size
        if state[WINNER] != NOBODY:
            result = match_chances[score_after(state, seat), score_after(state, 1 - seat)]
        elif nodes[node, SEAT] == seat:
            size = _branch_for_responder(tree, node, state, size, hasty)
        else:
            size = _branch_for_hard(tree, hard, node, state, size)
        nodes[node, END_CHILD] = size
        for guess in range(nodes[node, FIRST], nodes[node, END]):
            worths[guess] = weights[guess] * result
        for child in range(nodes[node, FIRST_CHILD], size):
            waiting[pending] = child
            pending += 1
    return size


@inlined
def enter(tree: Tree, node: int) -> Ints:
    """The state at a node. Its parent must be the last node of that depth to have been entered."""
    nodes, depth = tree.nodes, tree.nodes[node, DEPTH]
    state: Ints = tree.states[depth]
    if depth:
        copy(tree.states[depth - 1], state)
        fast.act(state, nodes[nodes[node, PARENT], SEAT], nodes[node, ACTION])
    return state


@compiled
def score_after(state: Ints, team: int) -> int:
    gain = fast.stake_at(state, state[fast.STEP]) if state[WINNER] == team else 0
    return int(min(state[SCORE + team] + gain, TARGET))


@inlined
def _branch_for_responder(tree: Tree, node: int, state: Ints, size: int, hasty: bool) -> int:
    seat, count = tree.nodes[node, SEAT], tree.nodes[node, END] - tree.nodes[node, FIRST]
    sight, chances, actions = tree.sight, tree.chances, 0
    look(state, seat, sight)
    if hasty:
        drop_plain_mistakes(state, seat, sight, tree.room)
    for action in sight[ACTIONS : ACTIONS + sight[ACTION_COUNT]]:
        actions |= 1 << action
        for place in range(count):
            chances[action, place] = 1
    return _add_children(tree, node, actions, False, size)


@inlined
def _branch_for_hard(tree: Tree, hard: Network, node: int, state: Ints, size: int) -> int:
    seat, first, actions = tree.nodes[node, SEAT], tree.nodes[node, FIRST], 0
    sight, thought, room, chances = tree.sight, tree.thought, tree.room, tree.chances
    for guess in range(first, tree.nodes[node, END]):
        state[HANDS + seat] = tree.holdings[guess]
        consider(hard, state, seat, sight, thought, room)
        for place in range(sight[ACTION_COUNT]):
            if thought[CHANCES + place]:
                chances[sight[ACTIONS + place], guess - first] = thought[CHANCES + place]
                actions |= 1 << sight[ACTIONS + place]
    return _add_children(tree, node, actions, True, size)


@inlined
def _add_children(tree: Tree, node: int, actions: int, by_hard: bool, size: int) -> int:
    """One for each bit of `actions`, with the guesses that take it. Clears `tree.chances`."""
    nodes, holdings, origins, weights = tree.nodes, tree.holdings, tree.origins, tree.weights
    chances, first, end = tree.chances, nodes[node, FIRST], nodes[size - 1, END]
    for action in range(ALL_ACTIONS):
        if not actions >> action & 1:
            continue
        if size == _NODES or end + MOST_HOLDINGS > _GUESSES:
            raise MemoryError("the hand's tree has outgrown its room")
        spent = 1 << 3 * action if by_hard and action < RAISE else 0
        nodes[size, PARENT], nodes[size, ACTION] = node, action
        nodes[size, DEPTH], nodes[size, FIRST] = nodes[node, DEPTH] + 1, end
        for guess in range(first, nodes[node, END]):
            if chances[action, guess - first]:
                holdings[end], origins[end] = holdings[guess] - spent, guess
                weights[end] = weights[guess] * chances[action, guess - first]
                chances[action, guess - first] = 0
                end += 1
        nodes[size, END] = end
        size += 1
    return size


@compiled
def _back_up(tree: Tree, size: int, seat: int) -> None:
    """Sums over Hard's actions, and takes the responder's best. Children follow their parents."""
    nodes, worths, origins = tree.nodes, tree.worths, tree.origins
    for node in range(size - 1, -1, -1):
        first, end = nodes[node, FIRST_CHILD], nodes[node, END_CHILD]
        if first == end:
            continue
        if nodes[node, SEAT] == seat:
            best = -1.0
            for child in range(first, end):
                worth = 0.0
                for guess in range(nodes[child, FIRST], nodes[child, END]):
                    worth += worths[guess]
                if worth > best:
                    best, nodes[node, CHOSEN] = worth, child
            first, end = nodes[node, CHOSEN], nodes[node, CHOSEN] + 1
        for guess in range(nodes[first, FIRST], nodes[end - 1, END]):
            worths[origins[guess]] += worths[guess]
