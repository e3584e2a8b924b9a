"""What lies beside a seat: its cards face up, its signs, or what it says."""

from PIL import Image, ImageDraw

from bot.art import cards, theme
from bot.art.cards import Size
from bot.art.faces import face
from bot.art.layout import ASIDE_WIDTH, Place
from bot.art.sprites import Point, icon, stamp
from bot.art.text import Style, measure, wrap, write
from bot.chat.scene import Deck, HeldCard, SceneSeat, Sign

FACE = 56
_SPEECH = Style(24, theme.DARK)


def draw_aside(image: Image.Image, deck: Deck, seat: SceneSeat, place: Place) -> None:
    """There is room for one of them, and cards say more than signs."""
    if seat.shown:
        _draw_shown(image, deck, seat.shown, place.aside)
    elif seat.signs:
        _draw_signs(image, seat.signs, place.aside)
    elif seat.says:
        _draw_speech(image, seat.says, place)


def _in_a_row(count: int, step: int, centre: Point) -> list[Point]:
    return [(centre[0] + step * (2 * n - count + 1) // 2, centre[1]) for n in range(count)]


def _draw_shown(image: Image.Image, deck: Deck, shown: tuple[HeldCard, ...], centre: Point) -> None:
    size = Size.CROWDED
    for held, (x, y) in zip(shown, _in_a_row(len(shown), size - 2, centre), strict=True):
        cards.lay(image, deck, held.card, size, (x, y))
        if held.mark:
            stamp(image, icon("star", 26), (x + size // 2 - 16, y - size.height // 2 + 4))


def _draw_signs(image: Image.Image, signs: tuple[Sign, ...], centre: Point) -> None:
    step = min(ASIDE_WIDTH // len(signs), 150)
    for sign, (x, y) in zip(signs, _in_a_row(len(signs), step, centre), strict=True):
        drawn = face(sign.gesture, FACE)
        image.paste(drawn, (x - FACE // 2, y - 44), drawn)
        write(image, sign.word, (x, y + 28), Style(22, theme.GOLD), step, "centre")


def _draw_speech(image: Image.Image, text: str, place: Place) -> None:
    lines, (x, y) = wrap(text, _SPEECH._replace(smallest=24), ASIDE_WIDTH - 20), place.aside
    half_width = max(measure(line, _SPEECH, ASIDE_WIDTH - 20) for line in lines) // 2 + 12
    half_height = 14 * len(lines) + 8
    pen, towards = ImageDraw.Draw(image), 1 if place.plate[1] > y else -1
    edge = y + towards * half_height
    tip = max(x - half_width + 8, min(place.plate[0], x + half_width - 8))
    root = max(x - half_width + 28, min(tip, x + half_width - 28))
    pen.polygon([(root - 11, edge), (root + 11, edge), (tip, edge + towards * 16)], "#fffaf0")
    corners = (x - half_width, y - half_height, x + half_width, y + half_height)
    pen.rounded_rectangle(corners, 14, "#fffaf0")
    for row, line in enumerate(lines):
        at = (x, y + 28 * row - 14 * (len(lines) - 1))
        write(image, line, at, _SPEECH, ASIDE_WIDTH - 20, "centre")
