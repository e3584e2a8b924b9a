"""Change game: the game, its players, length and level, and the player's name, on one screen."""

from collections.abc import Callable
from dataclasses import replace

from bot.base.words import Words
from bot.chat.press import Press
from bot.chat.screen import Button, Screen, bold, lines
from bot.screens import presses
from bot.screens.games import SCREENS, games_for
from bot.screens.options import RULE_SET, explained, length_of, option_label, ticked, value_rows
from bot.tables.setup import setup_of
from bot.tables.table import Table
from engine.games import GAMES

NO_TABLE = "-"


class ChangeGame(Press, verb="change"):
    after: str  # the finished table whose people are to play, or NO_TABLE


# Nothing is kept between presses: each carries the whole choice.
class Choose(Press, verb="choose"):
    after: str
    game: str
    players: int
    length: int  # 0: as this game was last played
    level: str
    row: int  # tells the ticked buttons apart, since no two of a message may carry the same


class OpenChosen(Press, verb="chosen"):
    after: str
    game: str
    players: int
    length: int
    level: str
    at_once: bool  # False: it stops at the lobby


def change_game_button(words: Words, after: str = NO_TABLE) -> Button:
    return Button(words("button-change-game"), ChangeGame(after))


def change_game_page(words: Words, draft: Table, after: str, name: str, *, alone: bool) -> Screen:
    """`alone` is for somebody who may deal at once, since nobody else has to sit down."""
    length = length_of(draft)
    now = Choose(after, draft.game, len(draft.seats), int(setup_of(draft)[length]), draft.level, 0)
    setters: dict[str, Callable[[str], Press]] = {
        "players": lambda value: replace(now, players=int(value), row=1),
        length: lambda value: replace(now, length=int(value), row=2),
        "level": lambda value: replace(now, level=value, row=3),
    }
    if len(GAMES[draft.game].sizes) == 1:
        del setters["players"]
    games = tuple(
        ticked(
            words(f"game-{game}"),
            now if game == draft.game else replace(now, game=game, length=0),
            chosen=game == draft.game,
        )
        for game in games_for(words)
    )
    rows = [
        row
        for option, setter in setters.items()
        for row in value_rows(words, draft, option, setter, one_game=True)
    ]
    last = [Button(words("button-name"), presses.Rename())]
    chosen = OpenChosen(now.after, now.game, now.players, now.length, now.level, at_once=alone)
    if alone:
        last.append(Button(words("button-options"), replace(chosen, at_once=False)))
    last.append(
        Button(words("button-deal" if alone else "button-open-table"), chosen, style="good")
    )
    rules = [option_label(words, draft, RULE_SET)] if SCREENS[draft.game].rule_sets else []
    text = lines(
        bold(f"🎲 {words(f'game-{draft.game}')}"),
        *rules,
        *(explained(words, draft, option) for option in setters),
        words("settings-name", name=name),
    )
    return Screen(text, (games, *rows, tuple(last)))
