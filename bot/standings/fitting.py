"""`python -m bot.standings.fitting [GAME]` fits the computers' ratings to matches in the arena.

Easy and Normal stand in for people. The right gap between two levels is the one at which the weaker
neither gains nor loses rating, on average, by playing the stronger.
"""

import json
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Mapping
from math import ceil
from pathlib import Path

import numpy as np

from bot.standings.computers import FITTED, SIGMA
from bot.standings.ratings import Skill, rated
from engine.arena import Contest, play_match
from engine.game import sides_of
from engine.games import GAMES
from engine.players import LEVELS

# How often the sides finished in each order, the person's side first.
Finishes = Counter[tuple[int, ...]]
Results = Mapping[tuple[str, str], Finishes]  # by the person's level and the computers'

PAIRINGS = [(person, rival) for n, person in enumerate(LEVELS[:2]) for rival in LEVELS[n:]]
_USUAL_SIGMA = 2.5  # a person's, after some fifty matches
_WIDEST_GAP = 40.0
_CAREER = 100  # matches


def finishes_of(contest: Contest, matches: int) -> Finishes:
    finishes, sides = Finishes(), contest.matches_a_round
    for number in range(ceil(matches / sides)):
        for side in range(sides):
            match, _ = play_match(contest, number, side)
            score = match.deciding_score or match.score
            places = [sum(other > points for other in score) for points in score]
            finishes[places.pop(side), *sorted(places)] += 1
    return finishes


def after_a_match(person: Skill, rival: float, players: int, finishes: Finishes) -> Skill:
    """The person's skill on average; a partner is as good as they are."""
    sides = sides_of(players)
    skills = [Skill(rival, SIGMA) if side else person for side in sides]
    after = [rated(skills, sides, places)[0] for places in finishes]
    return Skill(*map(float, np.average(after, axis=0, weights=list(finishes.values()))))


def gap(players: int, finishes: Finishes) -> float:
    person, low, high = Skill(sigma=_USUAL_SIGMA), -_WIDEST_GAP, _WIDEST_GAP
    while high - low > 0.01:
        middle = (low + high) / 2
        gains = after_a_match(person, person.mu + middle, players, finishes).mu > person.mu
        low, high = (low, middle) if gains else (middle, high)
    return low


def fit(players: int, results: Results) -> dict[str, float]:
    """Each level's μ, by least squares over the gaps, with Easy held at a newcomer's."""
    unequal = [(person, rival) for person, rival in results if person != rival]
    terms = [[(level == b) - (level == a) for level in LEVELS[1:]] for a, b in unequal]
    leads = np.linalg.lstsq(terms, [gap(players, results[pairing]) for pairing in unequal])[0]
    mus = (round(Skill().mu + float(lead), 1) for lead in (0, *leads))
    return dict(zip(LEVELS, mus, strict=True))


def rating_earned(rival: float, players: int, finishes: Finishes) -> int:
    """By a newcomer, over a career of average matches."""
    person = Skill()
    for _ in range(_CAREER):
        person = after_a_match(person, rival, players, finishes)
    return person.rating


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(
        prog="python -m bot.standings.fitting", description="Fits the computers' ratings."
    )
    parser.add_argument("game", nargs="?", choices=GAMES, help="default: all")
    parser.add_argument("--players", type=int, help="default: every size of table")
    parser.add_argument("--matches", type=int, default=2400, help="of each pairing of levels")
    parser.add_argument("--seed", type=int, default=7001)
    parser.add_argument("--file", type=Path, default=FITTED, help="the ratings to update")
    asked = parser.parse_args(arguments)
    tables = [
        (name, size)
        for name, game in GAMES.items()
        for size in sorted(game.sizes)
        if asked.game in (None, name) and asked.players in (None, size)
    ]
    if not tables or asked.matches < 1:
        parser.error("--players must be a size that the game has, and --matches at least 1")
    try:
        fitted = json.loads(asked.file.read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        parser.error(f"cannot read {asked.file}: {error}")
    for game, players in tables:
        results = {
            pairing: finishes_of(
                Contest(game, {"players": players}, *pairing, asked.seed), asked.matches
            )
            for pairing in PAIRINGS
        }
        mus = fitted.setdefault(game, {})[str(players)] = fit(players, results)
        asked.file.write_text(json.dumps(fitted, indent=2) + "\n", encoding="utf-8")
        print(f"{game} for {players}:", ", ".join(f"{level} {mu}" for level, mu in mus.items()))
        for (person, rival), finishes in results.items():
            rating = rating_earned(mus[rival], players, finishes)
            print(f"  playing like {person} against {rival} earns {rating}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
