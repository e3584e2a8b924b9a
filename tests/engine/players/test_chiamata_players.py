from random import Random

import pytest

from engine.chiamata.belief import imagine
from engine.chiamata.normal import partner_chances
from engine.compiled import seed_thread
from engine.players import LEVELS, computer
from engine.trick_play import fast
from tests.engine.helpers import after, dealt

HANDS = [
    "3d Kd Qd Jd 7d 2h 2s 2c",
    "4h 5h 6h 4s 5s 4c 5c Qc",
    "Ah 7h Jh 6s 7s 6c 2d Kc",
    "3h Qh Js Qs 7c Jc 4d 5d",
    "Ad Kh As 3s Ks Ac 3c 6d",
]
# Seat 0 calls the Asso of Denari, which seat 4 holds.
AUCTION = "call:A pass pass pass pass trump:d"
SOUND_LEVELS = pytest.mark.parametrize("level", ["normal", "hard"])


def move(level, match, seed=0):
    return computer("chiamata", level)(match.view(match.deciders[0]), Random(seed))


@pytest.mark.parametrize("level", LEVELS)
def test_it_bids_from_its_cards_and_names_its_long_suit(level):
    match = dealt("chiamata", HANDS)
    assert move(level, match) == "call:A"
    assert move(level, after(match, "call:7")) == "pass"
    assert move(level, after(match, "call:A pass pass pass pass")) == "trump:d"


@pytest.mark.parametrize("level", LEVELS)
def test_it_bids_a_poor_hand_when_it_must(level):
    match = after(dealt("chiamata", HANDS, leader=2, must_bid=True), "pass pass pass pass")
    assert move(level, match) == "call:A"


@SOUND_LEVELS
def test_the_secret_partner_loads_the_callers_trick(level):
    match = after(dealt("chiamata", HANDS), f"{AUCTION} Kd 4h 7h 7c")
    assert move(level, match) in ("As", "3s", "Ac", "3c")


@SOUND_LEVELS
def test_a_defender_gives_the_callers_trick_nothing(level):
    match = after(dealt("chiamata", HANDS), f"{AUCTION} 3d 4h")
    assert move(level, match) in ("7h", "6s", "7s", "6c", "2d")


def test_whoever_loads_the_callers_trick_is_taken_for_the_partner():
    view = after(dealt("chiamata", HANDS), f"{AUCTION} Kd 4h 7h 7c As 2h").view(1)
    chances = partner_chances(view)
    assert chances[4] > 0.6
    assert chances[1] == 0
    assert sum(chances) == pytest.approx(1)


def test_the_partner_is_certain_once_the_called_card_falls():
    view = after(dealt("chiamata", HANDS), f"{AUCTION} 2h 4h Ah 7c Ad").view(1)
    assert partner_chances(view) == [0, 0, 0, 0, 1]


def test_hard_imagines_a_high_bidder_long_in_trumps():
    seed_thread(1)
    auction = "call:2 call:2:62 pass pass pass call:2:70 pass trump:d"
    view = after(dealt("chiamata", HANDS), auction).view(2)
    trumps = fast.COUNT_IN_SUIT[imagine(view, "d", 500) & fast.SUIT].mean(axis=0)
    assert trumps[0] > 1 + max(trumps[1:])


def test_hard_imagines_the_called_card_with_the_likely_partner():
    seed_thread(1)
    view = after(dealt("chiamata", HANDS), f"{AUCTION} Kd 4h 7h 7c As 2h").view(1)
    holds_called = (imagine(view, "d", 500) >> fast.number("Ad", "d") & 1).mean(axis=0)
    assert holds_called[4] > 1.5 * max(holds_called[:4])
