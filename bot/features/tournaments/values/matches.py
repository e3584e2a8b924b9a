"""A tie's table: who sits at it, what it must become as people go, and who won there."""

from dataclasses import replace

from bot.features.tournaments.values.tournament import Tie, Tournament
from bot.tables import seating
from bot.tables.finished import FinishedMatch
from bot.tables.setup import new_table
from bot.tables.table import Phase, Seat, Table


def table_for(tournament: Tournament, tie: Tie) -> Table:
    """It has no home, and so no board: the tournament's message speaks for all its tables."""
    lineups = [tournament.lineup(side) for side in tie.sides if side is not None]
    seats = tuple(Seat(person) for facing in zip(*lineups, strict=True) for person in facing)
    table = new_table(tournament.game, tournament.setup, tournament.people_of(*tie.sides)[0])
    table = replace(table, seats=seats, chat=tournament.chat, competition=tournament.code)
    return seating.start(replace(table, locked=True))


def in_step(tournament: Tournament, tie: Tie, table: Table, *, decided: bool) -> Table:
    """The table with drop-outs applied. Nothing that an organiser does ends its match early."""
    if table.phase == Phase.OVER:
        return table
    if table.deserted and decided:
        return seating.close(table, "ended")
    if tie.absent or (table.deserted and tournament.is_settled(tie) and _spent(tournament, tie)):
        return seating.close(table, "ended", table.seated)
    leaving = tuple(person for person in table.seated if person in tournament.left)
    for person in leaving:
        number = seating.require_seat(table, person)
        partners = {seat.person for seat in table.seats[number % 2 :: 2]} - {None, *leaving}
        if not partners or tournament.fill == "none":
            return seating.close(table, "ended", leaving)
    for person in leaving:
        number = seating.require_seat(table, person)
        table = seating.with_seat(table, number, person=None, away=False, missed=0)
        table = replace(table, deserters=(*table.deserters, (person, number)), host=table.seated[0])
    return table


def _spent(tournament: Tournament, tie: Tie) -> bool:
    return tie.waited >= tournament.grace


def won_over_a_person(finished: FinishedMatch, sides: tuple[int, ...] | None) -> bool:
    """The win is rated, and somebody on the other side played in the match."""
    players, movers = finished.participants, {move.person for move in finished.moves}
    winners = [player for player in players if player.side in (sides or ())]
    return any(player.result == "win" and player.counts for player in winners) and any(
        player.person in movers for player in players if player not in winners
    )


def winning_sides(finished: FinishedMatch) -> tuple[int, ...] | None:
    """Empty for a draw, None for no result. No computer wins for a side that has walked away."""
    if finished.winners is None:
        return None
    sides, seats = finished.match.sides, finished.table.seats
    won = {sides[seat] for seat in finished.winners}
    seated = {sides[n] for n, seat in enumerate(seats) if seat.person is not None}
    stayed = {
        player.side for player in finished.participants if not player.away or player.result == "win"
    }
    walked_away = seated - stayed
    return tuple(won if len(walked_away) != 1 else set(sides) - walked_away)


def somebody_walked_out(finished: FinishedMatch) -> bool:
    """Before the cards had decided it."""
    stopped = finished.match.sure_winners is None and not finished.match.over
    return stopped or any(player.verdict.reason == "away" for player in finished.participants)
