from statistics import fmean

import pytest

from bot.standings.computers import computer_skill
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


@pytest.mark.parametrize(("game", "hards_win"), [("truco", 0.670), ("briscola", 0.634)])
def test_a_pair_is_rated_the_same_whichever_computers_it_plays(game, hards_win):
    """The pair plays like Normal; `hards_win` is two Hards' measured share against two Normals."""

    def after_100(level, wins):
        own, computer, course = Skill(), computer_skill(game, 4, level), []
        for match in range(100):
            won = int((match + 1) * wins) > int(match * wins)
            own = rated([own, computer] * 2, (0, 1, 0, 1), (not won, won))[0]
            course.append(own.rating)
        return fmean(course[-20:])  # the last result alone moves it by a dozen points

    assert abs(after_100("hard", 1 - hards_win) - after_100("normal", 0.5)) < 30


def test_a_size_that_was_not_fitted_keeps_a_sides_lead():
    def lead(game, players):
        return computer_skill(game, players, "hard").mu - computer_skill(game, players, "easy").mu

    assert lead("truco", 3) == lead("truco", 2)
    assert 3 * lead("truco", 6) == pytest.approx(2 * lead("truco", 4))
    known = [lead("truco", 2), lead("briscola", 2), lead("chiamata", 5)]
    assert lead("a new game", 2) == pytest.approx(fmean(known))
