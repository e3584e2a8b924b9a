"""What holds for every level in every game and option."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from engine.arena import Contest, measure
from engine.network import WEIGHTS
from engine.players import LEVELS, computer, warm_up
from tests.engine.helpers import dealt, every_setup, states
from tests.engine.test_properties import with_unseen_cards_swapped

TABLES = [
    ("truco", {"players": 4, "eleven": True, "face_down": True}),
    ("truco", {"players": 2}),
    ("truco", {"mineiro": True, "clean_deck": True, "eleven": True, "signs": True}),
    ("briscola", {"players": 2}),
    ("briscola", {"players": 3, "swap": True}),
    ("briscola", {"players": 4}),
    ("briscola", {"players": 6, "show_last": True, "swap": True}),
    ("chiamata", {}),
]
EVERY_LEVEL = pytest.mark.parametrize("level", LEVELS)
EVERY_TABLE = pytest.mark.parametrize(("game", "options"), TABLES, ids=str)


def open_states(game, options, seed):
    return (match for match in states(game, options, seed) if match.deciders)


@EVERY_LEVEL
@pytest.mark.parametrize(("game", "options"), list(every_setup()), ids=str)
def test_no_illegal_move_among_wild_players(game, options, level):
    """Random play leads to positions that a computer would never bring about itself."""
    choose, rng = computer(game, level), Random(1)
    for match in islice(open_states(game, options, f"0{options}"), 150):
        if rng.random() < 0.25:
            for seat in match.deciders:
                assert choose(match.view(seat), rng) in match.legal(seat)


@EVERY_LEVEL
@EVERY_TABLE
def test_computers_alone_finish_a_match(game, options, level):
    *_, last = islice(states(game, options, 3, computer(game, level)), 2000)
    assert last.over


@EVERY_LEVEL
def test_the_iron_hand_is_played_unseen(level):
    hands = ["4c 5c 6c", "4d 5d 6d"]
    view = dealt("truco", hands, "Kc", score=(11, 11), eleven=True).view(0)
    assert computer("truco", level)(view, Random(1)) in ("pick:0", "pick:1", "pick:2")


@EVERY_LEVEL
@EVERY_TABLE
def test_shuffling_the_unseen_cards_changes_no_move(game, options, level):
    choose, rng, compared = computer(game, level), Random(5), 0
    for seed in range(2):
        for match in islice(open_states(game, options, seed), 0, 60, 4):
            seat = match.deciders[-1]
            view = match.view(seat)
            other = with_unseen_cards_swapped(match, seat, rng)
            other_view = other.view(seat)
            if game == "briscola":
                other_view = replace(other_view, partner_signs=view.partner_signs)  # told by rule
            if game == "truco":
                other_view = replace(other_view, sign=view.sign)
            assert choose(view, Random(seed)) == choose(other_view, Random(seed))
            compared += other.hand.cards != match.hand.cards
    assert compared >= 5


@EVERY_TABLE
def test_hard_moves_alike_in_any_thread_and_order(game, options):
    choose = computer(game, "hard")
    views = [match.view(match.deciders[0]) for match in islice(open_states(game, options, 2), 24)]
    alone = [choose(view, Random(9)) for view in views]
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(lambda view: choose(view, Random(9)), reversed(views)))
    assert together == alone[::-1]


@pytest.mark.parametrize(
    ("game", "options", "level", "matches", "at_least"),
    [
        ("truco", {}, "easy", 40, 0.6),
        ("truco", {}, "normal", 40, 0.75),
        ("truco", {}, "hard", 40, 0.75),
        ("truco", {"players": 2}, "hard", 40, 0.75),
        ("briscola", {}, "easy", 60, 0.6),
        ("briscola", {}, "normal", 40, 0.75),
        ("briscola", {"players": 3}, "normal", 45, 0.55),
        ("briscola", {"players": 4}, "normal", 60, 0.7),
        ("briscola", {"players": 6}, "normal", 60, 0.65),
    ],
    ids=str,
)
def test_it_beats_random_play(game, options, level, matches, at_least):
    assert measure(Contest(game, options, level, "random", 1), matches).win_rate > at_least


def test_easy_and_normal_do_not_load_numba():
    script = """
import sys, engine, engine.arena, engine.players as players
from engine.games import GAMES
for game in GAMES:
    players.computer(game, "easy"), players.computer(game, "normal")
sys.exit("numba" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_nothing_is_left_to_compile_after_warming_up():
    script = """
from itertools import islice
from numba.core.dispatcher import Dispatcher
import gc, sys
from engine.players import computer, warm_up
from tests.engine.helpers import states

def versions():
    return sum(len(f.signatures) for f in gc.get_objects() if issubclass(type(f), Dispatcher))

warm_up()
ready = versions()
for game, options in eval(sys.argv[1]):
    list(islice(states(game, options, 1, computer(game, "hard")), 60))
sys.exit(versions() - ready)
"""
    warm_up()  # fills the cache for the other process
    run = subprocess.run([sys.executable, "-c", script, repr(TABLES)], check=False)
    assert run.returncode == 0


def test_the_learnt_files_fit_in_five_megabytes():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) <= 5_000_000
