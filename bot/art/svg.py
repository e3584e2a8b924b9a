"""A few words of SVG, and the one place where it becomes pixels."""

from io import BytesIO
from pathlib import Path
from xml.sax.saxutils import escape

import resvg_py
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
    return (
        f'<text font-family="Alfa Slab One" font-size="{size}" fill="{fill}" '
        f'text-anchor="{anchor}">{escape(text)}</text>'
    )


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
