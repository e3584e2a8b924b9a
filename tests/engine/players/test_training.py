"""The learning rule itself, on a game small enough to know the answer to."""

from itertools import count

import numpy as np
import pytest

from engine import network
from engine.network import ACTION_COUNT, ACTIONS, CHANCES, FACT_COUNT, FACTS, SCORES
from engine.training import descent, league
from engine.training import learner as learning
from engine.training.__main__ import RECIPES, main


def pose(sight, fact):
    """One fact, and two actions that each have a trait of their own."""
    sight[FACT_COUNT], sight[FACTS], sight[ACTION_COUNT] = 1, fact, 2
    sight[network.ACTION_TRAITS :][: 2 * network.TRAITS] = np.repeat([0, 1], network.TRAITS)
    sight[ACTIONS:][:2] = 0, 1


def name_the_fact(learner, entropy):
    for fact in (0, 1) * 4:
        sight, thought = learner.sights[0, learning.ACTOR], learner.thoughts[0, learning.ACTOR]
        pose(sight, fact)
        network.think(learner.actor, sight, thought)
        network.weigh(sight, thought)
        learner.sights[0, learning.CRITIC] = sight
        learner.sights[0, learning.CRITIC, ACTION_COUNT] = 1
        choice = learning.draw(sight, thought)
        learner.moves[0] = choice, -1, 1
        learning.study(learner, 1, -1.0 if choice == fact else 1.0, entropy)


@pytest.fixture
def trained(monkeypatch, tmp_path):
    """Runs the training command on a small course, and reads what it wrote."""

    def run(flags="", play=name_the_fact):
        course = learning.Course(2, 2, 2, play, (0.02, 0.01))
        monkeypatch.setitem(RECIPES, "small", (2, [(lambda players: course, 300)]))
        main(["small", "--into", str(tmp_path), *flags.split()])
        return network.read(tmp_path / "small.npz")

    return run


@pytest.mark.slow
def test_it_learns_what_wins_and_a_seed_gives_the_same_weights(trained):
    actor = trained()
    assert all(map(np.array_equal, actor, trained()))
    assert not any(map(np.array_equal, actor, trained("--seed 2")))
    sight, thought = network.workspace()
    for fact in (0, 1):
        pose(sight, fact)
        network.think(actor, sight, thought)
        network.weigh(sight, thought)
        assert thought[CHANCES + fact] > 0.9


@pytest.mark.slow
def test_truco_goes_on_to_the_league_whose_rivals_change_what_it_learns(tmp_path, monkeypatch):
    def weights():
        main(["truco2", "--batches", "20", "--into", str(tmp_path)])
        return network.read(tmp_path / "truco2.npz")

    usual = weights()
    assert all(map(np.array_equal, usual, weights()))
    monkeypatch.setattr(league, "AGAINST_EACH", 0)
    assert not any(map(np.array_equal, usual, weights()))


@pytest.mark.slow
def test_truco_for_two_ends_against_the_exact_response(tmp_path, monkeypatch):
    def weights():
        main(["truco2", "--go-on", "--batches", "4", "--into", str(tmp_path)])
        return network.read(tmp_path / "truco2.npz")

    for name, few in {"WARM_UP": 1, "TABLE_HANDS": 20, "SOLVED": 1}.items():
        monkeypatch.setattr(descent, name, few)
    usual = weights()
    assert np.abs(usual[0] - network.shipped("truco2")[0]).max() < 0.02
    assert all(map(np.array_equal, usual, weights()))
    monkeypatch.setattr(descent, "WEIGHT", 0.0)
    assert not any(map(np.array_equal, usual, weights()))


def test_an_interrupted_run_writes_nothing(trained, tmp_path):
    batches = count()

    def play(learner, entropy):
        if next(batches) == 1500:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        trained("--batches 2000", play)
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--batches 0", "at least 1"), ("--seed -1", "from 0"), ("--into nowhere", "folder nowhere")],
)
def test_a_mistake_is_named_before_any_training(trained, capsys, flags, cause):
    with pytest.raises(SystemExit, match="2"):
        trained(flags, play=None)
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("name", RECIPES)
def test_the_shipped_weights_are_of_the_shape_that_training_makes(name):
    (players, courses), (facts, _, traits) = RECIPES[name], network.shipped(name)
    for course in (make(players) for make, _ in courses):
        assert (len(facts), len(traits)) == (course.facts, course.traits)


@pytest.mark.parametrize("fact_count", [1, 4, 7, 30])
def test_the_compiled_network_is_plain_matrix_arithmetic(fact_count):
    facts, second, traits = weights = network.shipped("briscola2")
    sight, thought = network.workspace()
    pose(sight, 0)
    chosen = np.random.default_rng(1).integers(len(facts), size=fact_count)
    sight[FACT_COUNT], sight[FACTS:][:fact_count] = fact_count, chosen
    best = network.think(weights, sight, thought)
    narrow = (facts[chosen].sum(axis=0).clip(0) @ second[:-1] + second[-1]).clip(0)
    expected = network.TRAITS * traits[:2] @ narrow
    assert thought[SCORES:][:2] == pytest.approx(expected, rel=1e-3, abs=1e-3)
    assert best == expected.argmax()
