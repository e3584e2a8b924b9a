"""Where everything lies, in pixels of a picture twice as wide as a small phone."""

from dataclasses import dataclass, replace
from functools import cache

from bot.art.cards import Size
from bot.art.collage import Point

WIDTH = 720
MIDDLE = WIDTH // 2
BOARD_HEIGHT = 760
HAND_HEIGHT = 900  # chat clients shrink a picture that is any taller
TABLE_TOP, TABLE_BOTTOM = 68, 678
PLATE_HEIGHT = 56

# The far end of the felt holds the card that rules the hand, and the last trick.
SHELF_LEFT, SHELF_RIGHT, SHELF_TOP, SHELF_BOTTOM = 34, 688, 84, 240

ASIDE_WIDTH = 200
_FAR, _NEAR = 272, 633  # the plates
_UPPER, _LOWER = 376, 529  # the two rows of cards
NEAR_SPEECH = (594, 636)  # level with the viewer's plate, and clear of the next seat's words
BESIDE_THE_HAND = (618, 810)
CENTRE = (MIDDLE, (_UPPER + _LOWER) // 2)


@dataclass(frozen=True)
class Place:
    plate: Point
    plate_width: int
    card: Point
    tokens: Point  # where the row of marks and held cards begins
    direction: int  # of that row: 1 to the right, -1 to the left
    aside: Point  # the middle of the room for its signs, shown cards or words


@dataclass(frozen=True)
class Layout:
    places: tuple[Place, ...]  # counter-clockwise from the viewer
    card_size: Size
    gathered_size: Size  # of the last trick's cards
    chip: Point = (128, 346)


def _near(card: Point = (MIDDLE, _LOWER)) -> Place:
    return Place((MIDDLE, _NEAR), 250, card, (MIDDLE - 132, _NEAR), -1, (600, 594))


def _far(card: Point = (MIDDLE, _UPPER)) -> Place:
    return Place((MIDDLE, _FAR), 230, card, (MIDDLE + 122, _FAR), 1, (MIDDLE + 254, 358))


def _beside(side: int, y: int, card_y: int, aside_y: int) -> Place:
    x, tokens = MIDDLE + side * 261, (MIDDLE + side * 330, y + 48)
    aside = (MIDDLE + side * 250, aside_y)
    return Place((x, y), 186, (MIDDLE + side * 110, card_y), tokens, -side, aside)


def _across(side: int) -> Place:
    plate, card = (MIDDLE + side * 98, _FAR), (MIDDLE + side * 55, _UPPER)
    return Place(plate, 188, card, (MIDDLE + side * 196, _FAR), side, (MIDDLE + side * 232, 358))


@cache
def table_layout(seats: int) -> Layout:
    middle = CENTRE[1]
    if seats == 2:
        pair = (_near((MIDDLE + 64, middle + 52)), _far((MIDDLE - 64, middle - 52)))
        return Layout(pair, Size.MEDIUM, Size.SHOWCASE)
    if seats == 3:
        return Layout((_near(), _across(1), _across(-1)), Size.SMALL, Size.SHOWCASE, (128, 520))
    if seats == 4:
        right, left = (_beside(side, middle, middle, 582) for side in (1, -1))
        # Level with the partner's plate: any lower, a sign would seem to be an opponent's.
        far = replace(_far(), aside=(138, 302))
        return Layout((_near(), right, far, left), Size.SMALL, Size.SHOWCASE, (606, 354))
    right, left = (_beside(side, _LOWER, _LOWER, 448) for side in (1, -1))
    if seats == 5:
        places = (_near(), right, _across(1), _across(-1), left)
        return Layout(places, Size.SMALL, Size.CROWDED, (600, 636))
    if seats == 6:
        far_right, far_left = (_beside(side, _UPPER + 42, _UPPER, 332) for side in (1, -1))
        six = (_near(), right, far_right, _far(), far_left, left)
        return Layout(six, Size.SMALL, Size.CROWDED, (600, 636))
    raise ValueError(f"a table has two to six seats, not {seats}")
