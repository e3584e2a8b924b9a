import json
from collections import Counter
from random import Random
from statistics import fmean

import pytest

from bot.standings import fitting
from bot.standings.computers import FITTED, SIGMA
from bot.standings.ratings import Skill, rated
from engine.arena import Contest, measure
from engine.game import sides_of
from engine.games import GAMES

WON, LOST = (0, 1), (1, 0)
# Odds of 2 to 1 between neighbouring levels.
SHARES = {("easy", "normal"): 1 / 3, ("normal", "hard"): 1 / 3, ("easy", "hard"): 1 / 5}


@pytest.mark.parametrize("players", [2, 4])
def test_fitted_ratings_give_a_person_the_same_rating_against_every_level(players):
    results = {pair: Counter({WON: share, LOST: 1 - share}) for pair, share in SHARES.items()}
    mus, sides, rng = fitting.fit(players, results), sides_of(players), Random(1)

    def career(level, share):
        person = Skill()
        for won in rng.sample([n < 90 * share for n in range(90)], 90):
            skills = [Skill(mus[level], SIGMA) if side else person for side in sides]
            person = rated(skills, sides, WON if won else LOST)[0]
        return person.rating

    shares = {"easy": 2 / 3, "normal": 1 / 2, "hard": 1 / 3}
    ratings = [fmean(career(*rival) for _ in range(10)) for rival in shares.items()]
    assert mus["easy"] == Skill().mu < mus["normal"] < mus["hard"]
    assert max(ratings) - min(ratings) < 30


def test_the_finishes_are_the_arenas_with_the_persons_side_first():
    contest = Contest("truco", {"players": 2}, "easy", "random", 1)
    finishes = fitting.finishes_of(contest, 20)
    assert finishes[WON] == 20 - finishes[LOST] == round(20 * measure(contest, 20).win_rate)


def test_the_command_rewrites_only_the_tables_asked_for(tmp_path, capsys):
    file = tmp_path / "computers.json"
    file.write_text('{"truco": {"4": {"easy": 1}}}')
    fitting.main(["truco", "--players", "2", "--matches", "6", "--file", str(file)])
    written = json.loads(file.read_text())["truco"]
    assert (written["4"], list(written["2"])) == ({"easy": 1}, ["easy", "normal", "hard"])
    assert "playing like normal against hard earns" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("truco --players 3", "a size"),
        ("--matches 0", "at least 1"),
        ("--file none", "cannot read"),
    ],
)
def test_a_mistake_is_named_before_any_match(capsys, flags, cause):
    with pytest.raises(SystemExit, match="2"):
        fitting.main(flags.split())
    assert cause in capsys.readouterr().err


def test_every_table_has_its_own_ratings_in_the_order_of_the_levels():
    fitted = json.loads(FITTED.read_text())
    for name, game in GAMES.items():
        for mus in (fitted[name][str(size)] for size in game.sizes):
            assert mus["easy"] < mus["normal"] < mus["hard"]
