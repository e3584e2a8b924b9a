"""Both decks and their back, as SVG."""

from bot.art.decks import back, french, italian
from bot.art.decks.paper import HEIGHT, WIDTH
from bot.art.svg import document
from bot.chat.scene import Deck, Face

CARDS = tuple(rank + suit for suit in "dhsc" for rank in "A234567JQK")
DECKS: tuple[Deck, ...] = ("italian", "french")
_DESIGNS = {"italian": italian, "french": french}


def full_svg(deck: Deck, card: Face) -> str:
    drawing = back.back() if card is None else _DESIGNS[deck].face(*card)
    return document(WIDTH, HEIGHT, drawing)


def compact_svg(deck: Deck, card: Face) -> str:
    """Only a large rank and suit, for sizes at which pips could not be counted."""
    drawing = back.back() if card is None else _DESIGNS[deck].compact_face(*card)
    return document(WIDTH, HEIGHT, drawing)
