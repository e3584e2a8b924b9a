"""/leaderboard."""

from collections.abc import Mapping, Sequence

from bot.plain import shorten
from bot.screens.context import NAME_WIDTH
from bot.screens.games import SCREENS
from bot.screens.screen import Button, Screen, Span, bold, lines, press
from bot.standings.leaderboard import Row
from bot.words import Words


def leaderboard_screen(
    words: Words, boards: Mapping[str, Sequence[Row]], game: str, *, overall: bool
) -> Screen:
    scope = "all" if overall else "chat"
    entries: list[str | Span] = [bold(words(f"leaderboard-{scope}"))]
    for name, rows in boards.items():
        if rows:
            entries += ["", bold(words(f"game-{name}")), *(_row(words, row) for row in rows)]
    if len(entries) == 1:
        entries.append(words("leaderboard-empty"))
    other = "chat" if overall else "all"
    games = [Button(words(f"game-{g}"), press("top", g, scope)) for g in SCREENS if g != game]
    switch = Button(words(f"button-leaderboard-{other}"), press("top", game, other))
    return Screen(lines(*entries), (tuple(games), (switch,)))


def _row(words: Words, row: Row) -> Span:
    figures = {"rank": row.rank, "matches": row.matches, "wins": row.wins}
    name = shorten(row.name, NAME_WIDTH)
    return Span(
        words("leaderboard-row", name=name, rating=str(row.rating), **figures), row.is_asker
    )
