"""A centre with no cards played: an auction's calls, or a lobby's room code."""

from functools import cache

from PIL import Image

from bot.art import cards, sprites, theme
from bot.art.cards import Size
from bot.art.collage import Surface
from bot.art.layout import CENTRE, MIDDLE, SHELF_BOTTOM
from bot.art.sprite import Sprite
from bot.art.sprites import stamp
from bot.art.text import Style, wrap, write
from bot.chat.scene import Deck, Scene

_STYLE = Style(26, theme.CREAM)
_PADDING = 12
_LOOSEST, _TIGHTEST = 38, 26


@cache
def _fan(deck: Deck) -> Sprite:
    fan = Image.new("RGBA", (560, 320))
    for suit, place in zip("dshc", (-3, -1, 1, 3), strict=True):
        ace = cards.face(deck, "A" + suit, Size.LARGE).image.convert("RGBA")
        turned = ace.rotate(-7 * place, Image.Resampling.BICUBIC, expand=True)
        corner = (280 + 46 * place - turned.width // 2, 140 + 3 * place**2 - turned.height // 2)
        fan.alpha_composite(turned, corner)
    return sprites.shrunk(fan, 300, 171)


def _room(scene: Scene) -> tuple[int, int]:
    return 440 if len(scene.seats) <= 3 else 320, 2 * Size.SMALL.height


def draw_notes(image: Surface, scene: Scene) -> None:
    width, room = _room(scene)
    inner = width - 2 * _PADDING
    lines = [line for note in scene.notes for line in wrap(note, _STYLE, inner)]
    most = (room - 2 * _PADDING) // _TIGHTEST
    if len(lines) > most:
        lines = ["…", *lines[1 - most :]]
    pitch = min(_LOOSEST, (room - 2 * _PADDING) // max(1, len(lines)))
    height = len(lines) * pitch + 2 * _PADDING if lines else 0
    y = CENTRE[1]
    if not scene.scores:  # a lobby
        stamp(image, _fan(scene.deck), (MIDDLE, SHELF_BOTTOM - 70))
    if lines:
        stamp(image, sprites.panel(width, height, 12, "#0a2a20", "#b9964a"), CENTRE)
    style = _STYLE._replace(size=min(_STYLE.size, pitch - 5))
    top = y - (len(lines) - 1) * pitch // 2
    for row, line in enumerate(lines):
        write(image, line, (MIDDLE, top + row * pitch), style, inner, "centre")
