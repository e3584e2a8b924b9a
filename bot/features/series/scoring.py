"""The tally that rematches keep, and the series that it may decide."""

from dataclasses import replace

from bot.tables.finished import FinishedMatch
from bot.tables.notes import SeriesScore
from bot.tables.table import Table
from engine.game import sides_of
from engine.match import Match


def brought_to(lobby: Table) -> SeriesScore:
    """The score that the match would begin with: nil for other people, seats or a new series."""
    kept = lobby.expected or (None,) * len(lobby.seats)
    lineup = tuple(seat.person or keeper for seat, keeper in zip(lobby.seats, kept, strict=True))
    tally = lobby.tally
    if tally and tally.champion is None and (tally.lineup, tally.series) == (lineup, lobby.series):
        return tally
    return SeriesScore(lineup, lobby.series, (0,) * len(set(sides_of(len(lineup)))))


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
    return replace(tally, wins=wins, played=tally.played + 1)


def _leaders(match: Match, without: set[int]) -> set[int]:
    """Of a match that was given up among more than two: whoever was ahead of those who stayed."""
    stayed = {side: points for side, points in enumerate(match.score) if side not in without}
    return {side for side, points in stayed.items() if points == max(stayed.values())}
