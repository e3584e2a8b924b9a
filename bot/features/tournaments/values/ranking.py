"""The standings of a Swiss or a round robin, and what parts sides that are level on points."""

from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import combinations, groupby
from statistics import fmean
from typing import Literal, NamedTuple

from bot.features.tournaments.values.tournament import FIRST_EDITION, Tie, Tournament

WIN, DRAW = 2, 1  # in half points

TieBreak = Literal["opponents", "beaten", "meeting", "made", "draw"]


class Standing(NamedTuple):
    """A side's figures; all but `made` are in half points."""

    side: int
    points: int
    opponents: int  # the points of all whom it met
    beaten: int  # and of those whom it beat
    made: int  # at the table
    ahead_by: TieBreak | None = None  # what puts it above the next side, if they are level


Measure = Callable[[list[Standing]], Mapping[int, int]]


def figures_of(tournament: Tournament) -> tuple[TieBreak, ...]:
    """The tie-breaks that are a column of the standings."""
    if tournament.edition == FIRST_EDITION:
        return "opponents", "beaten"
    # In a round robin, level sides have met the same opponents.
    return ("made",) if tournament.format == "league" else ("opponents", "made")


def ranked(tournament: Tournament, last: Collection[int]) -> list[Standing]:
    def figure(name: str) -> Measure:
        return lambda level: {own.side: getattr(own, name) for own in level}

    measures = [(name, figure(name)) for name in figures_of(tournament)]
    if tournament.edition != FIRST_EDITION:
        measures.insert(-1, ("meeting", lambda level: _among_themselves(tournament, level)))

    def rank(own: Standing) -> tuple[bool, int]:
        return own.side in last, -own.points

    groups = groupby(sorted(_figures(tournament), key=rank), key=rank)
    return [own for _, level in groups for own in _parted(list(level), measures)]


def _parted(level: list[Standing], measures: list[tuple[TieBreak, Measure]]) -> list[Standing]:
    """By the first measure that tells them apart. Those still level begin again with the first."""
    if len(level) == 1:
        return level
    for name, measure in measures:
        scores = measure(level)
        if len(set(scores.values())) > 1:
            order: list[Standing] = []
            for score in sorted(set(scores.values()), reverse=True):
                if order:
                    order[-1] = order[-1]._replace(ahead_by=name)
                order += _parted([own for own in level if scores[own.side] == score], measures)
            return order
    return [*(own._replace(ahead_by="draw") for own in level[:-1]), level[-1]]


def _among_themselves(tournament: Tournament, level: list[Standing]) -> dict[int, int]:
    """Points from their own meetings, which say nothing unless all of them have met."""
    sides = {own.side for own in level}
    ties = [tie for tie in tournament.ties if tie.decision and sides.issuperset(tie.sides)]
    met = {frozenset(tie.sides) for tie in ties}
    if any(frozenset(pair) not in met for pair in combinations(sides, 2)):
        return {}
    return {side: sum(_points(tie, side) for tie in ties if side in tie.sides) for side in sides}


def _figures(tournament: Tournament) -> Iterator[Standing]:
    decided: list[list[Tie]] = [[] for _ in tournament.sides]
    for tie in tournament.ties:
        for side in tie.sides:
            if tie.decision and side is not None:
                decided[side].append(tie)
    points = [sum(_points(tie, side) for tie in ties) for side, ties in enumerate(decided)]
    won = [_made(t, t.winner, 0) for t in tournament.ties if t.played_out and t.winner is not None]
    usual_win = fmean(won) if won else 0

    def of_opponent(tie: Tie, side: int) -> int:
        if (other := tie.opponent(side)) is not None:
            return points[other]
        # A bye counts as a meeting with an equal.
        return points[side] * (tie.winner == side and tournament.edition != FIRST_EDITION)

    for side, ties in enumerate(decided):
        yield Standing(
            side,
            points[side],
            sum(of_opponent(tie, side) for tie in ties),
            sum(of_opponent(tie, side) for tie in ties if tie.winner == side),
            round(sum(_made(tie, side, usual_win) for tie in ties)),
        )


def _points(tie: Tie, side: int) -> int:
    drawn = tie.winner is None and tie.decision == "played"
    return WIN if tie.winner == side else DRAW * drawn


def _made(tie: Tie, side: int, usual_win: float) -> float:
    """For each match, so that a long tie earns no more. A win with no score is a usual one."""
    if tie.played_out:
        return tie.made[tie.sides.index(side)] / tie.played_out
    return usual_win * (tie.winner == side)
