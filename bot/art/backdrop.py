"""The room, the wooden rail and the felt, which changes its light with the mood."""

import random
from functools import cache

from PIL import Image

from bot.art import svg, theme
from bot.art.collage import TILE_HEIGHT
from bot.art.layout import CENTRE, HAND_HEIGHT, MIDDLE, SHELF_BOTTOM, TABLE_BOTTOM, TABLE_TOP, WIDTH
from bot.art.sprite import Sprite
from bot.art.svg import around, at, box, disc, line, shape
from bot.chat.scene import Mood

_FELTS: dict[Mood, tuple[str, str]] = {
    "calm": ("#23875a", "#0e5238"),
    "call": ("#c23a2c", "#5e0f1a"),
    "raised": ("#9c2a30", "#4c0e1c"),
    "special": ("#6a44a8", "#2c1858"),
    "blind": ("#5d6b75", "#222b31"),
    "victory": ("#33a068", "#0e5238"),
}
# resvg holds the interpreter lock, so a whole table in one call would stall the event loop.
_STRIP = 80
_CONFETTI = (theme.BRASS, "#ff6b5e", "#fff4d6", "#6db8ff", theme.BRASS)


def _rosette() -> str:
    petal = line("M0,-44 C-30,-76 -18,-112 0,-138 C18,-112 30,-76 0,-44Z", 2, "#ffffff12")
    rings = "".join(disc(0, 0, radius, "none", 2, "#ffffff12") for radius in (44, 142, 150))
    return around(12, petal) + rings


def _rays() -> str:
    return around(18, shape("M0,0 L-44,-500 H44Z", "#ffe9a81c", 0))


def _confetti(height: int) -> str:
    scatter = random.Random(12)
    return "".join(
        at(
            scatter.uniform(-MIDDLE, MIDDLE),
            scatter.uniform(-height / 2, height / 2),
            box(-5, -2.5, 10, 5, 1, _CONFETTI[piece % len(_CONFETTI)]),
            turn=scatter.uniform(0, 180),
            scale=scatter.uniform(0.7, 1.3),
        )
        for piece in range(90)
    )


@cache
def backdrop(mood: Mood) -> Sprite:
    """As tall as a hand, in whole tiles; a board is cropped from it."""
    height = TABLE_BOTTOM - TABLE_TOP
    light, dark = _FELTS[mood]
    paints = (
        f'<radialGradient id="felt" r="0.68"><stop stop-color="{light}"/>'
        f'<stop offset="1" stop-color="{dark}"/></radialGradient>'
        '<linearGradient id="wood" x2="0" y2="1"><stop stop-color="#91592c"/>'
        '<stop offset="1" stop-color="#573017"/></linearGradient>'
    )

    def inset(by: float, fill: str, edge: float = 0, ink: str = "none") -> str:
        return box(
            4 + by, TABLE_TOP + by, WIDTH - 8 - 2 * by, height - 2 * by, 54 - by, fill, edge, ink
        )

    pattern = _rays() if mood in ("call", "victory") else _rosette()
    if mood == "victory":
        pattern += _confetti(2 * (CENTRE[1] - SHELF_BOTTOM))
    # The room and the rail are painted over the pattern's ends: resvg is slow to clip.
    table = (
        paints,
        inset(12, "url(#felt)"),
        at(*CENTRE, pattern),
        box(4, TABLE_TOP, WIDTH - 8, SHELF_BOTTOM - TABLE_TOP, 0, "#00000030"),
        inset(-_STRIP, "none", 2 * _STRIP + 4, theme.ROOM),
        inset(6.5, "none", 13, "url(#wood)"),
        inset(2, "none", 1.5, "#ffffff30"),
        inset(16, "none", 6, "#00000028"),
        inset(12.5, "none", 2, "#d9ae54"),
    )
    room = Image.new("RGB", (WIDTH, HAND_HEIGHT + -HAND_HEIGHT % TILE_HEIGHT), theme.ROOM)
    for top in range(TABLE_TOP, TABLE_BOTTOM, _STRIP):
        room.paste(svg.rasterise(svg.document(WIDTH, _STRIP, at(0, -top, *table))), (0, top))
    return Sprite(room.convert("RGBX"))
