"""When each rule of a guided hand is explained."""

import re
from itertools import product, takewhile

import pytest

from bot.base.words import ENGLISH
from bot.features.lessons.handlers import SETUPS
from bot.features.lessons.syllabus import RULES_AT_ONCE, rules_due
from tests.bot.locales.catalogue import messages
from tests.engine.helpers import after, dealt, states


def due(match):
    return [rule.name for rule in rules_due(match.game.name, match.events(None), 0)]


def read_in_a_hand(game, seed):
    """What the learner has in front of them at each of their turns, and at the end."""
    hand = list(takewhile(lambda m: len(m.history) == 1, states(game, SETUPS[game], seed)))
    return [due(match) for match in hand if 0 in match.deciders], due(hand[-1])


def test_every_rule_is_met_and_none_is_read_twice_in_a_hand():
    met = set()
    for game, seed in [*product(SETUPS, range(8)), *product(["truco"], range(8, 30))]:
        turns, end = read_in_a_hand(game, seed)
        read = [name for turn in [*turns, end] for name in turn]
        assert len(read) == len(set(read)) and f"{game}-score" in end
        assert all(len(turn) <= RULES_AT_ONCE for turn in turns)
        met |= set(read)
    written = {
        re.sub("^lesson-", "", key) for key in messages(ENGLISH) if key.startswith("lesson-")
    }
    assert met == written - {"button", "which"}


@pytest.mark.parametrize(
    ("moves", "rules"),
    [
        ("", ["truco-order", "truco-manilhas"]),
        ("3c raise", ["truco-answer"]),
        ("3c 3d", ["truco-tie", "truco-tricks"]),
        ("3c 6d", ["truco-tricks", "truco-call"]),
        ("raise run", ["truco-run", "truco-tricks", "truco-score"]),
    ],
)
def test_a_rule_comes_when_it_first_matters(moves, rules):
    assert due(after(dealt("truco", ["3c 6s Kh", "3d 6d 4d"], "Kc"), moves)) == rules


def test_a_rule_that_a_question_pushes_aside_comes_back():
    match = after(dealt("truco", ["3c 6s Kh", "3d 6d 4d"], "Kc", leader=1), "raise")
    assert due(match) == ["truco-answer", "truco-order"]
    assert due(after(match, "accept 6d"))[0] == "truco-manilhas"
