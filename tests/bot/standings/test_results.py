"""Whose win and whose loss a match is, and what it adds to boards and statistics."""

import pytest

from bot.chat.address import Address
from bot.standings.boards import month_of
from bot.tables.table import Seat
from engine.chiamata.view import ChiamataOutcome
from storage.careers import CareerStore
from storage.database import Conflict
from tests.bot.standings.helpers import (
    DECEMBER,
    JANUARY,
    briscola_ending,
    played_out,
    truco_hand,
    truco_under_way,
    truco_won_by,
)
from tests.engine.helpers import after, dealt

WIN, LOSS, NOTHING = (1, 1), (1, 0), (0, 0)


async def test_each_way_of_ending_is_the_right_persons_loss(books):
    won, begun, pairs = truco_won_by(0), truco_under_way(), truco_under_way(4)
    # For Ana and Bia: the match, their seats and the table's end, then what each is left with.
    cases = {
        "played": lambda a, b: (won, [a, b], {}, WIN, LOSS),
        "S1, though her computer won": lambda a, b: (won, [Seat(a, away=True), b], {}, LOSS, LOSS),
        "late": lambda a, b: (won, [Seat(a, late=True), Seat(b, late=True)], {}, NOTHING, NOTHING),
        "hinted": lambda a, b: (
            won,
            [Seat(a, hinted=True), Seat(b, hinted=True)],
            {},
            NOTHING,
            LOSS,
        ),
        "back for the last move": lambda a, b: (won, [a, b], {"computer_made": [0]}, NOTHING, LOSS),
        "deserted": lambda a, b: (
            won,
            [Seat(b, late=True)],
            {"deserters": ((a, 0),)},
            LOSS,
            NOTHING,
        ),
        "paused and expired": lambda a, b: (
            begun,
            [Seat(a, away=True)],
            {"ending": "expired", "forfeits": (a,)},
            LOSS,
            NOTHING,
        ),
        "expired in an outage": lambda a, b: (
            begun,
            [a, b],
            {"ending": "expired"},
            NOTHING,
            NOTHING,
        ),
        "ended by an admin": lambda a, b: (
            begun,
            [Seat(a, away=True), b],
            {"ending": "ended"},
            NOTHING,
            NOTHING,
        ),
        "ended by a player": lambda a, b: (
            begun,
            [a, b],
            {"ending": "ended", "forfeits": (a,)},
            LOSS,
            WIN,
        ),
        "ended by a partner": lambda a, b: (
            pairs,
            [a, None, b],
            {"ending": "ended", "forfeits": (a,)},
            LOSS,
            LOSS,
        ),
    }
    for name, case in cases.items():
        people = await books.people(f"Ana {name}", f"Bia {name}")
        match, seats, table, *expected = case(*people)
        reports = await books.settle(match, *seats, **table)
        assert [await books.record(person) for person in people] == expected, name
        for person, record in zip(people, expected, strict=True):
            change = reports[person].change if person in reports else 0
            assert (change > 0, change < 0) == (record == WIN, record == LOSS), name


async def test_a_match_is_rated_on_its_chats_and_its_months_boards(books):
    ana, bia = await books.people("Ana", "Bia")
    group, private = Address("telegram", "-5"), Address("telegram", "Ana", private=True)
    await books.settle(truco_won_by(0), ana, bia, chat=7, home=group, at=DECEMBER)
    await books.settle(truco_won_by(1), ana, bia, chat=8, home=private, at=JANUARY)
    assert (month_of(DECEMBER), month_of(JANUARY)) == (202612, 202701)
    assert await books.record(ana) == (2, 1)
    assert await books.record(ana, month=202701) == LOSS
    assert await books.record(ana, scope=7) == await books.record(ana, scope=7, month=202612) == WIN
    assert await books.record(ana, scope=8) == NOTHING


async def test_a_match_cannot_be_settled_twice(books):
    (ana,) = await books.people("Ana")
    await books.settle(truco_won_by(0), ana, code="ABC234")
    with pytest.raises(Conflict):
        await books.settle(truco_won_by(0), ana, code="ABC234")
    assert await books.record(ana) == WIN


async def test_truco_counts_a_persons_own_calls(books):
    (ana,) = await books.people("Ana")
    hands = ["3c 3h 7d", "6c 6h 6s"]
    match = after(dealt("truco", hands, "4d", score=(8, 0)), "raise raise run")
    match = truco_hand(match, hands, "raise run")
    match = truco_hand(match, hands, "3c raise accept 6c raise accept 3h 6h")
    await books.settle(match, ana, computer_made=[4], level="hard")
    tally = await books.tally(ana)
    assert [tally[count] for count in ("raise", "accept", "run", "hard.win")] == [2, 1, 1, 1]


async def test_a_drawn_briscola_match_ends_a_run_and_counts_its_points(books):
    (ana,) = await books.people("Ana")
    won, drawn = briscola_ending(61), briscola_ending(60)
    for match in (won, won, drawn):
        await books.settle(match, ana)
    tally = await books.tally(ana, "briscola")
    assert [tally[count] for count in ("win", "draw", "streak", "best_streak")] == [2, 1, 0, 2]
    assert (tally["hands"], tally["points"]) == (3, 61 + 61 + 60)


async def test_chiamata_counts_roles_and_partners_by_the_hand(books):
    people, match = await books.people(*"ABCDE"), played_out("chiamata", 3)
    reports = await books.settle(match, *people)
    hands = [hand for hand in match.outcomes if isinstance(hand, ChiamataOutcome)]
    tallies = [await books.tally(person, "chiamata") for person in people]
    for seat, tally in enumerate(tallies):
        assert tally["caller.hands"] == sum(hand.caller == seat for hand in hands)
        assert tally["caller.hands"] + tally["partner.hands"] + tally["defender.hands"] == 5
        won = tally["caller.won"] + tally["partner.won"] + tally["defender.won"]
        assert won == sum(hand.gains[seat] > 0 for hand in hands)
    best, worst = (people[match.score.index(pick(match.score))] for pick in (max, min))
    assert reports[best].change > 0 > reports[worst].change
    made = next(hand for hand in hands if hand.made and hand.caller != hand.partner)
    pair = await books.database.read(
        lambda tx: CareerStore(tx).best_partnership(people[made.caller], "chiamata")
    )
    assert any({h.caller, h.partner} == {made.caller, people.index(pair.partner)} for h in hands)


async def test_the_best_partner_is_the_one_with_most_wins_together(books):
    ana, bia, caio = await books.people("Ana", "Bia", "Caio")
    for partner, winner in ((bia, 0), (bia, 1), (bia, 1), (caio, 0), (caio, 0)):
        await books.settle(truco_won_by(winner, 4), ana, None, partner)
    best = await books.database.read(lambda tx: CareerStore(tx).best_partnership(ana, "truco"))
    assert (best.partner, best.played, best.won) == (caio, 2, 2)
