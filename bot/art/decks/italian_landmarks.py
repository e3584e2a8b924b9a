"""What a Neapolitan looks for among the pips, each drawn round the origin."""

from bot.art.decks.paper import (
    BLUE,
    BROWN,
    DARK_BROWN,
    DARK_GOLD,
    DARK_GREEN,
    DARK_RED,
    GOLD,
    GREEN,
    PALE_BLUE,
    PALE_GOLD,
    PALE_GREEN,
    RED,
    SKIN,
    WHITE,
    flower,
    leaf,
)
from bot.art.svg import INK, at, cord, disc, faded, line, mirrored, oval, shape


def garland() -> str:
    leaves = at(8, 0, leaf(), turn=90), at(7, 0, leaf(PALE_GREEN), turn=50, scale=0.7)
    return mirrored(*leaves) + flower()


def sun() -> str:
    """The face struck in the middle of a coin."""
    return (
        disc(0, 0, 12, PALE_GOLD, 1.1)
        + mirrored(
            disc(4.2, -2, 1.3, INK),
            line("M2,-4.8 Q4.6,-6.6 7,-4.4", 0.8),
            faded(0.5, disc(7, 2.6, 2.3, RED)),
        )
        + line("M0,-2 L-1.4,2.4 H0.8", 0.7)
        + line("M-3.6,5.4 Q0,8.4 3.6,5.4", 1.2, DARK_RED)
    )


def bow() -> str:
    """The ribbon that ties long pips together."""
    tail = shape("M0,0 C12,6 10,22 26,28 L17,31 L18,40 C2,30 4,14 -2,4Z", DARK_RED, 1.3)
    loop = shape("M0,0 C10,-18 32,-18 30,-2 C29,12 10,9 0,0Z", RED, 1.4)
    return mirrored(tail, loop, line("M5,-1 Q13,-5 20,-4", 1)) + disc(0, 0, 5.4, GOLD, 1.3)


def mask() -> str:
    """The Gatto Mammone of the 3 of bastoni, known by his moustache."""
    moustache = "M0,7 C10,1 20,12 32,9 C41,7 44,0 41,-7 C54,0 52,20 34,24 C20,27 6,22 0,15Z"
    head = "M-25,-20 C-24,-38 24,-38 25,-20 C31,2 26,28 10,38 Q0,44 -10,38 C-26,28 -31,2 -25,-20Z"
    curls = "".join(
        disc(x, y, 7.5, RED, 1.3) + line(f"M{x - 3},{y + 1} a3,3 0 1 1 4,2", 0.9)
        for x, y in ((25, -22), (18, -31), (6.5, -35))
    )
    return (
        mirrored(shape("M24,-12 L38,-24 C40,-10 35,0 26,5Z", GOLD, 1.4))
        + shape(head, PALE_GOLD, 1.8)
        + mirrored(
            curls,
            faded(0.5, oval(18, 2, 6, 5, "#ee6a5a")),
            shape("M4,-8 Q11,-17 20,-9 Q12,-2 4,-8Z", WHITE, 1.2),
            disc(11.5, -9, 3.1, INK),
            shape("M2,-14 Q10,-27 24,-16 Q11,-20 2,-14Z", INK, 1.4),
        )
        + shape("M-12,18 H12 C12,37 -12,37 -12,18Z", RED, 1.3)
        + shape("M-8,19 H8 L7,26 Q0,28 -7,26Z", WHITE, 0.8)
        + mirrored(shape(moustache, INK, 1), line("M8,12 C20,20 36,21 44,9", 1, BROWN))
        + shape("M-3,-9 C-4,0 -10,2 -8,7 Q0,13 8,7 C10,2 4,0 3,-9", GOLD, 1.3)
    )


def _sower() -> str:
    return (
        cord("M-2,-18 L-8,0 H-11 M2,-18 L6,-9 L10,0 H7", 3.4, DARK_BROWN)
        + cord("M-4,-33 L-12,-27 L-19,-30", 3, WHITE)
        + shape("M-6,-36 H5 L8,-15 H-8Z", RED, 1.2)
        + shape("M2,-25 H13 C15,-12 0,-12 2,-25Z", GOLD, 1.1)
        + cord("M4,-34 L10,-29 L7,-24", 2.6, WHITE)
        + disc(-1, -41, 5, SKIN, 1.1)
        + disc(-3.4, -41, 0.8, INK)
        + shape("M-10,-43 L-5,-45 C-5,-52 4,-52 4,-45 L9,-43Z", GOLD, 1.1)
        + "".join(
            disc(x, y, 1, DARK_BROWN)
            for x, y in ((-24, -25), (-21, -20), (-27, -18), (-23, -13), (-29, -10))
        )
    )


def sowing() -> str:
    """The country scene of the 5 of spade: a sower, his cottage and an umbrella pine."""
    cottage = (
        shape("M-12,0 V-16 H12 V0Z", WHITE, 1.2)
        + shape("M-15,-15 L-9,-26 H9 L15,-15Z", RED, 1.2)
        + shape("M-7,0 V-8 Q-4,-13 -1,-8 V0Z", DARK_BROWN, 0.6)
        + shape("M4,-11 H8 V-6 H4Z", BLUE, 0.6)
    )
    pine = cord("M0,0 Q3,-20 0,-38 M1,-27 L8,-38", 2, BROWN) + shape(
        "M-15,-37 C-20,-46 -10,-50 -7,-49 C-3,-56 8,-56 11,-49 "
        "C20,-50 23,-41 18,-37 Q2,-33 -15,-37Z",
        GREEN,
        1.2,
    )
    return (
        shape("M-58,22 C-40,-6 -20,-12 4,-8 C28,-12 44,4 58,22Z", PALE_GREEN, 1.2, DARK_GREEN)
        + at(19, -4, pine)
        + at(-19, -3, cottage)
        + shape("M-58,22 Q0,4 58,22 C58,48 -58,48 -58,22Z", "#e3b877", 1.2)
        + line("M-48,26 Q0,11 48,26 M-40,32 Q0,19 40,32 M-26,37 Q0,29 26,37", 1.2, DARK_GOLD)
        + at(12, 34, _sower(), scale=1.12)
    )


def swallows() -> str:
    bird = line("M-8,-2 Q-3,-5 0,1 Q3,-5 8,-2", 1.7)
    return at(-10, 10, bird, turn=-12) + at(12, -6, bird, turn=14, scale=0.85)


def arms() -> str:
    """The shield of the 4 of denari, here bearing Vesuvius over the bay."""
    outline = "M-19,-20 Q0,-26 19,-20 V4 C19,16 8,21 0,26 C-8,21 -19,16 -19,4Z"
    return (
        mirrored(
            at(18, 4, leaf(), turn=86, scale=1.2),
            at(16, 4, leaf(PALE_GREEN), turn=56),
            at(15, 6, leaf(PALE_GREEN), turn=118, scale=0.8),
        )
        + shape(outline, PALE_BLUE, 0)
        + shape("M-18,7 L-6,-9 H0 L4,-2 L8,-5 L18,7Z", GREEN, 1)
        + line("M-3,-11 C-6,-18 4,-14 8,-18", 3, WHITE)
        + shape("M-18,7 H18 C16,17 8,21 0,26 C-8,21 -16,17 -18,7Z", BLUE, 1)
        + line("M-9,13 q3,3 6,0 q3,3 6,0 q3,3 6,0", 1.2, WHITE)
        + cord(outline, 2.4, RED)
    )
