"""Every announced round is played, byes go low, and level sides are parted for a reason."""

from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from bot.base.errors import Refusal
from bot.features.tournaments.screens import listing
from bot.features.tournaments.values import choices, progress, swiss
from bot.features.tournaments.values.tournament import FIRST_EDITION, MOST_PEOPLE, Stage, Tie
from tests.bot.features.tournaments.test_progress import check_swiss_rounds
from tests.bot.features.tournaments.test_screens import context_of
from tests.bot.features.tournaments.values import drawn, played_at_random, round_at_random

ROUNDS = choices.OWN_CHOICES["rounds"]


def check_every_round(people, rounds, seed):
    start = drawn(people, seed=seed, format="swiss", rounds=rounds)
    end = played_at_random(start, Random(seed))
    assert end.stage == Stage.FINISHED
    assert {len(end.ties_of(side)) for side in range(people)} == {swiss.rounds(start)}
    check_swiss_rounds(end)


@pytest.mark.parametrize("rounds", ROUNDS)
def test_a_small_swiss_plays_every_round_with_no_repeat(rounds):
    for people in range(2, 15):
        for seed in range(20 if people in (5, 6) else 4):
            check_every_round(people, rounds, seed)


@pytest.mark.slow
@pytest.mark.parametrize("rounds", ROUNDS)
def test_a_swiss_of_any_size_plays_every_round_with_no_repeat(rounds):
    for people in range(2, MOST_PEOPLE + 1):
        for seed in range(100 if people <= 12 else 1):
            check_every_round(people, rounds, seed)


@pytest.mark.parametrize("format", ["swiss", "league"])
def test_drop_outs_cost_no_round_while_two_sides_are_left(format):
    for seed in range(40):
        rng = Random(seed)
        tournament = drawn(rng.randint(4, 8), seed=seed, format=format, rounds=7)
        announced = swiss.rounds(tournament)
        while not tournament.over:
            person = rng.choice(tournament.entered)
            if len(tournament.entered) > 2 and not progress.place_stands(tournament, person):
                tournament = progress.leave(tournament, person)
            tournament = round_at_random(tournament, rng)
        assert tournament.round + 1 == announced


def test_the_bye_goes_to_the_lowest_side_that_has_had_none():
    for people in range(9, 30, 2):
        rng, tournament, had = Random(people), drawn(people, format="swiss", rounds=4), set()
        while not tournament.over:
            earlier = tuple(tie for tie in tournament.ties if tie.round < tournament.round)
            order = [own.side for own in swiss.standings(replace(tournament, ties=earlier))]
            bye = next(tie for tie in reversed(tournament.ties) if tie.decision == "bye").winner
            assert bye == next(side for side in reversed(order) if side not in had)
            had.add(bye)
            tournament = round_at_random(tournament, rng)


@pytest.mark.parametrize("people", range(2, 9))
def test_in_a_round_robin_everyone_meets_everyone_once(people):
    end = played_at_random(drawn(people, format="league"), Random(people))
    met = sorted(tie.sides for tie in end.ties if None not in tie.sides)
    assert met == list(combinations(range(people), 2))
    assert end.round + 1 == people - 1 + people % 2
    table = swiss.standings(end)
    assert all(bool(a.ahead_by) == (a.points == b.points) for a, b in pairwise(table))


def test_a_round_robin_takes_eight_sides():
    assert len(drawn(16, 4, format="league").sides) == 8
    with pytest.raises(Refusal, match="league-too-large"):
        drawn(9, format="league")


def having_played(people, format, *results):
    """Each is (winner, loser, the loser's points); the winner has 12."""
    ties = [
        Tie(0, 0, (winner, loser), decision="bye", winner=winner)
        if loser is None
        else Tie(
            0, 0, (winner, loser), made=(12, made), played_out=1, decision="played", winner=winner
        )
        for winner, loser, made in results
    ]
    return replace(drawn(people, format=format), ties=tuple(ties))


def test_their_own_meeting_comes_before_the_points_made_and_the_standings_say_so():
    results = [(1, 0, 11), (0, 2, 0), (0, 3, 0), (1, 2, 0), (3, 1, 0), (2, 3, 5)]
    tournament = having_played(4, "league", *results)
    table = [(own.side, own.made, own.ahead_by) for own in swiss.standings(tournament)]
    assert table == [(1, 24, "meeting"), (0, 35, None), (2, 12, "meeting"), (3, 17, None)]
    assert listing.standings(context_of(tournament))[0].text.endswith(
        "2 (ahead on their own meeting)"
    )


def test_three_who_beat_each_other_are_parted_by_the_points_made():
    tournament = having_played(3, "league", (0, 1, 3), (1, 2, 9), (2, 0, 6))
    assert [own.side for own in swiss.standings(tournament)] == [2, 0, 1]
    assert "points at the table, 21–18" in listing.standings(context_of(tournament))[0].text


def test_a_bye_is_no_handicap_except_in_a_swiss_of_the_first_edition():
    results = [(0, 1, 0), (2, 3, 0), (4, None, 0), (0, 2, 0), (4, 3, 0), (1, None, 0)]
    tournament = having_played(5, "swiss", *results)
    figures = {
        own.side: (own.points, own.opponents, own.made) for own in swiss.standings(tournament)
    }
    assert figures[4] == figures[0] == (4, 4, 24)
    first = swiss.standings(replace(tournament, edition=FIRST_EDITION))
    assert [(own.side, own.opponents) for own in first[:2]] == [(0, 4), (4, 0)]
