"""A trick with every card face up: a row for each seat, with what it played and what it kept."""

from PIL import Image

from bot.art import cards, sprites, theme
from bot.art.cards import Size
from bot.art.collage import Point
from bot.art.layout import WIDTH
from bot.art.sprites import icon, stamp
from bot.art.text import Style, write
from bot.chat.scene import Deck, HeldCard, Showcase
from bot.features.review.pictures import OpenSeat, OpenTrick

_HEADER = 150
_FELT = "#135a3c"
_NAME_WIDTH = 150
_HEADING = Style(22, theme.MUTED)
_SIZES = {2: Size.MEDIUM, 3: Size.MEDIUM, 4: Size.SMALL, 5: Size.SHOWCASE, 6: Size.CROWDED}


def compose(trick: OpenTrick) -> Image.Image:
    size = _SIZES[len(trick.seats)]
    pitch = size.height + 22
    image = Image.new("RGB", (WIDTH, _HEADER + pitch * len(trick.seats) + 4), theme.ROOM)
    played_x = _NAME_WIDTH + 32 + size // 2
    held_from = played_x + size // 2 + 28 if trick.headings[0] else played_x - size // 2
    room = WIDTH - 40
    if trick.showcase:
        room -= _draw_showcase(image, trick.deck, trick.showcase)
    write(image, trick.title, (20, 54), Style(36, theme.CREAM), room)
    write(image, trick.headings[0], (played_x, _HEADER - 16), _HEADING, size + 40, "centre")
    write(image, trick.headings[1], (held_from, _HEADER - 16), _HEADING, 180)
    for row, seat in enumerate(trick.seats):
        y = _HEADER + pitch * row + pitch // 2
        stamp(image, sprites.panel(WIDTH - 8, pitch - 6, 16, _FELT), (WIDTH // 2, y))
        _draw_name(image, seat, y)
        if seat.played:
            _lay(image, trick.deck, seat.played, size, (played_x, y), lit=seat.takes)
        # A full hand of chiamata overlaps, and shows each card's left edge.
        step = min(size + 8, (WIDTH - 14 - held_from - size) // max(1, len(seat.held) - 1))
        for place, held in enumerate(seat.held):
            _lay(image, trick.deck, held, size, (held_from + size // 2 + place * step, y))
    return image


def _draw_showcase(image: Image.Image, deck: Deck, showcase: Showcase) -> int:
    """Returns the width that it takes."""
    shown, size = [showcase.card] if showcase.card else showcase.ranked, Size.CROWDED
    left = WIDTH - 16 - (size + 4) * len(shown)
    for place, card in enumerate(shown):
        cards.lay(image, deck, card, size, (left + (size + 4) * place + size // 2, 62))
    label = write(image, showcase.label, (left - 12, 54), Style(26, theme.GOLD), 170, "right")
    return WIDTH - left + label


def _draw_name(image: Image.Image, seat: OpenSeat, y: int) -> None:
    write(
        image, seat.name, (18, y), Style(28, theme.GOLD if seat.takes else theme.CREAM), _NAME_WIDTH
    )
    if seat.team is not None:
        stamp(image, sprites.team_mark(seat.team, 26), (31, y + 34))
    if seat.takes:
        stamp(image, icon("crown", 36), (36, y - 34))


def _lay(
    image: Image.Image, deck: Deck, held: HeldCard, size: Size, at: Point, *, lit: bool = False
) -> None:
    cards.lay(image, deck, held.card, size, at, lit=lit)
    if held.mark:
        stamp(image, icon("star", 28), (at[0] - size // 2 + 12, at[1] + size.height // 2 - 10))
