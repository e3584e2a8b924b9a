"""What manners cost: `python -m tests.benchmarks.manners GAME LEVEL`.

Each team is Normal, in place of a person, beside a computer of that level. One of the two computers
has manners. It fails if that team's share of the matches is below a half, beyond its interval.
"""

import argparse
import sys

from engine.arena import Contest, measure
from engine.partners import politely
from engine.players import LEVELS, computer


def team(game, level, manners):
    def choose(view, rng):
        if view.seat < 2:
            return computer(game, "normal")(view, rng)
        return manners(view, computer(game, level)(view, rng))

    return choose


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["truco", "briscola"])
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=9001)
    given = parser.parse_args()
    polite = team(given.game, given.level, politely)
    blunt = team(given.game, given.level, lambda view, action: action)
    result = measure(Contest(given.game, {"players": 4}, polite, blunt, given.seed), given.matches)
    low, high = result.interval
    print(f"With manners: {result.win_rate:.1%} of {result.matches}, from {low:.1%} to {high:.1%}")
    sys.exit(high < 0.5)


if __name__ == "__main__":
    main()
