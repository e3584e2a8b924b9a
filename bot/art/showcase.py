"""The card that rules the hand: with its manilhas, under the stock, or on its own."""

from bot.art import cards, sprites, theme
from bot.art.cards import Size
from bot.art.collage import Point, Surface
from bot.art.layout import SHELF_LEFT, SHELF_TOP
from bot.art.sprites import stamp
from bot.art.text import Style, fit, wrap, write
from bot.chat.scene import Deck, Showcase

_SIZE = Size.SHOWCASE
_LABEL = Style(24, theme.GOLD)
_NOTE = Style(22, theme.CREAM, smallest=18)
_NOTE_WIDTH = 130  # beside the card, and clear of a last trick of six


def draw_showcase(image: Surface, deck: Deck, showcase: Showcase) -> None:
    left, top = SHELF_LEFT, SHELF_TOP
    card = (left + _SIZE // 2, top + 33 + _SIZE.height // 2)
    beside = left + (_SIZE + 12 if showcase.card else 0)
    room = _SIZE + 4 if showcase.ranked and showcase.card else 220
    write(image, showcase.label, (left + 10, top + 14), _LABEL, room)
    if showcase.card:
        cards.lay(image, deck, showcase.card, _SIZE, card)
    if showcase.stock:
        _draw_stock(image, deck, showcase.stock, (card[0] + _SIZE + 8, card[1]))
    elif showcase.ranked:
        write(image, showcase.note, (beside + 10, top + 14), _NOTE, 180)
        if showcase.card:
            _draw_rank(image, showcase.ranked[0][0], (beside + 58, card[1]))
        else:
            _draw_ranked(image, deck, showcase.ranked, (beside, card[1]))
    else:
        if showcase.spent:
            stamp(image, sprites.icon("won", 26), (card[0] + _SIZE // 2 - 8, top + 42))
        lines = wrap(showcase.note, _NOTE._replace(smallest=22), _NOTE_WIDTH)
        style = _NOTE._replace(size=min(fit(line, _NOTE, _NOTE_WIDTH).size for line in lines))
        for row, line in enumerate(lines):
            write(image, line, (beside, top + 76 + 26 * row), style, _NOTE_WIDTH)


def _draw_stock(image: Surface, deck: Deck, count: int, centre: Point) -> None:
    x, y = centre
    cards.lay(image, deck, None, _SIZE, centre)
    for _ in range(min(3, (count + 6) // 8)):
        x, y = x + 2, y - 2
        stamp(image, cards.face(deck, None, _SIZE), (x, y))
    stamp(image, sprites.panel(56, 56, 28, "#14264a", theme.BRASS), (x, y))
    write(image, str(count), (x, y), Style(30, theme.CREAM, display=True), 46, "centre")


def _draw_rank(image: Surface, rank: str, centre: Point) -> None:
    """Four cards of one rank as a token, so that they are not taken for a part of a trick."""
    stamp(image, sprites.panel(92, 92, 46, "#14264a", theme.BRASS), centre)
    write(image, rank, centre, Style(60, theme.GOLD, display=True), 70, "centre")
    stamp(image, sprites.icon("star", 34), (centre[0] + 34, centre[1] - 34))


def _draw_ranked(image: Surface, deck: Deck, ranked: tuple[str, ...], start: Point) -> None:
    size = Size.COMPACT
    for order, card in enumerate(ranked):
        cards.lay(image, deck, card, size, (start[0] + size // 2 + order * (size + 4), start[1]))
