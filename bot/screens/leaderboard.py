"""/leaderboard."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.base.words import Words
from bot.chat.screen import Button, Screen, Span, bold, dotted, lines
from bot.screens import presses
from bot.screens.games import SCREENS
from bot.standings.leaderboard import Page, Row
from engine.game import sides_of
from engine.games import GAMES
from storage.boards import SETTLED_AFTER

EVERY_GAME = "all"
MY_PAGE = "me"
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
SCOPES = ("chat", "all")
PERIODS = ("ever", "month", "last")
EVERYONE, PEOPLE, PAIRS = KINDS = ("everyone", "people", "pairs")


class Choice(NamedTuple):
    game: str
    scope: str
    period: str  # one of PERIODS, or a closed season's number
    kind: str = EVERYONE

    def button(self, label: str, page: int | str = 1, **changes: str) -> Button:
        game, scope, period, kind = self._replace(**changes)
        return Button(label, presses.ShowLeaderboard(game, scope, kind, period, str(page)))

    @property
    def season(self) -> int | None:
        return None if self.period in PERIODS else int(self.period)


def games_of(kind: str) -> list[str]:
    def has_pairs(game: str) -> bool:
        return any(sides_of(size).count(0) == 2 for size in GAMES[game].sizes)

    return [game for game in SCREENS if kind != PAIRS or has_pairs(game)]


def leaderboard_screen(
    words: Words,
    choice: Choice,
    pages: Sequence[Page],
    closed_on: Sequence[str],
    *,
    in_private: bool,
    asker_hidden: bool,
) -> Screen:
    """`closed_on` is the last day of each season that this scope has closed."""
    entries: list[str | Span | None] = [
        bold(
            words("leaderboard-title", scope=choice.scope, period=_period(words, choice, closed_on))
        ),
        None if choice.kind == EVERYONE else words(f"leaderboard-of-{choice.kind}"),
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
        "" if shown else words("leaderboard-empty"),
        words("provisional-note", matches=SETTLED_AFTER)
        if any(row.provisional for row in shown)
        else None,
        # Only in private: saying it to a group would tell the very thing that they hide.
        words("leaderboard-you-are-hidden") if asker_hidden and in_private else None,
    ]
    games = [game for game in games_of(choice.kind) if game != choice.game]
    rows = (
        _paging(words, choice, pages[0]) if one_game else (),
        tuple(choice.button(words(f"game-{game}"), game=game) for game in games),
        _periods(words, choice, len(closed_on)),
        _switches(words, choice, in_private),
    )
    return Screen(lines(*entries), tuple(row for row in rows if row))


def name_of_row(words: Words, row: Row) -> str:
    first, *partner = row.names
    return words("leaderboard-pair", first=first, second=partner[0]) if partner else first


def _period(words: Words, choice: Choice, closed_on: Sequence[str]) -> str:
    if choice.season:
        return words("period-closed", number=choice.season, day=closed_on[choice.season - 1])
    if choice.period == "ever" and closed_on:
        return words("period-season", number=len(closed_on) + 1)
    return words(f"period-{choice.period}")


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
        name=name_of_row(words, row),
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


def _periods(words: Words, choice: Choice, closed: int) -> tuple[Button, ...]:
    """Two at most: the way back, and one step further into the past."""
    ever = words("button-leaderboard-this-season" if closed else "button-leaderboard-ever")
    labels = {"ever": ever, **{p: words(f"button-leaderboard-{p}") for p in PERIODS[1:]}}
    offered = {"ever": ["month"], "month": ["ever", "last"], "last": ["ever", "month"]}
    buttons = [choice.button(labels[p], period=p) for p in offered.get(choice.period, ["ever"])]
    earlier = choice.season - 1 if choice.season else closed * (choice.period == "ever")
    if earlier:
        label = words("button-leaderboard-season", number=earlier)
        buttons.append(choice.button(label, period=str(earlier)))
    return tuple(buttons)


def _switches(words: Words, choice: Choice, in_private: bool) -> tuple[Button, ...]:
    kinds = tuple(
        choice.button(words(f"button-leaderboard-{kind}"), kind=kind)
        for kind in KINDS
        if kind != choice.kind and choice.game in (EVERY_GAME, *games_of(kind))
    )
    if in_private or choice.season:
        return kinds
    scope = "chat" if choice.scope == "all" else "all"
    return (choice.button(words(f"button-leaderboard-{scope}"), scope=scope), *kinds)
