"""Text that always fits: it narrows, then shrinks, then ends in an ellipsis.

write(image, "Zoë 🇧🇷", (20, 40), Style(26, (255, 255, 255)), width=200)
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image

from bot.art import glyphs
from bot.art.collage import Surface, paste
from bot.art.glyphs import Typeface
from bot.art.sprite import Colour, Sprite

Align = Literal["left", "centre", "right"]

_CAPITAL_HEIGHT = 0.72
_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}
_ROBOT = "🤖"  # it marks a computer's name in text; in a picture, its plate does


class Style(NamedTuple):
    size: int
    colour: Colour
    smallest: int = 20  # ten pixels on a phone
    display: bool = False  # the slab face of banners and scores
    shadow: Colour | None = None


class Run(NamedTuple):
    glyphs: tuple[str, ...]
    typeface: Typeface
    size: int
    width: float
    cut: bool = False


def _span(run: tuple[str, ...], typeface: Typeface) -> float:
    return sum(glyphs.advance(glyph, typeface) for glyph in run)


@lru_cache(maxsize=4096)
def fit(text: str, style: Style, width: int) -> Run:
    """The text as it would be drawn in that width."""
    run = glyphs.split(text.replace(_ROBOT, ""))
    typeface: Typeface = "sans"
    if style.display:
        typeface = "display" if glyphs.suits_display_face(run) else "heavy"
    elif _span(run, "sans") * style.size > width:
        typeface = "narrow"
    span = _span(run, typeface)
    smallest = min(style.smallest, style.size)
    # Steps of two keep the number of cached glyphs down.
    for size in (*range(style.size, smallest, -2), smallest):
        if span * size <= width:
            return Run(run, typeface, size, span * size)
    room = width / smallest - glyphs.advance("…", typeface)
    kept: list[str] = []
    for glyph in run:
        room -= glyphs.advance(glyph, typeface)
        if room < 0:
            break
        kept.append(glyph)
    run = (*(kept[:-1] if kept[-1:] == [" "] else kept), "…")
    return Run(run, typeface, smallest, _span(run, typeface) * smallest, cut=True)


def measure(text: str, style: Style, width: int) -> int:
    return round(fit(text, style, width).width)


def wrap(text: str, style: Style, width: int) -> tuple[str, ...]:
    """The text on one line if it fits uncut, or else on the two most even ones."""
    words = text.split()
    if len(words) < 2 or not fit(text, style, width).cut:
        return (text,)
    halves = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
    return min(halves, key=lambda pair: max(map(len, pair)))


def write(
    image: Surface,
    text: str,
    at: tuple[int, int],
    style: Style,
    width: int,
    align: Align = "left",
) -> int:
    """Draw one line, its capitals centred on the height of `at`. Returns the width taken."""
    line = fit(text, style, width)
    if line.glyphs:
        mask, left, top = _lettering(line)
        left += round(at[0] - line.width * _SHARE_BEFORE[align])
        top += at[1] + round(line.size * _CAPITAL_HEIGHT / 2)
        if style.shadow:
            drop = max(2, line.size // 14)
            paste(image, mask, (left + drop // 2, top + drop), style.shadow)
        paste(image, mask, (left, top), style.colour)
    return round(line.width)


@lru_cache(maxsize=5000)  # about 5 kB each; a table's frames repeat nearly all their words
def _lettering(line: Run) -> tuple[Sprite, int, int]:
    """A line's mask, and its corner's place from the start of the baseline."""
    placed, x = [], 0.0
    for glyph in line.glyphs:
        if glyph != " ":
            mask, left, top = glyphs.rendered(glyph, line.typeface, line.size)
            placed.append((round(x) + left, top, mask))
        x += glyphs.advance(glyph, line.typeface) * line.size
    left = min((at for at, _, _ in placed), default=0)
    top = min((at for _, at, _ in placed), default=0)
    right = max((at + mask.width for at, _, mask in placed), default=1)
    bottom = max((at + mask.height for _, at, mask in placed), default=1)
    whole = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    for at_x, at_y, mask in placed:
        whole.paste(255, (at_x - left, at_y - top), mask)
    return Sprite(whole), left, top
