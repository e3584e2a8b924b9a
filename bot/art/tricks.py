"""The trick in the middle of the table, and the last one at its far end."""

from bot.art import cards, sprites, theme
from bot.art.collage import Surface
from bot.art.layout import SHELF_BOTTOM, SHELF_RIGHT, SHELF_TOP, Layout, Place
from bot.art.sprites import icon, stamp
from bot.art.text import Style, wrap, write
from bot.chat.scene import Deck, Scene, SceneTrick

_CAPTION = Style(24, theme.CREAM)
_VERDICT = Style(38, theme.GOLD, 28)
_VERDICT_WIDTH = 340


def place_of(scene: Scene, layout: Layout, seat: int) -> Place:
    return layout.places[(seat - scene.bottom) % len(scene.seats)]


def draw_trick(image: Surface, scene: Scene, layout: Layout, trick: SceneTrick) -> None:
    size, played = layout.card_size, dict(trick.plays)
    for index, seat in enumerate(scene.seats):
        if index not in played and seat.to_act and not scene.banner:
            slot = sprites.outline(size, size.height, size // 13, theme.BRASS, 1.0)
            stamp(image, slot, place_of(scene, layout, index).card)
    # The best card goes down last, so that no neighbour's shadow dims its rim.
    for index in sorted(played, key=lambda index: index == trick.best):
        x, y = place_of(scene, layout, index).card
        cards.lay(image, scene.deck, played[index], size, (x, y), lit=index == trick.best)
        if index == trick.best:
            stamp(image, icon("crown", 40), (x + size // 2 - 14, y - size.height // 2 + 18))


def draw_verdict(image: Surface, trick: SceneTrick) -> None:
    """Who took the trick that still lies in the middle."""
    lines = wrap(trick.label, _VERDICT, _VERDICT_WIDTH)
    style = _VERDICT if len(lines) == 1 else _VERDICT._replace(size=30, smallest=20)
    x, y = SHELF_RIGHT - _VERDICT_WIDTH // 2, (SHELF_TOP + SHELF_BOTTOM) // 2 + 20
    stamp(image, icon("tied" if trick.best is None else "crown", 48), (x, SHELF_TOP + 40))
    for row, line in enumerate(lines):
        at = (x, y + 36 * row - 12 * (len(lines) - 1))
        write(image, line, at, style, _VERDICT_WIDTH, "centre")


def draw_last_trick(image: Surface, deck: Deck, layout: Layout, trick: SceneTrick) -> None:
    """In the order of play, and whole: a reader may have missed every frame that showed it."""
    size = layout.gathered_size
    step = size + (8 if len(trick.plays) < 6 else 4)
    width = max(step * len(trick.plays), 260)
    x, y = SHELF_RIGHT - width // 2 + 4, SHELF_TOP + 33 + size.height // 2
    left = x - step * (len(trick.plays) - 1) // 2
    plays = sorted(enumerate(trick.plays), key=lambda play: play[1][0] == trick.best)
    for order, (seat, card) in plays:
        cards.lay(image, deck, card, size, (left + order * step, y), lit=seat == trick.best)
        if seat == trick.best:
            corner = (left + order * step + size // 2 - 10, y - size.height // 2 + 8)
            stamp(image, icon("crown", 28), corner)
    write(image, trick.label, (x, SHELF_TOP + 14), _CAPTION, width - 20, "centre")
