"""The middle of the table: the trick, and beside it the last one."""

from PIL import Image

from bot.art import cards, sprites, theme
from bot.art.cards import Size
from bot.art.layout import Layout, Place
from bot.art.sprites import icon, stamp
from bot.art.text import Style, write
from bot.chat.scene import Deck, Scene, SceneTrick

_CAPTION = Style(22, theme.CREAM, shadow=theme.FELT_SHADOW)


def place_of(scene: Scene, layout: Layout, seat: int) -> Place:
    return layout.places[(seat - scene.bottom) % len(scene.seats)]


def draw_trick(image: Image.Image, scene: Scene, layout: Layout, trick: SceneTrick) -> None:
    size = layout.card_size
    played = dict(trick.plays)
    is_over = scene.banner is not None and scene.banner.ends_hand
    for index, seat in enumerate(scene.seats):
        if index not in played and not is_over:
            colour, opacity = (theme.BRASS, 1.0) if seat.to_act else ("#ffffff", 0.25)
            slot = sprites.outline(size, size.height, size // 13, colour, opacity)
            stamp(image, slot, place_of(scene, layout, index).card)
    # The best card goes down last, so that no neighbour's shadow dims its rim.
    for index in sorted(played, key=lambda index: index == trick.best):
        x, y = place_of(scene, layout, index).card
        cards.lay(image, scene.deck, played[index], size, (x, y), lit=index == trick.best)
        if index == trick.best:
            stamp(image, icon("crown", 40), (x + size // 2 - 12, y - size.height // 2 + 6))


def draw_last_trick(image: Image.Image, deck: Deck, layout: Layout, trick: SceneTrick) -> None:
    x, y = layout.last_trick
    step = Size.COMPACT + 6 if len(trick.plays) < 5 else Size.COMPACT - 4
    left = x - step * (len(trick.plays) - 1) // 2
    row = y + 66
    for order, (seat, card) in sorted(
        enumerate(trick.plays), key=lambda play: play[1][0] == trick.best
    ):
        centre = (left + order * step, row)
        cards.lay(image, deck, card, Size.COMPACT, centre, lit=seat == trick.best)
        if seat == trick.best:
            stamp(image, icon("crown", 26), (centre[0], row - 43))
    write(image, trick.label, (x, y - 2), _CAPTION, 210, "centre")
