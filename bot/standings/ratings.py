"""OpenSkill ratings, with a fixed one for each level of computer."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> float:
        """What players see: a cautious estimate, on a scale that starts at 1000."""
        return 1000 + 20 * (self.mu - 3 * self.sigma)


COMPUTERS = {"easy": Skill(20, 1), "normal": Skill(25, 1), "hard": Skill(30, 1)}


def rated(skills: Sequence[Skill], sides: Sequence[int], places: Sequence[int]) -> list[Skill]:
    """Each seat's skill after a match. `places` is by side: lower is better, equal is a draw."""
    teams = [[s for s, side in enumerate(sides) if side == team] for team in range(len(places))]
    before = [[_MODEL.rating(*skills[seat]) for seat in team] for team in teams]
    after = {
        seat: Skill(rating.mu, rating.sigma)
        for team, ratings in zip(teams, _MODEL.rate(before, ranks=list(places)), strict=True)
        for seat, rating in zip(team, ratings, strict=True)
    }
    return [after[seat] for seat in range(len(skills))]
