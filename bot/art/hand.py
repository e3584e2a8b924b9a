"""The viewer's own cards, in the order of their buttons and under the same names."""

from bot.art import cards, sprites, theme
from bot.art.cards import Size
from bot.art.collage import Surface
from bot.art.layout import HAND_HEIGHT, MIDDLE, WIDTH
from bot.art.sprites import stamp
from bot.art.text import Style, fit, write
from bot.chat.scene import Deck, HeldCard

_LIFT = 12
_NAME = Style(24, theme.CREAM)


def draw_hand(image: Surface, deck: Deck, hand: tuple[HeldCard, ...], top: int) -> None:
    """Draws between `top` and the foot of the picture."""
    named = any(held.name for held in hand)
    foot = HAND_HEIGHT - (30 if named else 10)
    sizes = (Size.HELD, Size.MEDIUM) if len(hand) <= 5 else (Size.MEDIUM,)
    size = next((size for size in sizes if size.height <= foot - top), Size.SMALL)
    step = min(size + (56 if named else 18), (WIDTH - 24 - size) // max(1, len(hand) - 1))
    left = MIDDLE - step * (len(hand) - 1) // 2
    # Where the whole names do not fit, the picture has the suit and the name gives the rank.
    whole = not any(fit(held.name, _NAME, step - 8).cut for held in hand)
    for index, held in enumerate(hand):
        x, y = left + index * step, foot - size.height // 2 - (_LIFT if held.lifted else 0)
        cards.lay(image, deck, held.card, size, (x, y), lit=held.lifted)
        # The next card may hide this one's right edge; its marks keep to what shows.
        showing = size if index == len(hand) - 1 else min(size, step)
        edge = x - size // 2
        if held.mark:
            stamp(image, sprites.icon("star", 34), (edge + showing - 20, y - size.height // 2 + 4))
        name = held.name if whole else held.name.partition(" ")[0]
        style = _NAME._replace(colour=theme.GOLD) if held.mark else _NAME
        write(image, name, (edge + showing // 2, HAND_HEIGHT - 15), style, step - 6, "centre")
