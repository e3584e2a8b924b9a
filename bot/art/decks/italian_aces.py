"""The four ornate aces of the Italian deck, drawn round the middle of the card."""

from bot.art.decks.italian_landmarks import sun
from bot.art.decks.italian_suits import baton, coin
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
    WHITE,
    flower,
    leaf,
)
from bot.art.svg import INK, at, box, cord, disc, dots, line, mirrored, oval, shape, stretched


def _feather(fill: str, length: float) -> str:
    return shape(
        f"M-3,0 C-10,{-length * 0.6} -6,{6 - length} 0,{-length} "
        f"C6,{6 - length} 10,{-length * 0.6} 3,0Z",
        fill,
        1.3,
    )


def _ribbon(y: float) -> str:
    tail = shape("M46,2 L80,-4 L71,8 L82,17 L50,22Z", DARK_RED, 1.4)
    return at(
        0,
        y,
        mirrored(tail),
        shape("M-58,-6 Q0,12 58,-6 V12 Q0,30 -58,12Z", RED),
        dots("M-48,5.5 Q0,19 50,5.5", 4, 9.7, PALE_GOLD),
    )


def _coins() -> str:
    """A great coin borne by a two-headed eagle."""
    wing = "".join(
        at(25, -4, _feather(fill, length - min(55, abs(turn - 25)) * shortening), turn=turn)
        for fill, length, shortening in (
            (DARK_BROWN, 84, 0.36),
            (BROWN, 66, 0.22),
            (GOLD, 48, 0.08),
        )
        for turn in (135, 118, 101, 84, 67, 50, 34, 20)
    )
    head = (
        shape(
            "M0,-36 C-2,-60 2,-72 6,-84 C10,-100 30,-100 33,-88 L31,-77 C22,-76 20,-64 28,-40Z",
            BROWN,
        )
        + shape("M30,-92 C42,-93 47,-84 43,-74 C40,-80 35,-80 29,-78Z", GOLD, 1.3)
        + disc(23, -87, 3.2, WHITE, 1)
        + disc(23.8, -87, 1.5, INK)
        + line("M7,-70 q3,5 6,0 q3,5 6,0 M5,-60 q4,5 7,0 q4,5 8,0", 1)
    )
    claw = cord("M22,50 L44,76", 6, GOLD) + cord("M56,74 L44,76 L53,86 M44,76 L41,88", 2.4, GOLD)
    tail = "".join(
        at(0, 44, _feather(fill, length - abs(turn) * 0.4), turn=180 + turn)
        for fill, length in ((DARK_BROWN, 84), (RED, 60))
        for turn in (-28, 28, -14, 14, 0)
    )
    crown = shape("M-16,0 L-22,-22 L-9,-12 L0,-28 L9,-12 L22,-22 L16,0Z", GOLD) + cord(
        "M-16,0 H16", 4, RED
    )
    return (
        mirrored(wing, head, claw)
        + tail
        + at(0, -104, crown, mirrored(disc(22, -23, 2.6, RED, 1)), disc(0, -29, 3, RED, 1))
        + at(0, 8, coin(), sun(), scale=1.8)
    )


def _cups() -> str:
    """A covered cup with scrolled handles."""
    handle = cord("M48,-34 C82,-66 96,-10 62,8 C48,16 56,32 66,24", 5.5, GOLD) + disc(
        66, 22, 4.5, RED, 1.2
    )
    lobes = "".join(
        shape(
            f"M{x - 8},4 Q{x},-3 {x + 8},4 Q{x * 0.9 + 6},28 {x * 0.35},44 "
            f"Q{x * 0.9 - 6},28 {x - 8},4Z",
            GOLD,
            1.1,
        )
        for x in (-38, 38, -19, 19, 0)
    )
    sprig = at(38, 112, at(0, 0, leaf(), turn=72), at(0, 0, leaf(PALE_GREEN), turn=25), scale=1.3)
    return (
        mirrored(handle, sprig)
        + shape("M-9,44 V84 C-12,102 -38,100 -42,116 H42 C38,100 12,102 9,84 V44Z", GOLD, 2)
        + mirrored(line("M4,88 Q7,106 20,114 M0,90 V114", 1.1, DARK_GOLD))
        + shape("M-44,114 H44 L48,125 H-48Z", RED, 1.8)
        + dots("M-38,119.5 H40", 4, 9.5, PALE_GOLD)
        + oval(0, 70, 19, 11, GREEN, 1.8)
        + dots("M-12,70 H13", 4.4, 8, PALE_GOLD)
        + cord("M-12,86 H12 M-14,54 H14", 3.4, RED)
        + shape("M-56,-44 C-60,10 -40,46 0,51 C40,46 60,10 56,-44Z", RED, 2.2)
        + lobes
        + shape("M-56,-32 H56 L53,-4 H-53Z", GREEN, 1.4)
        + "".join(at(x, -18, flower(WHITE), scale=0.8) for x in (-38, -13, 13, 38))
        + cord("M-53,-4 H53", 2.4, GOLD)
        + shape("M-52,-48 C-48,-78 -16,-76 -8,-98 H8 C16,-76 48,-78 52,-48Z", RED, 2)
        + mirrored(shape("M4,-90 C12,-70 34,-70 38,-50 H22 Q18,-68 4,-90Z", GOLD, 1))
        + shape("M0,-92 Q9,-68 8,-50 H-8 Q-9,-68 0,-92Z", GOLD, 1)
        + cord("M-56,-44 H56", 9, GOLD)
        + dots("M-50,-44 H52", 4, 10, DARK_RED)
        + mirrored(at(2, -104, leaf(), turn=55))
        + cord("M-10,-99 H10", 4, GOLD)
        + shape("M0,-134 C12,-120 12,-106 0,-102 C-12,-106 -12,-120 0,-134Z", GOLD)
    )


def _swords() -> str:
    """A sabre in its sheath, with belt and tassels."""
    sheath = "M-17,-58 H17 C17,20 14,84 -26,138 C-40,136 -38,126 -34,118 C-16,70 -17,10 -17,-58Z"
    chape = "M-24,88 L-11,82 L-8,96 L2,92 Q-9,116 -26,138 C-40,136 -38,126 -34,118Z"
    locket = "M-18,-58 H18 V-34 L9,-38 L0,-24 L-9,-38 L-18,-34Z"
    guard = cord("M0,-66 C16,-60 34,-60 42,-70 C47,-80 35,-85 33,-76", 7, GOLD)

    belt = "M-14,-44 C-58,-46 -80,-6 -66,26 C-56,48 -30,44 -10,26"
    tassel = (
        shape("M0,0 L8,24 Q0,29 -8,24Z", GOLD, 1.3)
        + line("M-2,10 L-3,25 M2,10 L3,25", 0.8)
        + disc(0, 0, 5.4, RED, 1.3)
    )
    return at(
        6,
        0,
        line(belt, 19.4) + line(belt, 16, GOLD) + line(belt, 10, RED),
        at(-68, 4, box(-11, -10, 22, 20, 4, GOLD, 1.5), box(-5, -5, 10, 10, 2, DARK_RED, 1)),
        cord("M16,-46 C50,-52 66,-26 62,10 M16,-44 C36,-36 42,0 38,38", 3.4, GREEN),
        at(62, 12, tassel),
        at(38, 40, tassel, turn=3),
        shape(sheath, BLUE, 2.2),
        line("M-10,-34 C-10,10 -10,50 -18,82", 5, PALE_BLUE),
        "".join(
            at(x, y, shape("M0,-8 L5,0 L0,8 L-5,0Z", GOLD, 1), turn=turn)
            for x, y, turn in ((3, -8, 0), (0, 50, 6), (-4, 70, 12))
        ),
        shape(chape, GOLD),
        disc(-32, 134, 6, GOLD, 1.6),
        shape(locket, GOLD),
        shape("M-19,15 L16,17 L14,33 L-20,30Z", GOLD),
        disc(-2, 24, 4.6, RED, 1),
        cord("M0,-70 V-114", 13, RED),
        line("M-6,-82 L6,-86 M-6,-91 L6,-95 M-6,-100 L6,-104 M-6,-109 L6,-113", 2, GOLD),
        cord("M38,-68 C52,-104 28,-124 6,-122", 4, GOLD),
        mirrored(guard),
        shape("M0,-81 L15,-64 L0,-47 L-15,-64Z", GOLD),
        disc(0, -64, 5.5, RED, 1.2),
        disc(0, -124, 12, GOLD, 1.8),
        disc(0, -124, 5.5, BLUE, 1.2),
    )


def _batons() -> str:
    """A great cudgel, still in leaf."""
    twig = (
        line("M0,0 Q6,-24 0,-52", 2.2)
        + "".join(
            at(x, y, leaf(fill), turn=turn, scale=1.1)
            for x, y, fill, turn in (
                (2, -12, GREEN, 60),
                (3, -20, PALE_GREEN, -50),
                (3, -32, PALE_GREEN, 50),
                (2, -40, GREEN, -45),
                (0, -50, GREEN, -5),
            )
        )
        + disc(12, -30, 3.6, RED, 1)
    )
    return (
        mirrored(at(14, -4, twig, turn=58), at(8, 46, twig, turn=62, scale=0.9))
        + at(0, 2, stretched(2.5, 2.55, baton()))
        + at(0, 62, _ribbon(0), scale=0.9)
    )


ACES = {"d": _coins, "h": _cups, "s": _swords, "c": _batons}
