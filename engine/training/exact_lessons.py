"""What Hard learns from the tree of an exact best response: the value of each of its actions."""

from math import log

import numpy as np

from engine.compiled import Ints, compiled, inlined
from engine.network import ACTION_COUNT, ACTIONS, CHANCES, SCORES
from engine.training.learner import Learner, propagate
from engine.training.response import (
    ACTION,
    CHOSEN,
    END,
    END_CHILD,
    FIRST,
    FIRST_CHILD,
    ROOT,
    SEAT,
    Tree,
    enter,
)
from engine.truco.fast import HANDS, NOBODY, WINNER
from engine.truco.hard import consider

_LIGHT = 0.002  # a guess of less weight is studied only now and then, and then counts for more


@compiled
def study(learner: Learner, tree: Tree, unit: float, entropy: float, weight: float) -> None:
    """Adds the lessons of a solved tree to the actor's slopes. Values are divided by `unit`."""
    nodes, waiting = tree.nodes, tree.waiting
    pending, waiting[0] = 1, ROOT
    while pending:
        pending -= 1
        node = waiting[pending]
        state = enter(tree, node)
        first, end = nodes[node, FIRST_CHILD], nodes[node, END_CHILD]
        if nodes[node, CHOSEN] != NOBODY:
            first, end = nodes[node, CHOSEN], nodes[node, CHOSEN] + 1
        elif end - first > 1:
            _study_node(learner, tree, node, state, unit, entropy, weight)
        for child in range(first, end):
            waiting[pending] = child
            pending += 1


@inlined
def _study_node(
    learner: Learner, tree: Tree, node: int, state: Ints, unit: float, entropy: float, weight: float
) -> None:
    nodes, weights, values, errors = tree.nodes, tree.weights, tree.chances, learner.errors
    sight, thought, seat, first = tree.sight, tree.thought, nodes[node, SEAT], nodes[node, FIRST]
    for child in range(nodes[node, FIRST_CHILD], nodes[node, END_CHILD]):
        for guess in range(nodes[child, FIRST], nodes[child, END]):
            value = -tree.worths[guess] / weights[guess] / unit
            values[nodes[child, ACTION], tree.origins[guess] - first] = value
    for guess in range(first, nodes[node, END]):
        if weights[guess] < _LIGHT * np.random.random():
            continue
        state[HANDS + seat] = tree.holdings[guess]
        consider(learner.actor, state, seat, sight, thought, tree.room)
        mean, mixed = 0.0, 0
        for place in range(sight[ACTION_COUNT]):
            chance, action = thought[CHANCES + place], sight[ACTIONS + place]
            values[action, guess - first] -= entropy * log(chance) if chance else 0.0
            mean += chance * values[action, guess - first]
            mixed += chance > 0
        if mixed > 1:
            for place in range(sight[ACTION_COUNT]):
                gain = values[sight[ACTIONS + place], guess - first] - mean
                share = weight * max(weights[guess], _LIGHT) * thought[CHANCES + place]
                errors[SCORES + place] = share * gain
            propagate(learner.actor, learner.actor_slopes, sight, thought, errors)
    values[:, : nodes[node, END] - first] = 0


@compiled
def play_out(tree: Tree) -> Ints:
    """The state at the end of the hand, with Hard's cards and actions left to chance."""
    nodes, weights, node = tree.nodes, tree.weights, ROOT
    while True:
        state = enter(tree, node)
        if state[WINNER] != NOBODY:
            return state
        if nodes[node, CHOSEN] != NOBODY:
            node = nodes[node, CHOSEN]
            continue
        left = np.random.random() * weights[nodes[node, FIRST] : nodes[node, END]].sum()
        last = nodes[node, END_CHILD] - 1
        node = nodes[node, FIRST_CHILD]
        while node < last:
            left -= weights[nodes[node, FIRST] : nodes[node, END]].sum()
            if left < 0:
                break
            node += 1
