"""The ribbon that announces a call, a result or a victory, below the table."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.art import sprites, theme
from bot.art.decks.paper import laurel
from bot.art.layout import MIDDLE, WIDTH
from bot.art.svg import around, at, disc, faded, line, mirrored, shape
from bot.art.text import Colour, Style, write
from bot.chat.scene import Banner

_HEIGHT = 116
_TEXT_WIDTH = 520


class Look(NamedTuple):
    light: str
    dark: str
    ornament: str
    title_size: int
    title: Colour
    detail: Colour
    shadow: Colour | None


_BOLT = shape("M8,-36 L-17,6 H-2 L-9,36 L18,-9 H3Z", "#d62a25", 2.4, "#5e0f1a")
_STAR = around(5, shape("M0,-20 L6,-3 H-6Z", theme.BRASS, 0)) + disc(0, 0, 6, theme.BRASS)
_WREATH = at(0, 0, mirrored(laurel(62, 10, "#ffd45c", 1.6)), scale=0.4) + at(
    0, -2, shape("M-10,8 L-13,-8 L-6,-2 L0,-12 L6,-2 L13,-8 L10,8Z", "#fff4d6", 0)
)
_LOOKS = {
    "call": Look("#ffe27a", "#f29d1b", _BOLT, 66, (176, 18, 28), theme.DARK, (255, 246, 205)),
    "result": Look("#2f5fb0", "#16306a", _STAR, 46, theme.CREAM, theme.GOLD, (10, 22, 56)),
    "victory": Look("#b92a3c", "#6b1226", _WREATH, 50, theme.GOLD, theme.CREAM, (56, 6, 18)),
    "info": Look(
        "#3a4d54", "#222f34", disc(0, 0, 5, theme.BRASS), 40, theme.CREAM, theme.GOLD, None
    ),
}


@cache
def _ribbon(kind: str) -> Image.Image:
    look = _LOOKS[kind]
    paint = (
        f'<linearGradient id="silk" x2="0" y2="1"><stop stop-color="{look.light}"/>'
        f'<stop offset="1" stop-color="{look.dark}"/></linearGradient>'
    )
    tail = shape("M320,-34 H359 L344,10 L359,55 H312Z", look.dark, 2, "#d9ae54")
    band = shape("M-334,-54 H334 V50 H-334Z", "url(#silk)", 3, "#ffe9a8")
    hem = faded(0.45, line("M-327,-48 H327 V44 H-327Z", 1.2, "#fff4d6"))
    ornaments = mirrored(at(294, -2, look.ornament))
    return sprites.from_svg(
        WIDTH, _HEIGHT, paint, at(MIDDLE, _HEIGHT / 2, mirrored(tail), band, hem, ornaments)
    )


def draw_banner(image: Image.Image, banner: Banner, y: int) -> None:
    look = _LOOKS[banner.kind]
    sprites.stamp(image, _ribbon(banner.kind), (MIDDLE, y))
    title = Style(look.title_size, look.title, 26, display=True, shadow=look.shadow)
    write(
        image,
        banner.title,
        (MIDDLE, y - (19 if banner.detail else 3)),
        title,
        _TEXT_WIDTH,
        "centre",
    )
    write(image, banner.detail, (MIDDLE, y + 26), Style(26, look.detail), _TEXT_WIDTH, "centre")
