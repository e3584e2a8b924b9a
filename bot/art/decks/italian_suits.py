"""The coin, cup, sword and baton, each drawn round the origin."""

from bot.art.decks.paper import (
    BLUE,
    BROWN,
    DARK_BROWN,
    DARK_GOLD,
    DARK_RED,
    GOLD,
    GREEN,
    PALE_BLUE,
    PALE_GOLD,
    PALE_GREEN,
    RED,
    leaf,
)
from bot.art.svg import around, at, cord, disc, dots, line, mirrored, oval, shape


def coin() -> str:
    """60 across."""
    return (
        disc(0, 0, 29.5, GOLD, 1.9)
        + around(20, disc(0, -25.4, 1.5, DARK_GOLD))
        + disc(0, 0, 21.5, PALE_GOLD, 1.2)
        + at(0, 0, around(8, shape("M-4,-8 L0,-18 L4,-8Z", RED, 0.5)), turn=22.5)
        + around(8, shape("M-4.6,-7 L0,-21 L4.6,-7Z", GOLD, 0.9))
        + disc(0, 0, 8.4, GOLD, 1.1)
        + disc(0, 0, 4, RED, 0.8)
    )


def cup() -> str:
    """54 wide and 64 tall."""
    return (
        shape("M-4,6 V17 C-6,24 -16,24 -18,31 H18 C16,24 6,24 4,17 V6Z", GOLD)
        + shape("M-18,28 H18 L20,32 H-20Z", RED, 1.3)
        + oval(0, 14, 8, 3.6, GREEN, 1.3)
        + shape("M-24,-25 C-25,-4 -16,8 0,10 C16,8 25,-4 24,-25Z", RED, 1.8)
        + mirrored(shape("M7,-8 H16 Q14,2 5,6 Q8,-1 7,-8Z", GOLD, 0.7))
        + shape("M-4,-8 H4 Q4,2 0,7 Q-4,2 -4,-8Z", GOLD, 0.7)
        + shape("M-23.6,-17 Q0,-12 23.6,-17 L22,-10 Q0,-5 -22,-10Z", GREEN, 1.1)
        + dots("M-18,-12.6 Q0,-8.4 19,-12.6", 2.6, 6, PALE_GOLD)
        + oval(0, -26, 27, 6.4, GOLD, 1.6)
        + oval(0, -26.4, 20.5, 3.2, DARK_RED, 0.8)
    )


def sword() -> str:
    """Point up, 40 wide and 104 long."""
    return (
        shape("M0,-53 C6,-45 8.5,-38 8,-28 L6.5,24 H-6.5 L-8,-28 C-8.5,-38 -6,-45 0,-53Z", BLUE)
        + shape("M0,-50 C-5,-43 -7.4,-38 -7,-28 L-5.6,24 H0Z", PALE_BLUE, 0)
        + line("M0,-48 V24", 0.8)
        + cord("M0,28 V43", 5.4, RED)
        + line("M-3,33 L3,31 M-3,37 L3,35 M-3,41 L3,39", 0.8)
        + cord("M-15,21 Q-10,28 0,25 Q10,28 15,21", 3.8, GOLD)
        + mirrored(disc(16, 20, 3.3, GOLD, 1.2))
        + shape("M0,17 L6,25 L0,31 L-6,25Z", GOLD, 1.1)
        + disc(0, 47, 5, GOLD, 1.4)
    )


def baton() -> str:
    """A cudgel with lopped branches and fresh leaves, head up, 40 wide and 104 long."""
    trunk = (
        "M-4,49 L-5.4,14 L-7,-8 L-15,-19 L-11,-23 L-8.4,-20 C-9,-30 -12,-38 -12,-47 L12,-49 "
        "C13,-40 10,-34 9.6,-28 L7.4,-4 L12,-8 L15,-3 L6.4,7 L4,49 Q0,53 -4,49Z"
    )
    return (
        at(8, -24, leaf(GREEN, 1.3), turn=32, scale=0.95)
        + at(-4, 18, leaf(GREEN, 1.3), turn=-36, scale=0.95)
        + at(4, 30, leaf(PALE_GREEN, 1.3), turn=40, scale=0.8)
        + shape(trunk, BROWN, 1.7)
        + line("M8,-42 Q4,-18 2,30", 2.6, "#7b4520")
        + line("M-7,-41 Q-4,-28 -3.6,-14 M-3,-6 L-2,22", 1.8, "#dca05c")
        + at(0, -48, oval(0, 0, 12, 4.4, PALE_GOLD, 1.4), oval(0, 0, 5.6, 1.7, GOLD, 0.6), turn=-5)
        + at(-13, -21, oval(0, 0, 3.4, 2, PALE_GOLD, 1), turn=-42)
        + at(13.5, -5.5, oval(0, 0, 3.4, 2, PALE_GOLD, 1), turn=58)
        + oval(1, -30, 2.2, 3.6, DARK_BROWN, 0.7)
        + shape("M-5,34 H5 L4.6,49 Q0,53 -4.6,49Z", GREEN, 1.3)
        + cord("M-4.5,34 H4.5", 2, GOLD)
    )


EMBLEMS = {"d": coin, "h": cup, "s": sword, "c": baton}
