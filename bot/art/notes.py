"""A centre with no cards played: an auction's calls, or a lobby's options under a fan of aces."""

from functools import cache

from PIL import Image, ImageDraw

from bot.art import cards, sprites, theme
from bot.art.cards import Size
from bot.art.layout import MIDDLE, Layout
from bot.art.sprites import stamp
from bot.art.text import Style, wrap, write
from bot.chat.scene import Deck, Scene

_STYLE = Style(26, theme.CREAM)
_PADDING = 12
_LOOSEST, _TIGHTEST = 38, 26
_FAN_HEIGHT = 150


@cache
def _fan(deck: Deck) -> Image.Image:
    fan = Image.new("RGBA", (560, 320))
    for suit, place in zip("dshc", (-3, -1, 1, 3), strict=True):
        ace = cards.face(deck, "A" + suit, Size.LARGE).convert("RGBA")
        turned = ace.rotate(-7 * place, Image.Resampling.BICUBIC, expand=True)
        corner = (280 + 46 * place - turned.width // 2, 140 + 3 * place**2 - turned.height // 2)
        fan.alpha_composite(turned, corner)
    return sprites.shrunk(fan, 350, 200)


def _room(scene: Scene, layout: Layout) -> tuple[int, int]:
    height = 2 * layout.card_size.height
    seats = len(scene.seats)
    if scene.showcase or scene.last_trick:
        return (244, height) if seats == 5 else (300, 170)
    return 440 if seats == 2 else 2 * (MIDDLE - layout.places[1].plate_width - 14), height


def draw_notes(image: Image.Image, scene: Scene, layout: Layout) -> None:
    width, room = _room(scene, layout)
    inner = width - 2 * _PADDING
    lines = [line for note in scene.notes for line in wrap(note, _STYLE, inner)]
    most = (room - 2 * _PADDING) // _TIGHTEST
    if len(lines) > most:
        lines = ["…", *lines[1 - most :]]
    pitch = min(_LOOSEST, (room - 2 * _PADDING) // max(1, len(lines)))
    height = len(lines) * pitch + 2 * _PADDING if lines else 0
    y = layout.centre[1]
    is_lobby = not (scene.scores or scene.showcase or scene.last_trick)
    if is_lobby and height + _FAN_HEIGHT <= room:
        y += _FAN_HEIGHT // 2
        stamp(image, _fan(scene.deck), (MIDDLE, y - height // 2 - 60))
    if lines:
        corners = (MIDDLE - width // 2, y - height // 2, MIDDLE + width // 2, y + height // 2)
        ImageDraw.Draw(image).rounded_rectangle(corners, 12, "#0a2a20", "#b9964a", 2)
    style = _STYLE._replace(size=min(_STYLE.size, pitch - 5))
    top = y - (len(lines) - 1) * pitch // 2
    for row, line in enumerate(lines):
        write(image, line, (MIDDLE, top + row * pitch), style, inner, "centre")
