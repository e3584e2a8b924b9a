import json

import pytest

from engine.briscola.view import signs_of
from engine.record import replay
from tests.engine.helpers import after, dealt, states
from tests.engine.test_record import DATA

DRAWN = json.loads((DATA / "briscola.jsonl").read_text().splitlines()[0])


def test_the_taker_draws_first_and_the_turned_card_is_last():
    hands = ["2h 4h 5h", "6h 7h Jh", "Qh Kh 3h", "Ah 2s 4s"]
    match = after(dealt("briscola", hands, "7c", stock="Ad 2d 3d 4d"), "2h 6h Qh Ah")
    assert [match.view(seat).hand[-1] for seat in (3, 0, 1, 2)] == ["Ad", "2d", "3d", "4d"]
    while match.view(None).stock:
        match = after(match, match.legal(match.deciders[0])[0])
    last = (match.deciders[0] - 1) % 4
    assert (match.view(last).hand[-1], match.view(None).turned_drawn_by) == ("7c", last)


def test_sixty_all_ends_one_hand_as_a_draw_and_longer_matches_go_on():
    assert replay(DRAWN).winners == ()
    longer = replay({**DRAWN, "options": {"best_of": 3}})
    assert (longer.score, longer.needs_deal) == ((0, 0), True)


@pytest.mark.parametrize(("best_of", "needed"), [(3, 2), (5, 3)])
def test_first_to_a_majority(best_of, needed):
    *_, match = states("briscola", {"best_of": best_of}, 3)
    assert max(match.score) == match.score[match.winners[0]] == needed


@pytest.mark.parametrize(
    ("cards", "signs"),
    [
        ("Ac 3c Kc", ("asso", "tre", "re")),
        ("Ad 2c 4c", ("carico",)),
        ("7c 2d 4h", ("liscio",)),
        ("Jd 2d 4h", ()),
        ("", ()),
    ],
)
def test_signs(cards, signs):
    assert signs_of(cards.split(), "c") == signs


def test_signs_follow_the_partners_hand_and_can_be_off():
    hands = ["2h 4h 5h", "6h 7h Jh", "Ac 2d 4d", "Ah 2s 4s"]
    match = dealt("briscola", hands, "7c")
    assert (match.view(0).signs, match.view(None).signs) == (("asso",), None)
    assert after(match, "2h 6h Ac").view(0).signs == ("liscio",)
    quiet = dealt("briscola", hands, "7c", signals=False, running_points=False).view(0)
    assert (quiet.signs, quiet.running_points) == (None, None)
