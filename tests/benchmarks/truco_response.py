"""How often the exact best response beats Hard in Truco for two.

    python -m tests.benchmarks.truco_response --matches 100 --seed 7001

The response plays real matches against the real Hard. Counting its wins is noisy, so the figure
adds up what each hand was expected to do to its chance of the match, and takes out the luck of its
own cards. Both corrections average nothing, whatever the table of match chances holds.
"""

from argparse import ArgumentParser
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from engine import new_match
from engine.compiled import seed_thread
from engine.network import WEIGHTS, read
from engine.training import response
from engine.training.match_chances import match_chances
from engine.truco import fast, hard

OPTIONS = {"players": 2}


class Hand(NamedTuple):
    match: int
    gain: float  # expected, in the response's chance of the match
    luck: np.ndarray  # what it was dealt, less the average deal, times what a Truco swings here


class Figure(NamedTuple):
    expected: float
    margin: float  # half of the 95% interval
    won: float


def measure(network, matches, seed, table_hands=10_000):
    seed_thread(seed)
    chances, tree = match_chances(network, OPTIONS, table_hands), response.new_tree()
    hands, starts, wins = [], [], 0
    for number in range(matches):
        # The deals have a generator of their own, so that two networks meet the same ones.
        dealer, rng = Random(f"{seed} {number} deals"), Random(f"{seed} {number} hard")
        match, seat = new_match("truco", **OPTIONS), number % 2
        while not match.over:
            match = match.deal(match.shuffle(dealer))
            view = match.view(seat)
            state, ours, theirs = hard.state_of(view), view.score[seat], view.score[1 - seat]
            before = chances[int(view.leader == seat), ours, theirs]
            if view.hand_number == 1:
                starts.append(before)
            gain = response.solve(tree, network, state, seat, chances) - before
            swing = chances[0, min(ours + 3, 12), theirs] - chances[0, ours, min(theirs + 3, 12)]
            hands.append(Hand(number, gain, swing * luck_of(state, seat)))
            match = play_hand(match, seat, tree, network, rng)
        wins += seat in match.winners
    numbers, gains, lucks = map(np.array, zip(*hands, strict=True))
    worth_of_luck = np.linalg.lstsq(lucks, gains - gains.mean(), rcond=1e-6)[0]
    shares = starts + np.bincount(numbers, gains - lucks @ worth_of_luck)
    return Figure(shares.mean(), 1.96 * shares.std(ddof=1) / sqrt(matches), wins / matches)


def play_hand(match, seat, tree, network, rng):
    node = response.ROOT
    while not (match.over or match.needs_deal):
        view = match.view(match.deciders[0])
        level = fast.levels(view.variant, view.manilhas)
        children = range(*tree.nodes[node, [response.FIRST_CHILD, response.END_CHILD]])
        child_of = {tree.nodes[child, response.ACTION]: child for child in children}
        if view.seat == seat:
            best = tree.nodes[tree.nodes[node, response.CHOSEN], response.ACTION]
            action = next(each for each in view.legal if hard.code_of(each, level) == best)
        else:
            mix = hard.strategy(view, network)
            action = rng.choices(list(mix), list(mix.values()))[0]
        node, match = child_of[hard.code_of(action, level)], match.apply(view.seat, action)
    return match


def luck_of(state, seat):
    holdings, chances = response.deals_from(state[fast.UNPLAYED])
    return marks(state[fast.HANDS + seat, None])[0] - chances @ marks(holdings)


def marks(holdings):
    """For each holding and level: whether it has one, two and three cards at least that strong."""
    counts = holdings[:, None] >> 3 * np.arange(fast.LEVELS - 1, 1, -1) & 7
    return np.hstack([counts.cumsum(axis=1) >= cards for cards in (1, 2, 3)])


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seed", type=int, default=7001)
    parser.add_argument("--weights", type=Path, default=WEIGHTS / "truco2.npz")
    asked = parser.parse_args()
    if asked.matches < 50:
        parser.error("--matches must be at least 50, to tell the luck of the cards from the rest")
    figure = measure(read(asked.weights), asked.matches, asked.seed)
    print(f"The exact response wins {100 * figure.expected:.1f} ± {100 * figure.margin:.1f}%")
    print(f"By a plain count it won {figure.won:.1%} of these {asked.matches} matches")


if __name__ == "__main__":
    main()
