"""Every game, by name."""

from engine.briscola.rules import Briscola
from engine.chiamata.rules import Chiamata
from engine.game import Game
from engine.truco.rules import Truco

GAMES: dict[str, Game] = {game.name: game for game in (Truco(), Briscola(), Chiamata())}
