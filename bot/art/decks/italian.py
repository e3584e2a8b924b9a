"""The Italian deck, in the Napoletane manner."""

from bot.art.decks import italian_landmarks as landmarks
from bot.art.decks.italian_aces import ACES
from bot.art.decks.italian_courts import COURTS
from bot.art.decks.italian_suits import EMBLEMS
from bot.art.decks.paper import DARK_BLUE, DARK_GREEN, GOLD, IVORY, blank
from bot.art.svg import at, box, lettering, stretched

NUMBERS = {"A": "1", "J": "8", "Q": "9", "K": "10"}
NUMBER_INKS = {"d": "#9a5c00", "h": "#b81f26", "s": DARK_BLUE, "c": DARK_GREEN}

# For each rank: the pips' scale, then each pip's (x, y, turn) from the middle of the card.
Spread = tuple[float, tuple[tuple[float, float, float], ...]]


def _grid(columns: tuple[int, ...], rows: tuple[int, ...]) -> tuple[tuple[int, int, int], ...]:
    return tuple((x, y, 0) for y in rows for x in columns)


ROUND_SPREADS: dict[str, Spread] = {
    "2": (1.55, _grid((0,), (-64, 64))),
    "3": (1.25, ((0, -66, 0), *_grid((-43, 43), (48,)))),
    "4": (1.2, _grid((-42, 42), (-54, 54))),
    "5": (1.0, (*_grid((-48, 48), (-64, 64)), (0, 0, 0))),
    "6": (0.98, _grid((-40, 40), (-68, 0, 68))),
    "7": (0.9, (*_grid((-32, 32), (-70, 70)), *_grid((-60, 0, 60), (0,)))),
}
LONG_SPREADS: dict[str, Spread] = {
    "2": (1.9, ((-36, 4, 0), (36, -4, 180))),
    "4": (1.12, ((-34, -62, 0), (34, -62, 0), (-34, 62, 180), (34, 62, 180))),
    "5": (1.0, ((-44, -58, 0), (44, -58, 0), (-44, 58, 180), (44, 58, 180), (0, 0, 0))),
    "6": (1.0, (*_grid((-44, 0, 44), (-58,)), (-44, 58, 180), (0, 58, 180), (44, 58, 180))),
    "7": (
        0.94,
        (*_grid((-42, 0, 42), (-68,)), (-42, 68, 180), (0, 68, 180), (42, 68, 180), (0, 0, 90)),
    ),
}


# Cards laid out in a way of their own, to make room for an ornament or to be tied by one.
OWN_SPREADS: dict[str, Spread] = {
    "4d": (1.14, _grid((-42, 42), (-62, 62))),
    "3s": (2.2, ((11, -5, -31), (-11, -5, 31), (0, 0, 0))),
    "3c": (2.25, ((0, 15, -27), (0, 15, 27), (0, 6, 0))),
    "5s": (1.0, ((-38, -78, 0), (38, -78, 0), (-60, 38, 0), (60, 38, 0), (0, -18, 0))),
}
_GARLAND = at(0, 0, landmarks.garland(), scale=0.8)
ORNAMENTS = {
    "2d": _GARLAND + "".join(at(0, y, landmarks.sun(), scale=1.55) for y in (-64, 64)),
    "2h": _GARLAND,
    "3d": at(0, -8, _GARLAND),
    "3h": at(0, -8, _GARLAND),
    "4h": _GARLAND,
    "4d": landmarks.arms(),
    "5d": landmarks.sun(),
    "3s": at(0, -20, landmarks.bow()),
    "3c": at(0, 20, landmarks.mask(), scale=1.2),
}
SCENERY = {"5s": at(-2, 98, landmarks.sowing()) + at(0, -112, landmarks.swallows(), scale=0.8)}


def _pips(rank: str, suit: str) -> str:
    card = rank + suit
    spreads = ROUND_SPREADS if suit in "dh" else LONG_SPREADS
    scale, places = OWN_SPREADS.get(card) or spreads[rank]
    pip = EMBLEMS[suit]()
    if card in ("3s", "3c"):  # as long as the card, so slimmer, or the three would merge
        pip = stretched(0.6, 1, pip)
    pips = "".join(at(x, y, pip, scale=scale, turn=turn) for x, y, turn in places)
    return SCENERY.get(card, "") + pips + ORNAMENTS.get(card, "")


def _number(rank: str, suit: str, size: int, anchor: str) -> str:
    number = NUMBERS.get(rank, rank)
    return stretched(
        0.8 if number == "10" else 0.95, 1, lettering(number, size, NUMBER_INKS[suit], anchor)
    )


def face(rank: str, suit: str) -> str:
    paper = blank(IVORY) + box(6.5, 6.5, 187, 297, 10, "none", 1.2, GOLD)
    corner = at(12, 51, _number(rank, suit, 50, "start"))
    if rank in COURTS:
        return paper + COURTS[rank][suit]() + corner
    picture = ACES[suit]() if rank == "A" else _pips(rank, suit)
    # The far corner stays upright: a 6 on its head would read as the Cavallo's 9.
    return paper + at(100, 155, picture) + corner + at(188, 297, _number(rank, suit, 42, "end"))


def compact_face(rank: str, suit: str) -> str:
    emblem = EMBLEMS[suit]()
    if suit in "dh":
        emblem = at(100, 218, emblem, scale=2.35)
    else:
        emblem = at(100, 216, stretched(2.8, 1.75, emblem), turn=40)
    return blank(IVORY) + emblem + at(100, 128, _number(rank, suit, 140, "middle"))
