"""A horse in harness, facing right, whose neck and legs can be posed."""

from math import atan2, degrees
from typing import NamedTuple

from bot.art.decks.italian_courts.figure import Point, between, limb
from bot.art.decks.paper import GOLD, WHITE
from bot.art.svg import INK, at, cord, disc, dots, line, oval, shape

Leg = tuple[Point, Point, Point]  # where it leaves the body, the knee or hock, the fetlock

_TRUNK = (
    "M48,176 C62,168 80,176 100,174 L124,164 C150,160 164,180 158,200 C154,216 140,222 122,223 "
    "C106,229 90,227 79,221 C60,228 46,224 40,212 C33,198 35,182 48,176Z"
)
_NECK = (
    "M110,184 L118,164 C122,138 132,114 151,106 L164,116 L157,140 "
    "C154,154 160,170 156,188 L136,204Z"
)
_HEAD = (
    "M151,107 L152,90 L162,104 C172,108 177,124 189,146 C193,155 185,163 177,158 "
    "C172,151 162,150 157,140 C148,134 146,120 151,107Z"
)
_MANE = (
    "M153,104 C132,100 128,110 120,114 L125,118 C116,122 116,130 110,135 L117,137 "
    "C110,144 112,152 106,160 L118,170 C126,140 134,120 153,111Z"
)
_TAIL = (
    "M46,178 C20,168 16,198 19,220 C21,236 17,244 13,252 C24,252 27,246 29,242 L30,256 "
    "C42,236 28,206 42,192Z"
)


class Coat(NamedTuple):
    hide: str
    shade: str
    mane: str
    harness: str


class Gait(NamedTuple):
    """Each pair of legs is hind, then fore. Angles are clockwise."""

    near: tuple[Leg, Leg]
    far: tuple[Leg, Leg]
    pitch: float = 0
    neck: float = 0
    head: float = 0


def _pivoted(x: float, y: float, turn: float, *parts: str) -> str:
    return at(x, y, at(-x, -y, *parts), turn=turn)


def _legs(pair: tuple[Leg, Leg], fill: str, edge: float = 3.6) -> str:
    return "".join(
        limb(
            fill,
            (*top, girth),
            (*between(top, knee, 0.8), 5.6),
            (*knee, 5.4),
            (*between(knee, foot, 0.4), 3.6),
            (*foot, 4.2),
            edge=edge,
        )
        for (top, knee, foot), girth in zip(pair, (19, 12), strict=True)
    )


def _hooves(pair: tuple[Leg, Leg]) -> str:
    hoof = shape("M-5,2 H5 L8,10 H-6Z", INK, 1)
    return "".join(
        at(*foot, hoof, turn=round(degrees(atan2(knee[0] - foot[0], foot[1] - knee[1]))))
        for _, knee, foot in pair
    )


def _head(coat: Coat) -> str:
    return (
        shape(_HEAD, coat.hide, 1.7)
        + shape("M156,104 C166,102 172,110 171,119 Q162,114 156,104Z", coat.mane, 1)
        + oval(168, 123, 2.4, 2.8, INK)
        + disc(167.4, 122, 0.8, WHITE)
        + oval(185, 150, 1.4, 2, INK)
        + cord("M154,112 L173,148 L183,139", 1.8, coat.harness)
        + disc(173, 148, 3, GOLD, 1)
    )


def horse(coat: Coat, gait: Gait) -> str:
    def on_body(*parts: str) -> str:
        return _pivoted(66, 205, gait.pitch, *parts)

    def on_neck(*parts: str) -> str:
        return on_body(_pivoted(138, 180, gait.neck, *parts))

    # The hide goes over the ink of all its parts, which leaves one outline and no seams.
    ink = on_body(line(_TRUNK, 3.6)) + on_neck(line(_NECK, 3.6))
    hide = on_body(shape(_TRUNK, coat.hide, 0)) + on_neck(shape(_NECK, coat.hide, 0))
    return (
        on_body(
            _pivoted(
                44,
                182,
                -gait.pitch,
                shape(_TAIL, coat.mane),
                line("M32,184 C22,200 28,222 24,240", 0.8),
            )
        )
        + _legs(gait.far, coat.shade)
        + _hooves(gait.far)
        + ink
        + _legs(gait.near, coat.hide)
        + hide
        + _hooves(gait.near)
        + on_neck(shape(_MANE, coat.mane, 1.4), _pivoted(154, 114, gait.head, _head(coat)))
        + on_body(
            line("M84,218 Q104,224 120,219 M43,196 Q43,186 52,181", 3.4, coat.shade),
            cord("M120,174 Q138,196 158,188", 5, coat.harness),
            dots("M125,180 Q140,194 158,188", 3, 7, GOLD),
            shape("M68,172 H120 L118,212 Q92,220 66,210Z", coat.harness),
            line("M72,178 L71,206 Q92,214 114,208 L115,178", 2.4, GOLD),
        )
    )
