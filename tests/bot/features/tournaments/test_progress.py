"""Draws, brackets and Swiss rounds, for any number of entrants."""

from collections import Counter
from random import Random

import pytest

from bot.base.errors import Refusal
from bot.features.tournaments.values import entries, knockout, organising, progress, swiss
from bot.features.tournaments.values.tournament import MOST_PEOPLE, Stage
from tests.bot.features.tournaments.values import (
    ADMIN,
    all_ready,
    drawn,
    entered,
    played,
    played_on,
)


def run_at_random(tournament, rng, mishaps):
    """Several tables at a time, ending in any order. Returns its end."""
    while not tournament.over:
        number, tie = rng.choice(list(tournament.open_ties))
        if rng.random() < mishaps:
            person = rng.choice(tournament.entered)
            step, *values = rng.choice(
                [
                    (progress.wait, number, tournament.grace),
                    (progress.gone_for_good, person),
                    (organising.award, number, rng.choice(tie.sides), ADMIN),
                ]
            )
            tournament = step(tournament, *values)
        elif tie.table:
            winners = rng.choice([(0,), (1,)] * 4 + [(), None])
            tournament = progress.record(tournament, tie.table, winners)
            assert progress.record(tournament, tie.table, winners) == tournament
        else:
            for stale in (other for other in tournament.ties if other.table and other.decision):
                tournament = progress.record(tournament, stale.table, (0,))
            tournament = progress.seat(all_ready(tournament, number), number, f"T{number}")
        busy = [side for _, tie in tournament.open_ties for side in tie.sides]
        seated = [side for tie in tournament.ties if tie.table for side in tie.sides]
        assert len(busy) == len(set(busy)) and len(seated) == len(set(seated))
    return tournament


def check_swiss_rounds(tournament):
    meetings = [frozenset(tie.sides) for tie in tournament.ties if None not in tie.sides]
    assert len(meetings) == len(set(meetings))
    byes = Counter()
    for bye in (tie for tie in tournament.ties if None in tie.sides):
        field = {s for tie in tournament.ties if tie.round == bye.round for s in tie.sides} - {None}
        assert byes[bye.sides[0]] == min(byes[side] for side in field)
        byes[bye.sides[0]] += 1


@pytest.mark.parametrize("format", ["knockout", "swiss"])
def test_any_number_of_entrants_ends_with_one_champion(format):
    for people in range(2, MOST_PEOPLE + 1):
        rng = Random(people)
        length = 3 if people % 9 == 0 else 1
        end = run_at_random(drawn(people, seed=people, format=format, length=length), rng, 0)
        assert end.stage == Stage.FINISHED and len(end.people_of(end.champion)) == 1
        assert end.ties[-1].round + 1 == knockout.rounds_for(people)
        if format == "swiss":
            check_swiss_rounds(end)
            assert {len(end.ties_of(side)) for side in range(people)} == {swiss.rounds(end)}
            continue
        unbeaten = set(range(people)) - {tie.loser for tie in end.ties}
        assert unbeaten == {end.champion}
        assert sum(tie.decision == "played" for tie in end.ties) == people - 1 + (people >= 4)
        assert all(tie.round == 0 for tie in end.ties if tie.decision == "bye") or people == 3


@pytest.mark.parametrize("format", ["knockout", "swiss"])
def test_no_shows_drop_outs_and_awards_never_stop_it(format):
    for people in range(2, MOST_PEOPLE + 1, 2):
        rng = Random(people)
        choices = {"fill": rng.choice(["partners", "all"]), "rounds": rng.choice([0, 5])}
        start = drawn(people, rng.choice([2, 4, 4, 6]), people, format=format, **choices)
        assert sorted(start.people_of(*range(len(start.sides)))) == list(start.entered)
        end = run_at_random(start, rng, 0.15)
        assert end.stage == Stage.FINISHED and all(tie.decision for tie in end.ties)
        if format == "swiss":
            check_swiss_rounds(end)


def test_fixed_pairs_stay_together_and_the_odd_one_out_gets_a_computer():
    tournament = entries.wish(entries.wish(entered(7, 4), 2, 5), 3, 5)
    assert entries.pairs(tournament) == [] and entries.partner_requests(tournament, 5) == [2, 3]
    tournament = entries.wish(tournament, 5, 2)
    with pytest.raises(Refusal, match="partner-taken"):
        entries.wish(tournament, 4, 2)
    draws = {entries.start(tournament, Random(seed)).sides for seed in range(20)}
    assert len(draws) > 10
    for sides in draws:
        assert (2, 5) in sides and sorted(side.count(None) for side in sides) == [0, 0, 0, 1]
    assert entries.pairs(entries.wish(tournament, 2, None)) == []
    assert entries.pairs(progress.leave(tournament, 5)) == []


@pytest.mark.parametrize(
    ("attempt", "why"),
    [
        (lambda: drawn(1), "too-few"),
        (lambda: drawn(5, 4, fill="none"), "sides-short"),
        (lambda: entries.enter(entered(MOST_PEOPLE), 99), "full"),
        (lambda: entries.enter(drawn(2), 3), "begun"),
        (lambda: entries.enter(organising.remove(entered(3), 3, 1), 3), "removed-you"),
        (lambda: progress.ready(played(drawn(2, length=3), 0, (0,)), 1, 0, 0), "not-called"),
        (lambda: organising.award(played(drawn(4), 0, (0,)), 0, 3, 1), "tie-decided"),
        (lambda: organising.cancel(played(drawn(2), 0, (0,))), "over"),
    ],
)
def test_refusals(attempt, why):
    with pytest.raises(Refusal, match=f"tournament-{why}"):
        attempt()


def test_a_drawn_knockout_match_is_played_again_and_a_drawn_swiss_one_stands():
    tournament = drawn(2, length=3)
    for winners in [(0,), (), (1,), (), None]:
        tournament = played(tournament, 0, winners)
        assert tournament.ties[0].calling
    assert played(tournament, 0, (1,)).champion == 1
    halved = played(drawn(4, format="swiss"), 0, ())
    assert [own.points for own in swiss.standings(halved)] == [1, 1, 0, 0]


def test_the_losing_semi_finalists_play_for_third_place_after_the_champion_is_known():
    tournament = played_on(drawn(4), 3)
    assert (tournament.champion, tournament.stage) == (0, Stage.PLAYING)
    assert knockout.podium(played_on(tournament)) == (0, 1, 3)
    assert organising.cancel(tournament).stage == Stage.FINISHED


def test_level_points_are_parted_by_the_opponents_points():
    tournament = drawn(6, format="swiss", rounds=2)
    for winners in [(0,), (0,), (0,), (1,), (1,), (1,)]:
        tournament = played(tournament, next(tournament.open_ties)[0], winners)
    assert [tie.sides for tie in tournament.ties[3:]] == [(0, 2), (4, 1), (3, 5)]
    table = [(own.side, own.points // 2, own.opponents // 2) for own in swiss.standings(tournament)]
    assert table == [(2, 2, 1), (0, 1, 3), (1, 1, 2), (4, 1, 2), (5, 1, 1), (3, 0, 3)]


def test_the_side_that_came_wins_when_the_grace_is_spent_and_nobody_if_nobody_did():
    tournament = drawn(4, 4)
    came = progress.ready(tournament, tournament.sides[1][0], 0, 0)
    assert progress.wait(came, 0, 299).champion is None
    assert progress.wait(progress.wait(came, 0, 299), 0, 1).champion == 1
    deserted = progress.wait(tournament, 0, 300)
    assert (deserted.stage, deserted.champion) == (Stage.FINISHED, None)


def test_a_swiss_forgives_one_no_show_but_not_two_in_a_row():
    tournament = drawn(8, format="swiss")
    for round in range(2):
        assert not swiss.out(tournament)
        number = tournament.open_tie_of(tournament.sides[7][0])
        (opponent,) = tournament.people_of(tournament.ties[number].opponent(7))
        tournament = progress.ready(tournament, opponent, number, 0)
        tournament = played_on(progress.wait(tournament, number, 300), 3)
        assert tournament.ties[-1].round == round + 1
    assert len(tournament.ties_of(7)) == 2


@pytest.mark.parametrize(("fill", "goes_on"), [("partners", True), ("none", False)])
def test_a_computer_replaces_a_partner_who_leaves_only_where_computers_may_play(fill, goes_on):
    tournament = drawn(4, 4, fill=fill)
    tournament = progress.leave(tournament, tournament.sides[0][0])
    assert tournament.champion == (None if goes_on else 1)


def test_a_tie_between_computers_needs_no_table():
    tournament = drawn(5, fill="all")
    assert len(tournament.sides) == 8
    for number, tie in tournament.open_ties:
        assert tournament.people_of(*tie.sides)
        tournament = played(tournament, number, (1,))
    assert [tie.decision for tie in tournament.ties[4:6]] == [None, "lot"]
