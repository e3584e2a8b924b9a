"""Pixels that are pasted on many pictures, and the pasting itself."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.compiled import brief, inlined

Colour = tuple[int, int, int]
Pixels = NDArray[np.uint32]  # by row and column; the bytes of each are R, G, B and opacity


class Sprite:
    """Made of an RGBa picture, or of an L mask that takes a colour when it is pasted."""

    __slots__ = ("height", "mode", "pixels", "placings", "width")

    def __init__(self, image: Image.Image) -> None:
        self.mode, (self.width, self.height) = image.mode, image.size
        kind = np.uint8 if image.mode == "L" else np.uint32
        self.pixels: NDArray[Any] = np.frombuffer(image.tobytes(), kind).reshape(-1, self.width)
        self.placings: dict[Any, Any] = {}  # a collage's notes, kept here so that they go with it

    @property
    def image(self) -> Image.Image:
        return Image.frombytes(self.mode, (self.width, self.height), self.pixels.tobytes())


def packed(colour: Colour) -> int:
    return int.from_bytes(bytes((*colour, 255)), "little")


# Pillow pastes ten times slower than these, and most of a picture's cost would be pasting.


@brief
def blend(target: Pixels, source: Pixels, left: int, top: int) -> None:
    first, last = _within(target, left, source.shape[1])
    for y in range(max(0, top), min(target.shape[0], top + source.shape[0])):
        under, over = target[y, first:last], source[y - top, first - left : last - left]
        for x in range(len(under)):
            under[x] = over[x] + _faded(under[x], np.uint32(255 - (over[x] >> 24)))


@brief
def tint(target: Pixels, mask: NDArray[np.uint8], colour: int, left: int, top: int) -> None:
    first, last = _within(target, left, mask.shape[1])
    for y in range(max(0, top), min(target.shape[0], top + mask.shape[0])):
        under, cover = target[y, first:last], mask[y - top, first - left : last - left]
        for x in range(len(under)):
            ink = _faded(np.uint32(colour), np.uint32(cover[x]))
            under[x] = ink + _faded(under[x], np.uint32(255 - cover[x]))


@inlined
def _within(target: Pixels, left: int, width: int) -> tuple[int, int]:
    return max(0, left), max(0, min(target.shape[1], left + width))


@inlined
def _faded(pixel: np.uint32, opacity: np.uint32) -> np.uint32:
    """Each byte times `opacity` over 255, rounded. One multiplication does two of them."""
    odd = np.uint32((pixel & 0xFF00FF) * opacity + 0x800080)
    even = np.uint32((pixel >> 8 & 0xFF00FF) * opacity + 0x800080)
    odd = np.uint32(odd + (odd >> 8 & 0xFF00FF))
    even = np.uint32(even + (even >> 8 & 0xFF00FF))
    return np.uint32(odd >> 8 & 0xFF00FF | even & 0xFF00FF00)
