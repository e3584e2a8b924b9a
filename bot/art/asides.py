"""What lies beside a seat: its cards face up, its signs, or what it says."""

from functools import cache
from math import hypot

from bot.art import cards, theme
from bot.art.cards import Size
from bot.art.collage import Point, Surface
from bot.art.faces import face
from bot.art.layout import ASIDE_WIDTH, Place
from bot.art.sprite import Sprite
from bot.art.sprites import from_svg, icon, of_image, stamp
from bot.art.svg import at, box, shape
from bot.art.text import Style, measure, wrap, write
from bot.chat.scene import Deck, HeldCard, SceneSeat, Sign

FACE = 56
_SPEECH = Style(26, theme.DARK)
_TAIL = 16


def draw_aside(image: Surface, deck: Deck, seat: SceneSeat, place: Place) -> None:
    """There is room for one of them, and cards say more than signs."""
    if seat.shown:
        _draw_shown(image, deck, seat.shown, place.aside)
    elif seat.signs:
        _draw_signs(image, seat.signs, place.aside)


def _in_a_row(count: int, step: int, centre: Point) -> list[Point]:
    return [(centre[0] + step * (2 * n - count + 1) // 2, centre[1]) for n in range(count)]


def _draw_shown(image: Surface, deck: Deck, shown: tuple[HeldCard, ...], centre: Point) -> None:
    size = Size.CROWDED
    for held, (x, y) in zip(shown, _in_a_row(len(shown), size - 2, centre), strict=True):
        cards.lay(image, deck, held.card, size, (x, y))
        if held.mark:
            stamp(image, icon("star", 26), (x + size // 2 - 16, y - size.height // 2 + 4))


def _draw_signs(image: Surface, signs: tuple[Sign, ...], centre: Point) -> None:
    step = min(ASIDE_WIDTH // len(signs), 150)
    for sign, (x, y) in zip(signs, _in_a_row(len(signs), step, centre), strict=True):
        stamp(image, face_of(sign.gesture), (x, y - 16))
        write(image, sign.word, (x, y + 28), Style(22, theme.GOLD), step, "centre")


@cache
def face_of(gesture: str) -> Sprite:
    return of_image(face(gesture, FACE))


def draw_speech(image: Surface, text: str, centre: Point, speaker: Point) -> None:
    lines, (x, y) = wrap(text, _SPEECH._replace(smallest=24), ASIDE_WIDTH - 20), centre
    widest = max(measure(line, _SPEECH, ASIDE_WIDTH - 20) for line in lines)
    half_width = widest // 20 * 10 + 18  # in steps, so that few bubbles are kept
    towards = (speaker[0] - x, speaker[1] - y)
    stamp(image, _bubble(half_width, 14 * len(lines) + 10, towards), centre)
    for row, line in enumerate(lines):
        middle = (x, y + 28 * row - 14 * (len(lines) - 1))
        write(image, line, middle, _SPEECH, ASIDE_WIDTH - 20, "centre")


@cache
def _bubble(half_width: int, half_height: int, towards: Point) -> Sprite:
    """Its tail points to the speaker, who is `towards` from its middle."""

    def nearest(margin: int) -> Point:
        across, down = half_width + margin, half_height + margin
        return max(-across, min(towards[0], across)), max(-down, min(towards[1], down))

    (x, y), (tip_x, tip_y) = nearest(-_TAIL), nearest(_TAIL)
    spread = _TAIL / (hypot(tip_x - x, tip_y - y) or 1)
    dx, dy = (y - tip_y) * spread, (tip_x - x) * spread
    tail = shape(f"M{x - dx},{y - dy} L{x + dx},{y + dy} L{tip_x},{tip_y}Z", "#fffaf0", 0)
    body = box(-half_width, -half_height, 2 * half_width, 2 * half_height, 14, "#fffaf0")
    middle = (half_width + _TAIL, half_height + _TAIL)
    return from_svg(2 * middle[0], 2 * middle[1], at(*middle, tail, body))
