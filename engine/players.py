"""Computer players, by game and level. Each sees only its seat's view."""

from collections.abc import Iterable
from importlib import import_module
from random import Random

from engine.game import Action, Player, View
from engine.games import GAMES
from engine.match import Match

LEVELS = ("easy", "normal", "hard")
_WARM_UP_MOVES = 45  # a whole hand of Briscola, an auction and some tricks, a few hands of Truco


def random_player(view: View, rng: Random) -> Action:
    return rng.choice(view.legal)


def computer(game: str, level: str) -> Player:
    """The `choose` function of engine/GAME/LEVEL.py, imported on first use."""
    if level == "random":
        return random_player
    player: Player = import_module(f"engine.{game}.{level}").choose
    return player


def warm_up(games: Iterable[str] = GAMES) -> None:
    """Has Hard play a little of each game, which compiles its code or loads it from the cache."""
    for game in games:
        usual, *others = GAMES[game].sizes
        _play_a_little(game, usual, _WARM_UP_MOVES)
        for players in others:
            _play_a_little(game, players, 1)


def _play_a_little(game: str, players: int, moves: int) -> None:
    rng, choose = Random(0), computer(game, "hard")
    match = Match.start(GAMES[game], {"players": players})
    for _ in range(moves):
        if match.over:
            break
        if match.needs_deal:
            match = match.deal(match.shuffle(rng))
        seat = match.deciders[0]
        match = match.apply(seat, choose(match.view(seat), rng))
