"""Lessons for a game of bluff, where plain self-play goes round in circles.

The critic values every action, not only the one taken, which takes the luck of a mixed strategy
out of each lesson. The actor is drawn towards an *anchor*, its own recent average, which damps
the circling (magnetic mirror descent), and no action's chance is let fall to nothing.
"""

from math import log

import numpy as np

from engine.compiled import Floats, compiled, copy, inlined
from engine.network import (
    ACTION_COUNT,
    ACTION_TRAITS,
    AWAKE_COUNT,
    CHANCES,
    SCORES,
    TRAITS,
    Network,
    think,
)
from engine.training.learner import ACTOR, CHOICE, CRITIC, LEARNS, SIDE, Learner, propagate

_TRACE = 0.8  # how much of a later surprise is credited to the move before it
_FLOOR = 0.1  # the push on a rare action, beside the reward for mixing


@inlined
def brief_critic(learner: Learner, step: int, shared_trait: int) -> None:
    """Gives it the actor's facts and actions. One trait, common to all, values the position."""
    sight = learner.sights[step, CRITIC]
    copy(learner.sights[step, ACTOR, :AWAKE_COUNT], sight)
    for place in range(sight[ACTION_COUNT]):
        sight[ACTION_TRAITS + place * TRAITS + 2] = shared_trait


@compiled
def follow(anchor: Floats, layer: Floats, share: np.float32) -> None:
    for n in range(len(anchor)):
        anchor[n] += share * (layer[n] - anchor[n])


@compiled
def study(
    learner: Learner, steps: int, result: float, entropy: float, anchor: Network, pull: float
) -> None:
    """Adds one hand's lessons to the slopes. `result` is what side +1 got."""
    errors, target = learner.errors, result
    for step in range(steps - 1, -1, -1):
        sight, values = learner.sights[step, CRITIC], learner.thoughts[step, CRITIC]
        chances = learner.thoughts[step, ACTOR, CHANCES:]
        side, choice = learner.moves[step, SIDE], learner.moves[step, CHOICE]
        think(learner.critic, sight, values)
        surprise, worth = side * target - values[SCORES + choice], 0.0
        for place in range(sight[ACTION_COUNT]):
            errors[SCORES + place] = surprise if place == choice else 0.0
            worth += chances[place] * values[SCORES + place]
        propagate(learner.critic, learner.critic_slopes, sight, values, errors)
        target = side * (worth + _TRACE * surprise)
        if learner.moves[step, LEARNS]:
            _advise(learner, step, surprise, entropy, anchor, pull)


@inlined
def _advise(
    learner: Learner, step: int, surprise: float, entropy: float, anchor: Network, pull: float
) -> None:
    sight, thought = learner.sights[step, ACTOR], learner.thoughts[step, ACTOR]
    errors, values = learner.errors, learner.thoughts[step, CRITIC, SCORES:]
    count, chances, mean = sight[ACTION_COUNT], thought[CHANCES:], 0.0
    if pull:
        # The critic is done with its sight, so the anchor may work there.
        spare = learner.sights[step, CRITIC]
        copy(sight[:AWAKE_COUNT], spare)
        think(anchor, spare, errors)
    for place in range(count):
        values[place] -= entropy * log(chances[place] + 1e-12)
        if pull:
            values[place] -= pull * (thought[SCORES + place] - errors[SCORES + place])
        mean += chances[place] * values[place]
    for place in range(count):
        error = chances[place] * (values[place] - mean)
        error += surprise * ((place == learner.moves[step, CHOICE]) - chances[place])
        errors[SCORES + place] = error + _FLOOR * entropy * (1 / count - chances[place])
    propagate(learner.actor, learner.actor_slopes, sight, thought, errors)
