"""The room, the wooden rail and the felt, which changes its light for a call or a victory."""

import random
from functools import cache
from typing import Literal

from PIL import Image

from bot.art import svg, theme
from bot.art.layout import HAND_HEIGHT, MIDDLE, TABLE_TOP, WIDTH
from bot.art.svg import around, at, box, disc, line, shape

Mood = Literal["calm", "call", "victory"]

_FELTS: dict[Mood, tuple[str, str]] = {
    "calm": ("#23875a", "#0e5238"),
    "call": ("#c23a2c", "#5e0f1a"),
    "victory": ("#33a068", "#0e5238"),
}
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
def backdrop(bottom: int, mood: Mood) -> Image.Image:
    """As tall as a hand; a board is cropped from it."""
    height = bottom - TABLE_TOP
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

    pattern = _rosette() if mood == "calm" else _rays()
    if mood == "victory":
        pattern += _confetti(height)
    cloth = svg.group(at(MIDDLE, TABLE_TOP + height / 2, pattern), style='clip-path="url(#cloth)"')
    picture = svg.document(
        WIDTH,
        HAND_HEIGHT,
        paints,
        f'<clipPath id="cloth">{inset(13, "#000")}</clipPath>',
        box(0, 0, WIDTH, HAND_HEIGHT, 0, theme.ROOM),
        inset(0, "url(#wood)"),
        inset(2, "none", 1.5, "#ffffff30"),
        inset(13, "url(#felt)"),
        cloth,
        inset(16, "none", 6, "#00000028"),
        inset(12.5, "none", 2, "#d9ae54"),
    )
    return svg.rasterise(picture).convert("RGB")
