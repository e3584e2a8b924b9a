"""Heads and hats for the courts of both decks, drawn round the middle of the face."""

from bot.art.decks.paper import DARK_GOLD, DARK_RED, GOLD, GREEN, RED, SKIN, WHITE
from bot.art.svg import INK, at, cord, disc, dots, faded, line, mirrored, oval, shape


def _face() -> str:
    eye = (
        shape("M3,-2 Q7,-6 11.5,-2 Q7,1 3,-2Z", WHITE, 0.7)
        + line("M3,-2.3 Q7,-6 11.8,-2.3", 1.3)
        + line("M3,-8 Q8,-10.5 12.5,-7", 1.2)
    )
    return (
        shape("M-6,14 V28 H6 V14Z", SKIN, 1.2)
        + shape(
            "M-15,-14 C-17,2 -14,12 -6,18 Q0,22 6,18 C14,12 17,2 15,-14 Q0,-24 -15,-14Z", SKIN, 1.4
        )
        + faded(0.35, mirrored(oval(9, 6, 4, 3, "#ee6a5a")))
        + mirrored(eye)
        + disc(-7.8, -2.2, 2, INK)
        + disc(6.3, -2.2, 2, INK)
        + line("M-1.5,-3 Q-2,2 -3.6,6 Q-1,8 1.8,6.6", 1)
        + shape("M-4.6,11.6 Q-2,9.8 0,11 Q2,9.8 4.6,11.6 Q0,16 -4.6,11.6Z", RED, 0.5, DARK_RED)
    )


def beret(cap: str, plume: str) -> str:
    return (
        shape(
            "M0,-26 C2,-48 24,-52 35,-37 C30,-38 30,-35 33,-29 C28,-32 26,-30 27,-24 "
            "C20,-30 14,-27 8,-20Z",
            plume,
            1.3,
        )
        + line("M5,-28 Q14,-45 29,-40", 0.8)
        + shape("M-18,-13 C-34,-20 -22,-35 -2,-34 C16,-35 30,-22 18,-12Z", cap)
        + line("M-12,-18 Q-15,-25 -10,-31 M-1,-19 Q-2,-27 0,-32", 0.8)
        + cord("M-17,-13 Q0,-19 17,-13", 3.6, GOLD)
        + disc(10, -17, 3.6, WHITE, 1)
    )


def bobbed(hair: str) -> str:
    locks = shape("M0,-20 H15 C22,-10 19,2 23,9 C25,18 14,21 9,15 H0Z", hair, 1.3)
    return mirrored(locks, line("M18,0 Q17,9 19,14", 0.8)) + _face()


def youth(hair: str, cap: str, plume: str) -> str:
    return bobbed(hair) + beret(cap, plume)


def crown(velvet: str) -> str:
    points = (
        "M-18,-13 L-27,-39 L-15,-28 L-12,-43 L-5,-29 L0,-47 L5,-29 L12,-43 L15,-28 L27,-39 L18,-13Z"
    )
    return (
        shape("M-19,-20 C-22,-44 22,-44 19,-20Z", velvet, 1.2)
        + shape(points, GOLD, 1.5)
        + mirrored(disc(27, -40, 2.8, WHITE, 1), disc(12, -44, 2.6, WHITE, 1))
        + disc(0, -48, 3.2, RED, 1)
        + shape("M-20,-20 Q0,-24 20,-20 L18,-11 Q0,-15 -18,-11Z", DARK_GOLD, 1.3)
        + mirrored(disc(11, -17, 2.4, GREEN, 0.7))
        + disc(0, -18, 3, RED, 0.7)
    )


def king(hair: str, velvet: str) -> str:
    locks = shape("M0,-18 H16 C23,-8 19,0 24,8 C29,20 16,26 10,19 H0Z", hair, 1.3)
    beard = (
        "M-15,3 C-18,20 -9,32 0,38 C9,32 18,20 15,3 C12,12 8,12 5,15 Q0,18 -5,15 "
        "C-8,12 -12,12 -15,3Z"
    )
    return (
        mirrored(locks, line("M19,2 Q22,12 19,18", 0.8))
        + _face()
        + shape(beard, hair, 1.3)
        + mirrored(
            line("M9,17 Q9,24 5,29 M3,21 L2,30", 0.7),
            shape("M0,8 C5,6 8,11 14,9 C12,15 4,14 0,10.5Z", hair, 0.9),
        )
        + crown(velvet)
    )


def tresses(hair: str) -> str:
    """A queen's long hair, which falls behind her shoulders."""
    fall = "M0,-24 C18,-26 24,-12 23,0 C23,10 32,14 29,26 C36,36 30,48 18,48 H0Z"
    return mirrored(
        shape(fall, hair, 1.3), line("M19,2 C18,14 26,18 23,28 M14,16 Q18,24 16,30", 0.8)
    )


def queen(hair: str, jewel: str) -> str:
    tiara = (
        "M-17,-18 L-21,-32 Q-14,-27 -10,-35 Q-4,-30 0,-42 Q4,-30 10,-35 Q14,-27 21,-32 L17,-18 "
        "Q0,-25 -17,-18Z"
    )
    return (
        _face()
        + mirrored(
            shape("M0,-17 C5,-10 14,-12 16,1 C23,-12 17,-26 0,-25Z", hair, 1.1),
            line("M11.5,-2.4 L13.5,-4", 1),
            disc(16, 9, 2.4, WHITE, 0.8),
        )
        + shape(tiara, GOLD, 1.4)
        + dots("M-14,-22 Q0,-27 15,-22", 2.2, 4.7, WHITE)
        + mirrored(disc(21, -33, 2.2, WHITE, 0.9), disc(10, -36, 2.2, WHITE, 0.9))
        + disc(0, -43, 2.6, WHITE, 0.9)
        + oval(0, -30, 2.6, 3.6, jewel, 0.7)
    )


def fist(x: float, y: float, skin: str = SKIN) -> str:
    return at(x, y, oval(0, 0, 6.5, 7, skin, 1.2), line("M-5,-2.5 H1 M-5,0.5 H1 M-4,3.5 H1", 0.7))


def ermine(*spots: tuple[float, float]) -> str:
    return "".join(at(x, y, shape("M0,-3 L1.8,3 L0,2 L-1.8,3Z", INK, 0.5)) for x, y in spots)
