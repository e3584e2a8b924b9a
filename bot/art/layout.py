"""Where everything lies, in pixels of a picture twice as wide as a small phone."""

from dataclasses import dataclass
from functools import cache

from bot.art.cards import Size
from bot.art.sprites import Point

WIDTH = 720
MIDDLE = WIDTH // 2
BOARD_HEIGHT = 720
HAND_HEIGHT = 900

TABLE_TOP = 112
ROOMY_BOTTOM = 668
# The table gives way to a hand or a banner, so that neither ever covers a card.
TIGHT_BOTTOM = 582

PLATE_HEIGHT = 56


@dataclass(frozen=True)
class Place:
    plate: Point
    plate_width: int
    card: Point
    tokens: Point  # where the row of marks and held cards begins
    direction: int  # of that row: 1 to the right, -1 to the left


@dataclass(frozen=True)
class Layout:
    places: tuple[Place, ...]  # counter-clockwise from the viewer
    card_size: Size
    centre: Point
    showcase: Point  # top left corner
    showcase_width: int
    last_trick: Point  # middle of its label


@cache
def table_layout(seats: int, bottom: int, has_notes: bool) -> Layout:
    size = Size.MEDIUM if bottom == ROOMY_BOTTOM else Size.SMALL
    middle = (TABLE_TOP + bottom) // 2
    upper, lower = middle - size.height // 2 - 5, middle + size.height // 2 + 5
    far, near = TABLE_TOP + 38, bottom - 38
    step = size + 12
    centre = (MIDDLE, middle)
    viewer = Place((MIDDLE, near), 210, (MIDDLE, lower), (MIDDLE - 112, near), -1)
    opposite = Place((MIDDLE, far), 210, (MIDDLE, upper), (MIDDLE + 112, far), 1)

    def beside(side: int, y: int, card_y: int, tokens_y: int) -> Place:
        width = MIDDLE - step - size // 2 - 16
        x = MIDDLE + side * (MIDDLE - 6 - width // 2)
        return Place(
            (x, y), width, (MIDDLE + side * step, card_y), (MIDDLE + side * 328, tokens_y), -side
        )

    def across(side: int) -> Place:
        card = (MIDDLE + side * step // 2, upper)
        return Place((MIDDLE + side * 96, far), 182, card, (MIDDLE + side * 192, far + 4), side)

    corners = (36, TABLE_TOP + 28), 258, (582, bottom - 136)
    if seats == 2 and has_notes:
        return Layout((viewer, opposite), size, centre, *corners)
    if seats == 2:
        return Layout((viewer, opposite), size, centre, (36, middle - 90), 256, (562, middle - 52))
    if seats == 4:
        right, left = (
            beside(1, middle, middle, middle - 52),
            beside(-1, middle + 20, middle, middle + 72),
        )
        return Layout((viewer, right, opposite, left), size, centre, *corners)
    if seats == 5:
        right, left = (beside(side, lower + 10, lower, lower + 62) for side in (1, -1))
        places = (viewer, right, across(1), across(-1), left)
        return Layout(
            places,
            size,
            centre,
            (34, far + 38),
            196,
            (594 if size is Size.MEDIUM else 586, far + 54),
        )
    raise ValueError(f"a table has two, four or five seats, not {seats}")
