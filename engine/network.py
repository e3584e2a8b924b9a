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
from engine.rows import ROW, aligned, filled, load, store, total, where_positive

WIDE, NARROW = 2 * ROW, ROW
MAX_FACTS, MAX_ACTIONS, TRAITS = 124, 8, 5

# A sight: two counts, the actions, their traits, the facts, and room for `think` to work in.
FACT_COUNT, ACTION_COUNT, ACTIONS = 0, 1, 2
ACTION_TRAITS = ACTIONS + MAX_ACTIONS
FACTS = ACTION_TRAITS + MAX_ACTIONS * TRAITS
AWAKE_COUNT = FACTS + MAX_FACTS
AWAKE = AWAKE_COUNT + 1
SIGHT_SIZE = AWAKE + WIDE + 1

# A thought: both layers, and each action's score and chance.
SCORES = WIDE + NARROW
CHANCES = SCORES + MAX_ACTIONS
THOUGHT_SIZE = CHANCES + MAX_ACTIONS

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
    return aligned(network[0]), aligned(network[1]), aligned(network[2])


def read(path: Path) -> Network:
    with np.load(path) as file:
        facts, second, traits = (file[name].astype(np.float32) for name in file.files)
    return copy_of((facts, second, traits))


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
        at = ACTION_TRAITS + place * TRAITS
        row = load(traits, sight[at] * NARROW)
        for number in range(1, TRAITS):
            row += load(traits, sight[at + number] * NARROW)
        score = thought[SCORES + place] = total(row * load(thought, WIDE))
        if score > thought[SCORES + best]:
            best = place
    return best


@inlined
def _sum_facts(facts: Floats, sight: Ints, thought: Floats) -> None:
    end = FACTS + sight[FACT_COUNT]
    whole = end - sight[FACT_COUNT] % 4
    # Four rows at a time, here and below. Another order would round, and so learn, differently.
    for half in range(0, WIDE, ROW):
        wide = filled(0)
        for at in range(FACTS, whole, 4):
            four = load(facts, sight[at] * WIDE + half)
            for number in range(1, 4):
                four += load(facts, sight[at + number] * WIDE + half)
            wide += four
        for at in range(whole, end):
            wide += load(facts, sight[at] * WIDE + half)
        store(thought, half, wide)


@inlined
def _second_layer(second: Floats, sight: Ints, thought: Floats) -> None:
    narrow, end = load(second, WIDE * NARROW), AWAKE + sight[AWAKE_COUNT]
    whole = end - sight[AWAKE_COUNT] % 4
    for at in range(AWAKE, whole, 4):
        four = filled(thought[sight[at]]) * load(second, sight[at] * NARROW)
        for number in range(1, 4):
            unit = sight[at + number]
            four += filled(thought[unit]) * load(second, unit * NARROW)
        narrow += four
    for at in range(whole, end):
        narrow += filled(thought[sight[at]]) * load(second, sight[at] * NARROW)
    store(thought, WIDE, where_positive(narrow, narrow))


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
