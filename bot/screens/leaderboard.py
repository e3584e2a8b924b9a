"""/leaderboard."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.base.words import Words
from bot.chat.screen import Button, Screen, Span, bold, dotted, lines
from bot.screens import presses
from bot.screens.games import SCREENS
from bot.standings.leaderboard import Page, Row
from bot.standings.ratings import SETTLED_AFTER

EVERY_GAME = "all"
MY_PAGE = "me"
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Choice(NamedTuple):
    game: str
    scope: str  # "chat" or "all"
    period: str  # "ever" or "month"

    def button(self, label: str, page: int | str = 1, **changes: str) -> Button:
        return Button(label, presses.ShowLeaderboard(*self._replace(**changes), str(page)))


def leaderboard_screen(
    words: Words, choice: Choice, pages: Sequence[Page], *, in_private: bool, asker_hidden: bool
) -> Screen:
    entries: list[str | Span | None] = [
        bold(words("leaderboard-title", scope=choice.scope, period=choice.period))
    ]
    one_game = choice.game != EVERY_GAME
    for page in pages:
        if page.rows or one_game:
            paged = one_game and page.pages > 1
            counter = words("page-of", page=page.number, pages=page.pages) if paged else ""
            entries += ["", bold(dotted([words(f"game-{page.game}"), counter]))]
            entries += _rows(words, page)
    shown = [row for page in pages for row in (*page.rows, page.own) if row]
    entries += [
        "" if shown else words("leaderboard-empty", period=choice.period),
        words("provisional-note", matches=SETTLED_AFTER)
        if any(row.provisional for row in shown)
        else None,
        # Only in private: saying it to a group would tell the very thing that they hide.
        words("leaderboard-you-are-hidden") if asker_hidden and in_private else None,
    ]
    rows = (
        _paging(words, choice, pages[0]) if one_game else (),
        tuple(choice.button(words(f"game-{g}"), game=g) for g in SCREENS if g != choice.game),
        _switches(words, choice, in_private),
    )
    return Screen(lines(*entries), tuple(row for row in rows if row))


def _rows(words: Words, page: Page) -> list[Span]:
    rows = [_row(words, row) for row in page.rows]
    if page.own is None or not page.rows:
        return rows
    own, gap = _row(words, page.own), Span("⋯")
    return [own, gap, *rows] if page.own.rank < page.rows[0].rank else [*rows, gap, own]


def _row(words: Words, row: Row) -> Span:
    text = words(
        "leaderboard-row",
        place=MEDALS.get(row.rank, f"{row.rank}."),
        name=row.name,
        rating=f"{row.rating}{'*' * row.provisional}",
        matches=row.matches,
        wins=row.wins,
    )
    return Span(text, bold=row.is_asker)


def _paging(words: Words, choice: Choice, page: Page) -> tuple[Button, ...]:
    offered: list[tuple[bool, str, int | str]] = [
        (page.number > 2, "button-first-page", 1),
        (page.number > 1, "button-previous-page", page.number - 1),
        # For whoever presses it, so it is offered even on the asker's own page.
        (page.pages > 1, "button-my-place", MY_PAGE),
        (page.number < page.pages, "button-next-page", page.number + 1),
    ]
    return tuple(choice.button(words(key), to) for wanted, key, to in offered if wanted)


def _switches(words: Words, choice: Choice, in_private: bool) -> tuple[Button, ...]:
    scope = "chat" if choice.scope == "all" else "all"
    period = "month" if choice.period == "ever" else "ever"
    to_scope = choice.button(words(f"button-leaderboard-{scope}"), scope=scope)
    to_period = choice.button(words(f"button-leaderboard-{period}"), period=period)
    return (to_period,) if in_private else (to_scope, to_period)
