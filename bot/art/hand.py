"""The viewer's own cards, numbered as their buttons are."""

from PIL import Image

from bot.art import cards, sprites, theme
from bot.art.cards import Size
from bot.art.layout import HAND_HEIGHT, MIDDLE, WIDTH
from bot.art.sprites import stamp
from bot.art.text import Style, write
from bot.chat.scene import Deck, HeldCard

_LIFT = 20
_NUMBER_Y = HAND_HEIGHT - 19


def draw_hand(
    image: Image.Image, deck: Deck, hand: tuple[HeldCard, ...], top: int, *, numbered: bool
) -> None:
    """Draws between `top` and the foot of the picture."""
    foot = _NUMBER_Y - 10 if numbered else HAND_HEIGHT - 12
    roomy = len(hand) <= 5 and foot - top >= Size.LARGE.height
    size = Size.LARGE if roomy else Size.MEDIUM
    step = min(size + 18, (WIDTH - 24 - size) // max(1, len(hand) - 1))
    left = MIDDLE - step * (len(hand) - 1) // 2
    for index, held in enumerate(hand):
        x, y = left + index * step, foot - size.height // 2 - (_LIFT if held.lifted else 0)
        cards.lay(image, deck, held.card, size, (x, y), lit=held.lifted)
        # The next card may hide this one's right edge; its marks keep to what shows.
        showing = size if index == len(hand) - 1 else min(size, step)
        edge = x - size // 2
        if held.mark:
            stamp(image, sprites.icon("star", 34), (edge + showing - 20, y - size.height // 2 + 2))
        if not numbered:
            continue
        number = (edge + showing // 2, _NUMBER_Y)
        fill, ink = (theme.BRASS, theme.DARK) if held.lifted else (theme.PANEL, theme.CREAM)
        stamp(image, sprites.panel(44, 34, 10, fill, "#93a5ab"), number)
        write(image, str(index + 1), number, Style(26, ink), 36, "centre")
