"""The chance of winning through a match: gold above its start, red below."""

from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw

from bot.art import theme
from bot.art.chart import backdrop
from bot.art.layout import WIDTH
from bot.art.sprites import icon, stamp
from bot.art.text import Style, write
from bot.features.review.pictures import ChanceChart

_LEFT, _RIGHT, _TOP, _BOTTOM = 112, 680, 146, 404
_FINE = 3  # Pillow's lines have hard edges, so they are drawn larger and reduced
_LABEL = Style(24, theme.MUTED)
_LABEL_ROOM = 34
_MARK = 40
_BEHIND = (255, 110, 90)

Point = tuple[float, float]


def compose(chart: ChanceChart) -> Image.Image:
    image = backdrop().copy()
    write(image, chart.title, (24, 36), Style(36, theme.CREAM), WIDTH - 48)
    write(image, chart.subtitle, (24, 78), _LABEL, WIDTH - 48)
    step = (_RIGHT - _LEFT) / (len(chart.chances) - 1)
    points = [(_LEFT + n * step, _height(chance)) for n, chance in enumerate(chart.chances)]
    _draw_grid(image, chart, [points[start][0] for start in chart.starts])
    if points:
        _draw_course(image, points)
    _draw_marks(image, [points[mark] for mark in chart.marks])
    return image


def _height(chance: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * chance


def _draw_grid(image: Image.Image, chart: ChanceChart, starts: list[float]) -> None:
    pen, below = ImageDraw.Draw(image, "RGBA"), _BOTTOM + 32
    for chance, name in zip((0, 0.5, 1), (chart.levels[0], "", chart.levels[1]), strict=True):
        y = round(_height(chance))
        pen.line((_LEFT, y, _RIGHT, y), (255, 255, 255, 60), 2)
        write(image, name, (_LEFT - 10, y), _LABEL._replace(smallest=16), 76, "right")
    write(image, chart.axis, (_LEFT - 10, below), _LABEL._replace(smallest=18), 76, "right")
    labelled = 0.0
    for number, (left, right) in enumerate(pairwise([*starts, _RIGHT]), 1):
        if number % 2:
            pen.rectangle((left, _TOP, right, _BOTTOM), (0, 0, 0, 36))
        if (middle := (left + right) / 2) - labelled >= _LABEL_ROOM:
            write(image, str(number), (round(middle), below), _LABEL, _LABEL_ROOM, "centre")
            labelled = middle


def _draw_course(image: Image.Image, points: list[Point]) -> None:
    size, level = (image.width * _FINE, image.height * _FINE), points[0][1]
    fine = [(x * _FINE, y * _FINE) for x, y in points]
    area, line = Image.new("L", size), Image.new("L", size)
    ImageDraw.Draw(area).polygon([*fine, (_RIGHT * _FINE, level * _FINE)], 150)
    pen = ImageDraw.Draw(line)
    pen.line(fine, 255, 4 * _FINE)
    for point in fine:  # they round the corners
        pen.circle(point, 2 * _FINE, 255)
    pen.circle(fine[-1], 8 * _FINE, 255)
    area, below = area.reduce(_FINE), Image.new("L", image.size)
    below.paste(255, (0, round(level), *image.size))
    image.paste(theme.GOLD, mask=ImageChops.subtract(area, below))
    image.paste(_BEHIND, mask=ImageChops.darker(area, below))
    image.paste(theme.CREAM, mask=line.reduce(_FINE))


def _draw_marks(image: Image.Image, points: list[Point]) -> None:
    """A mark that would cover another moves up or down from its point, towards the middle."""
    placed: list[tuple[int, int]] = []
    for rank, point in enumerate(points, 1):
        x, y = map(round, point)
        away = _MARK if y < _height(0.5) else -_MARK
        while any(abs(x - u) < _MARK and abs(y - v) < _MARK for u, v in placed):
            y += away
        placed.append((x, y))
        stamp(image, icon("badge", _MARK + 4), (x, y))
        write(image, str(rank), (x, y), Style(28, theme.CREAM), _MARK, "centre")
