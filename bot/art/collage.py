"""A picture as the list of what is pasted on it, so that its unchanged parts need no drawing."""

from itertools import count, product
from typing import NamedTuple

from PIL import Image

from bot.art.sprite import Colour, Pixels, Sprite, blend, packed, tint

Point = tuple[int, int]

# Multiples of 16, which JPEG encodes together. Smaller tiles are met again more often, but each
# costs time to look up and a few bytes.
TILE_WIDTH, TILE_HEIGHT = 144, 48

_numbers = count()


class Placing(NamedTuple):
    """One way in which a sprite is pasted."""

    number: int  # never used again, so it can stand for the placing when that is gone
    corner: Point
    colour: int | None
    tiles: tuple[int, ...]  # those that it lies on


class Collage:
    def __init__(self, ground: Sprite, height: int) -> None:
        self.size = ground.width, height
        self.columns = ground.width // TILE_WIDTH
        self._ground = ground
        self._pieces: dict[int, tuple[Sprite, Placing]] = {}
        # All that a tile's pixels depend on: the ground, its place, and its pieces, lowest first.
        tiles = range(self.columns * -(-height // TILE_HEIGHT))
        number = self._placing(ground, (0, 0), None).number
        self.layers = [[number, tile] for tile in tiles]

    def add(self, sprite: Sprite, corner: Point, colour: Colour | None) -> None:
        placing = self._placing(sprite, corner, colour)
        number, layers = placing.number, self.layers
        self._pieces[number] = sprite, placing
        for tile in placing.tiles:
            layers[tile].append(number)

    def paint(self, tile: int, target: Pixels) -> None:
        left, top = tile % self.columns * TILE_WIDTH, tile // self.columns * TILE_HEIGHT
        target[:] = self._ground.pixels[top : top + TILE_HEIGHT, left : left + TILE_WIDTH]
        for number in self.layers[tile][2:]:
            sprite, (_, (x, y), colour, _) = self._pieces[number]
            if colour is None:
                blend(target, sprite.pixels, x - left, y - top)
            else:
                tint(target, sprite.pixels, colour, x - left, y - top)

    def _placing(self, sprite: Sprite, corner: Point, colour: Colour | None) -> Placing:
        key = corner, colour, self.size
        placing: Placing | None = sprite.placings.get(key)
        if placing is None:
            tiles = _tiles_under(sprite, corner, self.size)
            placing = Placing(next(_numbers), corner, colour and packed(colour), tiles)
            sprite.placings[key] = placing
        return placing


Surface = Collage | Image.Image


def paste(surface: Surface, sprite: Sprite, corner: Point, colour: Colour | None = None) -> None:
    """A mask needs a `colour`."""
    if isinstance(surface, Collage):
        surface.add(sprite, corner, colour)
    else:
        image = sprite.image
        surface.paste(colour or image, corner, image)


def _tiles_under(sprite: Sprite, corner: Point, size: Point) -> tuple[int, ...]:
    (x, y), (width, height) = corner, size
    columns = range(max(0, x) // TILE_WIDTH, -(-min(width, x + sprite.width) // TILE_WIDTH))
    rows = range(max(0, y) // TILE_HEIGHT, -(-min(height, y + sprite.height) // TILE_HEIGHT))
    return tuple(row * (width // TILE_WIDTH) + column for row, column in product(rows, columns))
