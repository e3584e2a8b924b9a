"""Every reason is true of its position, and a plain blunder is named at any score."""

import re
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

import engine
from bot.base.words import ENGLISH
from engine.players import computer
from engine.review.decisions import judge
from engine.review.reasons import BEST_CHANCES, BETTER_CHANCES, Reason, fault, merit
from engine.truco.hard import strategy
from tests.bot.locales.catalogue import messages
from tests.engine.helpers import after, dealt, states
from tests.engine.review.blunders import planted
from tests.engine.review.claims import IN_A_TRICK, IN_TRUCO, TrickMoment, TrucoMoment

TRUCO = [
    {"players": 2},
    {"players": 2, "face_down": True, "eleven": True, "clean_deck": True},
    {"players": 4, "signs": True, "eleven": True, "face_down": True},
    {"players": 4, "mineiro": True},
]
TRICK_GAMES = [
    *(("briscola", {"players": n, "swap": True, "show_last": n == 6}) for n in (2, 3, 4, 6)),
    ("chiamata", {}),
]


def reasons_given(game, options, seed, rng):
    """For pairs of moves all through a match, sensible or not: the reason, and its moment."""
    easy, moment = computer(game, "easy"), TrucoMoment if game == "truco" else TrickMoment
    for match in states(game, options, seed, easy if seed % 3 else None):
        for seat in match.deciders:
            view = match.view(seat)
            moves = rng.sample(view.legal, min(len(view.legal), 4))
            for played, better in permutations(moves, 2):
                reason = fault(view, played, better)
                yield f"reason-{reason.key}", reason, moment(match, seat, played, better, reason)
            for move in moves:
                reason = merit(view, move)
                yield f"merit-{reason.key}", reason, moment(match, seat, move, move, reason)


@pytest.mark.parametrize(
    ("claims", "tables", "seeds"),
    [(IN_TRUCO, [("truco", o) for o in TRUCO], 12), (IN_A_TRICK, TRICK_GAMES, 3)],
    ids=["truco", "briscola and chiamata"],
)
def test_every_reason_is_true_of_its_position_and_has_what_its_sentence_needs(
    claims, tables, seeds
):
    met, rng = set(), Random(0)
    for game, options, seed in ((*table, seed) for table in tables for seed in range(seeds)):
        for message, reason, moment in reasons_given(game, options, seed, rng):
            if reason in (BETTER_CHANCES, BEST_CHANCES):
                continue
            met.add(reason.key)
            assert claims[reason.key](moment), (reason, moment.played, moment.better, moment.view)
            needs = messages(ENGLISH)[message.replace("_", "-")].variables
            assert reason.card or "card" not in needs
    assert met == claims.keys()


def test_no_reason_lacks_a_claim():
    sources = (path.read_text() for path in Path(engine.__file__).parent.glob("*/*reasons.py"))
    given = {key for text in sources for key in re.findall(r'Reason\("(\w+)"', text)}
    assert given - {BETTER_CHANCES.key, BEST_CHANCES.key} <= {*IN_TRUCO, *IN_A_TRICK}


@pytest.mark.parametrize(
    ("game", "players", "matches"),
    [("truco", 2, 6), ("truco", 4, 6), ("briscola", 2, 2), ("briscola", 4, 3), ("chiamata", 5, 1)],
)
def test_planted_blunders_are_named(game, players, matches):
    normal, options = computer(game, "normal"), {"players": players}
    blunders = [each for seed in range(matches) for each in planted(game, options, seed, normal)]
    assert blunders
    assert [kind for kind, view, move in blunders if not judge(view, move, Random(0)).better] == []


def test_a_blunder_is_named_in_a_match_that_is_as_good_as_lost():
    match = dealt("truco", ["3d 4h 5s", "Ks 6d 4d"], "Kc", score=(0, 10), leader=1)
    view = after(match, "Ks 4h 6d").view(0)
    verdict = judge(view, "5s", Random(0))
    assert (verdict.better, verdict.reason.key) == ("3d", "gave_up_the_deciding_trick")
    assert verdict.loss < 0.05


def test_points_thrown_under_a_trump_are_named_with_the_card_that_cost_nothing():
    match = after(dealt("briscola", ["2d 4s 5s", "Ac 4h Kc"], "7d"), "2d")
    verdict = judge(match.view(1), "Ac", Random(0))
    assert (verdict.better, verdict.sound) == ("4h", {"4h"})
    assert verdict.reason == Reason("points_to_a_lost_trick", "2d", 11, plain=True)


def test_no_bluff_that_hard_mixes_in_is_a_mistake():
    played = (m for seed in range(4) for m in states("truco", {"players": 2}, seed))
    views = [m.view(m.deciders[0]) for m in played if m.deciders]
    bluffs = [v for v in views if "raise" in strategy(v) and merit(v, "raise").key == "bluff"]
    assert len(bluffs) >= 5
    assert not any(judge(view, "raise", Random(0)).better for view in bluffs)
