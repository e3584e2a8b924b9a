"""Cards as pixels, in the few sizes that the table uses."""

from enum import IntEnum
from functools import cache

from bot.art import decks, sprites, svg
from bot.art.collage import Point, Surface
from bot.art.decks import paper
from bot.art.sprite import Sprite
from bot.art.sprites import stamp
from bot.chat.scene import Deck, Face


class Size(IntEnum):
    """A card's width in pixels."""

    LARGE = 146
    HELD = 134
    MEDIUM = 116
    SMALL = 98
    SHOWCASE = 80  # 40 on a small phone: the least at which a card played is ever shown
    CROWDED = 66  # but for five or six in a row
    COMPACT = 46

    @property
    def height(self) -> int:
        return round(self * paper.HEIGHT / paper.WIDTH)


@cache  # bounded by the decks: 81 cards of about 340 kB in all their sizes
def _rasterised(deck: Deck, card: Face, size: Size) -> Sprite:
    if card is not None and card not in decks.CARDS:
        raise ValueError(f"not a card: {card!r}")
    if size is Size.LARGE:
        source = svg.rasterise(decks.full_svg(deck, card), size.value)
    elif size is Size.COMPACT:
        source = svg.rasterise(decks.compact_svg(deck, card), size.value)
    else:
        source = _rasterised(deck, card, Size.LARGE).image.convert("RGBA")
    return sprites.shrunk(source, size.value, size.height)


def face(deck: Deck, card: Face, size: Size) -> Sprite:
    return _rasterised(deck if card else "italian", card, size)


def lay(
    image: Surface, deck: Deck, card: Face, size: Size, centre: Point, *, lit: bool = False
) -> None:
    under = (
        sprites.halo(size, size.height, size // 13) if lit else sprites.shadow(size, size.height)
    )
    stamp(image, under, centre)
    stamp(image, face(deck, card, size), centre)
