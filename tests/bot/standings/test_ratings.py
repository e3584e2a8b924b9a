import pytest

from bot.standings.ratings import Skill, rated


def ratings(*places):
    return [skill.rating for skill in rated([Skill()] * len(places), range(len(places)), places)]


@pytest.mark.parametrize(
    "places", [(0, 0, 1, 2, 3), (0, 1, 1, 2, 3), (0, 1, 1, 1, 2), (0, 1, 2, 3, 3)]
)
def test_among_equals_a_better_place_never_gains_less(places):
    after = ratings(*places)
    assert after == sorted(after, reverse=True)
    assert len(set(after)) == len(set(places))


def test_a_shared_first_place_is_worth_between_first_and_second():
    first, second, *_ = ratings(0, 1, 2, 3, 4)
    assert second < ratings(0, 0, 1, 2, 3)[0] < first
