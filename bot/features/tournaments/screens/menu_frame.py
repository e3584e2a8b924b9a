"""What every page of the organiser's menu has."""

from collections.abc import Sequence

from bot.chat.screen import Button, Rows, Screen, lines
from bot.features.tournaments.screens import presses
from bot.features.tournaments.screens.board import summary
from bot.features.tournaments.screens.context import TournamentContext

MAIN = "main"


def framed(context: TournamentContext, said: Sequence[str], buttons: Rows) -> Screen:
    return Screen(lines(context.title, summary(context), "", *said), buttons)


def turn_to(context: TournamentContext, key: str, page: str) -> Button:
    return Button(context.words(key), presses.MenuPage(context.code, page, 0))


def back(context: TournamentContext, page: str = MAIN) -> Button:
    return turn_to(context, "button-back", page)
