"""The blank card, the printer's colours and the ornaments that both decks share."""

from bot.art.svg import around, at, box, disc, line, shape

WIDTH, HEIGHT = 200, 310
CORNER = 15

IVORY = "#fdf7e6"
WHITE = "#fffefa"
RED, DARK_RED = "#d12b2b", "#931a24"
GOLD, DARK_GOLD, PALE_GOLD = "#f5bd2e", "#c4840f", "#fde79a"
GREEN, DARK_GREEN, PALE_GREEN = "#38964a", "#1d6437", "#93c95c"
BLUE, DARK_BLUE, PALE_BLUE = "#2d6cc0", "#1c3d7c", "#b4d7f2"
BROWN, DARK_BROWN = "#a3622d", "#5a331b"
SKIN = "#fbd6b2"


def blank(fill: str) -> str:
    return box(1, 1, WIDTH - 2, HEIGHT - 2, CORNER, fill, 2, "#8d8370")


def leaf(fill: str = GREEN, edge: float = 1.2) -> str:
    """Grows upwards from the origin, 24 long."""
    return shape("M0,0 C-9,-7 -6,-17 0,-24 C6,-17 9,-7 0,0Z", fill, edge) + line(
        "M0,0 V-15", edge * 0.6
    )


def flower(petals: str = RED) -> str:
    return around(6, disc(0, -7, 4.8, petals, 1.1)) + disc(0, 0, 4.2, GOLD, 1.1)


def laurel(radius: float, leaves: int, fill: str = GREEN, edge: float = 1.2) -> str:
    """The left half of a wreath round the origin, climbing from the bottom."""
    pair = at(
        0, radius, at(0, 0, leaf(fill, edge), turn=-112), at(0, 0, leaf(fill, edge), turn=-52)
    )
    step = 900 / radius
    return "".join(at(0, 0, pair, turn=4 + step * index) for index in reversed(range(leaves)))
