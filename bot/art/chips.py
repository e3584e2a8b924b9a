"""What the hand is played for: a small label, or a stack of chips once the stake is raised."""

from functools import cache

from bot.art import sprites, theme
from bot.art.collage import Point, Surface
from bot.art.sprite import Sprite
from bot.art.svg import around, at, disc, line
from bot.art.text import Style, measure, write
from bot.chat.scene import Stake

_SIZE = 140


def draw_chip(image: Surface, text: str, centre: Point) -> None:
    style = Style(24, theme.DARK)
    width = measure(text, style, 160) // 8 * 8 + 36  # in steps, so that few are kept
    sprites.stamp(image, sprites.panel(width, 38, 18, theme.BRASS), centre)
    write(image, text, centre, style, 160, "centre")


def draw_stake(image: Surface, stake: Stake, centre: Point) -> None:
    x, y = centre
    sprites.stamp(image, _stack(), centre)
    write(image, stake.word, (x, y - 30), Style(22, theme.DARK, 16), 66, "centre")
    write(image, stake.figure, (x, y + 6), Style(54, (176, 18, 28), display=True), 76, "centre")


@cache
def _stack() -> Sprite:
    chip = (
        disc(0, 0, 59, "#f2a81d", 2.5, "#4a2506")
        + around(8, line("M0,-55 V-53", 9, "#fff8e6"))
        + disc(0, 0, 46, "#fff4d6", 2, "#b9770e")
    )
    middle = _SIZE / 2
    return sprites.from_svg(_SIZE, _SIZE, *(at(middle, middle + y, chip) for y in (8, 2, -4)))
