"""A tie's table: who sits at it, what it must become as people go, and who won there."""

from dataclasses import replace

from bot.tables import seating
from bot.tables.finished import FinishedMatch
from bot.tables.setup import new_table
from bot.tables.table import Phase, Seat, Table
from bot.tournaments.tournament import Tie, Tournament


def table_for(tournament: Tournament, tie: Tie) -> Table:
    """It has no home, and so no board: the tournament's message speaks for all its tables."""
    lineups = [tournament.lineup(side) for side in tie.sides if side is not None]
    seats = tuple(Seat(person) for facing in zip(*lineups, strict=True) for person in facing)
    table = new_table(tournament.game, tournament.setup, tournament.people_of(*tie.sides)[0])
    table = replace(table, seats=seats, chat=tournament.chat, tournament=tournament.code)
    return seating.start(replace(table, locked=True))


def in_step(tournament: Tournament, tie: Tie, table: Table) -> Table:
    """Whoever drops out gives the match up, and so does an organiser who stops their own."""
    if table.phase == Phase.OVER:
        return table
    if tie.decision or tournament.over:
        gave_up = {*tournament.left, *tournament.people_of(*tie.absent), tie.stopped_by}
        forfeits = tuple(person for person in table.seated if person in gave_up)
        return seating.close(table, "ended", forfeits)
    for number, seat in enumerate(table.seats):
        if seat.person is not None and seat.person not in tournament.entered:
            deserted = ((seat.person, number),) * (seat.person in tournament.left)
            table = seating.with_seat(table, number, person=None, away=False, missed=0)
            table = replace(table, deserters=table.deserters + deserted, host=table.seated[0])
    return table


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
