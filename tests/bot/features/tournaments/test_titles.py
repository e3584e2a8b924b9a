"""What an organiser's rulings and a drop-out can do to a place, and who gets a title."""

import pytest

from bot.base.errors import Refusal
from bot.features.tournaments.values import organising, progress, swiss, titles
from bot.features.tournaments.values.tournament import Stage
from tests.bot.features.tournaments.values import ADMIN, all_ready, drawn, played, played_on


def person(tournament, side):
    return tournament.sides[side][0]


def dealt(tournament, number):
    return progress.seat(all_ready(tournament, number), number, "OPEN")


def before_the_final():
    """Sides 0 and 1 have each won at the table, and meet in tie 2."""
    return played_on(drawn(4), 2)


def test_a_champion_on_the_cards_has_the_title():
    end = played_on(drawn(4))
    assert titles.holders(end) == end.sides[0]


@pytest.mark.parametrize("format", ["knockout", "swiss"])
@pytest.mark.parametrize(
    "road",
    [
        lambda t: progress.leave(t, person(t, 1)),
        lambda t: organising.remove(t, person(t, 1), ADMIN),
        lambda t: organising.award(t, 0, 0, ADMIN),
        lambda t: progress.wait(progress.ready(t, person(t, 0), 0, 0), 0, t.grace),
        lambda t: progress.record(dealt(t, 0), "OPEN", (0,), over_a_person=False),
    ],
)
def test_no_title_without_a_win_over_a_person(road, format):
    end = road(drawn(2, format=format))
    assert (end.champion, titles.holders(end)) == (0, ())


def test_a_win_over_computers_gives_no_title():
    tournament = played(drawn(3, fill="all"), 0, (0,))
    for side in (1, 2):
        tournament = progress.leave(tournament, person(tournament, side))
    assert (tournament.champion, titles.holders(tournament)) == (0, ())


def test_a_finalist_who_drops_out_takes_no_title_from_the_other():
    tournament = before_the_final()
    assert titles.holders(progress.leave(tournament, person(tournament, 1))) == tournament.sides[0]


@pytest.mark.parametrize("at_the_table", [(0,), (1,), None])
@pytest.mark.parametrize(
    "ruling",
    [
        lambda t: organising.award(t, 2, 0, ADMIN),
        lambda t: organising.remove(t, person(t, 1), ADMIN),
    ],
)
def test_a_final_that_is_handed_over_gives_a_title_only_if_it_is_won_too(ruling, at_the_table):
    ruled = ruling(dealt(before_the_final(), 2))
    assert (ruled.champion, titles.holders(ruled)) == (0, ())
    end = progress.record(ruled, "OPEN", at_the_table)
    assert bool(titles.holders(end)) == (at_the_table == (0,))


@pytest.mark.parametrize(
    "ruling",
    [
        lambda t: organising.award(t, 0, 0, person(t, 0)),
        lambda t: organising.remove(t, person(t, 3), person(t, 0)),
    ],
)
def test_nobody_wins_by_judging_their_own_tie(ruling):
    start = drawn(4, length=3)
    for begun in (dealt(start, 0), played(start, 0, (1,))):
        with pytest.raises(Refusal, match="own-match"):
            ruling(begun)
    end = played_on(ruling(start))
    assert (end.champion, titles.holders(end)) == (0, ())


def test_an_organiser_who_clears_away_a_stranger_can_still_win_the_title():
    start = drawn(4)
    end = played_on(organising.remove(start, person(start, 2), person(start, 0)))
    assert titles.holders(end) == start.sides[0]


def test_a_final_in_play_outlives_a_cancellation():
    cancelled = organising.cancel(dealt(drawn(2), 0))
    assert cancelled.stage == Stage.CANCELLED
    end = progress.record(cancelled, "OPEN", (1,))
    assert (end.stage, titles.holders(end)) == (Stage.FINISHED, end.sides[1])
    semi_final = progress.record(organising.cancel(dealt(drawn(4), 0)), "OPEN", (1,))
    assert (semi_final.stage, len(semi_final.ties)) == (Stage.CANCELLED, 2)


def test_whoever_has_played_every_round_of_a_swiss_keeps_their_place():
    tournament = played_on(drawn(4, format="swiss"), 3)
    leader = person(tournament, 0)
    with pytest.raises(Refusal, match="place-stands"):
        progress.leave(tournament, leader)
    with pytest.raises(Refusal, match="place-stands"):
        organising.remove(tournament, leader, ADMIN)
    assert titles.holders(organising.cancel(tournament)) == (leader,)
    erased = played_on(progress.gone_for_good(tournament, leader))
    assert (erased.champion, titles.holders(erased)) == (0, ())


def test_removing_a_swiss_leader_takes_no_points_and_wins_the_remover_no_title():
    tournament = played_on(drawn(4, format="swiss", rounds=3), 4)
    leader, second = (own.side for own in swiss.standings(tournament)[:2])
    removed = organising.remove(tournament, person(tournament, leader), person(tournament, second))
    assert swiss.standings(removed)[0].points >= swiss.standings(tournament)[0].points
    assert leader not in swiss.unplaced(removed) and removed.judges == (second,)
    assert organising.cancel(tournament).champion is None
