"""Each Italian suit alone, for a platform to show beside text."""

from io import BytesIO

from bot.art import svg
from bot.art.decks.italian_suits import EMBLEMS
from bot.art.decks.paper import IVORY

SIDE = 128
_WIDENED = {"s": 2.1, "c": 1.55}  # or at the height of a letter they would be mere lines


def emblem(suit: str) -> bytes:
    """A square PNG. It has its own scrap of card, since buttons come in every colour."""
    drawn = EMBLEMS[suit]()
    if suit in "dh":
        drawn = svg.at(SIDE / 2, SIDE / 2, drawn, scale=1.7)
    else:
        drawn = svg.at(SIDE / 2, SIDE / 2, svg.stretched(_WIDENED[suit], 1.22, drawn), turn=45)
    paper = svg.box(0, 0, SIDE, SIDE, 22, IVORY)
    encoded = BytesIO()
    svg.rasterise(svg.document(SIDE, SIDE, paper, drawn)).save(encoded, "PNG")
    return encoded.getvalue()
