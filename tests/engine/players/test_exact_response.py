"""The exact response to Truco's Hard, against brute force by the real rules and the real Hard."""

from collections import defaultdict
from itertools import combinations

import numpy as np
import pytest

from engine.compiled import seed_thread
from engine.network import copy_of, shipped
from engine.training import exact_lessons, response
from engine.training.learner import Learner
from engine.training.match_chances import match_chances
from engine.truco import fast, hard
from engine.truco.odds import MATCH_CHANCES
from tests.engine.helpers import dealt

HARD, VIRA = shipped("truco2"), "Kc"
# Any table will do, so long as the lead and both scores count in it.
CHANCES = np.array([share * MATCH_CHANCES[0, 0, :13, :13].astype(float) for share in (1, 0.9)])


@pytest.fixture(scope="module")
def tree():
    return response.new_tree()


def brute_force(worlds, seat):
    """`worlds` are the matches that `seat` cannot tell apart, each with its chance."""
    match = worlds[0][0]
    if match.over or match.needs_deal:
        ours, theirs = (min(match.score[side], 12) for side in (seat, 1 - seat))
        leads_next = match.view(seat).leader != seat
        return sum(chance for _, chance in worlds) * CHANCES[int(leads_next), ours, theirs]
    if match.deciders == (seat,):
        return max(
            brute_force([(world.apply(seat, action), chance) for world, chance in worlds], seat)
            for action in match.legal(seat)
        )
    seen = defaultdict(list)
    for world, chance in worlds:
        view = world.view(1 - seat)
        for action, share in hard.strategy(view).items():
            after = world.apply(1 - seat, action)
            seen[view.strength.get(action, action)].append((after, chance * share))
    return sum(brute_force(alike, seat) for alike in seen.values())


@pytest.mark.parametrize(
    ("seat", "mine", "heap", "table"),
    [
        (0, "3c 5c 5h", "5d Qd Qh As", {"score": (4, 7)}),
        (1, "Ah 2c 6c", "2d 2h 4d Ac", {"score": (2, 0), "mineiro": True}),
        (0, "2c Jc 7c", "7d 7s 2d 3d Ad", {"score": (11, 8), "eleven": True}),
        (0, "2c Jc 7c", "7d 7s 2d 3d Ad", {"score": (5, 11), "eleven": True}),
    ],
)
@pytest.mark.slow
def test_it_wins_what_brute_force_wins_when_hard_is_dealt_from_a_few_cards(
    tree, monkeypatch, seat, mine, heap, table
):
    vira, deals = None if "mineiro" in table else VIRA, list(combinations(heap.split(), 3))
    hands = [[" ".join(cards), mine] if seat else [mine, " ".join(cards)] for cards in deals]
    worlds = [(dealt("truco", both, vira, **table), 1 / len(deals)) for both in hands]
    view = worlds[0][0].view(seat)
    few = response.deals_from(fast.set_of(heap.split(), fast.levels(view.variant, view.manilhas)))
    monkeypatch.setattr(response, "deals_from", lambda cards: few)
    exact = response.solve(tree, HARD, hard.state_of(view), seat, CHANCES)
    assert exact == pytest.approx(brute_force(worlds, seat), abs=1e-6)


def position(**table):
    return hard.state_of(dealt("truco", ["Ac Qh 5c", "7d 4d 3d"], VIRA, **table).view(0))


@pytest.mark.slow
def test_hard_may_hold_any_card_but_the_vira_and_the_responders(tree):
    response.solve(tree, HARD, position(score=(11, 0), eleven=True), 0, CHANCES)
    root = slice(tree.nodes[response.ROOT, response.END])
    counts = tree.holdings[root, None] >> 3 * np.arange(1, fast.LEVELS) & 7
    out = [4, 3, 4, 4, 3, 4, 3, 4, 4, 1, 1, 1]  # 4 to K, 2, 3, and three of the manilhas
    held = tree.weights[root] @ counts
    assert held[held > 0] == pytest.approx(np.array(out) * 3 / 36)


@pytest.mark.slow
def test_a_face_down_table_is_refused(tree):
    with pytest.raises(ValueError, match="without face-down"):
        response.solve(tree, HARD, position(face_down=True), 0, CHANCES)


@pytest.mark.slow
def test_the_lessons_are_the_slope_of_what_the_response_wins(tree):
    state, slopes = position(score=(9, 6)), copy_of([0 * layer for layer in HARD])
    learner = Learner(HARD, HARD, slopes, slopes, *[tree.sight] * 3, np.zeros_like(tree.thought))
    before = response.solve(tree, HARD, state, 0, CHANCES)
    seed_thread(1)
    for _ in range(20):
        exact_lessons.study(learner, tree, 1.0, 0.0, 1 / 20)
    squared = sum(float((slope**2).sum()) for slope in slopes)
    step = np.float32(1e-3 / squared)
    moved = copy_of([layer + step * slope for layer, slope in zip(HARD, slopes, strict=True)])
    assert before - response.solve(tree, moved, state, 0, CHANCES) == pytest.approx(1e-3, rel=0.3)


@pytest.mark.slow
def test_a_score_is_worth_to_one_what_it_costs_the_other():
    seed_thread(1)
    follows, leads = match_chances(HARD, {"players": 2, "eleven": True}, 100)[:, :12, :12]
    assert leads + follows.T == pytest.approx(1)
    assert leads[0, 9] < 0.25 < leads[0, 0] < 0.75 < leads[9, 0]
