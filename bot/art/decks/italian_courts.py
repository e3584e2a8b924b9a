"""The Fante, the Cavallo and the Re: whole figures, each with a silhouette of his own."""

from typing import NamedTuple

from bot.art.decks import people
from bot.art.decks.italian_suits import EMBLEMS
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
    PALE_GREEN,
    RED,
    WHITE,
)
from bot.art.svg import INK, at, cord, disc, dots, line, mirrored, oval, shape


class Livery(NamedTuple):
    coat: str
    lining: str
    trim: str
    hair: str
    horse: str
    horse_shade: str
    mane: str


LIVERIES = {
    "d": Livery(GOLD, DARK_RED, BLUE, BROWN, WHITE, "#cfc8bd", DARK_GOLD),
    "h": Livery(RED, DARK_GREEN, GREEN, DARK_BROWN, "#e3b877", "#b98a4a", DARK_BROWN),
    "s": Livery(BLUE, DARK_BLUE, RED, "#3c302e", "#d3d8de", "#9ba4b0", "#454a55"),
    "c": Livery(GREEN, DARK_GREEN, RED, "#c9792c", "#b8713a", "#86491f", "#3c261a"),
}


def _held(suit: str, x: float, y: float) -> str:
    """The suit's emblem, in a hand at (x, y)."""
    rise, scale = {"d": (31, 1.05), "h": (20, 1.12), "s": (40, 1.1), "c": (42, 1.1)}[suit]
    return at(x, y - rise, EMBLEMS[suit](), scale=scale) + people.fist(x, y)


def _ground() -> str:
    tuft = line("M-4,0 L-6,-6 M0,0 V-8 M4,0 L6,-6", 1.3, DARK_GREEN)
    return (
        shape(
            "M16,290 C30,272 70,274 100,274 C130,274 170,272 184,290 Q100,302 16,290Z",
            PALE_GREEN,
            1.2,
            DARK_GREEN,
        )
        + at(34, 287, tuft)
        + at(168, 287, tuft)
    )


def _leg(hose: str, boot: str) -> str:
    """The right-hand leg of a figure standing on the vertical axis."""
    return (
        shape(
            "M2,190 H24 C24,208 20,218 20,228 C23,242 18,256 17,272 H8 C8,256 5,244 7,228 "
            "C5,216 2,206 2,190Z",
            hose,
        )
        + shape("M6,248 H21 L18,272 C22,277 32,279 32,285 H7 C5,280 8,276 8,271Z", boot)
        + cord("M6,248 H21", 3.6, GOLD)
    )


def fante(suit: str) -> str:
    livery = LIVERIES[suit]
    breeches = shape("M0,166 H22 C34,180 33,198 25,206 H3 L0,196Z", livery.trim) + line(
        "M9,176 Q10,192 9,203 M19,176 Q25,190 20,203", 3, WHITE
    )
    puff = oval(27, 108, 12, 13, livery.trim, 1.6) + line(
        "M23,99 Q22,108 23,117 M30,99 Q33,108 30,117", 2.2, WHITE
    )
    body = (
        shape("M-18,96 H24 C44,120 54,160 56,196 Q36,192 20,176Z", livery.lining)
        + mirrored(_leg(WHITE, DARK_BROWN), breeches, cord("M4,206 H24", 3, GOLD))
        + cord("M28,112 L48,136 L28,154", 11, livery.coat)
        + cord("M-28,112 L-40,146 L-64,158", 11, livery.coat)
        + cord("M-62,151 L-58,162", 3.4, WHITE)
        + shape("M-24,98 Q0,88 24,98 L19,152 L28,176 Q0,186 -28,176 L-19,152Z", livery.coat, 1.8)
        + line("M-11,160 L-15,179 M0,160 V181 M11,160 L15,179", 1)
        + cord("M0,100 V150", 5, livery.trim)
        + dots("M0,110 V150", 3.4, 9, GOLD)
        + mirrored(puff)
        + cord("M-19,154 Q0,158 19,154", 5, DARK_BROWN)
        + disc(0, 156, 4.6, GOLD, 1.2)
        + people.fist(25, 155)
        + mirrored(shape("M0,102 L6,88 L20,94 L12,108Z", WHITE, 1.2))
        + at(0, 67, people.youth(livery.hair, livery.coat, livery.trim), scale=1.12)
    )
    return _ground() + at(118, 0, body) + _held(suit, 46, 162)


def _horse(livery: Livery) -> str:
    body = (
        "M48,176 C62,168 80,176 100,174 L118,164 C122,138 132,114 151,106 L152,90 L162,104 "
        "C172,108 177,124 189,146 C193,155 185,163 177,158 C172,151 162,150 157,140 "
        "C154,154 162,170 159,188 L178,195 Q186,199 183,208 L174,234 L164,230 L170,209 L149,212 "
        "Q145,218 140,221 L137,248 L136,274 L139,279 H125 L126,250 L122,223 "
        "C106,229 90,227 79,221 C77,233 69,241 61,249 L62,273 L66,279 H52 L48,246 "
        "C52,236 48,228 42,218 C32,202 34,182 48,176Z"
    )
    mane = (
        "M153,104 C132,100 128,110 120,114 L125,118 C116,122 116,130 110,135 L117,137 "
        "C110,144 112,152 106,160 L122,166 C126,140 134,120 153,111Z"
    )
    hoof = shape("M-7,0 H6 L9,8 H-8Z", INK, 1)
    return (
        shape(
            "M46,178 C20,168 14,198 17,220 C19,236 15,244 10,252 C22,252 25,246 27,242 L28,256 "
            "C42,236 28,206 42,192Z",
            livery.mane,
        )
        + line("M32,184 C20,200 27,222 22,240", 0.8)
        + shape("M70,214 L96,218 C94,232 88,240 83,248 L92,277 H80 L70,246Z", livery.horse_shade)
        + at(86, 276, hoof)
        + shape(body, livery.horse, 1.9)
        + line(
            "M84,217 Q104,223 120,218 M151,146 Q150,160 154,174 M47,214 Q55,228 54,240",
            3.4,
            livery.horse_shade,
        )
        + line("M79,221 Q82,208 76,198 M122,223 Q120,212 124,204 M157,140 Q154,132 158,126", 1.1)
        + at(59, 278, hoof)
        + at(132, 278, hoof)
        + at(169, 231, hoof, turn=20, scale=0.85)
        + shape(mane, livery.mane, 1.4)
        + shape("M156,104 C166,102 172,110 171,119 Q162,114 156,104Z", livery.mane, 1)
        + oval(168, 123, 2.4, 2.8, INK)
        + disc(167.4, 122, 0.8, WHITE)
        + oval(185, 150, 1.4, 2, INK)
        + cord("M156,110 L173,148 L183,139", 1.8, livery.trim)
        + disc(173, 148, 3, GOLD, 1)
        + cord("M120,174 Q138,194 158,186", 5, livery.trim)
        + dots("M125,179 Q140,192 158,186", 3, 7, GOLD)
        + shape("M68,172 H120 L118,212 Q92,220 66,210Z", livery.trim)
        + line("M72,178 L71,206 Q92,214 114,208 L115,178", 2.4, GOLD)
    )


def cavallo(suit: str) -> str:
    livery = LIVERIES[suit]
    rider = (
        shape("M78,104 C62,122 58,150 46,170 Q66,178 84,166Z", livery.lining)
        + cord("M76,112 L62,142 L42,156", 9.5, livery.coat)
        + cord("M92,170 L110,190 L102,212", 13, WHITE)
        + shape("M98,202 L113,206 L106,230 L118,237 Q119,242 112,242 L94,238Z", DARK_BROWN)
        + cord("M98,202 L113,206", 3, GOLD)
        + shape(
            "M73,102 Q92,93 110,102 L106,152 L114,174 Q92,186 72,176 L77,152Z", livery.coat, 1.8
        )
        + cord("M78,106 L103,148", 4.6, livery.trim)
        + dots("M81,111 L103,148", 2.6, 7, GOLD)
        + cord("M77,153 Q92,157 106,153", 4.4, DARK_BROWN)
        + disc(92, 155, 3.8, GOLD, 1)
        + line("M173,148 Q150,168 128,148", 2, DARK_RED)
        + cord("M108,110 L114,138 L126,146", 9.5, livery.coat)
        + oval(109, 110, 9, 10, livery.trim, 1.4)
        + oval(74, 110, 9, 10, livery.trim, 1.4)
        + people.fist(128, 147)
        + at(92, 0, mirrored(shape("M0,105 L5,93 L16,98 L10,110Z", WHITE, 1.1)))
        + at(92, 73, people.youth(livery.hair, livery.trim, WHITE))
    )
    return _ground() + _horse(livery) + rider + _held(suit, 40, 160)


def re(suit: str) -> str:
    livery = LIVERIES[suit]
    robe = (
        shape(
            "M-30,102 H30 C52,140 58,220 66,280 Q0,290 -66,280 C-58,220 -52,140 -30,102Z",
            livery.coat,
            2,
        )
        + shape("M-16,104 H16 L40,282 H-40Z", livery.lining)
        + mirrored(shape("M4,272 H18 Q30,280 28,288 H4Z", DARK_BROWN))
        + shape("M-18,110 H18 L20,172 L30,272 Q0,278 -30,272 L-20,172Z", livery.trim)
        + line("M-13,184 L-18,256 M13,184 L18,256", 0.9)
        + cord("M-28,264 Q0,270 28,264", 7, GOLD)
        + dots("M-24,265 Q0,270 26,264.5", 3.2, 8, DARK_RED)
        + cord("M0,176 V250", 5, GOLD)
        + dots("M0,188 V250", 2.6, 9, DARK_RED)
        + cord("M-20,172 Q0,178 20,172", 6, GOLD)
        + disc(0, 175, 5.4, PALE_BLUE, 1.3)
        + mirrored(
            cord("M22,124 C24,170 32,230 39,278", 10, WHITE),
            people.ermine((24, 156), (27, 184), (30, 212), (34, 240), (37, 266)),
            dots("M43,200 Q49,240 55,274", 4, 14, livery.lining),
        )
        + cord("M-36,122 L-48,158 L-64,168", 15, livery.coat)
        + cord("M-65,160 L-59,175", 4.4, WHITE)
        + cord("M36,122 L50,152 L50,168", 15, livery.coat)
        + shape(
            "M-16,96 H16 C34,98 46,110 47,128 Q24,144 0,138 Q-24,144 -47,128 "
            "C-46,110 -34,98 -16,96Z",
            WHITE,
        )
        + mirrored(people.ermine((38, 124), (27, 110), (24, 130)))
        + cord("M-18,104 Q0,152 18,104", 2.6, GOLD)
        + disc(0, 132, 5.4, RED, 1.3)
        + cord("M47,206 L60,100", 3.4, GOLD)
        + at(
            61,
            94,
            shape(
                "M0,-16 Q7,-7 3,0 Q10,-8 11,0 Q8,6 0,7 Q-8,6 -11,0 Q-10,-8 -3,0 Q-7,-7 0,-16Z",
                GOLD,
                1.3,
            ),
            turn=7,
        )
        + people.fist(51, 172)
        + at(0, 74, people.king("#ece8e0" if suit in "ds" else livery.hair, RED), scale=1.16)
    )
    return _ground() + at(116, 0, robe) + _held(suit, 43, 172)


COURTS = {"J": fante, "Q": cavallo, "K": re}
