"""The four Re, who stand, as they do in Naples."""

from bot.art.decks import people
from bot.art.decks.italian_courts import heads
from bot.art.decks.italian_courts.figure import (
    STEEL,
    arm,
    cuirass,
    doublet,
    facing_left,
    ground,
    held,
    leg,
)
from bot.art.decks.italian_suits import baton
from bot.art.decks.paper import (
    BLUE,
    DARK_BLUE,
    DARK_BROWN,
    DARK_GREEN,
    DARK_RED,
    GOLD,
    GREEN,
    PALE_BLUE,
    RED,
    WHITE,
)
from bot.art.svg import around, at, cord, disc, dots, line, mirrored, shape, stretched

_GREY = "#ece8e0"


def _mantle(cloth: str, lining: str) -> str:
    """Hangs open from shoulders on the vertical axis."""
    return (
        shape(
            "M-30,102 H30 C52,140 58,220 66,278 Q0,286 -66,278 C-58,220 -52,140 -30,102Z", cloth, 2
        )
        + shape("M-16,104 H16 L40,280 H-40Z", lining)
        + mirrored(
            cord("M22,124 C24,170 32,230 39,277", 9, WHITE),
            people.ermine((24, 156), (27, 184), (30, 212), (34, 240), (37, 266)),
            dots("M45,200 Q51,240 56,274", 4, 14, lining),
        )
    )


def _gown(cloth: str) -> str:
    return (
        mirrored(shape("M4,272 H18 Q30,280 28,288 H4Z", DARK_BROWN))
        + shape("M-18,110 H18 L20,172 L30,272 Q0,278 -30,272 L-20,172Z", cloth)
        + line("M-13,184 L-18,256 M13,184 L18,256", 0.9)
        + cord("M-28,264 Q0,270 28,264", 7, GOLD)
        + dots("M-24,265 Q0,270 26,264.5", 3.2, 8, DARK_RED)
        + cord("M0,176 V250", 5, GOLD)
        + dots("M0,188 V250", 2.6, 9, DARK_RED)
        + cord("M-20,172 Q0,178 20,172", 6, GOLD)
        + disc(0, 175, 5.4, PALE_BLUE, 1.3)
    )


def _ermine_cape() -> str:
    cape = "M-16,96 H16 C32,98 42,110 43,126 Q22,140 0,135 Q-22,140 -43,126 C-42,110 -32,98 -16,96Z"
    return (
        shape(cape, WHITE)
        + mirrored(people.ermine((35, 122), (26, 109), (22, 128)))
        + cord("M-18,104 Q0,150 18,104", 2.6, GOLD)
        + disc(0, 130, 5.4, RED, 1.3)
    )


def _coins() -> str:
    """In a long gown, with a sceptre, raising his coin like a sun."""
    lily = "M0,-16 Q7,-7 3,0 Q10,-8 11,0 Q8,6 0,7 Q-8,6 -11,0 Q-10,-8 -3,0 Q-7,-7 0,-16Z"
    return (
        ground()
        + at(114, 0, _mantle(GOLD, DARK_RED), _gown(BLUE))
        + arm(GOLD, GOLD, (144, 118), (166, 152), (140, 172))
        + arm(GOLD, GOLD, (84, 118), (62, 160), (42, 138))
        + at(114, 0, _ermine_cape())
        + cord("M128,194 L172,108", 3.4, GOLD)
        + at(175, 102, shape(lily, GOLD, 1.3), turn=27)
        + people.fist(140, 172)
        + at(113, 75, people.king(_GREY, RED), scale=1.16, turn=-4)
        + held("d", (43, 136), 1.12)
    )


def _cups() -> str:
    """Seen from the side, his train behind him, offering the cup."""
    train = "M100,100 H66 C40,130 42,220 12,280 Q50,290 88,280 C84,220 92,160 100,100Z"
    return facing_left(
        ground(),
        shape("M80,104 H112 C124,160 126,220 134,278 H70Z", DARK_RED),
        at(98, 0, _gown(GREEN)),
        shape(train, RED, 2),
        line("M62,170 Q56,230 40,272 M72,200 Q70,240 64,274", 1.1),
        cord("M92,128 C84,180 80,230 84,279 Q50,287 16,279", 9, WHITE),
        people.ermine((84, 190), (82, 218), (82, 246), (80, 278), (56, 283), (32, 281)),
        arm(RED, RED, (116, 118), (134, 158), (158, 150)),
        arm(RED, RED, (64, 118), (62, 158), (98, 164)),
        people.fist(98, 164),
        at(89, 0, _ermine_cape()),
        at(92, 74, heads.bearded_profile(DARK_BROWN), at(-2, 0, people.crown(GREEN)), scale=1.16),
        held("h", (159, 146), 1.18),
    )


def _swords() -> str:
    """In armour, sword up, leaning on his shield."""
    shield = (
        shape("M-26,0 Q0,-8 26,0 C28,40 18,62 0,76 C-18,62 -28,40 -26,0Z", GOLD, 1.8)
        + shape("M-20,5 Q0,-1 20,5 C21,38 14,56 0,68 C-14,56 -21,38 -20,5Z", BLUE, 1)
        + at(0, 28, around(8, shape("M-4,-5 L0,-16 L4,-5Z", GOLD, 0.7)), disc(0, 0, 6, RED, 1))
    )
    return (
        ground()
        + at(116, 0, _mantle(BLUE, DARK_BLUE))
        + leg(STEEL, (105, 186), (100, 232), (96, 280), (79, 285))
        + leg(STEEL, (127, 186), (130, 232), (132, 280), (149, 285))
        + at(116, 108, doublet(RED, GOLD, 90), cuirass())
        + arm(STEEL, STEEL, (86, 118), (68, 160), (38, 184))
        + arm(STEEL, STEEL, (146, 118), (168, 160), (162, 198))
        + at(116, 0, _ermine_cape())
        + at(160, 206, shield)
        + people.fist(162, 200)
        + at(116, 74, people.king("#4a3c38", BLUE), scale=1.16)
        + held("s", (37, 186), 1.4)
    )


def _batons() -> str:
    """Hand on hip, beside a cudgel nearly as tall as himself."""
    return facing_left(
        ground(),
        at(84, 0, _mantle(GREEN, DARK_GREEN)),
        leg(WHITE, (74, 190), (72, 234), (72, 280), (56, 285)),
        leg(WHITE, (94, 190), (102, 232), (96, 280), (113, 285)),
        at(84, 108, doublet(RED, GOLD, 104)),
        arm(GREEN, GREEN, (54, 118), (26, 150), (60, 168)),
        people.fist(60, 168),
        arm(GREEN, GREEN, (114, 118), (130, 162), (156, 182)),
        at(84, 0, _ermine_cape()),
        at(86, 76, heads.bearded_profile("#c9792c"), at(-2, 0, people.crown(RED)), scale=1.14),
        at(160, 180, stretched(1.5, 2.05, baton())),
        people.fist(157, 184),
    )


KINGS = {"d": _coins, "h": _cups, "s": _swords, "c": _batons}
