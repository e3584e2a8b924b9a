"""The card that rules the hand: with its manilhas, under the stock, or on its own."""

from PIL import Image

from bot.art import cards, sprites, theme
from bot.art.cards import Size
from bot.art.layout import Layout
from bot.art.sprites import Point, stamp
from bot.art.text import Style, fit, wrap, write
from bot.chat.scene import Deck, Showcase

_SIZE = Size.SHOWCASE
_LABEL = Style(24, theme.GOLD, shadow=theme.FELT_SHADOW)
_NOTE = Style(22, theme.CREAM, smallest=18, shadow=theme.FELT_SHADOW)


def draw_showcase(image: Image.Image, deck: Deck, layout: Layout, showcase: Showcase) -> None:
    left, top = layout.showcase
    width = layout.showcase_width
    write(
        image,
        showcase.label,
        (left + 2, top + 12),
        _LABEL,
        _SIZE + 4 if showcase.ranked else min(width, 210),
    )
    card = (left + _SIZE // 2, top + 32 + _SIZE.height // 2)
    beside = left + _SIZE + 10
    if showcase.stock:
        stamp(image, cards.tilted(deck, showcase.card), (card[0] + 6, card[1]))
        _draw_stock(image, deck, showcase.stock, (card[0] + 66, card[1] + 2))
        write(image, showcase.note, (left + 2, top + 176), _NOTE, 136)
        return
    cards.lay(image, deck, showcase.card, _SIZE, card)
    if showcase.spent:
        stamp(image, sprites.panel(_SIZE + 2, _SIZE.height + 2, 6, "#0e3a2a48"), card)
        stamp(image, sprites.icon("won", 26), (card[0] + _SIZE // 2 - 8, top + 38))
    room = left + width - beside
    if showcase.ranked:
        write(image, showcase.note, (beside, top + 13), _NOTE, 126)
        _draw_ranked(image, deck, showcase.ranked, (beside, top + 75), room)
        return
    lines = wrap(showcase.note, _NOTE._replace(smallest=22), room)
    size = min(fit(line, _NOTE, room).size for line in lines)
    for row, line in enumerate(lines):
        write(image, line, (beside, top + 72 + 26 * row), _NOTE._replace(size=size), room)


def _draw_stock(image: Image.Image, deck: Deck, count: int, centre: Point) -> None:
    x, y = centre
    cards.lay(image, deck, None, _SIZE, centre)
    for _ in range(min(3, (count + 6) // 8)):
        x, y = x + 2, y - 2
        stamp(image, cards.face(deck, None, _SIZE), (x, y))
    stamp(image, sprites.panel(56, 56, 28, "#14264a", theme.BRASS), (x, y))
    write(image, str(count), (x, y), Style(30, theme.CREAM, display=True), 46, "centre")


def _draw_ranked(
    image: Image.Image, deck: Deck, ranked: tuple[str, ...], start: Point, room: int
) -> None:
    size = Size.COMPACT
    step = min(size + 4, (room - size) // max(1, len(ranked) - 1))
    centres = [(start[0] + size // 2 + order * step, start[1]) for order in range(len(ranked))]
    for centre in centres:
        stamp(image, sprites.shadow(size, size.height), centre)
    # The strongest lies on top.
    for card, centre in reversed(list(zip(ranked, centres, strict=True))):
        stamp(image, cards.face(deck, card, size), centre)
