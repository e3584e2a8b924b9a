"""Closing a chat's season."""

from collections.abc import Sequence

from bot.base.words import Words
from bot.chat.press import Press
from bot.chat.screen import Button, Screen, bold, lines
from bot.screens import presses
from bot.screens.leaderboard import name_of_row
from bot.standings.leaderboard import Page, Row
from storage.boards import SETTLED_AFTER


class AskToCloseSeason(Press, verb="season"):
    pass


class CloseSeason(Press, verb="season-close"):
    number: int  # so that a second press does not close the next one


def question(words: Words, number: int, back: presses.ShowSettings) -> Screen:
    yes = Button(words("button-season-yes"), CloseSeason(number), style="danger")
    text = lines(
        bold(words("season-ask", number=number)),
        words("season-ask-what"),
        words("season-title-takes", matches=SETTLED_AFTER),
    )
    return Screen(text, ((Button(words("button-back"), back), yes),))


def champions(words: Words, number: int, singles: Sequence[Page], pairs: Sequence[Page]) -> Screen:
    named = [
        words(key, game=words(f"game-{page.game}"), names=", ".join(firsts), count=len(firsts))
        for key, pages in (("season-champion", singles), ("season-champion-pair", pairs))
        for page in pages
        if (firsts := [name_of_row(words, row) for row in page.rows if _wins_title(row)])
    ]
    if not named:
        named = [words("season-no-champion"), words("season-title-takes", matches=SETTLED_AFTER)]
    text = lines(bold(words("season-closed", number=number)), "", *named, "", words("season-next"))
    return Screen(text)


def _wins_title(row: Row) -> bool:
    return row.rank == 1 and not row.provisional and row.wins > 0
