"""One module a game."""

from typing import Any

from bot.screens.games.base import GameScreens
from bot.screens.games.briscola import BriscolaScreens
from bot.screens.games.chiamata import ChiamataScreens
from bot.screens.games.truco import TrucoScreens
from engine.games import GAMES

SCREENS: dict[str, GameScreens[Any]] = {
    "truco": TrucoScreens(),
    "briscola": BriscolaScreens(),
    "chiamata": ChiamataScreens(),
}

# For each chat command, the game that each number of players means; the default comes first.
COMMANDS: dict[str, dict[int, str]] = {}
for _game, _screens in SCREENS.items():
    _sizes = next(option for option in GAMES[_game].options if option.name == "players").choices
    COMMANDS.setdefault(_screens.command, {}).update(dict.fromkeys(_sizes, _game))
