"""The page while it shows no table, and the menu that it has everywhere."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import orjson

from bot.base.words import Words
from bot.chat.screen import Button, Screen, dotted, in_rows, lines
from bot.people.directory import Person
from bot.platforms.web.frames import Frame, as_json, data_of
from bot.platforms.web.presses import Typed
from bot.screens import presses
from bot.screens.games import SCREENS, games_for
from bot.screens.welcome import play_buttons
from bot.tables.table import Table

TABLES_LISTED = 4


def front_door(words: Words, own: Sequence[Table], *, may_open: bool, said: str = "") -> Frame:
    back = [
        Button(dotted([words(f"game-{t.game}"), t.code]), presses.ShowHand(t.code), style="good")
        for t in own[:TABLES_LISTED]
    ]
    lobbies = [
        Button(words("page-with-friends", game=words(f"game-{game}")), Typed(game))
        for game in dict.fromkeys(SCREENS[game].command for game in games_for(words))
    ]
    new = (*play_buttons(words), *in_rows(lobbies, 2)) if may_open else ()
    story = lines(said or None, words("page-welcome" if may_open else "page-by-invitation"))
    return Frame(story=story, bar=(*new, *in_rows(back, 2)))


def screen_as_door(code: str, screen: Screen) -> Frame:
    return Frame(code=code, story=screen.lines, bar=screen.buttons)


class OwnMenu(NamedTuple):
    """It is on every frame, so it is turned into JSON only once."""

    buttons: Sequence[orjson.Fragment]
    presses: Sequence[str]


def own_menu(words: Words, person: Person | None) -> OwnMenu:
    return _own_menu(words, is_known=person is not None, is_guest=bool(person and person.is_guest))


@cache
def _own_menu(words: Words, *, is_known: bool, is_guest: bool) -> OwnMenu:
    commands = ["rules", "stats", "history", "settings", "privacy"] * is_known
    commands += ["forgetme"] * is_guest
    buttons = [Button(words(f"page-{command}"), Typed(command)) for command in commands]
    buttons.append(Button(words("page-home"), url="/"))
    return OwnMenu([orjson.Fragment(as_json(button)) for button in buttons], data_of([buttons]))
