"""Computer players, by game and level. Each sees only its seat's view."""

from importlib import import_module
from random import Random

from engine.game import Action, Player, View

LEVELS = ("normal",)


def random_player(view: View, rng: Random) -> Action:
    return rng.choice(view.legal)


def computer(game: str, level: str) -> Player:
    """The `choose` function of engine/GAME/LEVEL.py, imported on first use."""
    if level == "random":
        return random_player
    player: Player = import_module(f"engine.{game}.{level}").choose
    return player
