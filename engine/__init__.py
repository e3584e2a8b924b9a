"""The games, with no I/O, clock or chat. What this module exports is public; the rest is not.

>>> from random import Random
>>> match = new_match("briscola", players=2)
>>> match = match.deal(match.shuffle(Random(1)))
>>> seat = match.deciders[0]
>>> len(match.apply(seat, match.view(seat).legal[0]).view(None).trick)
1
"""

from engine.game import BadOption, Illegal, View
from engine.games import GAMES as _GAMES
from engine.match import Match
from engine.record import BadRecord, replay, to_record

__all__ = ["BadOption", "BadRecord", "Illegal", "Match", "View", "new_match", "replay", "to_record"]


def new_match(game: str, **options: bool | int) -> Match:
    """A match of "truco", "briscola" or "chiamata", waiting for its first deal."""
    if game not in _GAMES:
        raise BadOption(f"game must be one of {', '.join(_GAMES)}")
    return Match.start(_GAMES[game], options)
