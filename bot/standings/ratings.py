"""OpenSkill ratings, with a fixed one for each level of computer."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

START = 1000
POINTS_A_MU = 40
SETTLED_AFTER = 10  # matches; a rating is provisional until then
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


COMPUTERS = {"easy": Skill(20, 1), "normal": Skill(25, 1), "hard": Skill(30, 1)}


def rated(skills: Sequence[Skill], sides: Sequence[int], places: Sequence[int]) -> list[Skill]:
    """Each seat's skill after a match. `places` is by side: lower is better, equal is a draw."""
    teams = [[s for s, side in enumerate(sides) if side == team] for team in range(len(places))]
    before = [[_MODEL.rating(*skills[seat]) for seat in team] for team in teams]
    ranks = [float(sum(other < place for other in places)) for place in places]
    after = {
        seat: Skill(rating.mu, rating.sigma)
        for team, ratings in zip(teams, _MODEL.rate(before, ranks=ranks), strict=True)
        for seat, rating in zip(team, ratings, strict=True)
    }
    return [after[seat] for seat in range(len(skills))]


def under_easy_ceiling(before: Skill, after: Skill) -> Skill:
    """As much of a gain against Easy computers as may be kept. A loss is kept whole."""
    if after.rating <= max(before.rating, EASY_CEILING):
        return after
    if before.rating >= EASY_CEILING:
        return before
    return Skill(after.mu - (after.rating - EASY_CEILING) / POINTS_A_MU, after.sigma)


def is_provisional(matches: int) -> bool:
    return matches < SETTLED_AFTER
