"""The Jack, Queen and King: half figures, printed twice about the middle of the card."""

from typing import NamedTuple

from bot.art.decks import people
from bot.art.decks.french_suits import OUTLINES, pip
from bot.art.decks.italian_suits import sword
from bot.art.decks.paper import (
    BLUE,
    BROWN,
    DARK_BLUE,
    DARK_BROWN,
    DARK_GOLD,
    DARK_GREEN,
    DARK_RED,
    GOLD,
    GREEN,
    PALE_BLUE,
    PALE_GOLD,
    RED,
    SKIN,
    WHITE,
    flower,
    leaf,
)
from bot.art.svg import (
    around,
    at,
    clipped,
    cord,
    disc,
    dots,
    line,
    mirrored,
    oval,
    shape,
    stretched,
)


class Livery(NamedTuple):
    coat: str
    breast: str
    sleeve: str
    hair: str


# Red suits wear warm colours and black suits cool ones, so that a glance gives half the suit.
LIVERIES = {
    "d": Livery("#e2631f", DARK_RED, RED, "#c9792c"),
    "h": Livery(RED, DARK_BLUE, DARK_RED, "#eec45c"),
    "s": Livery(DARK_BLUE, RED, BLUE, "#463634"),
    "c": Livery(DARK_GREEN, DARK_BLUE, GREEN, BROWN),
}
TORSO = "M-14,-58 C-34,-54 -60,-50 -68,-30 Q-73,-16 -74,0 H74 Q73,-16 68,-30 C60,-50 34,-54 14,-58Z"


def _coat(suit: str) -> str:
    livery = LIVERIES[suit]
    emblem = shape(OUTLINES[suit], GOLD, 0)
    brocade = "".join(
        at(x + (7 if y % 24 else 0), -y, emblem, scale=0.14)
        for x in range(14, 70, 14)
        for y in range(12, 60, 12)
    )
    sleeve = shape("M56,-52 Q46,-26 52,2 H80 V-52Z", livery.sleeve, 1.2) + line(
        "M63,-44 Q56,-22 60,0 M70,-36 Q65,-18 68,0", 2, GOLD
    )
    return (
        shape(TORSO, livery.coat)
        + clipped("torso", TORSO, mirrored(brocade, sleeve))
        + line(TORSO, 1.8)
    )


def _jack(suit: str) -> str:
    livery = LIVERIES[suit]
    halberd = cord("M0,0 V-74", 3.4, BROWN) + shape(
        "M0,-92 L4,-76 V-72 Q12,-72 16,-78 Q23,-64 16,-50 Q12,-58 4,-58 H-4 L-12,-65 L-4,-71 V-76Z",
        PALE_BLUE,
        1.3,
    )
    return (
        _coat(suit)
        + shape("M-24,-54 H24 L20,0 H-20Z", livery.breast)
        + line("M-18,-34 L0,-24 L18,-34 M-17,-22 L0,-12 L17,-22 M-16,-10 L0,0 L16,-10", 3, GOLD)
        + mirrored(cord("M25,-53 L21,-2", 4, GOLD))
        + at(0, -84, stretched(-1, 1, people.youth(livery.hair, livery.coat, WHITE)), scale=1.3)
        + mirrored(shape("M0,-46 L8,-57 L27,-56 L17,-37Z", WHITE, 1.3))
        + disc(0, -46, 3.6, GOLD, 1)
        + at(60, 0, halberd, scale=0.94)
        + people.fist(60, -22)
    )


def _queen(suit: str) -> str:
    livery = LIVERIES[suit]
    rose = (
        line("M0,0 Q-2,-20 3,-40", 2.4, DARK_GREEN)
        + at(0, -16, leaf(), turn=55, scale=0.8)
        + at(0, -22, leaf(), turn=-45, scale=0.7)
    )
    return (
        at(0, -86, people.tresses(livery.hair), scale=1.32)
        + _coat(suit)
        + shape("M-28,-48 H28 L12,0 H-12Z", livery.breast)
        + line("M-15,-26 L12,-14 L-9,-3 M15,-26 L-12,-14 L9,-3", 1.6, GOLD)
        + mirrored(cord("M29,-46 L13,-2", 4, GOLD))
        + at(0, -86, people.queen(livery.hair, livery.coat), scale=1.32)
        + shape(
            "M-7.4,-59 Q-12,-54 -28,-53 Q-22,-32 0,-32 Q22,-32 28,-53 Q12,-54 7.4,-59Z", SKIN, 0
        )
        + cord("M-29,-53 Q-22,-31 0,-31 Q22,-31 29,-53", 5, WHITE)
        + dots("M-11,-55 Q0,-38 11,-55", 3.4, 4, DARK_GOLD)
        + disc(0, -43, 3.2, RED, 0.9)
        + at(57, -20, rose, at(3, -45, flower(RED), scale=1.25))
        + people.fist(57, -20)
    )


def _king(suit: str) -> str:
    livery = LIVERIES[suit]
    hair = "#ece8e0" if suit in "hs" else DARK_BROWN
    return (
        _coat(suit)
        + shape("M-22,-54 H22 L18,0 H-18Z", livery.breast)
        + mirrored(
            shape("M12,-60 L46,-52 Q32,-30 30,0 H16 Q18,-34 12,-60Z", WHITE, 1.4),
            people.ermine((34, -48), (25, -38), (25, -23), (23, -9)),
        )
        + dots("M-15,-36 Q0,-10 15,-36", 4.6, 5, GOLD)
        + at(0, -19, around(8, disc(0, -5, 2.2, GOLD, 0.6)), disc(0, 0, 3.6, RED, 0.8))
        + at(0, -80, people.king(hair, livery.coat), scale=1.26)
        + at(60, -47, sword(), scale=0.8)
        + people.fist(60, -18)
    )


def court(rank: str, suit: str) -> str:
    """Drawn round the middle of the card."""
    figure = {"J": _jack, "Q": _queen, "K": _king}[rank](suit)
    frame = (
        "M-46,-146 H82 Q91,-146 91,-137 V52 H54 Q46,52 46,60 V146 H-82 Q-91,146 -91,137 V-52 "
        "H-54 Q-46,-52 -46,-60Z"
    )
    return (
        shape(frame, "#fbf0d0", 1.4, DARK_GOLD)
        + around(2, figure, at(67, -121, pip(suit), scale=0.58))
        + cord("M-72,0 H72", 7, GOLD)
        + dots("M-66,0 H68", 3.2, 8.25, DARK_RED)
        + oval(0, 0, 11, 8, PALE_GOLD, 1.3)
        + oval(0, 0, 5.5, 4, LIVERIES[suit].coat, 0.8)
    )
