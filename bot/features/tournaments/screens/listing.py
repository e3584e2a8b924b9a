"""A tournament as lines of text: its ties, its standings and its results."""

from itertools import groupby
from typing import NamedTuple

from bot.features.tournaments.screens.context import TournamentContext
from bot.features.tournaments.values import swiss
from bot.features.tournaments.values.tournament import Tie


class Entry(NamedTuple):
    heading: str
    text: str
    watch: int | None = None  # the number of a tie that is in play


def in_play(context: TournamentContext) -> list[Entry]:
    """The ties that are not decided, those with a score to show first."""
    ties = sorted(
        context.tournament.open_ties, key=lambda t: (not t[1].table, t[1].round, t[1].place)
    )
    return [
        Entry(context.round(tie.round, tie.place), tie_line(context, tie), n if tie.table else None)
        for n, tie in ties
    ]


def results(context: TournamentContext) -> list[Entry]:
    ties = [tie for tie in context.tournament.ties if tie.decision and tie.sides != (None, None)]
    return [
        Entry(f"✔️ {context.round(tie.round, tie.place)}", tie_line(context, tie))
        for tie in sorted(ties, key=lambda tie: (-tie.round, None in tie.sides, tie.place))
    ]


def standings(context: TournamentContext) -> list[Entry]:
    tournament, words = context.tournament, context.words
    if tournament.format != "swiss" or not any(tie.decision for tie in tournament.ties):
        return []
    out = swiss.dropped(tournament)
    return [
        Entry(
            words("tournament-standings"),
            f"{place}. {context.side(own.side)}: {points(own.points)}"
            f" ({points(own.opponents)}, {points(own.beaten)})"
            + f" · {words('tournament-dropped')}"
            * (own.side in out),
        )
        for place, own in enumerate(swiss.standings(tournament), 1)
    ]


def points(halves: int) -> str:
    return "½" if halves == 1 else f"{halves // 2}{'½' * (halves % 2)}"


def tie_line(context: TournamentContext, tie: Tie) -> str:
    words, score = context.words, context.score(tie)
    if tie.decision not in (None, "played"):
        if tie.winner is None:
            return words("tournament-tie-nobody", meeting=context.meeting(tie))
        loser = "" if tie.loser is None else context.side(tie.loser)
        return words(f"tournament-tie-{tie.decision}", winner=context.side(tie.winner), loser=loser)
    first, second = (context.side(side) for side in tie.sides if side is not None)
    text = f"{first} {_dashed(score) if score else '×'} {second}"
    if tie.decision:
        return text
    if not tie.table:
        return f"⏳ {text}"
    so_far = f" ({_dashed(tie.wins)})" if context.tournament.length > 1 else ""
    return f"{'⏸' if tie.table in context.paused else '🔴'} {text}{so_far}"


def under_headings(entries: list[Entry]) -> list[tuple[str, list[str]]]:
    runs = groupby(entries, key=lambda entry: entry.heading)
    return [(heading, [entry.text for entry in run]) for heading, run in runs]


def _dashed(score: tuple[int, ...]) -> str:
    return "–".join(map(str, score))
