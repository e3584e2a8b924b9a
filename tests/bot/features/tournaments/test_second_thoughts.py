"""Latecomers and Undo, as values: who gets a place, and that neither mints a title."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bot.base.errors import Refusal
from bot.features.tournaments.screens.board import board_screen
from bot.features.tournaments.screens.notes import note_screen
from bot.features.tournaments.values import (
    entries,
    latecomers,
    organising,
    progress,
    swiss,
    titles,
    undoing,
)
from bot.features.tournaments.values.tournament import FIRST_EDITION, STRUCK, Stage
from tests.bot.features.tournaments.test_screens import context_of
from tests.bot.features.tournaments.test_titles import before_the_final, dealt, person
from tests.bot.features.tournaments.values import (
    ADMIN,
    drawn,
    entered,
    played,
    played_at_random,
    played_on,
    round_at_random,
)

LATE = 50


def let_in(tournament, who=LATE, choice=0):
    asked = latecomers.ask(tournament, who)
    return latecomers.let_in(asked, who, latecomers.openings(asked)[choice])


def undone(tournament, by=ADMIN, **facts):
    return undoing.undo(tournament, tournament.ruling.serial, by, **facts)


def test_a_latecomer_to_a_swiss_has_lost_the_missed_rounds_and_plays_the_next():
    tournament = let_in(played_on(drawn(8, format="swiss"), 4))
    assert [tie.decision for tie in tournament.ties_of(8)] == ["missed", "missed"]
    assert swiss.standings(tournament)[-1][:2] == (8, 0)
    end = played_on(tournament)
    assert (end.round, end.ties_of(8)[-1].decision) == (2, "played")


@pytest.mark.parametrize("people", range(3, 8))
def test_a_round_robin_is_completed_whenever_somebody_comes(people):
    rng, tournament = Random(people), drawn(people, format="league")
    while tournament.round < swiss.rounds(tournament) - 1:
        end = played_at_random(let_in(tournament), rng)
        met = [tie.sides for tie in end.ties if None not in tie.sides]
        assert len(met) == len(set(met)) and set(met) >= set(combinations(range(people), 2))
        assert {len(end.ties_of(side)) for side in range(people + 1)} == {swiss.rounds(end)}
        missed = sum(tie.decision == "missed" for tie in end.ties)
        assert missed == tournament.round + 1 and any(people in sides for sides in met)
        tournament = round_at_random(tournament, rng)


def test_a_latecomer_takes_a_bye_until_it_has_been_used():
    waiting = played(drawn(3), 1, (0,))
    tournament = let_in(waiting)
    assert [tie.sides for _, tie in tournament.open_ties] == [(0, 3)]
    assert played_on(played(tournament, 0, (1,))).champion == 3
    with pytest.raises(Refusal, match="late-no-bye"):
        let_in(dealt(waiting, 2))


def test_a_computer_partner_is_replaced_only_between_matches():
    start = drawn(7, 4)
    short = next(side for side, members in enumerate(start.sides) if None in members)
    number = start.open_tie_of(person(start, short))
    assert LATE in let_in(start).awaited(start.ties[number])
    promised = let_in(dealt(start, number))
    assert LATE not in promised.entered
    seated = latecomers.keep_promises(progress.record(promised, "OPEN", (0,)))
    assert LATE in seated.people_of(short)


def test_a_substitute_gets_no_title_from_wins_that_came_before():
    tournament = played_on(drawn(8, 4), 2)
    stays, goes = tournament.sides[0]
    tournament = let_in(progress.leave(tournament, goes))
    assert titles.holders(played_on(tournament)) == (stays, LATE)
    walkover = progress.wait(progress.ready(tournament, stays, 2, 0), 2, tournament.grace)
    assert (walkover.champion, titles.holders(walkover)) == (0, (stays,))


@pytest.mark.parametrize(
    ("tournament", "who", "why"),
    [
        (drawn(4), LATE, "late-no-bye"),
        (drawn(8, format="league"), LATE, "late-full"),
        (played_on(drawn(4, format="swiss"), 2), LATE, "late-last-round"),
        (progress.leave(drawn(6, format="swiss"), 2), 2, "late-dropped"),
        (organising.remove(drawn(6, format="swiss"), 2, 1), 2, "removed-you"),
        (latecomers.turn_away(latecomers.ask(drawn(3), LATE), LATE), LATE, "late-refused"),
        (drawn(8, 4, format="swiss", fill="none"), LATE, "late-needs-partner"),
        (replace(drawn(3), edition=FIRST_EDITION), LATE, "begun"),
    ],
)
def test_where_no_place_fits_they_are_told_why(tournament, who, why):
    with pytest.raises(Refusal, match=f"tournament-{why}"):
        let_in(tournament, who)


RULINGS = [
    lambda t, n, by=ADMIN: organising.award(t, n, t.ties[n].sides[0], by),
    lambda t, n, by=ADMIN: organising.remove(t, person(t, t.ties[n].sides[1]), by),
]


@pytest.mark.parametrize("format", ["knockout", "swiss", "league"])
@pytest.mark.parametrize("ruling", RULINGS)
def test_undo_leaves_the_tournament_as_it_was(format, ruling):
    tournament = drawn(6, format=format)
    while not tournament.over:
        after = undone(ruling(tournament, next(tournament.open_ties)[0]))
        assert tuple(tie for tie in after.ties if tie != STRUCK) == tournament.ties
        assert sorted(after.entered) == sorted(tournament.entered)
        assert replace(after, ties=tournament.ties, entered=tournament.entered) == tournament
        tournament = played_on(tournament, 1)


@pytest.mark.parametrize("ruling", RULINGS)
def test_undo_lasts_until_a_card_that_depends_on_it_is_dealt(ruling):
    tournament = played(ruling(drawn(4), 0), 1, (0,))
    assert undoing.can_undo(tournament)
    with pytest.raises(Refusal, match="undo-too-late"):
        undone(dealt(tournament, 2))


@pytest.mark.parametrize("ruling", RULINGS)
def test_after_an_undo_a_match_that_was_played_out_stands_and_one_that_stopped_is_replayed(ruling):
    ruled = ruling(dealt(before_the_final(), 2), 2)
    played_out = undone(progress.record(ruled, "OPEN", (1,), (3, 12)))
    assert (played_out.champion, titles.holders(played_out)) == (1, played_out.sides[1])
    for winners in (None, (0,)):
        again = undone(progress.record(ruled, "OPEN", winners, walked_out=True))
        tie = again.ties[2]
        assert (again.stage, tie.calling, tie.wins) == (Stage.PLAYING, True, (0, 0))


def test_an_organiser_wins_no_title_by_giving_up_a_match_and_taking_that_back():
    final = dealt(before_the_final(), 2)
    own = person(final, 0)
    for given_up in (organising.remove(final, own, own), organising.award(final, 2, 1, own)):
        stopped = progress.record(given_up, "OPEN", (1,), walked_out=True)
        abandoned = progress.record(undone(given_up, own, seat_left=True), "OPEN", (0,))
        for end in (played_on(undone(stopped, own)), played_on(abandoned)):
            assert (end.champion, titles.holders(end)) == (0, ())
        assert titles.holders(progress.record(undone(given_up, own), "OPEN", (0,))) == (own,)


def test_somebody_removed_before_the_draw_gets_their_place_and_partner_back():
    removed = organising.remove(entries.make_pair(entered(4, 4), 2, 3), 3, 1)
    assert entries.partner_of(undone(removed), 3) == 2
    assert undone(entries.start(removed, Random(0))).open_tie_of(3) == 0


def test_a_tournament_of_the_first_edition_keeps_its_rulings():
    assert not undoing.can_undo(RULINGS[0](replace(drawn(4), edition=FIRST_EDITION), 0))


def at_random(tournament, rng, newcomer):
    number, tie = rng.choice(list(tournament.open_ties))
    seated = [one.table for one in tournament.ties if one.table]
    match rng.randrange(12):
        case 0:
            return organising.award(tournament, number, rng.choice(tie.sides), ADMIN)
        case 1:
            return organising.remove(tournament, rng.choice(tournament.entered), ADMIN)
        case 2:
            return progress.leave(tournament, rng.choice(tournament.entered))
        case 3 if tie.calling:
            return progress.wait(tournament, number, tournament.grace)
        case 4 if newcomer <= 64 and latecomers.openings(tournament):
            return let_in(tournament, newcomer, rng.choice([0, -1]))
        case 5 | 6 if tournament.ruling:
            return undone(tournament)
        case 7 | 8 | 9 if seated:
            ended = progress.record(tournament, rng.choice(seated), (rng.randrange(2),), (1, 2))
            return latecomers.keep_promises(ended)
    for who in tournament.awaited(tie) if tie.calling else ():
        tournament = progress.ready(tournament, who, number, tie.begun)
    return progress.seat(tournament, number, f"T{number}")


@pytest.mark.parametrize("format", ["knockout", "swiss", "league"])
def test_no_mix_of_latecomers_rulings_and_undos_stops_it_or_seats_anybody_twice(format):
    for seed in range(60):
        rng = Random(seed)
        choices = {"fill": rng.choice(["partners", "all"]), "length": rng.choice([1, 1, 3])}
        tournament = drawn(rng.randint(3, 8), rng.choice([2, 4]), seed, format=format, **choices)
        for step in range(3000):
            if tournament.over:
                break
            with suppress(Refusal):
                tournament = at_random(tournament, rng, 20 + step // 3)
            busy = [side for _, tie in tournament.open_ties for side in tie.sides]
            assert len(busy) == len(set(busy)) and None not in busy, seed
            assert all(tournament.people_of(*tie.sides) for _, tie in tournament.open_ties), seed
            playing = tournament.people_of(*range(len(tournament.sides)))
            assert sorted(playing) == sorted(tournament.entered), seed
        assert tournament.stage == Stage.FINISHED, seed
        context = context_of(tournament)
        assert board_screen(context, pictures=True).picture
        assert all(note_screen(context, who).lines for who in context.people)
