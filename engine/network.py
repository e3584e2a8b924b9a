"""The small network behind every Hard player: facts in, a score for each action out.

A position is described by a *sight*: a bag of numbered facts, and a few numbered traits for
each action. The facts' rows are summed and pass through two layers; an action's score is the
product of the result with its traits' rows.
"""

from functools import cache
from math import exp
from pathlib import Path

import numpy as np

from engine.compiled import Floats, Ints, compiled, inlined

WIDE, NARROW = 128, 64
MAX_FACTS, MAX_ACTIONS, TRAITS = 124, 8, 5

# A sight: two counts, the actions, their traits, the facts, and room for `think` to work in.
FACT_COUNT, ACTION_COUNT, ACTIONS = 0, 1, 2
ACTION_TRAITS = ACTIONS + MAX_ACTIONS
FACTS = ACTION_TRAITS + MAX_ACTIONS * TRAITS
AWAKE_COUNT = FACTS + MAX_FACTS
AWAKE = AWAKE_COUNT + 1
SIGHT_SIZE = AWAKE + WIDE + 1

# A thought: both layers, each action's score and chance, and room for the terms of one sum.
SCORES = WIDE + NARROW
CHANCES = SCORES + MAX_ACTIONS
TERMS = CHANCES + MAX_ACTIONS
THOUGHT_SIZE = TERMS + NARROW

# Rows for the facts; the second layer, its bias last; rows for the traits.
Network = tuple[Floats, Floats, Floats]
WEIGHTS = Path(__file__).parent / "weights"


class Numbering:
    """Hands out consecutive ranges of numbers to the families of facts or traits."""

    def __init__(self) -> None:
        self.size = 0

    def take(self, count: int) -> int:
        self.size += count
        return self.size - count


def copy_of(network: Network) -> Network:
    return network[0].copy(), network[1].copy(), network[2].copy()


def read(path: Path) -> Network:
    with np.load(path) as file:
        facts, second, traits = (file[name].astype(np.float32) for name in file.files)
    return facts, second, traits


def write(network: Network, path: Path) -> None:
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez_compressed(file, *(layer.astype(np.float16) for layer in network))
    unfinished.replace(path)


@cache
def shipped(name: str) -> Network:
    return read(WEIGHTS / f"{name}.npz")


def workspace() -> tuple[Ints, Floats]:
    """A blank sight and thought."""
    return np.zeros(SIGHT_SIZE, np.int64), np.zeros(THOUGHT_SIZE, np.float32)


@inlined
def note(sight: Ints, fact: int) -> None:
    sight[FACTS + sight[FACT_COUNT]] = fact
    sight[FACT_COUNT] += 1


@inlined
def offer(sight: Ints, action: int, traits: tuple[int, int, int, int, int]) -> None:
    place = sight[ACTION_COUNT]
    sight[ACTIONS + place] = action
    for number in range(TRAITS):
        sight[ACTION_TRAITS + place * TRAITS + number] = traits[number]
    sight[ACTION_COUNT] += 1


@compiled
def withdraw(sight: Ints, action: int) -> None:
    """Takes back an action, if it was offered."""
    for place in range(sight[ACTION_COUNT]):
        if sight[ACTIONS + place] == action:
            last = sight[ACTION_COUNT] = sight[ACTION_COUNT] - 1
            for at in range(ACTIONS + place, ACTIONS + last):
                sight[at] = sight[at + 1]
            for at in range(ACTION_TRAITS + place * TRAITS, ACTION_TRAITS + last * TRAITS):
                sight[at] = sight[at + TRAITS]
            return


@compiled
def think(network: Network, sight: Ints, thought: Floats) -> int:
    """Scores the actions in `sight`, and returns the place of the best."""
    facts, second, traits = network
    _sum_facts(facts, sight, thought)
    awake = 0
    for unit in range(WIDE):
        sight[AWAKE + awake] = unit
        awake += thought[unit] > 0
    sight[AWAKE_COUNT] = awake
    _second_layer(second, sight, thought)
    best = 0
    for place in range(sight[ACTION_COUNT]):
        thought[SCORES + place] = _score(traits, sight, thought, place)
        if thought[SCORES + place] > thought[SCORES + best]:
            best = place
    return best


@inlined
def _sum_facts(facts: Floats, sight: Ints, thought: Floats) -> None:
    end = FACTS + sight[FACT_COUNT]
    whole = end - sight[FACT_COUNT] % 4
    for unit in range(WIDE):
        thought[unit] = 0
    # Four rows at a time, here and below, so that the sums go through memory less often.
    for at in range(FACTS, whole, 4):
        a, b, c, d = sight[at], sight[at + 1], sight[at + 2], sight[at + 3]
        for unit in range(WIDE):
            thought[unit] += facts[a, unit] + facts[b, unit] + facts[c, unit] + facts[d, unit]
    for at in range(whole, end):
        fact = sight[at]
        for unit in range(WIDE):
            thought[unit] += facts[fact, unit]


@inlined
def _second_layer(second: Floats, sight: Ints, thought: Floats) -> None:
    end = AWAKE + sight[AWAKE_COUNT]
    whole = end - sight[AWAKE_COUNT] % 4
    for n in range(NARROW):
        thought[WIDE + n] = second[WIDE, n]
    for at in range(AWAKE, whole, 4):
        a, b, c, d = sight[at], sight[at + 1], sight[at + 2], sight[at + 3]
        of_a, of_b, of_c, of_d = thought[a], thought[b], thought[c], thought[d]
        for n in range(NARROW):
            two = of_a * second[a, n] + of_b * second[b, n]
            thought[WIDE + n] += two + of_c * second[c, n] + of_d * second[d, n]
    for at in range(whole, end):
        unit = sight[at]
        of_unit = thought[unit]
        for n in range(NARROW):
            thought[WIDE + n] += of_unit * second[unit, n]
    for n in range(NARROW):
        thought[WIDE + n] = max(thought[WIDE + n], np.float32(0))


@inlined
def _score(traits: Floats, sight: Ints, thought: Floats, place: int) -> np.float32:
    at = ACTION_TRAITS + place * TRAITS
    a, b, c, d, e = sight[at], sight[at + 1], sight[at + 2], sight[at + 3], sight[at + 4]
    for n in range(NARROW):
        row = traits[a, n] + traits[b, n] + traits[c, n] + traits[d, n] + traits[e, n]
        thought[TERMS + n] = row * thought[WIDE + n]
    return sum_of_terms(thought)


@inlined
def sum_of_terms(thought: Floats) -> np.float32:
    """Adds by halves, which the compiler can do several at a time and still round alike."""
    for n in range(32):
        thought[TERMS + n] += thought[TERMS + 32 + n]
    for n in range(16):
        thought[TERMS + n] += thought[TERMS + 16 + n]
    total = np.float32(0)
    for n in range(8):
        total += thought[TERMS + n] + thought[TERMS + 8 + n]
    return total


@compiled
def weigh(sight: Ints, thought: Floats) -> None:
    """Turns the scores into chances."""
    count, top, whole = sight[ACTION_COUNT], thought[SCORES], 0.0
    for place in range(count):
        top = thought[SCORES + place] if thought[SCORES + place] > top else top
    for place in range(count):
        thought[CHANCES + place] = exp(thought[SCORES + place] - top)
        whole += thought[CHANCES + place]
    for place in range(count):
        thought[CHANCES + place] /= whole
