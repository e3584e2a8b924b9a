"""The tally that rematches keep, and the series that it may decide."""

from dataclasses import replace

from bot.tables.finished import FinishedMatch
from bot.tables.notes import SeriesScore
from bot.tables.table import Phase, Table
from bot.tables.timing import DAYS
from engine.game import sides_of
from engine.match import Match

PAUSE = 20  # seconds between two matches of a series


def brought_to(lobby: Table) -> SeriesScore:
    """The score that the match would begin with: nil for other people, seats or a new series."""
    kept = lobby.expected or (None,) * len(lobby.seats)
    lineup = tuple(seat.person or keeper for seat, keeper in zip(lobby.seats, kept, strict=True))
    tally = lobby.tally
    if tally and tally.champion is None and (tally.lineup, tally.series) == (lineup, lobby.series):
        return replace(tally, next_at=0, stopped_by=None)
    nil = (0,) * len(set(sides_of(len(lineup))))
    return SeriesScore(lineup, lobby.series, nil, deals_itself=True)


def with_result(finished: FinishedMatch) -> SeriesScore | None:
    """A match is tallied as it counts: nobody who left wins it, and a void one is not played."""
    tally, players = finished.table.tally, finished.participants
    if tally is None or all(p.result == "void" for p in players):
        return tally
    lost = {p.side for p in players if p.result == "loss"} - {
        p.side for p in players if p.result == "win"
    }
    if finished.winners is None:
        won = _leaders(finished.counted.match, without=lost)
    else:
        won = {finished.match.sides[seat] for seat in finished.winners} - lost
    wins = tuple(count + (side in won) for side, count in enumerate(tally.wins))
    tally = replace(tally, wins=wins, played=tally.played + 1)
    return replace(tally, next_at=finished.ended_at + PAUSE) if _goes_on(finished, tally) else tally


def _goes_on(finished: FinishedMatch, tally: SeriesScore) -> bool:
    """By itself, which takes a match that all its people were still playing at the end."""
    table = finished.table
    if not tally.deals_itself or tally.series == 1 or tally.champion is not None:
        return False
    same_people = tally.lineup == tuple(seat.person for seat in table.seats) and not table.waiting
    attentive = not any(seat.away or seat.missed for seat in table.seats)
    return table.ending == "played" and same_people and attentive and table.clock < DAYS


def is_counting_down(table: Table) -> bool:
    return table.phase == Phase.OVER and bool(table.tally and table.tally.next_at)


def without_countdown(table: Table, stopped_by: int | None = None) -> Table:
    if table.tally is None or not table.tally.next_at:
        return table
    return replace(table, tally=replace(table.tally, next_at=0, stopped_by=stopped_by))


def _leaders(match: Match, without: set[int]) -> set[int]:
    """Of a match that was given up among more than two: whoever was ahead of those who stayed."""
    stayed = {side: points for side, points in enumerate(match.score) if side not in without}
    return {side for side, points in stayed.items() if points == max(stayed.values())}
