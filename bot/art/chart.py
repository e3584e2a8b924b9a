"""A rating over time, chalked on the felt."""

from functools import cache
from itertools import count

from PIL import Image, ImageDraw

from bot.art import svg, theme
from bot.art.layout import WIDTH
from bot.art.text import Style, measure, write
from bot.chat.screen import Chart

HEIGHT = 480
_FELT_TOP = 104
_LEFT, _RIGHT, _TOP, _BOTTOM = 108, 672, 150, 400
_MOST_GRID_STEPS = 5
_MOST_DOTS = 30
# Pillow's lines have hard edges, so they are drawn larger and reduced.
_FINE = 3

_FIGURE = Style(56, theme.GOLD, display=True)
_LABEL = Style(22, theme.MUTED)

Point = tuple[float, float]


def compose(chart: Chart) -> Image.Image:
    image = backdrop().copy()
    figure = f"{chart.ratings[-1]}{'?' * (chart.provisional >= len(chart.ratings))}"
    room = WIDTH - 72 - measure(figure, _FIGURE, 260)
    write(image, figure, (WIDTH - 24, 52), _FIGURE, 260, "right")
    write(image, chart.title, (24, 36), Style(32, theme.CREAM), room)
    write(image, chart.subtitle, (24, 76), _LABEL, room)
    grid = grid_for(min(chart.ratings), max(chart.ratings))

    def height_of(rating: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (rating - grid[0]) / (grid[-1] - grid[0])

    pen = ImageDraw.Draw(image, "RGBA")
    for rating in grid:
        y = round(height_of(rating))
        pen.line((_LEFT, y, _RIGHT, y), (255, 255, 255, 40), 2)
        write(image, str(rating), (_LEFT - 16, y), _LABEL, 64, "right")
    write(image, chart.first_day, (_LEFT, _BOTTOM + 32), _LABEL, 270)
    write(image, chart.last_day, (_RIGHT, _BOTTOM + 32), _LABEL, 270, "right")
    step = (_RIGHT - _LEFT) / (len(chart.ratings) - 1)
    points = [(_LEFT + n * step, height_of(rating)) for n, rating in enumerate(chart.ratings)]
    _shade_under(image, points)
    _draw_course(image, points[: chart.provisional + 1], theme.MUTED, len(points))
    _draw_course(image, points[chart.provisional :], theme.GOLD, len(points))
    return image


def grid_for(lowest: int, highest: int) -> range:
    """Round ratings that take in both, a few steps apart."""
    steps = (factor * 10**power for power in count(1) for factor in (1, 2, 5))
    grids = (range(lowest // s * s, (highest // s + 1) * s + 1, s) for s in steps)
    return next(grid for grid in grids if len(grid) <= _MOST_GRID_STEPS + 1)


def _shade_under(image: Image.Image, points: list[Point]) -> None:
    area = [*points, (_RIGHT, _BOTTOM), (_LEFT, _BOTTOM)]
    ImageDraw.Draw(image, "RGBA").polygon(area, (*theme.GOLD, 36))


def _draw_course(
    image: Image.Image, points: list[Point], colour: tuple[int, int, int], of: int
) -> None:
    """`of` is the number of points in the whole chart: many get a thinner line and no dots."""
    if len(points) < 2:
        return
    left, top = _LEFT - 12, _TOP - 12
    mask = Image.new("L", ((_RIGHT + 12 - left) * _FINE, (_BOTTOM + 12 - top) * _FINE))
    pen = ImageDraw.Draw(mask)
    fine = [((x - left) * _FINE, (y - top) * _FINE) for x, y in points]
    sparse = of <= _MOST_DOTS
    pen.line(fine, 255, (5 if sparse else 4) * _FINE)
    for point in fine:  # they also round the corners
        pen.circle(point, (6 if sparse else 2) * _FINE, 255)
    pen.circle(fine[-1], 7 * _FINE * (points[-1][0] > _RIGHT - 1), 255)
    image.paste(colour, (left, top), mask.reduce(_FINE))


@cache
def backdrop() -> Image.Image:
    def inset(by: float, fill: str, edge: float = 0, ink: str = "none") -> str:
        width, height = WIDTH - 8 - 2 * by, HEIGHT - _FELT_TOP - 4 - 2 * by
        return svg.box(4 + by, _FELT_TOP + by, width, height, 36 - by, fill, edge, ink)

    picture = svg.document(
        WIDTH,
        HEIGHT,
        '<radialGradient id="felt" r="0.75"><stop stop-color="#1a6e49"/>'
        '<stop offset="1" stop-color="#0c4530"/></radialGradient>',
        svg.box(0, 0, WIDTH, HEIGHT, 0, theme.ROOM),
        inset(0, "#744421"),
        inset(2, "none", 1.5, "#ffffff30"),
        inset(11, "url(#felt)", 2, "#d9ae54"),
    )
    return svg.rasterise(picture).convert("RGB")
