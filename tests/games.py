"""Every game and table, from the engine's registry, so that a new one is tested everywhere."""

import pytest

from bot.screens.games import COMMANDS, SCREENS
from engine.games import GAMES

TABLES = [(game, size) for sizes in COMMANDS.values() for size, game in sizes.items()]


def command_for(game, size=None):
    """What opens a table of the game; the smallest one unless a size is given."""
    return f"/{SCREENS[game].command} {size or min(GAMES[game].sizes)}"


SMALLEST = {game: command_for(game) for game in GAMES}
every_game = pytest.mark.parametrize("game", GAMES)
every_command = pytest.mark.parametrize("command", SMALLEST.values(), ids=SMALLEST)
