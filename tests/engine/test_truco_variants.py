"""Mineiro, manilha velha, baralho limpo and the partners' signs."""

from random import Random

import pytest

from engine import new_match
from engine.record import BadRecord, replay, to_record
from engine.truco.variant import variant_of
from tests.engine.helpers import after, dealt

HANDS = ["4c 7c Kh", "3d 7h 4d", "As 3h 5s", "7d Ad 4s"]


def mineiro(**options):
    return dealt("truco", HANDS, mineiro=True, **options)


@pytest.mark.parametrize("option", ["mineiro", "fixed_manilhas"])
def test_fixed_manilhas_leave_the_rest_of_their_ranks_in_place(option):
    view = dealt("truco", HANDS, **{option: True}).view(0)
    order = "4d 6c 7c Qd Ad 2d 3d 7d As 7h 4c"
    powers = [view.strength[card] for card in order.split()]
    assert powers == sorted(set(powers))
    assert (view.vira, view.manilhas) == (None, ("4c", "7h", "As", "7d"))


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ("raise run", (2, 0)),
        ("raise raise run", (0, 4)),
        ("raise raise raise run", (6, 0)),
        ("raise raise raise raise run", (0, 10)),
        ("raise raise raise raise accept 4c 4d 5s 4s 7c 3d As Ad", (12, 0)),
    ],
)
def test_the_mineiro_ladder(moves, score):
    assert after(mineiro(), moves).score == score


def test_in_mineiro_the_special_hands_come_at_ten():
    match = mineiro(score=(4, 10), eleven=True)
    assert (match.legal(1), match.view(1).shown) == (("play", "fold"), ("7d", "Ad", "4s"))
    assert after(match, "fold").score == (6, 10)
    assert after(match, "play").view(0).stake == 4
    iron = mineiro(score=(10, 10), eleven=True).view(0)
    assert (iron.blind, iron.stake) == (True, 2)
    assert "raise" in mineiro(score=(4, 10)).legal(0)


def test_the_clean_deck():
    clean = variant_of({"clean_deck": True})
    assert sorted(clean.deck) == sorted(rank + suit for rank in "QJKA23" for suit in "dhsc")
    assert clean.manilhas("3d") == ("Qc", "Qh", "Qs", "Qd")
    fixed = variant_of({"clean_deck": True, "mineiro": True})
    assert set(fixed.deck) == {*clean.deck, "4c", "7h", "7d"}


@pytest.mark.parametrize(
    ("options", "change", "reason"),
    [
        ({"mineiro": True}, {"turned": "6d"}, "no card is turned"),
        ({"clean_deck": True}, {"turned": "6d"}, "card left out of this deck"),
        ({"clean_deck": True}, {"turned": None}, "turned card missing"),
        (
            {"clean_deck": True, "fixed_manilhas": True},
            {"dealt": [["4c", "7h", "7d"], ["3c", "3h", "7c"]]},
            "card left out of this deck",
        ),
    ],
)
def test_a_deal_that_the_variant_forbids_is_refused(options, change, reason):
    match = new_match("truco", players=2, **options)
    record = to_record(match.deal(match.shuffle(Random(1))))
    record["hands"][0] |= change
    with pytest.raises(BadRecord, match=f"hand 1: {reason}"):
        replay(record)


def signs(match):
    return [match.view(seat).sign for seat in range(match.players)]


def test_a_sign_tells_of_the_best_card_that_the_partner_still_holds():
    match = mineiro(signs=True)
    assert signs(match) == ["espadilha", "pica_fumo", "zap", "copas"]
    assert signs(after(match, "4c 7h As 7d")) == ["three", "none", "none", "three"]
    assert match.view(None).sign is None
    assert replay(to_record(match)).view(0).sign == "espadilha"


def test_a_three_that_is_a_manilha_has_the_manilhas_sign():
    assert signs(dealt("truco", HANDS, "2c", signs=True)) == ["copas", "none", "none", "pica_fumo"]


def test_no_signs_unless_asked_for_nor_for_two_nor_in_the_iron_hand():
    iron = mineiro(signs=True, eleven=True, score=(10, 10))
    for match in (mineiro(), dealt("truco", HANDS[:2], "Kc", signs=True), iron):
        assert set(signs(match)) == {None}
