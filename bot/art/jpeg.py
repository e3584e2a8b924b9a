"""Pictures as JPEG. A collage is put together from tiles that were encoded before.

With a restart marker at every tile's edge, each strip of 16 rows of a tile is a run of bytes that
depends on nothing around it.
"""

import re
from collections import OrderedDict
from functools import cache
from io import BytesIO
from itertools import chain, cycle

import numpy as np
from PIL import Image

from bot.art.collage import TILE_HEIGHT, TILE_WIDTH, Collage
from bot.art.sprite import Pixels

MOST_BYTES = 150_000
TILES_KEPT = 32_000  # about 1.5 kB each; 250 tables come back to a tile within so many
# At half size the first looks as good as any higher, and a table always fits;
# the last fits even pure noise.
_QUALITIES = (44, 30, 5)

_BLOCK = 16
_STRIPS = TILE_HEIGHT // _BLOCK
_START_OF_SCAN, _SCAN_HEADER_SIZE, _END = b"\xff\xda", 14, b"\xff\xd9"
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_RESTART = re.compile(b"\xff[\xd0-\xd7]")

Tile = tuple[bytes, ...]  # its strips
_tiles: OrderedDict[tuple[int, ...], Tile] = OrderedDict()


def of_image(image: Image.Image) -> bytes:
    """The best JPEG that is no larger than MOST_BYTES."""
    for quality in _QUALITIES:
        if len(data := _encoded(image, quality=quality)) <= MOST_BYTES:
            return data
    raise ValueError(f"an image of {image.size} cannot fit in {MOST_BYTES} bytes")


def of_collage(collage: Collage) -> bytes:
    keys = list(map(tuple, collage.layers))
    tiles = [_tiles.pop(key, ()) for key in keys]
    if new := [number for number, tile in enumerate(tiles) if not tile]:
        for number, tile in zip(new, _encode_tiles(collage, new), strict=True):
            tiles[number] = tile
    _tiles.update(zip(keys, tiles, strict=True))
    while len(_tiles) > TILES_KEPT:
        _tiles.popitem(last=False)

    strips: list[bytes] = []
    for first in range(0, len(tiles), collage.columns):
        strips += chain(*zip(*tiles[first : first + collage.columns], strict=True))
    del strips[collage.columns * -(-collage.size[1] // _BLOCK) :]
    *scan, _ = chain.from_iterable(zip(strips, cycle(_RESTARTS)))
    return b"".join((_header(collage.size), *scan, _END))


def _encode_tiles(collage: Collage, numbers: list[int]) -> list[Tile]:
    pixels = _easel(len(collage.layers))[: len(numbers)]
    for number, target in zip(numbers, pixels, strict=True):
        collage.paint(number, target)
    size = TILE_WIDTH, TILE_HEIGHT * len(numbers)
    column = Image.frombuffer("RGBX", size, pixels, "raw", "RGBX", 0, 1)
    strips = _RESTART.split(_header_and_scan(column)[1])
    return [tuple(strips[first : first + _STRIPS]) for first in range(0, len(strips), _STRIPS)]


@cache
def _easel(tiles: int) -> Pixels:
    """Used again and again, so that it stays in the processor's cache."""
    return np.empty((tiles, TILE_HEIGHT, TILE_WIDTH), np.uint32)


@cache
def _header(size: tuple[int, int]) -> bytes:
    return _header_and_scan(Image.new("RGB", size))[0]


def _header_and_scan(image: Image.Image) -> tuple[bytes, bytes]:
    data = _encoded(image, quality=_QUALITIES[0], restart_marker_blocks=TILE_WIDTH // _BLOCK)
    start = data.index(_START_OF_SCAN) + _SCAN_HEADER_SIZE
    return data[:start], data[start : -len(_END)]


def _encoded(image: Image.Image, **settings: int) -> bytes:
    out = BytesIO()
    image.save(out, "JPEG", subsampling="4:2:0", **settings)
    return out.getvalue()
