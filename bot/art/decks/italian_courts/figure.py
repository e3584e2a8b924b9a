"""What the Italian courts are put together from: limbs, clothes and the ground."""

from itertools import pairwise
from math import hypot

from bot.art.decks import people
from bot.art.decks.italian_suits import EMBLEMS
from bot.art.decks.paper import DARK_BROWN, DARK_GREEN, GOLD, PALE_GREEN, WHITE, WIDTH
from bot.art.svg import at, cord, disc, dots, line, mirrored, oval, shape, stretched

Point = tuple[float, float]
Joint = tuple[float, float, float]  # x, y and the limb's half width there

STEEL = "#c9d6e2"
# How far from its middle each emblem is held.
_GRIPS = {"d": 31, "h": 21, "s": 36, "c": 41}


def flipped(*parts: str) -> str:
    return stretched(-1, 1, *parts)


def facing_left(*parts: str) -> str:
    """The whole card's figure, reflected."""
    return at(WIDTH, 0, flipped(*parts))


def limb(fill: str, *joints: Joint, edge: float = 3.2) -> str:
    """Tapers from joint to joint, with one line of ink round the whole."""
    outline = ""
    for (x, y, near), (to_x, to_y, far) in pairwise(joints):
        length = hypot(to_x - x, to_y - y)
        across, down = (y - to_y) / length, (to_x - x) / length
        outline += (
            f"M{x + across * near:.1f},{y + down * near:.1f} "
            f"L{to_x + across * far:.1f},{to_y + down * far:.1f} "
            f"a{far},{far} 0 0 0 {-2 * across * far:.1f},{-2 * down * far:.1f} "
            f"L{x - across * near:.1f},{y - down * near:.1f} "
            f"a{near},{near} 0 0 0 {2 * across * near:.1f},{2 * down * near:.1f}Z"
        )
    return (line(outline, edge) if edge else "") + shape(outline, fill, 0)


def between(start: Point, end: Point, part: float) -> Point:
    x, y = (round(a + (b - a) * part, 1) for a, b in zip(start, end, strict=True))
    return x, y


def arm(sleeve: str, puff: str, shoulder: Point, elbow: Point, hand: Point) -> str:
    """Without the hand, which closes over whatever it holds."""
    cuff = between(elbow, hand, 0.74)
    slashes = line("M-3.5,-7 Q-5,0 -3.5,7 M3.5,-7 Q5,0 3.5,7", 2, WHITE)
    return (
        limb(WHITE, (*cuff, 5.4), (*between(elbow, hand, 0.86), 5))
        + limb(sleeve, (*shoulder, 7.5), (*elbow, 6.2), (*between(elbow, hand, 0.66), 5.2))
        + at(*shoulder, oval(0, 0, 10.5, 11.5, puff, 1.6), slashes)
    )


def leg(
    hose: str, hip: Point, knee: Point, ankle: Point, toe: Point, boot: str = DARK_BROWN
) -> str:
    calf, top = between(knee, ankle, 0.32), between(knee, ankle, 0.5)
    return (
        limb(hose, (*hip, 11.5), (*knee, 6.6), (*calf, 7.6), (*ankle, 4))
        + limb(boot, (*top, 7), (*between(knee, ankle, 0.9), 4.6), (*ankle, 5.4), (*toe, 2.4))
        + at(*top, cord("M-6.5,-3 H6.5", 5, GOLD), turn=(knee[0] - ankle[0]) * 1.2)
    )


def doublet(coat: str, trim: str, hem: float = 82) -> str:
    """From the neck at the origin, belted 56 below it."""
    flare = hem * 0.36
    edge = f"M{-flare:.1f},{hem} Q0,{hem + 10} {flare:.1f},{hem}"
    return (
        shape(f"{edge} L17,56 L24,5 Q0,-7 -24,5 L-17,56Z", coat, 1.8)
        + line(f"M-10,62 L-16,{hem} M0,62 V{hem + 2} M10,62 L16,{hem}", 1)
        + cord(edge, 4.4, trim)
        + cord("M0,6 V54", 5, trim)
        + dots("M0,17 V52", 3.4, 9, GOLD)
        + cord("M-17,56 Q0,60 17,56", 4.6, DARK_BROWN)
        + disc(0, 58, 4.4, GOLD, 1.2)
        + mirrored(shape("M0,8 L6,-5 L18,0 L11,13Z", WHITE, 1.2))
    )


def cuirass() -> str:
    """Worn over a doublet."""
    return (
        shape("M-22,5 Q0,12 22,5 C24,26 20,42 16,53 L0,59 L-16,53 C-20,42 -24,26 -22,5Z", STEEL)
        + line("M-13,16 Q-16,30 -10,46", 3, WHITE)
        + line("M0,10 V58", 1)
        + cord("M-20,5 Q0,15 20,5", 3, GOLD)
    )


def held(suit: str, hand: Point, scale: float = 1.15, turn: float = 0) -> str:
    emblem = at(0, -_GRIPS[suit], EMBLEMS[suit]())
    return at(*hand, emblem, scale=scale, turn=turn) + people.fist(*hand)


def ground() -> str:
    tuft = line("M-4,0 L-6,-6 M0,0 V-8 M4,0 L6,-6", 1.3, DARK_GREEN)
    mound = "M16,290 C30,272 70,274 100,274 C130,274 170,272 184,290 Q100,302 16,290Z"
    return shape(mound, PALE_GREEN, 1.2, DARK_GREEN) + at(34, 287, tuft) + at(168, 287, tuft)
