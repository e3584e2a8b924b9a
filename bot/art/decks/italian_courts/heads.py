"""Profiles, looking right, and the hats of the Italian courts: round the middle of the face."""

from bot.art.decks import people
from bot.art.decks.italian_courts.figure import STEEL, flipped
from bot.art.decks.paper import DARK_RED, GOLD, RED, SKIN, WHITE
from bot.art.svg import INK, at, cord, disc, faded, line, oval, shape

_PLUME = (
    "M0,0 C-2,-20 -24,-24 -35,-8 C-30,-10 -29,-7 -32,-1 C-27,-5 -24,-3 -25,3 C-18,-5 -12,-3 -6,4Z"
)


def _features(skin: str) -> str:
    outline = (
        "M-13,-16 Q0,-23 13,-16 Q15,-9 14,-4 L19.5,5 Q18,7.6 14.6,7.6 Q16,11 14,14 "
        "C16,22 7,22 -2,17 L-14,6Z"
    )
    return (
        shape("M-8,8 V28 H6 V14Z", skin, 1.2)
        + shape(outline, skin, 1.4)
        + faded(0.35, oval(4, 7, 4.6, 3.6, "#ee6a5a"))
        + shape("M3,-2 Q7,-6 11,-3.6 L10.6,0 Q7,0.6 3,-2Z", WHITE, 0.7)
        + disc(8.8, -2.2, 2, INK)
        + line("M2.6,-2.3 Q7,-6 11.6,-3.8 M2,-7.4 Q7,-10.4 12.4,-8", 1.3)
        + shape("M9,11.4 L15,10.4 L14.4,14Z", RED, 0.8, DARK_RED)
    )


def profile(hair: str) -> str:
    locks = (
        "M8,-19 C-10,-28 -22,-14 -20,0 C-20,8 -26,12 -22,19 C-14,26 -2,18 -4,8 C-6,-2 -2,-12 8,-19Z"
    )
    return (
        _features(SKIN)
        + shape(locks, hair, 1.3)
        + line("M-11,-8 Q-10,6 -16,16 M-8,6 Q-7,12 -11,17", 0.8)
    )


def bearded_profile(hair: str) -> str:
    beard = "M-5,2 C0,10 4,12 8,15 L15,15 C20,22 19,30 15,37 C2,32 -8,20 -5,2Z"
    return (
        profile(hair)
        + shape(beard, hair, 1.3)
        + line("M3,17 Q5,25 10,29 M11,19 L14,28", 0.7)
        + shape("M15,8 C9,6 7,11 1,11 C5,16 12,14 16,11Z", hair, 0.9)
    )


def moor(skin: str) -> str:
    turban = "M17,-11 C28,-22 18,-40 -2,-40 C-24,-40 -32,-18 -18,-2 Q-4,-14 17,-11Z"
    return (
        shape("M-18,-10 C-30,0 -24,12 -33,22 L-20,24 C-14,14 -14,6 -10,-4Z", WHITE, 1.3)
        + shape("M-18,-8 Q-18,8 -8,14 L0,-10Z", INK)
        + _features(skin)
        + shape("M-4,-10 C-4,8 2,15 8,16 L15,15 Q18,21 16,27 C0,24 -10,12 -9,-8Z", INK, 1)
        + shape("M15,8 Q9,7 4,12 Q11,12 15.6,10Z", INK, 0.8)
        + oval(-7, 1, 3, 4.4, skin, 1)
        + shape("M-12,-37 C-11,-51 7,-51 8,-37Z", RED, 1.3)
        + shape(turban, WHITE)
        + line("M12,-22 Q-8,-24 -22,-11 M10,-26 Q-2,-36 -17,-32", 4, RED)
        + line("M12,-17 Q-6,-19 -19,-6 M10,-24 Q-8,-31 -24,-21", 0.9)
        + shape("M13,-26 C8,-38 14,-48 22,-50 C20,-42 22,-34 13,-26Z", GOLD, 1.2)
        + disc(13, -23, 4.4, GOLD, 1.2)
    )


def beret(cap: str, plume: str) -> str:
    """Its feather trailing behind a profile."""
    return at(-1, -1, flipped(people.beret(cap, plume)), turn=-6)


def brimmed_hat(felt: str, plume: str) -> str:
    return (
        at(-4, -27, shape(_PLUME, plume, 1.3))
        + shape("M-16,-15 C-18,-42 14,-42 15,-17Z", felt)
        + cord("M-15,-21 Q0,-26 14,-23", 3.6, GOLD)
        + shape("M-30,-6 C-20,-22 14,-24 32,-17 C20,-8 -6,-16 -30,-6Z", felt)
    )


def helmet(plume: str) -> str:
    return (
        at(0, -34, flipped(shape(_PLUME, plume, 1.3)))
        + shape("M-18,-14 C-20,-42 20,-42 18,-14Z", STEEL)
        + line("M-11,-21 Q-10,-28 -6,-30", 2.4, WHITE)
        + cord("M0,-37 V-18", 3, GOLD)
        + shape("M-27,-17 Q0,-12 0,-20 Q0,-12 27,-17 Q20,-7 0,-12 Q-20,-7 -27,-17Z", GOLD, 1.3)
    )
