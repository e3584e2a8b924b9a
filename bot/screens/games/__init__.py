"""One module a game, named as in `engine.games`. Each offers SCREENS."""

from importlib import import_module
from typing import Any

from bot.base.words import Words
from bot.screens.games.base import GameScreens
from engine.games import GAMES

SCREENS: dict[str, GameScreens[Any]] = {
    game: import_module(f"{__name__}.{game}").SCREENS for game in GAMES
}

# For each chat command, the game that each number of players means; the default comes first.
COMMANDS: dict[str, dict[int, str]] = {}
for _game, _screens in SCREENS.items():
    _games = COMMANDS.get(_screens.command, {}) | dict.fromkeys(GAMES[_game].sizes, _game)
    _default, *_others = _games
    COMMANDS[_screens.command] = {size: _games[size] for size in (_default, *sorted(_others))}


def games_for(words: Words) -> list[str]:
    """Every game, led by those that this language's speakers play most."""
    first = words("first-games").split()
    return sorted(SCREENS, key=lambda game: game not in first)
