"""The computers' fixed ratings, by game, number of players and level."""

import json
from functools import cache
from pathlib import Path
from statistics import fmean

from bot.standings.ratings import Skill
from engine.game import sides_of

FITTED = Path(__file__).with_name("computers.json")
SIGMA = 1


@cache
def computer_skill(game: str, players: int, level: str) -> Skill:
    """A size that was not fitted borrows from the nearest; a game, from the mean of the others."""
    fitted: dict[str, dict[str, dict[str, float]]] = json.loads(FITTED.read_text(encoding="utf-8"))
    games = [fitted[game]] if game in fitted else fitted.values()
    return Skill(fmean(_from_nearest(sizes, players, level) for sizes in games), SIGMA)


def _from_nearest(sizes: dict[str, dict[str, float]], players: int, level: str) -> float:
    def distance(size: int) -> tuple[int, int]:
        return abs(_seats_a_side(size) - _seats_a_side(players)), abs(size - players)

    nearest = min(map(int, sizes), key=distance)
    # A side's ratings are summed, so its lead over a newcomer is shared among its seats.
    lead = (sizes[str(nearest)][level] - Skill().mu) * _seats_a_side(nearest)
    return Skill().mu + lead / _seats_a_side(players)


def _seats_a_side(players: int) -> int:
    return sides_of(players).count(0)
