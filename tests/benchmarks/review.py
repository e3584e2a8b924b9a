"""Reviews matches between the levels: `python -m tests.benchmarks.review GAME`.

The levels take the seats in turn, so a table of four or more has them all. Each match has one
seat of each level reviewed. `endgames` in place of a game holds two-player Briscola to brute force.
"""

import argparse
from collections import defaultdict
from itertools import combinations
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from engine.games import GAMES
from engine.match import Match
from engine.players import LEVELS, computer
from engine.review.course import course_of
from engine.review.report import review_of
from tests.engine.review.endgames import endgame_choices

PLAYERS = ("random", *LEVELS)
LONGEST = {"truco": {"face_down": True}, "briscola": {"best_of": 5}, "chiamata": {"hands": 10}}


def played(game, options, levels, rng):
    match = Match.start(GAMES[game], options)
    while not match.over:
        if match.needs_deal:
            match = match.deal(match.shuffle(rng))
        seat = match.deciders[0]
        match = match.apply(seat, computer(game, levels[seat])(match.view(seat), rng))
    return match


def lineup(players, number, rng):
    """At a small table every level meets every other in turn: a loss depends on the opponent."""
    levels = [PLAYERS[(number * players + seat) % len(PLAYERS)] for seat in range(players)]
    if players < len(PLAYERS):
        groups = list(combinations(PLAYERS, players))
        levels = groups[number % len(groups)]
    return rng.sample(levels, players)


def check_endgames(matches):
    choices = list(endgame_choices(matches))
    thrown = [agrees for loss, agrees in choices if loss]
    sound = [agrees for loss, agrees in choices if not loss]
    print(f"Found {sum(thrown)} of {len(thrown)} thrown endgames, at their true cost.")
    print(f"Blamed {sound.count(False)} of {len(sound)} sound cards.")


def mean_and_margin(values, digits):
    margin = 1.96 * stdev(values) / sqrt(len(values))
    return f"{100 * fmean(values):.{digits}f} ± {100 * margin:.{digits}f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[*GAMES, "endgames"])
    parser.add_argument("--players", type=int)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seed", type=int, default=9001)
    parser.add_argument("--longest", action="store_true", help="the longest matches on offer")
    given = parser.parse_args()
    if given.game == "endgames":
        check_endgames(given.matches)
        return
    options = {"players": given.players or GAMES[given.game].sizes[0]}
    options |= LONGEST[given.game] if given.longest else {}
    # Compiles the code, or loads it, before any timing.
    review_of(played(given.game, options, ["normal"] * options["players"], Random(0)), 0)

    reviews, seconds = defaultdict(list), []
    for number in range(given.matches):
        rng = Random(f"{given.seed} {number}")
        levels = lineup(options["players"], number, rng)
        match, began = played(given.game, options, levels, rng), process_time()
        course, shared = course_of(match), process_time() - began
        for level in dict.fromkeys(levels):
            began = process_time()
            reviews[level].append(review_of(match, levels.index(level), course))
            seconds.append(shared + process_time() - began)

    print("In points of the chance of winning, with 95% margins.")
    for level in PLAYERS:
        own = reviews[level]
        decisions = sum(len(review.decisions) for review in own)
        mistakes = sum(len(review.mistakes) for review in own)
        print(
            f"{level:>6}: loss {mean_and_margin([review.loss for review in own], 2)},",
            f"luck {mean_and_margin([review.luck for review in own], 1)},",
            f"{mistakes} mistakes in {decisions} decisions ({mistakes / decisions:.1%}),",
            f"{len(own)} seats",
        )
    print(f"A seat took {fmean(seconds):.2f} s of one core, and {max(seconds):.2f} s at worst.")


if __name__ == "__main__":
    main()
