"""One module a game, named as in `engine.games`. Each offers SCREENS."""

from importlib import import_module
from typing import Any

from bot.screens.games.base import GameScreens
from engine.games import GAMES

SCREENS: dict[str, GameScreens[Any]] = {
    game: import_module(f"{__name__}.{game}").SCREENS for game in GAMES
}

# For each chat command, the game that each number of players means; the default comes first.
COMMANDS: dict[str, dict[int, str]] = {}
for _game, _screens in SCREENS.items():
    _sizes = [size for size in GAMES[_game].sizes if size not in (3, 6)]  # no screens yet
    COMMANDS.setdefault(_screens.command, {}).update(dict.fromkeys(_sizes, _game))
