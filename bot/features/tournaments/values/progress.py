"""What moves a tournament on. Each function gives the next tournament, or raises a Refusal."""

from dataclasses import replace
from typing import Protocol

from bot.base.errors import Refusal
from bot.features.tournaments.values import knockout, swiss
from bot.features.tournaments.values.tournament import Decision, Stage, Tie, Tournament


class System(Protocol):
    def rounds(self, tournament: Tournament) -> int: ...
    def out(self, tournament: Tournament) -> set[int]: ...
    def has_more_to_play(self, tournament: Tournament, side: int) -> bool: ...
    def following(self, tournament: Tournament, number: int) -> set[int]: ...
    def new_ties(self, tournament: Tournament) -> list[Tie]: ...
    def podium(self, tournament: Tournament) -> tuple[int | None, ...]: ...
    def sure_champion(self, tournament: Tournament) -> int | None: ...


def system_of(tournament: Tournament) -> System:
    if tournament.by_points:
        return swiss
    return knockout


def require_open(tournament: Tournament) -> None:
    if tournament.over:
        raise Refusal("tournament-over")


def require_entrant(tournament: Tournament, person: int, otherwise: str) -> None:
    require_open(tournament)
    if person not in tournament.entered:
        raise Refusal(otherwise)


def require_more_to_play(tournament: Tournament, person: int) -> None:
    if place_stands(tournament, person):
        raise Refusal("tournament-place-stands")


def place_stands(tournament: Tournament, person: int) -> bool:
    """Whether leaving costs nothing: they have won, or played every round of a Swiss."""
    if (side := tournament.side_of(person)) is None:
        return False
    if tournament.by_points:
        return swiss.has_played_every_round(tournament, side)
    return side == tournament.champion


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
    over_a_person: bool = True,
    walked_out: bool = False,
) -> Tournament:
    """A table has closed. `winners` holds 0 or 1, is empty for a draw, and None for no result.

    The tie lets go of its table, so the same result a second time changes nothing.
    """
    number = next((n for n, tie in enumerate(tournament.ties) if tie.table == table), None)
    if number is None:
        return tournament
    tournament = tournament.with_tie(number, table="", waited=0, again=True)
    tie = tournament.ties[number]
    if tie.decision and (walked_out or winners is None):
        won = int(0 in (winners or ())), int(1 in (winners or ()))
        tournament, score = tournament.with_tie(number, cut_short=won), None
    if winners is None:
        return tournament

    def counted(so_far: tuple[int, int]) -> tuple[int, int]:
        return so_far[0] + (0 in winners), so_far[1] + (1 in winners)

    wins = counted(tie.wins)
    if not over_a_person:
        tournament = tournament.with_tie(number, empty_wins=counted(tie.empty_wins))
    if score:
        made = tie.made[0] + score[0], tie.made[1] + score[1]
        tournament = tournament.with_tie(number, made=made, played_out=tie.played_out + 1)
    # A knockout's drawn match is as if it had not been played.
    is_void = not tournament.by_points or bool(tie.decision and walked_out)
    draws = tie.draws + (not winners and not is_void)
    again = (wins, draws) == (tie.wins, tie.draws)
    tournament = tournament.with_tie(number, wins=wins, draws=draws, score=score, again=again)
    if tie.decision:  # it stands, but a title or an undo may hang on who won at the table
        return tournament
    tournament = as_the_cards_say(tournament, number)
    return advanced(tournament) if tournament.ties[number].decision else tournament


def as_the_cards_say(tournament: Tournament, number: int) -> Tournament:
    """Decides an open tie, if its matches have."""
    tie = tournament.ties[number]
    first, second = tie.wins
    to_play = tournament.length - first - second - tie.draws
    if to_play and abs(first - second) <= to_play:
        return tournament
    winner = None if first == second else tie.sides[second > first]
    return tournament.with_tie(number, decision="played", winner=winner)


def spend(tournament: Tournament, number: int, seconds: int) -> Tournament:
    return tournament.with_tie(number, waited=tournament.ties[number].waited + seconds)


def wait(tournament: Tournament, number: int, seconds: int) -> Tournament:
    """Spends some of a tie's grace. When none is left, whoever is not ready forfeits."""
    tie = tournament.ties[number]
    if tournament.is_settled(tie):
        return spend(tournament, number, seconds) if tie.table else tournament
    if not tournament.awaited(tie):
        return tournament
    tournament = spend(tournament, number, seconds)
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


def leave(tournament: Tournament, person: int) -> Tournament:
    require_entrant(tournament, person, "tournament-not-entered")
    require_more_to_play(tournament, person)
    return gone_for_good(tournament, person)


def gone_for_good(tournament: Tournament, person: int) -> Tournament:
    """Whether they dropped out or were erased, they give up their match and get no title."""
    if tournament.side_of(person) is not None and person not in tournament.left:
        tournament = replace(tournament, left=(*tournament.left, person))
    return tournament if tournament.over else without(tournament, person)


def without(tournament: Tournament, person: int) -> Tournament:
    tournament = replace(
        tournament,
        entered=tuple(other for other in tournament.entered if other != person),
        wishes=tuple(wish for wish in tournament.wishes if person not in wish),
    )
    return advanced(tournament) if tournament.stage == Stage.PLAYING else tournament


def advanced(tournament: Tournament) -> Tournament:
    """Decides every tie that needs no match, and adds those that follow."""
    system = system_of(tournament)
    if tournament.over:  # it was cancelled, which takes nothing from a winner on the cards
        if tournament.champion is None:
            tournament = replace(tournament, champion=system.sure_champion(tournament))
        won = tournament.champion is not None
        return replace(tournament, stage=Stage.FINISHED) if won else tournament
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
