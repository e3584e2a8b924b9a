from collections import Counter
from random import Random

import pytest

from engine.arena import Contest, measure
from engine.players import LEVELS, computer
from engine.truco.habits import chance_of_winning, habitual_card
from engine.truco.hard import strategy
from tests.engine.helpers import after, dealt, states

SOUND_LEVELS = pytest.mark.parametrize("level", ["normal", "hard"])
# With a king turned up, the aces are the manilhas.
VIRA = "Kc"


def moves(level, match, seeds=30):
    view = match.view(match.deciders[0])
    return Counter(computer("truco", level)(view, Random(seed)) for seed in range(seeds))


def cards_played(level, match):
    """The cards that it plays here, once any raise of its own has been accepted."""
    choose, seat, cards = computer("truco", level), match.deciders[0], set()
    for seed in range(30):
        action = choose(match.view(seat), Random(seed))
        if action == "raise":
            action = choose(after(match, "raise accept").view(seat), Random(seed))
        cards.add(action)
    return cards


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("face_down", [False, True])
@pytest.mark.parametrize(
    ("hands", "play"),
    [
        (["7c Qh 5c", "7d 4d 3d"], "7c 7d Qh"),
        (["7c Qh 5c", "7d Jd 4d", "4h 6h 5h", "4s 5s 3d"], "7c 7d 4h 4s Qh 4d 6h"),
        (["7c Qh 5c", "7d 3d 4d", "4h 6h 5h", "4s 5s 6s"], "7c 7d 4h 4s Qh"),
    ],
)
def test_after_a_tie_it_takes_the_second_trick(level, face_down, hands, play):
    match = after(dealt("truco", hands, VIRA, face_down=face_down), play)
    assert cards_played(level, match) == {"3d"}


@pytest.mark.parametrize("level", LEVELS)
def test_it_plays_or_folds_eleven_by_its_partners_cards_too(level):
    def eleven(partners):
        hands = ["7c Qh 5c", "7d Jd 4d", partners, "4s 5s 6d"]
        return dealt("truco", hands, VIRA, score=(11, 7), eleven=True)

    assert moves(level, eleven("Ac Ah 3h"))["play"] > 25
    assert moves(level, eleven("4h 6h 5h"))["fold"] > 25


def test_normal_remembers_the_shown_cards_while_it_plays():
    def lead(partners):
        hands = ["3c 2h 5c", "7d Jd 4d", partners, "4s 5s 6d"]
        return after(dealt("truco", hands, VIRA, score=(11, 7), eleven=True), "play")

    assert set(moves("normal", lead("Ac Ah 4h"))) == {"5c"}
    assert set(moves("normal", lead("4h 6h 5h"))) == {"3c"}


def test_hard_remembers_the_shown_cards_while_it_plays():
    def second_trick(partners):
        hands = ["3c Qh 5c", "7d Jd 4d", partners, "4s 5s 6d"]
        match = dealt("truco", hands, VIRA, score=(11, 7), eleven=True)
        return after(match, "play Qh 4d 4h 4s").view(0)

    assert strategy(second_trick("4h As 5h")) != strategy(second_trick("4h 6h 5h"))


def test_normal_does_not_overtake_its_partner():
    hands = ["7c Qh 5c", "2d Jd 4d", "4h 6h 5h", "3s 5s Ad"]
    assert cards_played("normal", after(dealt("truco", hands, VIRA), "7c 2d 4h")) == {"5s"}


def test_normal_keeps_its_best_card_for_the_third_trick():
    match = after(dealt("truco", ["3c 2h 5c", "7d Jd 4d"], VIRA), "3c 4d")
    assert cards_played("normal", match) == {"5c"}


@SOUND_LEVELS
def test_it_answers_by_its_cards(level):
    def asked(cards):
        return after(dealt("truco", ["7c Qh 5c", cards], VIRA), "raise")

    assert moves(level, asked("Ac Ah 3h"))["run"] == 0
    assert moves(level, asked("4h 6h 5h"))["run"] > 20


@pytest.mark.parametrize("level", LEVELS)
def test_it_never_runs_when_running_loses_the_match(level):
    match = after(dealt("truco", ["7c Qh 5c", "4h 6h 5h"], VIRA, score=(11, 3)), "raise")
    assert moves(level, match)["run"] == 0


def test_normal_counts_the_manilhas_that_have_gone():
    def chance_with_espadilha(first, second):
        match = dealt("truco", [f"{first} 4c 5c", f"4d {second} As"], VIRA)
        return chance_of_winning(after(match, f"{first} 4d 4c {second}").view(1), Random(1), 200)

    assert chance_with_espadilha("Ac", "Ah") == 1
    assert chance_with_espadilha("3c", "3h") < 0.98


def test_hard_mixes_bluffs_and_reraises():
    seen = Counter()
    for seed in range(12):
        for match in states("truco", {}, seed, computer("truco", "hard")):
            if match.deciders:
                view = match.view(match.deciders[0])
                mix = strategy(view)
                weak = all(view.strength[card] < 4 for card in view.hand)
                seen["mixes"] += "raise" in mix and len(mix) > 1
                seen["bluffs"] += "raise" in mix and weak and max(view.score) < 9
                seen["reraises"] += "raise" in mix and bool(view.asked)
    assert min(seen["mixes"], seen["bluffs"], seen["reraises"]) >= 5


def one_track_player(*wishes):
    def choose(view, rng):
        return next((wish for wish in wishes if wish in view.legal), None) or habitual_card(view)

    return choose


def always_raise():
    return one_track_player("raise", "accept")


def always_run():
    return one_track_player("run")


def always_accept():
    return one_track_player("accept")


@pytest.mark.parametrize("style", ["always_raise", "always_run", "always_accept"])
def test_hard_punishes_a_one_track_player(style):
    rival = f"tests.engine.players.test_truco_players:{style}"
    assert measure(Contest("truco", {}, "hard", rival, 1), 100).win_rate > 0.75


def signed(partners):
    hands = ["7c Qh 5c", "7d Jd 4d", partners, "4s 5s 6d"]
    return after(dealt("truco", hands, VIRA, signs=True), "5c raise")


@pytest.mark.parametrize("level", LEVELS)
def test_it_answers_by_its_partners_sign_too(level):
    def runs(match):
        choose = computer("truco", level)
        return sum(choose(match.view(0), Random(seed)) == "run" for seed in range(30))

    assert runs(signed("Ac 6h 5h")) < runs(signed("4h 6h 5h")) - 5


def test_normal_leaves_the_trick_to_a_partner_who_signs_a_better_card():
    hands = ["3c 2h 5c", "7d Jd 4d", "Ac 6h 5h", "4s 5s 6d"]
    assert habitual_card(dealt("truco", hands, VIRA, signs=True).view(0)) == "5c"
    assert habitual_card(dealt("truco", hands, VIRA).view(0)) == "3c"
