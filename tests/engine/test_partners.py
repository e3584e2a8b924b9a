"""What a computer does when its partner asks, and what it says itself."""

from random import Random

import pytest

from engine.partners import heed, partners_of, phrases, politely, prompt
from tests.engine.helpers import after, dealt, states

# The vira is an ace, so the 2s are manilhas.
TRUCO = ("Kh 6s 5c", "Ad 6d 4d", "3d Qd 4h", "2c 5d 4s")
BRISCOLA = ("5c 4h 6s", "3h Ac 4d", "Ad 7c 4s", "2h 5d Kc")


def truco(moves, **details):
    return after(dealt("truco", TRUCO, "Ac", **details), moves)


def briscola(moves, **details):
    return after(dealt("briscola", BRISCOLA, "2c", **details), moves)


@pytest.mark.parametrize(
    ("match", "intended", "heard", "played"),
    [
        (truco("Kh 6d"), "3d", "mine", "4h"),
        (truco("Kh Ad"), "3d", "mine", "3d"),  # the partner's card is already beaten
        (truco("Kh Ad"), "4h", "yours", "3d"),
        (truco("2c 5c 4d", leader=3), "4h", "yours", "4h"),  # nothing beats the zap
        (truco("Kh Ad"), "4h", "call3", "raise"),
        (truco("Kh Ad", score=(11, 0)), "4h", "call3", "4h"),  # one point wins the match
        (truco("5c Ad 4h 4s 6d Qd 2c"), "Kh", "call3", "Kh"),  # lost for all to see
        (briscola("5c 4d"), "4s", "load", "Ad"),
        (briscola("5c Ac"), "4s", "load", "4s"),  # the opponents' trick
        (briscola("5c 4d"), "Ad", "duck", "4s"),
        (briscola("4h 3h"), "4s", "take", "7c"),
        (briscola("4h 3h"), "7c", "duck", "7c"),  # it would give ten points away
        (briscola("4h Ac"), "4s", "take", "4s"),
    ],
)
def test_a_computer_does_as_it_is_asked_unless_that_is_plainly_bad(match, intended, heard, played):
    assert heed(match.view(match.deciders[0]), intended, heard) == played


def test_a_computer_says_what_helps_and_keeps_its_word():
    assert prompt(truco("").view(2)) == "mine"
    assert heed(truco("5c Ad").view(2), "4h", said="mine") == "3d"
    assert prompt(truco("2c", leader=3).view(2)) == "yours"
    assert prompt(truco("5c Ad 4h 4s").view(3)) == "call3"
    assert prompt(truco("").view(1)) == ""  # it is an opponent's turn
    assert prompt(briscola("Ad", leader=2).view(1)) == ""  # its partner has no carico to load
    assert prompt(briscola("Ad", leader=2, signals=False).view(1)) == "load"
    assert prompt(briscola("Ac", leader=1).view(0)) == "take"


def test_it_keeps_its_word_while_an_opponent_could_still_beat_its_partners_card():
    assert heed(truco("Kh 6d").view(2), "4h", said="mine") == "3d"
    safe = after(dealt("truco", ["2c 6s 5c", "Ad 6d 4d", "3d Qd 4h", "Kh 5d 4s"], "Ac"), "2c 6d")
    assert heed(safe.view(2), "4h", said="mine") == "4h"
    level = after(dealt("truco", ["Kh 6s 5c", "3h 6d 4d", "3d Qd 4h", "2c 5d 4s"], "Ac"), "5c 3h")
    assert heed(level.view(2), "4h", said="mine") == "3d"


@pytest.mark.parametrize(
    ("match", "seat", "intended", "made"),
    [
        (truco("raise"), 3, "run", "accept"),  # it holds the zap
        (truco("raise"), 1, "run", "run"),
        (truco("", score=(0, 11), eleven=True), 3, "fold", "play"),
        (truco("5c Ad 4h"), 3, "2c", "4s"),
        (truco("5c Ad 3d"), 3, "2c", "2c"),  # the opponents' trick
        (truco("Kh 6d"), 2, "3d", "3d"),  # an opponent is still to play
        (briscola("4h 3h 4s"), 3, "Kc", "2h"),
        (briscola("4d 4s 5d", leader=1), 0, "5c", "5c"),  # the opponents' trick
        (briscola("2h 4h 4d", leader=3), 2, "7c", "Ad"),
    ],
)
def test_beside_a_person_it_has_manners(match, seat, intended, made):
    assert politely(match.view(seat), intended) == made


@pytest.mark.parametrize(("game", "players"), [("chiamata", 5), ("briscola", 3), ("truco", 2)])
def test_there_are_no_phrases_without_a_known_partner(game, players):
    assert not any(phrases(match.view(0)) for match in states(game, {"players": players}, 1))


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("truco", {"eleven": True, "face_down": True}),
        ("truco", {"mineiro": True, "clean_deck": True, "signs": True, "eleven": True}),
        ("briscola", {"players": 4, "swap": True}),
        ("briscola", {"players": 6, "show_last": True}),
    ],
)
def test_whatever_is_said_the_move_is_legal(game, options):
    rng = Random(1)
    for match in (match for seed in range(3) for match in states(game, options, seed)):
        for view in map(match.view, match.deciders):
            assert politely(view, rng.choice(view.legal)) in view.legal
            for phrase in phrases(view):
                assert heed(view, rng.choice(view.legal), heard=phrase) in view.legal
                assert heed(view, rng.choice(view.legal), said=phrase) in view.legal
            for partner in map(match.view, partners_of(view)):
                assert prompt(partner) in ("", *phrases(partner))
