"""Hard's plain mistakes are ruled out, not merely unlikely, whatever its network thinks."""

from collections import Counter

import numpy as np
import pytest

from engine.network import shipped
from engine.truco.hard import strategy
from tests.benchmarks.truco_mistakes import judge
from tests.engine.helpers import after, dealt, every_setup, states

# With a king turned up, the aces are the manilhas.
VIRA = "Kc"
MISTAKES = [
    (["7c Qh 5c", "7d Ac 4d"], "7c 7d raise", "run", {}),
    (["Ac Ah 5c", "7d Jd 4d"], "raise raise", "run", {}),
    (["3c 5h 6c", "7d 4h 4d"], "3c 7d raise", "accept", {}),
    (["3c 5h 6c", "Jd 4h 4d"], "", "raise", {"score": (11, 11)}),
    (["3c 5h 6c", "Jd 4h 4d"], "raise", "raise", {"score": (0, 9)}),
    (["3c 5h 6c", "Jd 4h 4d"], "raise", "run", {"score": (11, 0)}),
    (["3c Qh 6c", "4d Qd 2d"], "3c 4d Qh", "Qd", {}),
    (["3c Qh 6c", "4d 5d 2d"], "3c 4d Qh", "down:5d", {"face_down": True}),
    (["3c Qh 6c", "4d 5d 6d", "4h 5h 6h", "4s Js 2s"], "3c 4d 4h", "Js", {}),
]


def open_to_hard(match, seat=None):
    """What it would draw from with a network that likes everything equally."""
    blank = tuple(np.zeros_like(layer) for layer in shipped("truco2"))
    return set(strategy(match.view(match.deciders[0] if seat is None else seat), blank))


@pytest.mark.parametrize(("hands", "play", "mistake", "options"), MISTAKES)
def test_a_plain_mistake_is_counted_and_never_made(hands, play, mistake, options):
    match = after(dealt("truco", hands, VIRA, **options), play)
    view = match.view(match.deciders[0])
    assert mistake in view.legal and judge(view, mistake)
    assert mistake not in open_to_hard(match)


def test_a_partners_sign_can_make_a_win_sure():
    hands = ["7c Qh 5c", "7d Jd 4d", "Ac 6h 5h", "4s 5s 6d"]
    for signs in (False, True):
        match = after(dealt("truco", hands, VIRA, signs=signs), "7c 7d 5h 4s Qh raise")
        assert ("run" in open_to_hard(match, 0)) != signs


def test_it_may_bluff_a_lost_hand_unless_everyone_can_see_that_it_is_lost():
    hands = ["3c 2h Ac", "4d 5d 6d"]
    assert "raise" in open_to_hard(after(dealt("truco", hands, VIRA), "3c 4d 2h"))
    assert "raise" not in open_to_hard(after(dealt("truco", hands, VIRA), "3c 4d Ac"))


def test_it_may_hold_back_a_card_that_will_win_anyway():
    match = after(dealt("truco", ["3c 4h Ac", "4d 5d 6d"], VIRA), "3c 4d")
    assert open_to_hard(match) == {"4h", "Ac", "raise"}


def test_nothing_that_it_might_do_among_wild_players_is_counted_a_mistake():
    verdicts = Counter()
    for options in [options for game, options in every_setup() if game == "truco"][::5]:
        for match in states("truco", options, str(options)):
            if match.deciders and not match.hand.blind:
                view = match.view(match.deciders[0])
                verdicts.update(judge(view, action) for action in open_to_hard(match))
    assert list(verdicts) == [None] and verdicts[None] > 1000
