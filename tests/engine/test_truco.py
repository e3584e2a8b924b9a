import pytest

from engine.game import Illegal, Play
from engine.truco.cards import hand_winner, trick_taker
from engine.truco.variant import variant_of
from tests.engine.helpers import after, dealt

manilhas = variant_of({}).manilhas
HANDS = ["3c 6s Kh", "3d 6d Kd", "Qd 4h 5s", "4c 5d 4s"]


def table(**options):
    return dealt("truco", HANDS, "Ac", **options)


def refusal(match, moves):
    with pytest.raises(Illegal) as caught:
        after(match, moves)
    return caught.value.reason


def test_after_the_three_comes_the_four():
    assert manilhas("3h") == ("4c", "4h", "4s", "4d")
    assert manilhas("7d")[0] == "Qc"


@pytest.mark.parametrize(
    ("teams", "winner"),
    [
        ((1, 1), 1),
        ((1, None), 1),
        ((None, 0), 0),
        ((0, 1, 1), 1),
        ((0, 1, None), 0),
        ((None, None, 1), 1),
        ((None, None, None), None),
        ((0, 1), None),
        ((None, None), None),
        ((0,), None),
    ],
)
def test_who_takes_the_hand(teams, winner):
    assert hand_winner(teams) == winner


def test_partners_equal_cards_are_no_tie_and_the_first_leads():
    assert (
        trick_taker([Play(1, "3c"), Play(2, "4c"), Play(3, "3d"), Play(0, "5c")], manilhas("Ac"))
        == 1
    )


def test_two_ties_play_the_third_and_three_score_nothing():
    match = after(table(), "3c 3d 4h 4c Kh Kd Qd 5d")
    assert match.deciders == (0,)
    match = after(match, "6s 6d 5s 4s")
    assert (match.score, match.needs_deal, match.outcomes[0].why) == ((0, 0), True, "tied")


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ("raise run", (1, 0)),
        ("raise raise run", (0, 3)),
        ("raise raise raise run", (6, 0)),
        ("raise raise raise raise run", (0, 9)),
        ("raise 3:accept 3c raise run", (0, 3)),
    ],
)
def test_running_pays_the_stake_before_the_raise(moves, score):
    assert after(table(), moves).score == score


def test_a_reraise_goes_back_to_the_raiser_and_play_resumes_with_them():
    match = after(table(), "raise 3:raise")
    assert match.deciders == (0, 2)
    assert after(match, "2:raise").deciders == (3, 1)
    match = after(match, "2:accept")
    assert (match.deciders, match.view(0).stake) == ((0,), 6)
    assert "raise" in match.legal(0)


def test_limits_on_raising():
    assert refusal(table(), "raise accept raise") == "team_raised_last"
    assert refusal(table(), "raise raise raise raise raise") == "stake_at_its_highest"
    assert refusal(table(), "raise raise raise raise accept raise") == "stake_at_its_highest"
    assert refusal(table(), "raise 3d") == "answer_the_raise_first"
    assert refusal(table(), "1:raise") == "not_your_turn"


def test_scores_are_not_capped():
    match = after(table(score=(11, 11)), "raise raise raise run")
    assert (match.score, match.winners) == ((17, 11), (0, 2))


def test_the_team_on_eleven_sees_its_cards_and_who_leads():
    match = table(score=(4, 11), eleven=True)
    assert match.deciders == (1, 3)
    assert (match.view(1).shown, match.view(1).leader) == (("4c", "5d", "4s"), 0)
    assert match.view(0).shown == match.view(None).shown == ()
    assert after(match, "fold").score == (5, 11)
    playing = after(match, "3:play")
    assert (playing.view(3).stake, playing.view(3).shown) == (3, ("3d", "6d", "Kd"))
    assert refusal(playing, "raise") == "no_raise_at_eleven"


def test_the_iron_hand_is_picked_unseen():
    match = table(score=(11, 11), eleven=True, face_down=True)
    assert (match.view(0).hand, match.legal(0)) == ((), ("pick:0", "pick:1", "pick:2"))
    assert refusal(match, "3c") == refusal(match, "7c")
    match = after(match, "pick:2 pick:1 pick:0 pick:0")
    assert match.history[0].actions[0] == (0, "Kh")
    assert match.legal(0) == ("pick:0", "pick:1")


def test_face_down_cards():
    assert refusal(table(face_down=True), "down:3c") == "face_down_in_first_trick"
    assert refusal(table(), "Kh 6d 4h 4c down:3c") == "face_down_not_allowed"
    match = after(table(face_down=True), "Kh 6d 4h 4c down:3c")
    assert match.view(1).trick == (Play(0, None),)
    match = after(match, "down:3d down:Qd down:5d")
    assert (match.outcomes[0].tricks[1].taker, match.score) == (None, (1, 0))
