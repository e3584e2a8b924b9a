"""No button raises a rating: the rule of what counts, tried without a database or a chat."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from bot.base.errors import Refusal
from bot.base.words import Words
from bot.chat.address import Address
from bot.people.directory import Person, Preferences
from bot.play.log import TABLE
from bot.screens.context import PublicTable, Viewer
from bot.screens.games import SCREENS
from bot.screens.reports import report_lines
from bot.standings.boards import rate_on_boards
from bot.tables import hosting, seating
from bot.tables.finished import FinishedMatch
from bot.tables.setup import new_table
from bot.tables.table import Phase, Seat
from tests.benchmarks.grinding import SETUPS, Slate
from tests.bot.standings.helpers import DECEMBER, finished, truco_under_way, truco_won_by
from tests.engine.helpers import dealt, states

ANA, BIA = 1, 2
ENDED_BY_ANA = {"ending": "ended", "forfeits": (ANA,)}
ENDED_BY_BIA = {"ending": "ended", "forfeits": (BIA,)}


@cache
def course(game, players, seed):
    return list(states(game, {"players": players}, seed))


def changes(ended):
    """What the match does to the ratings of two newcomers."""
    counted = [player for player in ended.participants if player.counts]
    reports = rate_on_boards(Slate(), ended, counted, ())
    return {person: reports[person].change if person in reports else 0 for person in (ANA, BIA)}


def briscola_decided_for(seat):
    """One card from its end, and the same match played out."""
    matches = (course("briscola", 2, seed) for seed in range(20))
    return next(each[-2:] for each in matches if each[-4].sure_winners == (seat,))


def lobby(game, players):
    table = new_table(game, {"players": players, "level": "hard"}, ANA)
    return replace(table, home=Address("telegram", "-1"))


def press_anything(table, moves, rng):
    person = rng.choice((ANA, BIA))
    other, seat = ANA + BIA - person, rng.randrange(len(table.seats))
    anyones = [
        lambda: seating.join(table, person, elsewhere=False),
        lambda: seating.join(table, person, elsewhere=False),
        lambda: seating.leave(table, person),
        lambda: seating.come_back(table, seating.require_seat(table, person)),
        lambda: seating.come_back(table, seating.require_seat(table, person)),
    ]
    hosts = [
        lambda: hosting.move(table, rng.choice((ANA, BIA)), seat),
        lambda: hosting.remove(table, other, moves),
        lambda: replace(table, locked=not table.locked),
        lambda: hosting.end(table, person) if rng.random() < 0.5 else table,
    ]
    with suppress(Refusal):
        return rng.choice(anyones + hosts * (person == table.host))()
    return table


def a_match_of_presses(game, players, rng):
    """The table as it began, and the match as two accounts that press anything end it."""
    table = lobby(game, players)
    if rng.random() < 0.7:
        table = hosting.move(seating.join(table, BIA, elsewhere=False), BIA, rng.randrange(players))
    for _ in range(rng.randrange(4)):
        pressed = press_anything(table, 0, rng)
        table = pressed if pressed.phase == Phase.LOBBY else table
    began = table = seating.start(table)
    first, *rest = course(game, players, rng.randrange(4))
    match, actors, often = first, [], rng.choice((2, 6, 20)) / len(rest)
    for following in rest:
        while table.phase == Phase.PLAYING and (table.paused or rng.random() < often):
            idle = table.paused and rng.random() < 0.1
            table = seating.expire(table, None) if idle else press_anything(table, len(actors), rng)
        if table.phase == Phase.OVER:
            break
        if match.needs_deal:
            table = seating.seat_those_waiting(table)
        else:
            seat, _ = following.history[-1].actions[-1]
            actors.append(table.seats[seat].person if table.played_by_person(seat) else None)
        match = following
    else:
        table = seating.close(table, "played")
    stored = TABLE.validate_json(TABLE.dump_json(table))
    return began, FinishedMatch(stored, match, tuple(actors), DECEMBER), rest[-1]


@pytest.mark.parametrize(("game", "players"), SETUPS)
def test_two_accounts_gain_nothing_by_any_buttons_in_any_order(game, players):
    rng, reasons = Random(f"{game} {players}"), set()
    for _ in range(80 if players in (2, 4) else 30):
        began, ended, whole = a_match_of_presses(game, players, rng)
        got, people = changes(ended), [seat.person for seat in began.seats]
        played_out = changes(finished(whole, *people, level="hard"))
        counted = ended.counted.match
        reasons |= {player.verdict.reason for player in ended.participants}
        for person, other in ((ANA, BIA), (BIA, ANA)):
            seat, others_seat = began.seat_of(person), began.seat_of(other)
            if seat is None:
                assert got[person] == 0
                continue
            rivals = others_seat is not None and whole.sides[seat] != whole.sides[others_seat]
            if rivals and len(whole.score) == 2 and got[other] < 0:
                # The other account may always throw the match, at the full price of a loss.
                assert got[other] <= lost(whole, people, other)
            elif ended.counted.barely_begun:
                assert got[person] <= 0
            elif len(whole.score) == 2 or counted.over:
                assert got[person] <= played_out[person]
                assert counted.sure_winners is not None or got[person] < 0
            else:
                assert got[person] <= 0 or counted.sure_winners is not None
            if person in ended.counted.table.forfeits and not ended.counted.barely_begun:
                won = seat in (counted.sure_winners or ())
                assert won or got[person] <= lost(whole, people, person)
    assert {"played", "away", "gave-up"} <= reasons


def lost(whole, people, person):
    """The least that it costs to come last on the cards, wherever the other account comes."""
    side, costs = whole.sides[people.index(person)], []
    for turn in range(len(whole.score)):
        others = [1 + (each + turn) % len(whole.score) for each in range(len(whole.score))]
        score = tuple(0 if each == side else points for each, points in enumerate(others))
        winners = tuple(seat for seat, each in enumerate(whole.sides) if score[each] == max(score))
        last = replace(whole, score=score, winners=winners)
        costs.append(changes(finished(last, *people, level="hard"))[person])
    return max(costs)


def test_nobody_gains_from_a_latecomer_who_gives_up_or_plays_to_lose():
    latecomer = Seat(BIA, late=True)
    given_up = finished(truco_under_way(), ANA, latecomer, level="hard", **ENDED_BY_BIA)
    thrown = finished(truco_won_by(0), ANA, latecomer, level="hard")
    assert changes(given_up) == changes(thrown) == {ANA: 0, BIA: 0}
    assert given_up.winners is None
    assert changes(finished(truco_won_by(1), ANA, latecomer))[ANA] < 0


def test_a_latecomer_hosts_only_until_a_player_is_back():
    table = seating.join(seating.start(lobby("truco", 2)), BIA, elsewhere=False)
    table = seating.leave(seating.seat_those_waiting(table), ANA)
    assert (table.host, seating.come_back(table, 0).host) == (BIA, ANA)


async def test_a_match_that_has_barely_begun_gives_no_win(books):
    ana, bia = await books.people("Ana", "Bia")
    fresh = dealt("truco", ["3c 3h 3s", "2c 2h 2s"], "4d")
    for _ in range(5):
        reports = await books.settle(fresh, ana, bia, ending="ended", forfeits=(bia,))
        assert [(r.rating, r.earned, r.reason) for r in reports.values()] == [
            (None, (), "early")
        ] * 2
    one_card = finished(fresh.apply(0, "3c"), ANA, BIA, **ENDED_BY_ANA)
    assert changes(one_card)[ANA] < changes(one_card)[BIA] == 0
    assert one_card.winners == (1,)


def test_removing_or_ending_leaves_a_decided_match_as_it_was():
    nearly, whole = briscola_decided_for(1)
    played_out = changes(finished(whole, ANA, BIA))
    ended = finished(nearly, ANA, BIA)
    table = replace(ended.table, phase=Phase.PLAYING, home=Address("telegram", "-1"))
    removed = hosting.remove(table, BIA, len(ended.actors))
    tables = [
        hosting.end(table, ANA),
        hosting.end(table, BIA),
        hosting.end(table, 99),
        hosting.call_off(table),
        hosting.end(removed, ANA),
        hosting.end(hosting.remove(seating.leave(table, BIA), BIA, len(ended.actors)), ANA),
    ]
    for closed in tables:
        assert changes(replace(ended, table=closed)) == played_out
        assert replace(ended, table=closed).winners == (1,)
    assert played_out[ANA] < 0 < played_out[BIA]


def test_a_table_that_is_called_off_costs_nobody():
    ended = finished(truco_under_way(), Seat(ANA, away=True), BIA)
    closed = replace(ended, table=hosting.call_off(replace(ended.table, phase=Phase.PLAYING)))
    assert (changes(closed), closed.winners) == ({ANA: 0, BIA: 0}, None)


def test_a_hint_bars_a_gain_from_second_place_too():
    whole = next(
        m
        for seed in range(9)
        if sorted((m := course("chiamata", 5, seed)[-1]).score)[-1] > sorted(m.score)[-2]
    )
    second = whole.score.index(sorted(whole.score)[-2])
    seats = [None] * second
    assert changes(finished(whole, *seats, ANA))[ANA] > 0
    assert changes(finished(whole, *seats, Seat(ANA, hinted=True)))[ANA] == 0


async def test_the_last_screen_says_why_both_lose_when_a_computer_wins_for_the_absent(books):
    ids = ana, bia = await books.people("Ana", "Bia")
    match, seats = truco_won_by(0), (Seat(ana, away=True), bia)
    reports = tuple((await books.settle(match, *seats)).values())
    people = {
        n: Person(n, "", "1", name, "", "", True, Preferences())
        for n, name in zip(ids, ("Ana", "Bia"), strict=True)
    }
    public = PublicTable(finished(match, *seats, reports=reports).table, people)
    assert report_lines(SCREENS[public.table.game].context(public, Viewer(Words("en"))))[:2] == [
        "A loss for Ana: was away at the end.",
        "A loss for Bia: a computer finished for the other side, and won.",
    ]


def test_a_table_stored_before_concessions_still_counts():
    state = """{"code": "ABC234", "game": "truco", "options": {"players": 4}, "host": 1,
        "seats": [{"person": 1, "hinted": true}, {"level": "hard"}, {"person": 3, "late": true},
        {}],
        "deserters": [[2, 3]], "removed": [2], "phase": "over", "ending": "played", "forfeits": [],
        "reports": [{"person": 1, "rating": null}]}"""
    ended = replace(finished(truco_won_by(0, 4), ANA), table=TABLE.validate_json(state))
    verdicts = {p.person: (p.result, p.counts) for p in ended.participants}
    assert verdicts == {1: ("win", False), 2: ("loss", True), 3: ("void", False)}
