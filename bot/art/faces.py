"""The small faces that make a partner's signs, each drawn round the origin within 104 by 104."""

from PIL import Image

from bot.art import svg
from bot.art.svg import INK, at, cord, disc, line, mirrored, oval, shape

_SKIN, _FLUSH = "#ffd04a", "#f4664a"
_TONGUE, _SHIRT, _WHITE = "#ee3a58", "#4d9cf5", "#fff"
_EDGE = 3.6

_HEAD = disc(0, 0, 44, _SKIN, _EDGE)
_EYE = oval(16, -10, 5.5, 7.5, INK)
_EYES = mirrored(_EYE)


def _wide_eye(y: float, pupil_y: float) -> str:
    return oval(17, y, 13, 14, _WHITE, 3) + disc(17, pupil_y, 6.5, INK)


# At a few millimetres across only one thing can be seen, so each face overdoes its one gesture.
_FACES = {
    "wink": _HEAD
    + at(-34, 0, _wide_eye(-9, -8))
    + line("M31,-18 L9,-9 L32,-3", 7)
    + line("M-17,19 Q3,33 22,15", 6),
    "eyebrows": oval(0, 0, 42, 49, _SKIN, _EDGE)
    + mirrored(line("M7,-29 Q19,-42 30,-22", 8.5), _wide_eye(6, 6))
    + line("M-7,34 H7", 5.5),
    "cheek": shape("M32,-11 A40,42 0 1 0 21,33 C54,42 58,-6 32,-11Z", _SKIN, _EDGE)
    + disc(32, 13, 11.5, _FLUSH)
    + at(-8, -2, _EYES)
    + line("M-17,21 H7 M13,6 Q4,19 12,30", 5.5),
    "tongue": at(0, -3, _HEAD, _EYES)
    + shape("M-15,14 V29 C-15,51 15,51 15,29 V14Z", _TONGUE, _EDGE)
    + line("M0,16 V31", 3, "#a11634")
    + line("M-23,13 H23", 6.5),
    "shoulder": shape(
        "M-46,47 C-46,32 -32,28 -14,26 L16,10 C18,-14 47,-14 47,12 V47Z", _SHIRT, _EDGE
    )
    + at(-14, -11, disc(0, 0, 44, _SKIN, 4.8), _EYES, line("M-12,20 H12", 7), scale=0.74, turn=14)
    + cord("M25,-27 L35,-39 L45,-27", 5, _WHITE)
    + line("M30,22 V45", 3.4),
    "asso": _HEAD
    + at(0, -5, _EYES)
    + shape("M-29,17 Q-12,2 0,8 Q12,2 29,17 Q0,38 -29,17Z", _TONGUE, 0)
    + line("M-30,17 H30", 6)
    + mirrored(line("M35,8 Q29,17 33,24", 4.4)),
    "tre": _HEAD
    + at(0, -4, _EYES)
    + line("M-17,30 C2,35 4,12 28,10", 8)
    + line("M27,1 Q36,6 35,16", 4.4),
    "re": _HEAD
    + mirrored(oval(18, -10, 16, 19, _WHITE, 3), disc(17, -21, 8, INK))
    + line("M-9,27 H9", 6),
    "carico": mirrored(shape("M0,-44 C18,-44 31,-33 33,-13 C58,-2 52,44 14,41 H0", _SKIN, _EDGE))
    + mirrored(disc(30, 15, 12, _FLUSH), line("M15,5 Q7,17 14,29", 4.4), oval(14, -18, 5, 7, INK))
    + line("M-7,17 H7", 6),
    "liscio": disc(0, 0, 44, "#d9dfe0", _EDGE)
    + mirrored(disc(15, -8, 5, INK))
    + line("M-13,19 H13", 5),
}
SIGNS = tuple(_FACES)


def face_svg(sign: str) -> str:
    if sign not in _FACES:
        raise ValueError(f"not a sign: {sign!r}")
    return svg.document(104, 104, at(52, 52, _FACES[sign]))


def face(sign: str, size: int) -> Image.Image:
    return svg.rasterise(face_svg(sign), size)
