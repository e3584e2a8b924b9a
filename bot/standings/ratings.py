"""OpenSkill ratings."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from storage.boards import SETTLED_AFTER

START = 1000
POINTS_A_MU = 40
# About what a player of Easy's own strength is rated. Beating Easy all night shows no more.
EASY_CEILING = 1100

# A newcomer is taken to play like Easy. Luck decides many matches of cards, so people differ by
# less than the model's default spread.
_MODEL = PlackettLuce(mu=20, sigma=5, limit_sigma=True)


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """What players see. It is one sigma cautious: more would reward mere hours of play."""
        return round(START + POINTS_A_MU * (self.mu - self.sigma - _MODEL.mu + _MODEL.sigma))


def rated(skills: Sequence[Skill], sides: Sequence[int], places: Sequence[int]) -> list[Skill]:
    """Each seat's skill after a match. `places` is by side: lower is better, equal is a draw."""
    return list(_rated(tuple(skills), tuple(sides), tuple(places)))


@lru_cache(maxsize=32)  # each player of a match asks, for each board
def _rated(skills: Sequence[Skill], sides: Sequence[int], places: Sequence[int]) -> list[Skill]:
    teams = [[s for s, side in enumerate(sides) if side == team] for team in range(len(places))]
    # A tie is the mean of all ways to break it: in the model's own, a shared first place is worth
    # less than second place alone.
    orders = [
        o for o in permutations(range(len(teams))) if sorted(o, key=places.__getitem__) == list(o)
    ]
    outcomes: list[list[Skill]] = [[] for _ in skills]
    for order in orders:
        before = [[_MODEL.rating(*skills[seat]) for seat in teams[team]] for team in order]
        for team, ratings in zip(order, _MODEL.rate(before), strict=True):
            for seat, rating in zip(teams[team], ratings, strict=True):
                outcomes[seat].append(Skill(rating.mu, rating.sigma))
    return [Skill(*map(fmean, zip(*own, strict=True))) for own in outcomes]


def under_easy_ceiling(before: Skill, after: Skill) -> Skill:
    """As much of a gain against Easy computers as may be kept. A loss is kept whole."""
    if after.rating <= max(before.rating, EASY_CEILING):
        return after
    if before.rating >= EASY_CEILING:
        return before
    return Skill(after.mu - (after.rating - EASY_CEILING) / POINTS_A_MU, after.sigma)


def is_provisional(matches: int) -> bool:
    return matches < SETTLED_AFTER
