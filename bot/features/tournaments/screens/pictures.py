"""What a tournament's picture shows."""

from bot.chat.screen import dotted
from bot.features.tournaments.pictures import (
    Bracket,
    BracketRound,
    BracketSide,
    BracketTie,
    Heading,
    Roster,
    RosterRow,
)
from bot.features.tournaments.screens.context import TournamentContext
from bot.features.tournaments.screens.listing import figure
from bot.features.tournaments.values import entries, knockout, ranking, swiss
from bot.features.tournaments.values.tournament import STRUCK, Tie

# What a phone's width has room for, as a tree.
ROUNDS_SHOWN, MOST_TIES_A_ROUND = 3, 8


def picture_of(context: TournamentContext) -> Bracket | Roster:
    if not context.tournament.sides:
        return _entrants(context)
    return _standings(context) if context.tournament.by_points else _bracket(context)


def _heading(context: TournamentContext, subtitle: str) -> Heading:
    champion = context.tournament.champion
    return Heading(context.name, subtitle, "" if champion is None else context.side(champion))


def _entrants(context: TournamentContext) -> Roster:
    tournament = context.tournament
    teams = [*entries.pairs(tournament), *((person,) for person in entries.alone(tournament))]
    count = context.words("tournament-entered", people=len(tournament.entered))
    rows = tuple(RosterRow(tuple(map(context.person, team))) for team in teams)
    return Roster(
        _heading(context, dotted([count, f"{context.words.command('join')} {context.code}"])),
        (),
        rows,
    )


def _standings(context: TournamentContext) -> Roster:
    tournament, words = context.tournament, context.words
    seated = {side for _, tie in tournament.open_ties if tie.table for side in tie.sides}
    out, figures = swiss.dropped(tournament), ("points", *ranking.figures_of(tournament))
    rows = tuple(
        RosterRow(
            context.members(own.side),
            tuple(figure(own, name) for name in figures),
            live=own.side in seated,
            out=own.side in out,
        )
        for own in swiss.standings(tournament)
    )
    columns = (words(f"tournament-column-{name}") for name in figures)
    subtitle = dotted(
        [words(f"tournament-format-{tournament.format}"), context.round(tournament.round)]
    )
    return Roster(_heading(context, subtitle), tuple(columns), rows)


def _bracket(context: TournamentContext) -> Bracket:
    """From the earliest round that is still being played."""
    tournament = context.tournament
    known, rounds = knockout.by_position(tournament), knockout.rounds(tournament)
    unfinished = [tie.round for tie in tournament.ties if tie.decision is None]
    first = max(0, min([*unfinished, rounds - ROUNDS_SHOWN]))
    heading = _heading(context, context.words("tournament-format-knockout"))

    def ties_in(round: int) -> int:
        return 1 << (rounds - 1 - round)

    if ties_in(first) > MOST_TIES_A_ROUND:
        # No tree fits, so it shows the newest tie of each branch.
        called = [tie for tie in tournament.ties if tie != STRUCK]
        newest = [
            _card(context, tie)
            for tie in sorted(called, key=lambda tie: tie.place << tie.round)
            if (tie.round + 1, tie.place // 2) not in known
        ]
        return Bracket(heading, (BracketRound(context.round(first), tuple(newest)),))

    def card_at(round: int, place: int, *, of_losers: bool = False) -> BracketTie:
        if tie := known.get((round, place + of_losers)):
            return _card(context, tie)
        feeders = (known.get((round - 1, 2 * place + n)) for n in (0, 1))
        through = ((tie.loser if of_losers else tie.winner) if tie else None for tie in feeders)
        upper, lower = (BracketSide(() if s is None else context.members(s)) for s in through)
        return BracketTie((upper, lower))

    shown = tuple(
        BracketRound(context.round(r), tuple(card_at(r, place) for place in range(ties_in(r))))
        for r in range(first, min(rounds, first + ROUNDS_SHOWN))
    )
    if len(tournament.sides) < 4 or first + ROUNDS_SHOWN < rounds:
        return Bracket(heading, shown)
    title = context.round(rounds - 1, knockout.THIRD_PLACE)
    return Bracket(heading, shown, BracketRound(title, (card_at(rounds - 1, 0, of_losers=True),)))


def _card(context: TournamentContext, tie: Tie) -> BracketTie:
    score = context.score(tie)

    def side_at(place: int) -> BracketSide:
        if (side := tie.sides[place]) is None:
            return BracketSide(("—",), state="lost")
        names, figure = context.members(side), str(score[place]) if score else ""
        if tie.decision is None:
            return BracketSide(names, figure)
        return BracketSide(names, figure, "won" if side == tie.winner else "lost")

    live = bool(tie.table) and tie.decision is None
    return BracketTie((side_at(0), side_at(1)), live)
