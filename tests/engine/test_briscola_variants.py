"""Three and six players, the shown last cards and the swap."""

from itertools import count
from random import Random

import pytest

from engine import BadRecord, Illegal, new_match, replay, to_record
from engine.briscola.view import Swap
from engine.cards import DECK
from tests.engine.helpers import after, dealt, states

SIX = ["Ah 4h 5h", "6h 7h Jh", "Ac 4d 5d", "Qh 4s 5s", "As 6d 7d", "Kc 6s 7s"]


def finished(seed, **options):
    return list(states("briscola", options, seed))[-1]


@pytest.mark.parametrize(
    ("players", "left_out", "tricks", "sides"),
    [(3, {"2h"}, 13, (0, 1, 2)), (6, {"2d", "2h", "2s", "2c"}, 6, (0, 1, 0, 1, 0, 1))],
)
def test_the_deck_comes_out_even(players, left_out, tricks, sides):
    match = finished(1, players=players)
    view = match.view(None)
    assert (set(DECK) - set(view.played), len(view.tricks), view.sides) == (left_out, tricks, sides)
    record = to_record(match)
    record["hands"][0]["stock"][0] = "2h"
    with pytest.raises(BadRecord, match="hand 1: card left out of this deck"):
        replay(record)


def test_among_three_the_most_points_win_and_a_level_top_is_a_draw_for_all():
    under_61 = set()
    for match in (finished(seed, players=3) for seed in count()):
        points = match.outcomes[0].points
        _, second, first = sorted(points)
        if first == second:
            break
        assert match.winners == (points.index(first),)
        under_61.add(first < 61)
    assert (match.winners, match.score, under_61) == ((), (0, 0, 0), {True, False})
    longer = replay({**to_record(match), "options": {"players": 3, "best_of": 3}})
    assert longer.needs_deal


def test_any_of_three_can_win_a_longer_match():
    matches = [finished(seed, players=3, best_of=3) for seed in range(12)]
    assert {match.winners for match in matches} == {(0,), (1,), (2,)}
    assert all(match.score[match.winners[0]] == 2 for match in matches)


def test_each_of_six_sees_both_partners_signs():
    match = dealt("briscola", SIX, "7c")
    assert match.view(0).partner_signs == {2: ("asso",), 4: ("carico",)}
    assert match.view(1).partner_signs == {3: (), 5: ("re",)}
    assert (match.view(0).signs, match.view(None).partner_signs) == (None, {})
    assert dealt("briscola", SIX, "7c", signals=False).view(0).partner_signs == {}


@pytest.mark.parametrize("show_last", [False, True])
@pytest.mark.parametrize(("players", "partners"), [(2, []), (3, []), (4, [3]), (6, [3, 5])])
def test_only_partners_see_the_last_cards_and_only_after_the_stock(players, partners, show_last):
    for match in states("briscola", {"players": players, "show_last": show_last}, 2):
        shown = partners if show_last and not match.hand.stock else []
        assert match.view(1).partner_cards == {seat: match.hand.cards[seat] for seat in shown}
        assert match.view(None).partner_cards == {}


def after_a_trick(cards, turned, swap=True):
    """Seat 0 has taken a trick, and leads with these two cards and the 5 of Spade."""
    match = dealt("briscola", [f"Kh {cards}", "4h 5h 6h"], turned, stock="5s 6s", swap=swap)
    return after(match, "Kh 4h")


@pytest.mark.parametrize("rank", "A3KQJ76542")
def test_the_seven_takes_a_card_with_points_and_the_two_a_card_without(rank):
    for given, takes in (("7", "A3KQJ"), ("2", "7654")):
        if given != rank:
            match = after_a_trick(f"{given}c 7d", f"{rank}c")
            assert ("swap" in match.legal(0)) == (rank in takes)


def test_a_swap_keeps_the_turn_shows_both_cards_and_can_be_swapped_in_its_turn():
    steps = [after_a_trick("7c 2c", "Ac")]
    steps += [after(steps[0], "swap"), after(steps[0], "swap swap")]
    assert [(m.view(0).hand, m.view(1).turned, m.deciders) for m in steps[1:]] == [
        (("Ac", "2c", "5s"), "7c", (0,)),
        (("Ac", "7c", "5s"), "2c", (0,)),
    ]
    match = steps[-1]
    assert match.view(None).swaps == (Swap(0, "7c", "Ac", 2), Swap(0, "2c", "7c", 2))
    assert match.view(1).known_cards(0) == ("Ac", "7c")
    assert len({step.view(0).decision("swap") for step in steps}) == 3
    assert steps[0].view(0).decision("swap") != steps[1].view(0).decision("5s")
    assert len({step.view(1).decision("5h") for step in steps}) == 1
    while match.hand.stock:
        match = after(match, match.legal(match.deciders[0])[0])
    assert match.hand.cards[match.hand.turned_drawn_by][-1] == "2c"
    record = to_record(match)
    assert (record["hands"][0]["turned"], replay(record).hand) == ("Ac", match.hand)


def test_an_illegal_swap_is_refused_with_its_reason():
    pairs = ["Kh 4d 5d", "4h 6d 7d", "5h 7c 4s", "6h 5s 6s"]
    partner_took = after(dealt("briscola", pairs, "Ac", swap=True), "Kh 4h 5h 6h 4d 6d")
    drawn = next(m for m in states("briscola", {"swap": True}, 1) if not m.hand.stock)
    for match, reason in [
        (after_a_trick("7c 7d", "Ac", swap=False), "swap_not_allowed"),
        (after_a_trick("2c 7d", "Ac"), "no_card_to_swap_for_the_turned_one"),
        (partner_took, "take_a_trick_before_swapping"),
        (drawn, "turned_card_already_drawn"),
    ]:
        with pytest.raises(Illegal, match=reason):
            after(match, "swap")
    with pytest.raises(Illegal, match="not_your_turn"):
        after(after_a_trick("7c 7d", "Ac"), "7d 0:swap")


def test_the_defaults_deal_as_they_always_have():
    deck = list(DECK)
    rng = Random(3)
    rng.randrange(2)
    rng.shuffle(deck)
    deal = new_match("briscola").shuffle(Random(3))
    assert [*sum(deal.dealt, ()), deal.turned, *deal.stock] == deck
