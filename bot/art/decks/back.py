"""The back that both decks share."""

from bot.art.decks.paper import DARK_BLUE, GOLD, IVORY, PALE_GOLD, blank
from bot.art.svg import around, at, box, clipped, disc, faded, line, mirrored, shape

WINE = "#9c1f2e"


def back() -> str:
    lattice = mirrored(*(line(f"M-90,{y} l180,270", 1.3, GOLD) for y in range(-423, 160, 36)))
    studs = "".join(disc(x, y, 2.4, GOLD) for x in range(-72, 73, 24) for y in range(-126, 127, 36))
    petal = "M0,-12 C-13,-24 -8,-36 0,-46 C8,-36 13,-24 0,-12Z"
    rosette = (
        around(16, disc(0, -50, 10, GOLD))
        + disc(0, 0, 54, DARK_BLUE)
        + at(0, 0, around(8, shape(petal, WINE, 1.2, GOLD)), turn=22.5)
        + around(8, shape(petal, PALE_GOLD, 1.2, DARK_BLUE))
        + disc(0, 0, 12, WINE, 3, GOLD)
    )
    return (
        blank(IVORY)
        + box(10, 10, 180, 290, 8, WINE)
        + at(
            100,
            155,
            clipped("field", "M-81,-136 H81 V136 H-81Z", faded(0.55, lattice, studs)),
            rosette,
        )
        + box(19, 19, 162, 272, 3, "none", 2.6, GOLD)
    )
