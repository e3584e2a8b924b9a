"""Measures what the review teaches: `python -m tests.benchmarks.coach GAME`.

It plants plain blunders in Normal's play and counts those that are named, counts the mistakes
that it finds in Hard's play, and the share of Easy's and Normal's that get a specific reason.
It fails if a target is missed.
"""

import argparse
import sys
from collections import Counter
from random import Random

from engine.games import GAMES
from engine.players import computer
from engine.review.decisions import decisions_of, judge
from engine.review.reasons import BETTER_CHANCES
from tests.engine.helpers import states
from tests.engine.review.blunders import planted

LEAST_FOUND, MOST_FLAGGED, LEAST_SPECIFIC = 0.98, 0.01, 0.8


def share_found(game, options, seeds):
    tried, found = Counter(), Counter()
    for seed in seeds:
        for kind, view, action in planted(game, options, seed, computer(game, "normal")):
            tried[kind] += 1
            found[kind] += bool(judge(view, action, Random(seed)).better)
    for kind in tried:
        print(f"  {kind}: {found[kind]} of {tried[kind]}")
    return share("Planted blunders found", found.total(), tried.total())


def verdicts(game, options, seeds, level):
    """Of every seat, all having that level."""
    for seed in seeds:
        *_, match = states(game, options, seed, computer(game, level))
        for seat in range(match.players):
            yield from (decision.verdict for decision in decisions_of(match, seat))


def reasons_in(judged):
    return Counter(verdict.reason.key for verdict in judged if verdict.better)


def share(name, part, whole):
    print(f"{name}: {part} of {whole} ({part / max(1, whole):.1%})", flush=True)
    return part / max(1, whole)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--players", type=int)
    parser.add_argument("--matches", type=int, default=20)
    parser.add_argument("--seed", type=int, default=9001)
    given = parser.parse_args()
    game, seeds = given.game, range(given.seed, given.seed + given.matches)
    options = {"players": given.players or GAMES[game].sizes[0]}

    found = share_found(game, options, seeds)
    hards = list(verdicts(game, options, seeds, "hard"))
    print(" ", dict(reasons_in(hards)))
    flagged = share("Hard's decisions flagged", reasons_in(hards).total(), len(hards))
    reasons = reasons_in(verdicts(game, options, seeds, "easy"))
    reasons += reasons_in(verdicts(game, options, seeds, "normal"))
    print(" ", dict(reasons.most_common()))
    explained = reasons.total() - reasons[BETTER_CHANCES.key]
    specific = share("Easy's and Normal's mistakes with a reason", explained, reasons.total())
    sys.exit(found < LEAST_FOUND or flagged >= MOST_FLAGGED or specific < LEAST_SPECIFIC)


if __name__ == "__main__":
    main()
