"""One module a game, named as in `engine.games`. Each offers STATS."""

from importlib import import_module

from bot.standings.games.base import GameStats
from engine.games import GAMES

STATS: dict[str, GameStats] = {game: import_module(f"{__name__}.{game}").STATS for game in GAMES}
