"""Any string as glyphs that the bundled fonts can draw. Pillow has no font fallback of its own."""

import re
import threading
import unicodedata
import zlib
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from bot.art import svg

Typeface = Literal["sans", "narrow", "heavy", "display"]

EMOJI_FONT = svg.FONTS / "NotoEmoji-SemiBold.ttf"
EMOJI_ADVANCE = 1.25
LONGEST_TEXT = 400
# Each stands in for a run of letters that no font has, so that such a name is still recognised.
STAND_INS = "🦊🦉🐢🐙🦋🐝🐬🦁🐼🐧🌵🍄🌻🍀🌙🍉🐘🦀🐌🦄🐓🍒🌴"

_WEIGHT_AND_WIDTH = {"sans": [680, 94], "narrow": [680, 72], "heavy": [900, 90]}
_REFERENCE_SIZE = 500
# Noto Sans also has Devanagari, which is wrong without a shaping library.
_NEEDS_SHAPING = range(0x0900, 0x0980)
_MODIFIERS = "[\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_CLUSTER = re.compile(
    f"[\U0001f1e6-\U0001f1ff]{{2}}|.{_MODIFIERS}(?:\u200d[\u2190-\u2bff\U0001f000-\U0001faff]{_MODIFIERS})*",
    re.DOTALL,
)
# A FreeType face must not be used by two threads at once.
_freetype = threading.Lock()


class Glyph(NamedTuple):
    mask: Image.Image
    left: int
    top: int  # from the baseline


@cache
def _sans_file() -> Path:
    import fontpkg_noto_sans  # type: ignore[import-untyped]

    return Path(fontpkg_noto_sans.ROOT, "files", "NotoSans[wdth,wght].ttf")


@cache
def _repertoire(file: Path) -> frozenset[str]:
    with TTFont(file, lazy=True) as font:
        characters = (chr(code) for code in font.getBestCmap() if code not in _NEEDS_SHAPING)
        return frozenset(char for char in characters if not _is_invisible(char))


def _is_invisible(char: str) -> bool:
    """Controls, and accents left over after composing, which could stack without limit."""
    return unicodedata.category(char) in ("Cc", "Cf", "Cs", "Mn", "Mc", "Me")


def _is_emoji(glyph: str) -> bool:
    return glyph not in _repertoire(_sans_file())


def _drawable(cluster: str) -> list[str] | None:
    first = cluster[0]
    letters = _repertoire(_sans_file())
    if first.isspace():
        return [" "]
    if _is_invisible(first):
        return []
    if first in letters:
        return [first]
    if first in _repertoire(EMOJI_FONT):
        return [cluster]
    # Decorative alphabets, such as mathematical bold, are plain letters underneath.
    plain = [char for char in unicodedata.normalize("NFKC", first) if not _is_invisible(char)]
    return plain if plain and letters.issuperset(plain) else None


@lru_cache(maxsize=2048)
def split(text: str) -> tuple[str, ...]:
    """One string a glyph: a letter, or a whole emoji sequence."""
    clusters = _CLUSTER.findall(unicodedata.normalize("NFC", text[:LONGEST_TEXT]))
    glyphs: list[str] = []
    unknown = ""
    for cluster in [*clusters, ""]:
        drawable = _drawable(cluster) if cluster else []
        if drawable is None or (unknown and cluster and drawable in ([], [" "])):
            unknown += cluster
            continue
        if unknown:
            key = zlib.crc32(unknown.strip().encode(errors="replace"))
            glyphs.append(STAND_INS[key % len(STAND_INS)])
            glyphs += " " if unknown[-1].isspace() else ""
            unknown = ""
        glyphs += drawable or ()
    words = (list(word) for is_space, word in groupby(glyphs, str.isspace) if not is_space)
    return tuple(glyph for word in words for glyph in (" ", *word))[1:]


def suits_display_face(glyphs: tuple[str, ...]) -> bool:
    """Not with figures: at a phone's size its 0 closes up, and reads as a 1."""
    if any(map(str.isdigit, glyphs)):
        return False
    letters = _repertoire(svg.DISPLAY_FONT)
    return all(glyph in letters or _is_emoji(glyph) for glyph in glyphs)


@lru_cache(maxsize=12)
def _font(typeface: Typeface, size: int) -> ImageFont.FreeTypeFont:
    file = svg.DISPLAY_FONT if typeface == "display" else _sans_file()
    font = ImageFont.FreeTypeFont(file, size, layout_engine=ImageFont.Layout.BASIC)
    if typeface != "display":
        font.set_variation_by_axes([*_WEIGHT_AND_WIDTH[typeface]])
    return font


@lru_cache(maxsize=4096)
def advance(glyph: str, typeface: Typeface) -> float:
    """The glyph's width at size 1."""
    if _is_emoji(glyph):
        return EMOJI_ADVANCE
    with _freetype:
        return _font(typeface, _REFERENCE_SIZE).getlength(glyph) / _REFERENCE_SIZE


@lru_cache(maxsize=256)
def _emoji(sequence: str) -> Image.Image:
    """resvg joins flags and ZWJ sequences, which Pillow cannot do without libraqm."""
    text = f'<text x="8" y="64" font-family="Noto Emoji" font-size="56">{sequence}</text>'
    mask = svg.rasterise(svg.document(160, 88, text), font=EMOJI_FONT).getchannel("A")
    mask = mask.crop(mask.getbbox())
    stayed_apart = mask.width > 80
    return _emoji(sequence[0]) if stayed_apart and len(sequence) > 1 else mask


@lru_cache(maxsize=4096)
def rendered(glyph: str, typeface: Typeface, size: int) -> Glyph:
    if _is_emoji(glyph):
        master = _emoji(glyph)
        scale = size * 1.1 / max(*master.size, 56)
        width, height = (max(1, round(side * scale)) for side in master.size)
        mask = master.resize((width, height), Image.Resampling.LANCZOS)
        return Glyph(
            mask, round((size * EMOJI_ADVANCE - width) / 2), round(-size * 0.36 - height / 2)
        )
    with _freetype:
        font = _font(typeface, size)
        left, top, right, bottom = map(int, font.getbbox(glyph, anchor="ls"))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), glyph, 255, font, anchor="ls")
    return Glyph(mask, left, top)
