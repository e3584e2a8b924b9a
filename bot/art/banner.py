"""The ribbon that announces a call or a result, at the table's near edge."""

from functools import cache
from typing import NamedTuple

from bot.art import sprites, theme
from bot.art.collage import Surface
from bot.art.decks.paper import laurel
from bot.art.layout import MIDDLE, WIDTH
from bot.art.sprite import Colour, Sprite
from bot.art.svg import around, at, disc, faded, line, mirrored, shape
from bot.art.text import Style, wrap, write
from bot.chat.scene import Banner

_HEIGHT = 116
TEXT_WIDTH = 520
_DETAIL_WIDTH = 560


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
    "defeat": Look("#4a555b", "#2a3237", "", 46, theme.CREAM, theme.MUTED, None),
    "info": Look("#3b2470", "#1d1040", _STAR, 52, theme.GOLD, theme.CREAM, None),
}


@cache
def _ribbon(kind: str) -> Sprite:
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


def title_lines(banner: Banner) -> tuple[tuple[str, ...], Style]:
    """Long names take a second line, so that the verb is never cut off."""
    look = _LOOKS[banner.kind]
    style = Style(look.title_size, look.title, 30, display=True, shadow=look.shadow)
    lines = wrap(banner.title, style, TEXT_WIDTH)
    return lines, style if len(lines) == 1 else style._replace(size=28, smallest=20)


def draw_banner(image: Surface, banner: Banner, y: int) -> None:
    sprites.stamp(image, _ribbon(banner.kind), (MIDDLE, y))
    lines, style = title_lines(banner)
    rows = ((-19,), (-31, -2)) if banner.detail else ((-3,), (-19, 14))
    for text, row in zip(lines, rows[len(lines) - 1], strict=True):
        write(image, text, (MIDDLE, y + row), style, TEXT_WIDTH, "centre")
    detail = Style(26, _LOOKS[banner.kind].detail)
    write(image, banner.detail, (MIDDLE, y + 28), detail, _DETAIL_WIDTH, "centre")
