"""Actor-critic learning, for any game of two sides.

The actor is the network that ships, and sees what a seat sees. The critic also sees the hidden
cards, so it can tell a good move from a lucky one; it is thrown away afterwards.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import log, sqrt
from typing import NamedTuple

import numpy as np

from engine.compiled import Floats, Ints, compiled, copy, inlined, seed_thread
from engine.network import (
    ACTION_COUNT,
    ACTION_TRAITS,
    AWAKE,
    AWAKE_COUNT,
    CHANCES,
    FACT_COUNT,
    FACTS,
    MAX_ACTIONS,
    NARROW,
    SCORES,
    SIGHT_SIZE,
    TERMS,
    THOUGHT_SIZE,
    TRAITS,
    WIDE,
    Network,
    copy_of,
    offer,
    sum_of_terms,
    think,
)

LONGEST_HAND = 48
CRITIC_HEADS = 41
ACTOR, CRITIC = range(2)
CHOICE, SIDE, LEARNS = range(3)
# LEARNS is 1 for a move of the actor's, 0 for another player's, or this for a random one, which
# only leads to the odd positions that people do: neither network learns from it.
WHIM = -1
_TRACE = 0.8  # how much of a later surprise is credited to the move before it


class Learner(NamedTuple):
    actor: Network
    critic: Network
    actor_slopes: Network
    critic_slopes: Network
    sights: Ints  # by step, then ACTOR or CRITIC
    thoughts: Floats
    moves: Ints  # by step: CHOICE, SIDE (+1 or -1), LEARNS
    errors: Floats  # laid out as a thought


@dataclass(frozen=True)
class Course:
    """What to learn. `play(learner, entropy)` plays one batch of hands and studies each."""

    facts: int
    critic_facts: int
    traits: int
    play: Callable[[Learner, float], None]
    entropy: tuple[float, float]  # the reward for mixing, at the start and at the end
    rate: float = 2e-3
    critic_traits: int = CRITIC_HEADS


def learn(
    course: Course,
    progress: Iterable[float],
    seed: int,
    start: Network | None = None,
    critic: Network | None = None,
) -> Iterator[Network]:
    """Yields the actor, at first `start`, after a batch for each of `progress`: from 0 to 1."""
    rng = np.random.default_rng(seed)
    seed_thread(seed)
    actor = _untrained(course.facts, course.traits, rng)
    actor = copy_of(start or actor)
    critic = copy_of(critic or _untrained(course.critic_facts, course.critic_traits, rng))
    learner = Learner(
        actor,
        critic,
        _zeros(actor),
        _zeros(critic),
        np.zeros((LONGEST_HAND, 2, SIGHT_SIZE), np.int64),
        np.zeros((LONGEST_HAND, 2, THOUGHT_SIZE), np.float32),
        np.zeros((LONGEST_HAND, 3), np.int64),
        np.zeros(THOUGHT_SIZE, np.float32),
    )
    layers = [
        (layer.ravel(), slope.ravel(), np.zeros_like(layer).ravel(), np.zeros_like(layer).ravel())
        for layer, slope in zip(
            actor + critic, learner.actor_slopes + learner.critic_slopes, strict=True
        )
    ]
    first, last = course.entropy
    for batch, done in enumerate(progress):
        course.play(learner, first * (last / first) ** done)
        rate = course.rate * (1 - done) * sqrt(1 - 0.999 ** (batch + 1))
        for layer, slope, mean, square in layers:
            _adam(layer, slope, mean, square, np.float32(rate))
        yield actor


def _untrained(facts: int, traits: int, rng: np.random.Generator) -> Network:
    def noise(rows: int, columns: int, size: float) -> Floats:
        return rng.normal(0, size, (rows, columns)).astype(np.float32)

    return noise(facts, WIDE, 0.07), noise(WIDE + 1, NARROW, 0.12), noise(traits, NARROW, 0.01)


def _zeros(network: Network) -> Network:
    return copy_of((0 * network[0], 0 * network[1], 0 * network[2]))


@compiled
def _adam(layer: Floats, slope: Floats, mean: Floats, square: Floats, rate: np.float32) -> None:
    # Keeps the averages of unused rows away from subnormal numbers, which are slow.
    tiny = np.float32(1e-12)
    for n in range(len(layer)):
        mean[n] += np.float32(0.1) * (slope[n] + tiny - mean[n])
        square[n] += np.float32(0.001) * (slope[n] * slope[n] + tiny - square[n])
        layer[n] += rate * mean[n] / (np.sqrt(square[n]) + np.float32(1e-4))
        slope[n] = 0


@compiled
def draw(sight: Ints, thought: Floats) -> int:
    """The place of an action, by the chances in `thought`."""
    left = np.random.random()
    last: int = sight[ACTION_COUNT] - 1
    for place in range(last):
        left -= thought[CHANCES + place]
        if left < 0:
            return place
    return last


@inlined
def brief_critic(learner: Learner, step: int, head: int) -> None:
    """Gives it the actor's facts, for the game to add the hidden ones to."""
    sight = learner.sights[step, CRITIC]
    copy(learner.sights[step, ACTOR, :AWAKE_COUNT], sight)
    sight[ACTION_COUNT] = 0
    offer(sight, 0, (head + 1, 0, 0, 0, 0))


@compiled
def study(learner: Learner, steps: int, result: float, entropy: float) -> None:
    """Adds one hand's lessons to the slopes. `result` is what side +1 got."""
    errors, target = learner.errors, result
    for step in range(steps - 1, -1, -1):
        sight, thought = learner.sights[step, CRITIC], learner.thoughts[step, CRITIC]
        side = learner.moves[step, SIDE]
        think(learner.critic, sight, thought)
        if learner.moves[step, LEARNS] == WHIM:
            target = side * thought[SCORES]
            continue
        surprise = errors[SCORES] = side * target - thought[SCORES]
        propagate(learner.critic, learner.critic_slopes, sight, thought, errors)
        target -= (1 - _TRACE) * side * surprise
        sight, thought = learner.sights[step, ACTOR], learner.thoughts[step, ACTOR]
        if learner.moves[step, LEARNS] and sight[ACTION_COUNT] > 1:
            _blame_choice(sight, thought, learner.moves[step, CHOICE], surprise, entropy, errors)
            propagate(learner.actor, learner.actor_slopes, sight, thought, errors)


@inlined
def _blame_choice(
    sight: Ints, thought: Floats, choice: int, surprise: float, entropy: float, errors: Floats
) -> None:
    chances = thought[CHANCES : CHANCES + MAX_ACTIONS]
    mean_log = 0.0
    for place in range(sight[ACTION_COUNT]):
        mean_log += chances[place] * log(chances[place] + 1e-12)
    for place in range(sight[ACTION_COUNT]):
        mixing = chances[place] * (mean_log - log(chances[place] + 1e-12))
        error = surprise * ((place == choice) - chances[place]) + entropy * mixing
        errors[SCORES + place] = error if abs(error) > 1e-9 else 0.0


@compiled
def propagate(
    network: Network, slopes: Network, sight: Ints, thought: Floats, errors: Floats
) -> None:
    """Carries the errors of the scores back through the layers."""
    _, second, traits = network
    fact_slopes, second_slopes, trait_slopes = slopes
    for unit in range(WIDE + NARROW):
        errors[unit] = 0
    for at in range(sight[ACTION_COUNT] * TRAITS):
        trait, error = sight[ACTION_TRAITS + at], errors[SCORES + at // TRAITS]
        if error:
            for n in range(NARROW):
                errors[WIDE + n] += error * traits[trait, n]
                trait_slopes[trait, n] += error * thought[WIDE + n]
    for n in range(NARROW):
        errors[WIDE + n] *= thought[WIDE + n] > 0
        second_slopes[WIDE, n] += errors[WIDE + n]
    for at in range(sight[AWAKE_COUNT]):
        unit = sight[AWAKE + at]
        of_unit = thought[unit]
        for n in range(NARROW):
            errors[TERMS + n] = second[unit, n] * errors[WIDE + n]
            second_slopes[unit, n] += of_unit * errors[WIDE + n]
        errors[unit] = sum_of_terms(errors)
    for at in range(sight[FACT_COUNT]):
        fact = sight[FACTS + at]
        for unit in range(WIDE):
            fact_slopes[fact, unit] += errors[unit]
