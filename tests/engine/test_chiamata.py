from dataclasses import replace
from random import Random

import pytest

from engine.cards import DECK
from engine.game import Play, Trick
from tests.engine.helpers import after, dealt, states
from tests.engine.test_truco import refusal

# Seat 0 holds the top eight Denari, seat 1 the other two.
STRONG = "Ad 3d Kd Qd Jd 7d 6d 5d"
REST = ["4d", "2d", *DECK[10:]]
HANDS = [STRONG, *(" ".join(REST[start : start + 8]) for start in range(0, 32, 8))]
FOUR_PASS = "pass pass pass pass"


def table(**options):
    return dealt("chiamata", HANDS, **options)


def played_out(match):
    while match.deciders:
        match = after(match, match.legal(match.deciders[0])[0])
    return match


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        (f"call:4 {FOUR_PASS} trump:d", (2, 1, -1, -1, -1)),
        (f"call:A {FOUR_PASS} trump:d", (4, -1, -1, -1, -1)),
        ("pass call:A pass pass pass trump:s", (1, -2, -1, 1, 1)),
        ("pass call:4 pass pass pass trump:d", (1, -4, 1, 1, 1)),
    ],
    ids=["made", "made alone", "short", "short alone"],
)
def test_scoring_table(moves, score):
    assert played_out(after(table(), moves)).score == score


@pytest.mark.parametrize(("last_card", "taken", "caller_gets"), [("2h", 60, -2), ("Jh", 62, 2)])
def test_sixty_all_falls_short(last_card, taken, caller_gets):
    hand = after(table(), f"call:4 {FOUR_PASS} trump:d").hand
    sixty = Trick(tuple(Play(0, card) for card in ["3c", "3h", "3s"] * 2), 1)
    cards = (("5d",), (last_card,), ("4s",), ("5s",), ("6s",))
    hand = replace(hand, cards=cards, tricks=(sixty,), partner=1)
    for seat in range(5):
        hand = hand.after(seat, cards[seat][0])
    assert (hand.outcome.taken, hand.outcome.gains[0]) == (taken, caller_gets)


def test_the_auction_goes_down_in_rank_then_up_in_points():
    match = after(table(), "call:K pass call:7 pass pass")
    assert match.deciders == (0,)
    assert refusal(match, "call:J") == refusal(match, "call:7") == "rank_must_be_lower"
    assert refusal(match, "call:2:65") == "points_only_after_the_two"
    assert refusal(match, "Ad") == "bid_or_pass_first"
    match = after(match, "call:2 call:2:85")
    assert match.deciders == (0,)
    for bid in ("call:2:85", "call:2:121", "call:2", "call:4"):
        assert refusal(match, bid) == "target_must_be_higher_up_to_120"
    match = after(match, "pass")
    assert (match.deciders, match.view(None).contract) == ((2,), (2, "2", 85))
    assert after(match, "trump:h").deciders == (0,)


def test_a_call_of_120_ends_the_auction():
    match = after(table(), "call:2 call:2:120")
    assert match.legal(1) == ("trump:d", "trump:h", "trump:s", "trump:c")


def test_two_void_hands_never_follow_each_other():
    match = after(table(), f"{FOUR_PASS} pass")
    assert match.outcomes[0].void
    match = after(match.deal(match.shuffle(Random(1))), FOUR_PASS)
    assert (match.deciders, refusal(match, "pass")) == ((0,), "last_player_must_bid")
    assert refusal(table(must_bid=True), f"{FOUR_PASS} pass") == "last_player_must_bid"


def test_the_partner_is_unknown_until_the_called_card_falls():
    match = after(table(), f"call:4 {FOUR_PASS} trump:d Ad")
    assert [match.view(seat).partner for seat in (None, 0, 1)] == [None] * 3
    assert after(match, "4d").view(None).partner == 1


@pytest.mark.parametrize("hands", [5, 10])
def test_void_hands_do_not_count_and_equal_totals_share_the_win(hands):
    def shy(view, rng):
        return "pass" if "pass" in view.legal else rng.choice(view.legal)

    ends = [list(states("chiamata", {"hands": hands}, seed, shy))[-1] for seed in range(3)]
    for match in ends:
        assert [outcome.void for outcome in match.outcomes] == [True, False] * hands
        assert match.winners == tuple(s for s in range(5) if match.score[s] == max(match.score))
    game, last = ends[0].game, ends[0]
    assert game.winning_sides(last.options, (3, -2, 3, -4, 0), last.outcomes) == (0, 2)
