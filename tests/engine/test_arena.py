import json
import sys
from random import Random

import pytest
import typer
from typer.testing import CliRunner

from bot.base.errors import UserError
from bot.cli.arena import arena
from engine import arena as engine_arena
from engine.arena import Contest, interval, measure

OUTSIDER = """
def first_choice():
    return lambda view, rng: view.legal[0]

def eleven_only():
    return lambda view, rng: view.legal[0] if view.options["eleven"] else None

def cheat():
    return lambda view, rng: "Zz"

def crash():
    return lambda view, rng: 1 / 0

def no_player():
    return 3
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command, in a working folder that holds an outside player."""
    (tmp_path / "outsider.py").write_text(OUTSIDER)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    app = typer.Typer()
    app.command()(arena)
    return lambda line: CliRunner().invoke(app, line.split(), catch_exceptions=False)


def test_json_has_the_promised_fields_and_progress_goes_to_stderr(run):
    result = run("briscola normal random --players 4 --matches 19 --jobs 1 --json")
    report = json.loads(result.stdout)
    assert set(report) == {"matches", "win_rate", "interval", "ms_per_move"}
    assert report["matches"] == 20
    assert report["interval"][0] < report["win_rate"] <= report["interval"][1]
    assert 0 < report["ms_per_move"]["mean"] <= report["ms_per_move"]["worst"]
    assert result.stderr.splitlines()[-1] == "20 of 20 matches"


def test_a_seed_gives_one_result_whatever_the_workers(run):
    def result(flags):
        report = json.loads(run(f"truco easy outsider:first_choice --json {flags}").stdout)
        return report["win_rate"], report["interval"]

    alone = result("--matches 40 --seed 3 --jobs 1")
    assert result("--matches 40 --seed 3 --jobs 2") == alone
    assert result("--matches 40 --seed 4 --jobs 1") != alone


def test_house_rules_reach_the_players(run):
    result = run("truco outsider:eleven_only random --matches 2 --option eleven=true")
    assert "of 2 truco matches against random" in result.stdout


@pytest.mark.parametrize(
    ("game", "options", "even"),
    [("truco", {}, 0.5), ("briscola", {"players": 4}, 0.5), ("chiamata", {}, 0.2)],
)
def test_duplicate_deals_leave_a_player_exactly_level_with_itself(game, options, even):
    result = measure(Contest(game, options, "easy", "easy", 1), 30)
    assert result.win_rate == pytest.approx(even)
    assert result.interval[0] < even < result.interval[1]


def test_a_holds_each_seat_of_one_deal_in_turn(monkeypatch):
    openings = []

    def load(name, game):
        def choose(view, rng):
            if name == "a" and view.hand_number == 1 and not view.tricks and view.called:
                openings.append((view.seat, view.hand))
            return view.legal[view.auction.best is None]

        return choose

    monkeypatch.setattr(engine_arena, "load", load)
    measure(Contest("chiamata", {}, "a", "b", 1), 5)
    assert [seat for seat, _ in openings] == [0, 1, 2, 3, 4]
    assert len({card for _, hand in openings for card in hand}) == 40


def test_the_interval_holds_the_truth_about_95_times_in_100():
    rng, held = Random(1), 0
    for _ in range(400):
        low, high = interval(rng.choices([0, 0.5, 1], [1, 6, 3], k=60))
        held += low <= 0.6 <= high
    assert 370 <= held <= 394


def test_a_clean_sweep_of_a_few_matches_is_not_certainty():
    low, high = interval([1.0] * 5)
    assert low < 0.7 and high == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("poker easy easy", "game must be"),
        ("truco genius easy", "'genius' must be"),
        ("truco easy nowhere:player", "nowhere"),
        ("truco easy outsider:missing", "missing"),
        ("truco easy outsider:no_player", "must return a function"),
        ("truco easy outsider:cheat --jobs 1", "'Zz'"),
        ("truco easy outsider:crash --jobs 2", "ZeroDivisionError"),
        ("truco easy easy --players 3", "players"),
        ("truco easy easy --matches 0", "--matches"),
        ("truco easy easy --jobs 0", "--jobs"),
        ("truco easy easy --option eleven", "NAME=true"),
        ("truco easy easy --option game=1", "not an option"),
        ("briscola easy easy --option eleven=true", "no option 'eleven'"),
    ],
)
def test_a_mistake_is_one_line_that_names_its_cause(run, line, cause):
    with pytest.raises(UserError, match=cause) as mistake:
        run(line)
    assert "\n" not in str(mistake.value)
