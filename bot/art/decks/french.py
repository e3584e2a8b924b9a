"""The French deck of forty: A, 2 to 7, J, Q and K."""

from bot.art.decks.french_courts import court
from bot.art.decks.french_suits import INKS, OUTLINES, pip
from bot.art.decks.paper import DARK_GOLD, GOLD, PALE_GOLD, WHITE, blank, flower, laurel
from bot.art.svg import around, at, disc, lettering, line, mirrored, shape, stretched

_CORNERS = ((-36, -78), (36, -78), (-36, 78), (36, 78))
_SIDES = ((-36, 0), (36, 0))
SPREADS = {
    "2": ((0, -72), (0, 72)),
    "3": ((0, -84), (0, 0), (0, 84)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": (*_CORNERS, *_SIDES),
    "7": (*_CORNERS, *_SIDES, (0, -39)),
}


def _ace(suit: str) -> str:
    scroll = line("M0,14 C4,4 20,8 22,-4 C23,-14 10,-15 10,-7 Q11,-3 15,-5", 1.8, GOLD)
    crown = shape("M-18,0 L-24,-22 L-10,-12 L0,-28 L10,-12 L24,-22 L18,0Z", GOLD, 1.3)
    jewels = mirrored(disc(24, -23, 2.8, INKS[suit])) + disc(0, -29, 3.2, INKS[suit])
    return (
        mirrored(laurel(70, 9, PALE_GOLD, 0.9))
        + at(0, 72, flower(INKS[suit]), scale=0.9)
        + at(0, -74, crown, jewels, line("M-17,-5 H17", 1.4, DARK_GOLD))
        + at(0, -2, pip(suit), scale=1.8)
        + at(0, -2, line(OUTLINES[suit], 0.8, GOLD), scale=1.54)
        + at(0, 0, mirrored(scroll), shape("M0,-20 Q7,-8 0,6 Q-7,-8 0,-20Z", GOLD, 0), scale=0.95)
    )


def _pips(rank: str, suit: str) -> str:
    scale = {"2": 1.12, "3": 1.12, "7": 0.76}.get(rank, 0.84)
    return "".join(
        at(x, y, pip(suit), scale=scale, turn=180 if y > 20 else 0) for x, y in SPREADS[rank]
    )


def face(rank: str, suit: str) -> str:
    if rank == "A":
        picture = _ace(suit)
    else:
        picture = _pips(rank, suit) if rank in SPREADS else court(rank, suit)
    letter = stretched(0.95 if rank in SPREADS else 0.8, 1, lettering(rank, 52, INKS[suit]))
    corner = at(-74, -104, letter) + at(-77, -80, pip(suit), scale=0.44)
    return blank(WHITE) + at(100, 155, picture, around(2, corner))


def compact_face(rank: str, suit: str) -> str:
    letter = lettering(rank, 140, INKS[suit])
    return blank(WHITE) + at(100, 126, letter) + at(100, 224, pip(suit), scale=2.2)
