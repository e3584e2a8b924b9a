"""Small pictures that are rasterised once and stamped on every table."""

from functools import cache
from typing import Literal

from PIL import Image

from bot.art import svg, theme
from bot.art.collage import Point, Surface, paste
from bot.art.sprite import Sprite
from bot.art.svg import around, at, box, disc, faded, line, mirrored, shape
from bot.art.theme import BRASS

Icon = Literal[
    "circle", "diamond", "dealer", "computer", "crown", "star", "turn", "badge", "vacant", "back",
    "won", "lost", "tied", "open",
]  # fmt: skip

_DEEP = "#261a0c"
_SMALL_CARD = box(-5.5, -15, 11, 17, 2, "#9c1f2e", 1.4, "#fff")
# Each is drawn round the origin, within 40 by 40.
_ICONS: dict[Icon, str] = {
    "circle": disc(0, 0, 15, theme.TEAMS[0], 3, "#fff"),
    "diamond": shape("M0,-18 L18,0 L0,18 L-18,0Z", theme.TEAMS[1], 3, "#fff"),
    "dealer": disc(0, 0, 18.5, "#fffaf0", 2, _DEEP)
    + around(12, line("M0,-17 V-15.6", 2.6, "#9c1f2e"))
    + "".join(at(0, 9, at(0, -3, _SMALL_CARD), turn=turn) for turn in (-26, 0, 26)),
    "computer": line("M0,-8 V-14 M-17,0 V7 M17,0 V7", 3.4, "#8fa9b5")
    + disc(0, -15, 3.4, "#8fa9b5")
    + box(-14, -9, 28, 24, 6, "#d5e4ea", 2, "#51666f")
    + mirrored(disc(6, 0, 3.4, "#14262d"))
    + line("M-5,9 H5", 2.4, "#14262d"),
    "crown": shape("M-14,13 L-18,-10 L-8,-1 L0,-15 L8,-1 L18,-10 L14,13Z", BRASS, 2.2, _DEEP)
    + line("M-14,7 H14", 1.6, _DEEP),
    "star": disc(0, 0, 18, BRASS, 2.4, _DEEP)
    + around(5, shape("M0,-14 L4.4,-2 H-4.4Z", _DEEP, 0.5))
    + disc(0, 0, 4, _DEEP),
    "turn": shape("M-9,-14 L14,0 L-9,14Z", _DEEP, 3, _DEEP),
    "badge": disc(0, 0, 18, "#b3202e", 2.6, BRASS),
    "vacant": line("M-11,0 H11 M0,-11 V11", 4, "#b9d6c6"),
    "back": box(-11, -16, 22, 32, 3.5, "#9c1f2e", 2.4, "#fdf7e6")
    + disc(0, 0, 4, "#1c3d7c", 1.8, BRASS),
    "won": disc(0, 0, 18, BRASS) + line("M-9,1 L-3,8 L9,-7", 5.5, _DEEP),
    "lost": disc(0, 0, 18, "#4a585d") + line("M-7,-7 L7,7 M7,-7 L-7,7", 4.6, "#e6ecea"),
    "tied": disc(0, 0, 18, "#dfe6e3") + line("M-8,-5 H8 M-8,5 H8", 4.6, _DEEP),
    "open": disc(0, 0, 15.5, "none", 3.6, "#7f9096"),
}


def of_image(image: Image.Image) -> Sprite:
    return Sprite(image.convert("RGBa"))


def shrunk(image: Image.Image, width: int, height: int) -> Sprite:
    # Premultiplied last: Lanczos overshoots, and a colour above its alpha pastes as a speck.
    return of_image(image.resize((width, height), Image.Resampling.LANCZOS))


def from_svg(width: int, height: int, *parts: str) -> Sprite:
    return of_image(svg.rasterise(svg.document(width, height, *parts)))


def stamp(image: Surface, sprite: Sprite, centre: Point) -> None:
    paste(image, sprite, (centre[0] - sprite.width // 2, centre[1] - sprite.height // 2))


@cache
def icon(name: Icon, size: int) -> Sprite:
    return from_svg(size, size, at(size / 2, size / 2, _ICONS[name], scale=size / 40))


def team_mark(team: int, size: int) -> Sprite:
    return icon("diamond" if team else "circle", size)


@cache  # the layouts have about a hundred sizes and colours
def panel(width: int, height: int, radius: int, fill: str, edge: str = "none") -> Sprite:
    return from_svg(width, height, box(1, 1, width - 2, height - 2, radius, fill, 2, edge))


@cache
def outline(width: int, height: int, radius: int, colour: str, opacity: float) -> Sprite:
    """A dashed place for something that is not there yet."""
    place = box(2, 2, width - 4, height - 4, radius, "#00000030", 2.5, colour)
    return from_svg(width, height, faded(opacity, svg.group(place, style='stroke-dasharray="8 8"')))


def _blurred(spread: float, *parts: str) -> str:
    blur = (
        '<filter id="blur" x="-50%" y="-50%" width="200%" height="200%">'
        f'<feGaussianBlur stdDeviation="{spread}"/></filter>'
    )
    return blur + svg.group(*parts, style='filter="url(#blur)"')


@cache
def shadow(width: int, height: int) -> Sprite:
    return from_svg(
        width + 20,
        height + 20,
        _blurred(2.8, box(9, 12, width + 1, height + 1, width / 13, "#00000088")),
    )


@cache
def halo(width: int, height: int, radius: int) -> Sprite:
    """A golden rim and glow, to lie under something of this size."""
    rim = box(12, 12, width + 8, height + 8, radius + 4, BRASS)
    return from_svg(width + 32, height + 32, _blurred(4.5, rim), rim)
