from dataclasses import replace
from random import Random

import pytest

from engine.players import LEVELS, computer
from engine.trick_play.solver import exact_lead
from tests.engine.helpers import after, dealt, states
from tests.engine.players.test_compiled_rules import true_state

SOUND_LEVELS = pytest.mark.parametrize("level", ["normal", "hard"])


def moves(level, match, seeds=5):
    view = match.view(match.deciders[0])
    return [computer("briscola", level)(view, Random(seed)) for seed in range(seeds)]


def brute_force(match):
    """Seat 0's points less seat 1's, by trying every line through the engine's own rules."""
    if match.hand.outcome:
        return match.hand.points[0] - match.hand.points[1]
    seat = match.deciders[0]
    results = [brute_force(match.apply(seat, card)) for card in match.legal(seat)]
    return min(results) if seat else max(results)


def endgames(seeds):
    for seed in range(seeds):
        yield from (m for m in states("briscola", {}, seed) if m.deciders and not m.hand.stock)


def test_the_solver_agrees_with_brute_force():
    for match in endgames(60):
        assert exact_lead(true_state(match, match.view(match.hand.turn))) == brute_force(match)


def test_hard_is_exact_once_the_stock_is_gone():
    mattered = 0
    for match in endgames(60):
        seat = match.deciders[0]
        results = {card: brute_force(match.apply(seat, card)) for card in match.legal(seat)}
        assert results[moves("hard", match, 1)[0]] == (min if seat else max)(results.values())
        mattered += len(set(results.values())) > 1
    assert mattered > 50


@SOUND_LEVELS
def test_it_leads_a_liscio(level):
    match = dealt("briscola", ["Ah 4s 3d", "2h 5h 6h"], "7d")
    assert set(moves(level, match)) == {"4s"}


@SOUND_LEVELS
def test_it_saves_a_trump_for_a_carico(level):
    match = dealt("briscola", ["Ah 4h 5h", "Jd 2s 5c"], "7d")
    assert set(moves(level, after(match, "Ah"))) == {"Jd"}
    assert "Jd" not in moves(level, after(match, "4h"))


@SOUND_LEVELS
def test_it_loads_its_partners_trick(level):
    match = dealt("briscola", ["2h 4h 5h", "Kd 6h 7h", "2s 4s 5s", "Ac 4c 2d"], "7d")
    assert set(moves(level, after(match, "2h Kd 2s"))) == {"Ac"}


@SOUND_LEVELS
def test_it_adds_a_carico_for_a_partner_who_signs_the_asso(level):
    match = dealt("briscola", ["Ah 4h 5h", "Ac 4c 5s", "2s 4s 6s", "Ad 6h 7h"], "7d")
    assert set(moves(level, after(match, "Ah"))) == {"Ac"}


def test_normal_knows_nothing_of_its_partners_cards_without_signals():
    hands = ["3d 4h 5h", "Ac 4c 5s", "2s 4s 6s", "Ad 6h 7h"]
    signed, unsigned = (dealt("briscola", hands, "7d", signals=on) for on in (True, False))
    assert set(moves("normal", after(signed, "3d"))) == {"Ac"}
    assert "Ac" not in moves("normal", after(unsigned, "3d"))


def test_normal_loses_a_cheap_trick_to_draw_the_turned_asso():
    match = after(dealt("briscola", ["2h 4s 5s", "Jh 4c 5c"], "Ad"), "2h")
    last_draw = replace(match.view(1), stock=2)
    assert moves("normal", match, 1) == ["Jh"]
    assert computer("briscola", "normal")(last_draw, Random(0)) != "Jh"


@pytest.mark.parametrize("level", LEVELS)
def test_it_counts_points_for_itself_when_the_table_shows_none(level):
    choose = computer("briscola", level)
    for match in list(states("briscola", {}, 4))[20:36]:
        view = match.view(match.deciders[0])
        assert choose(replace(view, running_points=None), Random(1)) == choose(view, Random(1))


def test_easy_is_sensible_but_sometimes_loose():
    played = moves("easy", after(dealt("briscola", ["Ah 4h 5h", "Jd 2s 5c"], "7d"), "Ah"), 100)
    assert 70 < played.count("Jd") < 100
