"""Hard makes none of the plain mistakes, by a judge that finds each of them in random play."""

from collections import Counter
from itertools import islice
from random import Random

import numpy as np
import pytest

from engine.briscola.hard import imagine
from engine.compiled import seed_thread
from engine.players import LEVELS, computer
from engine.trick_play import fast
from tests.benchmarks.briscola_mistakes import EXCUSED, judge
from tests.engine.helpers import after, dealt, states
from tests.engine.test_briscola_variants import SIX, after_a_trick


def traps(game, options, seeds):
    """Positions of random play in which some move is a mistake, with the name of one."""
    for seed in range(seeds):
        for match in islice(states(game, options, seed), 80):
            if match.deciders:
                view = match.view(match.deciders[0])
                if view.players > 4 and len(view.hand) == 2:
                    continue  # too many deals to try here
                if found := {judge(view, card) for card in view.hand} - {None, EXCUSED}:
                    yield view, min(found)


@pytest.mark.parametrize(
    ("game", "options", "seeds"),
    [
        ("briscola", {"players": 2}, 12),
        ("briscola", {"players": 3, "swap": True}, 8),
        ("briscola", {"players": 4, "show_last": True}, 6),
        ("briscola", {"players": 6}, 4),
        ("chiamata", {}, 3),
    ],
    ids=str,
)
def test_hard_falls_into_no_trap(game, options, seeds):
    met = Counter()
    for view, trap in traps(game, options, seeds):
        met[trap] += 1
        assert judge(view, computer(game, "hard")(view, Random(1))) in (None, EXCUSED)
    assert len(met) >= 3


@pytest.mark.parametrize(
    ("cards", "led", "wrong", "mistake"),
    [
        ("As 4c 5d", "Ah", "As", "gives a carico"),
        ("Ks 4s 5d", "Ah", "Ks", "gives more points"),
        ("7d 4d As", "Ah", "7d", "spends a higher trump"),
    ],
)
def test_the_judge_names_a_waste(cards, led, wrong, mistake):
    view = after(dealt("briscola", [f"{led} 2h 4h", cards], "Jd"), led).view(1)
    assert judge(view, wrong).startswith(mistake)
    assert [card for card in view.hand if judge(view, card)] == [wrong]


def test_of_two_cards_that_end_alike_hard_gives_the_cheaper():
    views = (match.view(0) for match in states("briscola", {}, 133))
    view = next(
        view for view in views if view.hand == ("3h", "Qh", "4d") and view.legal and not view.stock
    )
    assert judge(view, "3h").startswith("gives more points")
    assert computer("briscola", "hard")(view, Random(1)) == "Qh"


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_swaps(level):
    view = after_a_trick("7c 7d", "Ac").view(0)
    swaps = [computer("briscola", level)(view, Random(seed)) for seed in range(20)].count("swap")
    assert swaps == 20 or (level == "easy" and swaps > 10)


@pytest.mark.parametrize(("level", "partner"), [("normal", 3), ("normal", 5), ("hard", 5)])
def test_one_of_six_loads_the_trick_only_if_a_partner_signs_the_asso(level, partner):
    hands = ["3c 4h 5h", "As 4s 5s", "6h 7h Jh", "4d 5d 6d", "6s 7s Js", "7d Jd Qd"]
    hands[partner] = "Ac" + hands[partner][2:]
    for signals in (True, False):
        view = after(dealt("briscola", hands, "7c", signals=signals), "3c").view(1)
        played = [computer("briscola", level)(view, Random(seed)) for seed in range(9)]
        assert (played.count("As") > 4) == signals


def test_signs_favour_neither_partner_in_the_imagined_deals():
    hands = [*SIX[:2], "3s 4d 5d", *SIX[3:]]
    view = dealt("briscola", hands, "7c").view(0)
    assert view.partner_signs == {2: ("carico",), 4: ("carico",)}
    seed_thread(1)
    carichi = np.bitwise_count(imagine(view, 8000) & fast.PLAIN_CARICHI).mean(axis=0)
    assert carichi[2] == pytest.approx(carichi[4], abs=0.02)
