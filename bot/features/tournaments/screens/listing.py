"""A tournament as lines of text: its ties, its standings and its results."""

from itertools import groupby
from typing import NamedTuple

from bot.features.tournaments.screens.context import TournamentContext
from bot.features.tournaments.values import swiss
from bot.features.tournaments.values.ranking import Standing
from bot.features.tournaments.values.tournament import FIRST_EDITION, Tie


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
    if not tournament.by_points or not any(tie.decision for tie in tournament.ties):
        return []
    out, table = swiss.dropped(tournament), swiss.standings(tournament)
    return [
        Entry(
            words("tournament-standings"),
            f"{place}. {context.side(own.side)}: {points(own.points)}"
            + _why_ahead(context, own, table[place % len(table)])
            + f" · {words('tournament-dropped')}" * (own.side in out),
        )
        for place, own in enumerate(table, 1)
    ]


def _why_ahead(context: TournamentContext, own: Standing, below: Standing) -> str:
    """Of a side with the same points. The draw's say is not worth a word until the end."""
    reason = own.ahead_by
    if context.tournament.edition == FIRST_EDITION:
        return f" ({points(own.opponents)}, {points(own.beaten)})"
    if reason is None or (reason == "draw" and not context.tournament.over):
        return ""
    score = (
        "" if reason in ("meeting", "draw") else f"{figure(own, reason)}–{figure(below, reason)}"
    )
    return f" ({context.words(f'tournament-ahead-{reason}', score=score)})"


def figure(own: Standing, name: str) -> str:
    return str(own.made) if name == "made" else points(getattr(own, name))


def tie_break(context: TournamentContext) -> str | None:
    tournament = context.tournament
    rule = "first" if tournament.edition == FIRST_EDITION else tournament.format
    return context.words(f"tournament-tie-break-{rule}") if tournament.by_points else None


def points(halves: int) -> str:
    return "½" if halves == 1 else f"{halves // 2}{'½' * (halves % 2)}"


def tie_line(context: TournamentContext, tie: Tie) -> str:
    words, score = context.words, context.score(tie)
    if tie.decision not in (None, "played"):
        if tie.decision == "missed":
            return words("tournament-tie-missed", meeting=context.meeting(tie))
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
