"""A few words of SVG, and the one place where it becomes pixels."""

from functools import cache
from html import escape
from io import BytesIO
from pathlib import Path

import resvg_py
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from PIL import Image

FONTS = Path(__file__).parent / "fonts"
DISPLAY_FONT = FONTS / "AlfaSlabOne-Regular.ttf"
INK = "#2a1c1a"


def shape(outline: str, fill: str, edge: float = 1.6, ink: str = INK) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{ink}" stroke-width="{edge}"/>'


def line(course: str, width: float = 1.2, ink: str = INK) -> str:
    return shape(course, "none", width, ink)


def cord(course: str, width: float, fill: str) -> str:
    """A thick line with an inked edge: a limb, a staff, a hem."""
    return line(course, width + 3) + line(course, width, fill)


def dots(course: str, size: float, gap: float, fill: str) -> str:
    return group(line(course, size, fill), style=f'stroke-dasharray="0.01 {gap}"')


def oval(x: float, y: float, rx: float, ry: float, fill: str, edge: float = 0) -> str:
    return (
        f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="{fill}" '
        f'stroke="{INK}" stroke-width="{edge}"/>'
    )


def disc(x: float, y: float, radius: float, fill: str, edge: float = 0, ink: str = INK) -> str:
    return (
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" '
        f'stroke="{ink}" stroke-width="{edge}"/>'
    )


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    radius: float,
    fill: str,
    edge: float = 0,
    ink: str = INK,
) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" '
        f'fill="{fill}" stroke="{ink}" stroke-width="{edge}"/>'
    )


def lettering(text: str, size: float, fill: str, anchor: str = "middle") -> str:
    """As outlines, since an SVG that a browser shows as a picture cannot load a font."""
    font, x = _display_font(), 0
    glyphs, pen = font.getGlyphSet(), SVGPathPen(None)
    for name in (font.getBestCmap()[ord(letter)] for letter in text):
        glyphs[name].draw(TransformPen(pen, (1, 0, 0, -1, x, 0)))
        x += glyphs[name].width
    scale = size / font["head"].unitsPerEm
    left = -x * scale * {"start": 0, "middle": 0.5, "end": 1}[anchor]
    outlines = f'<path d="{pen.getCommands()}" fill="{fill}"><desc>{escape(text)}</desc></path>'
    return at(left, 0, outlines, scale=scale)


@cache
def _display_font() -> TTFont:
    font = TTFont(BytesIO(DISPLAY_FONT.read_bytes()), lazy=False)
    font.ensureDecompiled()  # so that two threads can read it
    return font


def group(*parts: str, style: str) -> str:
    return f"<g {style}>{''.join(parts)}</g>"


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    return group(*parts, style=f'transform="translate({x} {y}) rotate({turn}) scale({scale})"')


def stretched(across: float, down: float, *parts: str) -> str:
    return group(*parts, style=f'transform="scale({across} {down})"')


def faded(opacity: float, *parts: str) -> str:
    return group(*parts, style=f'opacity="{opacity}"')


def mirrored(*parts: str) -> str:
    """The parts and their reflection in the vertical axis."""
    return "".join(parts) + stretched(-1, 1, *parts)


def around(count: int, *parts: str) -> str:
    """The parts repeated evenly round the origin."""
    return "".join(at(0, 0, *parts, turn=360 * step / count) for step in range(count))


def clipped(name: str, outline: str, *parts: str) -> str:
    clip = f'<clipPath id="{name}"><path d="{outline}"/></clipPath>'
    return clip + group(*parts, style=f'clip-path="url(#{name})"')


def document(width: float, height: float, *parts: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" stroke-linejoin="round" stroke-linecap="round">'
        f"{''.join(parts)}</svg>"
    )


def rasterise(svg: str, width: int | None = None, font: Path = DISPLAY_FONT) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg, width=width, skip_system_fonts=True, font_files=[str(font)])
    return Image.open(BytesIO(png)).convert("RGBA")
