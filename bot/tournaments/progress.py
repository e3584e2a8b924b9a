"""What moves a tournament on. Each function gives the next tournament, or raises a Refusal."""

from dataclasses import replace
from typing import Protocol

from bot.base.errors import Refusal
from bot.tournaments import knockout, swiss
from bot.tournaments.tournament import Decision, Stage, Tie, Tournament


class System(Protocol):
    def rounds(self, tournament: Tournament) -> int: ...
    def out(self, tournament: Tournament) -> set[int]: ...
    def new_ties(self, tournament: Tournament) -> list[Tie]: ...
    def podium(self, tournament: Tournament) -> tuple[int | None, ...]: ...


def system_of(tournament: Tournament) -> System:
    if tournament.format == "swiss":
        return swiss
    return knockout


def require_open(tournament: Tournament) -> None:
    if tournament.over:
        raise Refusal("tournament-over")


def ready(tournament: Tournament, person: int, number: int, begun: int) -> Tournament:
    """For one match of one tie, so that an old button answers no later call."""
    require_open(tournament)
    if tournament.open_tie_of(person) != number:
        raise Refusal("tournament-not-called")
    tie = tournament.ties[number]
    if not tie.calling or tie.begun != begun:
        raise Refusal("tournament-not-called")
    return tournament.with_tie(number, ready=tuple(sorted({*tie.ready, person})))


def due(tournament: Tournament) -> list[int]:
    """The ties whose match can be dealt. Nobody sits down while their last table is open."""
    seated = {side for tie in tournament.ties if tie.table for side in tie.sides}
    return [
        number
        for number, tie in tournament.open_ties
        if tie.ready and not tournament.awaited(tie) and seated.isdisjoint(tie.sides)
    ]


def seat(tournament: Tournament, number: int, table: str) -> Tournament:
    if number not in due(tournament):
        raise Refusal("tournament-not-called")
    begun = tournament.ties[number].begun + 1
    return tournament.with_tie(number, table=table, begun=begun, ready=(), waited=0)


def record(
    tournament: Tournament,
    table: str,
    winners: tuple[int, ...] | None,
    score: tuple[int, int] | None = None,
) -> Tournament:
    """A table has closed. `winners` holds 0 or 1, is empty for a draw, and None for no result.

    The tie lets go of its table, so the same result a second time changes nothing.
    """
    number = next((n for n, tie in enumerate(tournament.ties) if tie.table == table), None)
    if number is None:
        return tournament
    tournament = tournament.with_tie(number, table="", waited=0, again=True)
    tie = tournament.ties[number]
    if winners is None or tie.decision or tournament.over:
        return tournament
    wins = tie.wins[0] + (0 in winners), tie.wins[1] + (1 in winners)
    # A knockout's drawn match is as if it had not been played.
    draws = tie.draws + (not winners and tournament.format == "swiss")
    again = (wins, draws) == (tie.wins, tie.draws)
    tournament = tournament.with_tie(number, wins=wins, draws=draws, score=score, again=again)
    to_play = tournament.length - sum(wins) - draws
    if to_play and abs(wins[0] - wins[1]) <= to_play:
        return tournament
    winner = None if wins[0] == wins[1] else tie.sides[wins[1] > wins[0]]
    return advanced(tournament.with_tie(number, decision="played", winner=winner))


def wait(tournament: Tournament, number: int, seconds: int) -> Tournament:
    """Spends some of a tie's grace. When none is left, whoever is not ready forfeits."""
    tie = tournament.ties[number]
    if tournament.over or tie.decision or not tournament.awaited(tie):
        return tournament
    tournament = tournament.with_tie(number, waited=tie.waited + seconds)
    if tie.waited + seconds < tournament.grace:
        return tournament

    def turnout(side: int) -> tuple[bool, int]:
        came = [person in tie.ready for person in tournament.people_of(side)]
        return all(came), sum(came)

    sides = sorted(side for side in tie.sides if side is not None)
    best = max(sides, key=turnout)
    winner = best if any(turnout(best)) else None
    absent = tuple(side for side in sides if side != winner)
    return advanced(tournament.with_tie(number, decision="no-show", winner=winner, absent=absent))


def award(tournament: Tournament, number: int, side: int, by: int) -> Tournament:
    require_open(tournament)
    tie = dict(tournament.open_ties).get(number)
    if tie is None or side not in tie.sides:
        raise Refusal("tournament-tie-decided")
    return advanced(tournament.with_tie(number, decision="award", winner=side, stopped_by=by))


def leave(tournament: Tournament, person: int) -> Tournament:
    left = tournament.left + (person,) * (tournament.stage == Stage.PLAYING)
    return _without(replace(tournament, left=left), person, "tournament-not-entered")


def remove(tournament: Tournament, person: int, by: int) -> Tournament:
    number, removed = tournament.open_tie_of(person), (*tournament.removed, person)
    tournament = _without(replace(tournament, removed=removed), person, "tournament-person-gone")
    if number is None or tournament.ties[number].decision is None:
        return tournament
    return tournament.with_tie(number, stopped_by=by)


def cancel(tournament: Tournament, by: int) -> Tournament:
    """A champion stays one: all that is left to cancel then is the match for third place."""
    require_open(tournament)
    for number, _ in tournament.open_ties:
        tournament = tournament.with_tie(number, stopped_by=by)
    won = tournament.champion is not None
    return replace(tournament, stage=Stage.FINISHED if won else Stage.CANCELLED)


def advanced(tournament: Tournament) -> Tournament:
    """Decides every tie that needs no match, and adds those that follow."""
    system = system_of(tournament)
    gone = system.out(tournament)
    while True:
        for number, tie in tournament.open_ties:
            if walkover := _without_a_match(tournament, tie, gone):
                tournament = tournament.with_tie(number, decision=walkover[0], winner=walkover[1])
        if not (added := system.new_ties(tournament)):
            break
        tournament = replace(tournament, ties=(*tournament.ties, *added))
    stage = Stage.PLAYING if any(tournament.open_ties) else Stage.FINISHED
    return replace(tournament, stage=stage, champion=system.podium(tournament)[0])


def _without_a_match(
    tournament: Tournament, tie: Tie, gone: set[int]
) -> tuple[Decision, int | None] | None:
    there = [side for side in tie.sides if side is not None and side not in gone]
    if len(there) < 2:
        return "bye" if None in tie.sides else "withdrawal", next(iter(there), None)
    # Computers do not play on alone. The order of the draw is random, and so is a lot.
    return None if any(map(tournament.people_of, there)) else ("lot", min(there))


def _without(tournament: Tournament, person: int, not_there: str) -> Tournament:
    require_open(tournament)
    if person not in tournament.entered:
        raise Refusal(not_there)
    tournament = replace(
        tournament,
        entered=tuple(other for other in tournament.entered if other != person),
        wishes=tuple(wish for wish in tournament.wishes if person not in wish),
    )
    return advanced(tournament) if tournament.stage == Stage.PLAYING else tournament
