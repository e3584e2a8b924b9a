import copy
import doctest
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.match import Match
from engine.record import BadRecord, replay, replay_text, verdict

DATA = Path(__file__).parents[1] / "data"
RECORD = {
    "format": 1,
    "game": "truco",
    "hands": [
        {
            "leader": 0,
            "dealt": [
                ["3c", "6s", "Kh"],
                ["4c", "6d", "4d"],
                ["Qd", "3h", "5s"],
                ["2c", "2s", "4h"],
            ],
            "turned": "Kc",
            "actions": [[0, "Kh"], [1, "raise"], [2, "run"]],
        }
    ],
}


def changed(path, value):
    record = copy.deepcopy(RECORD)
    place = record
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    return record


@pytest.mark.parametrize(
    ("name", "count"),
    [("truco", 106), ("truco-house-rules", 35), ("truco-regional", 120), ("briscola", 134)],
)
def test_hands_judged_by_other_engines(name, count):
    lines = (DATA / f"{name}.jsonl").read_text().splitlines()
    assert len(lines) == count
    for line in lines:
        assert verdict(replay_text(line)) == json.loads(line)["expect"]


def test_a_record_holds_the_options_that_change_only_what_is_seen():
    match = engine.new_match("briscola", players=4, signals=False, running_points=False)
    assert replay(engine.to_record(match)).options == match.options


def test_the_documented_example():
    expected = {"hands": [{"tricks": [], "points": [0, 1]}], "score": [0, 1], "winners": None}
    assert verdict(replay(RECORD)) == expected
    assert doctest.testmod(engine) == (0, 5)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], 2, "format must be 1"),
        (["game"], "poker", "game must be one of"),
        (["options"], {"players": 3}, "players of truco must be 4 or 2"),
        (["options"], {"eleven": 1}, "eleven of truco must be false or true"),
        (["options"], {"elven": True}, "no option 'elven'"),
        (["start_score"], [12, 0], "ends the match"),
        (["start_score"], [-1, 0], "impossible start score"),
        (["hands", 0, "turned"], "3c", "hand 1: card dealt twice"),
        (["hands", 0, "turned"], "9c", "hand 1: unknown card"),
        (["hands", 0, "leader"], 4, "hand 1: wrong leader"),
        (["hands", 0, "actions", 1], [2, "Qd"], r"hand 1, action 2 \(seat 2, 'Qd'\): not your"),
        (["hands", 0, "actions", 0], [0, "4c"], "action 1 .*card not held"),
        (["hands", 0, "actions", 0], [False, "Kh"], "seat must be a whole number"),
        (["hands"], RECORD["hands"] * 2, "hand 2: wrong leader"),
    ],
)
def test_a_broken_record_says_where(path, value, message):
    with pytest.raises(BadRecord, match=message):
        replay(changed(path, value))


@pytest.mark.parametrize(
    "text", ["[" * 200_000, "9" * 10_000, " " * 2_000_000, "{", "null"], ids=len
)
def test_absurd_text_is_refused(text):
    with pytest.raises(BadRecord):
        replay_text(text)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=7), inner),
    max_leaves=6,
)
PATHS = [["format"], ["game"], ["options"], ["start_score"], ["hands"], ["hands", 0]]
PATHS += [["hands", 0, key] for key in ("leader", "dealt", "turned", "stock", "actions")]
PATHS += [["hands", 0, key, 0, *end] for key in ("dealt", "actions") for end in ([], [0], [1])]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.sampled_from(PATHS), JSON)
def test_any_damage_is_judged_or_refused(path, value):
    try:
        judged = verdict(replay(changed(path, value)))
    except BadRecord as error:
        assert 0 < len(str(error)) < 200
    else:
        assert len(judged["score"]) == 2


def test_a_move_costs_no_more_for_the_tied_hands_before_it(monkeypatch):
    dealt = [["4d", "5d", "6d"], ["4s", "5s", "6s"]]
    hands = []
    for number in range(60):
        seats = (number % 2, 1 - number % 2)
        actions = [[seat, dealt[seat][trick]] for trick in range(3) for seat in seats]
        hands.append({"leader": seats[0], "dealt": dealt, "turned": "Kc", "actions": actions})
    copied, apply = [], Match.apply

    def counting(match, seat, action):
        copied.append(len(match.history) + len(match.outcomes))
        return apply(match, seat, action)

    monkeypatch.setattr(Match, "apply", counting)
    match = replay({"format": 1, "game": "truco", "options": {"players": 2}, "hands": hands})
    assert len(match.history) == len(match.outcomes) == 60 and match.score == (0, 0)
    assert max(copied) == 3
