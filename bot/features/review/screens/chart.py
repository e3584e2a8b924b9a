"""The ups and downs of a match."""

from collections.abc import Sequence

from bot.chat.screen import Screen
from bot.features.review.pictures import ChanceChart
from bot.features.review.screens.reader import Reader
from engine.review.decisions import Decision
from engine.review.report import Review

_BARS = "▁▂▃▄▅▆▇█"
_MOST_BARS = 22  # one line on a phone


def chart_page(reader: Reader, review: Review) -> Screen:
    chart = _chart(reader, review, reader.lessons(review))
    bars = f"{chart.title}: {_bars(chart.chances)}"
    return reader.page(
        reader.words("review-chart-legend") if reader.sees_charts else bars,
        reader.words("review-chart-marks") if reader.sees_charts and chart.marks else None,
        buttons=((reader.back,),),
        picture=chart,
    )


def empty_chart(reader: Reader) -> ChanceChart:
    """On Telegram a message stays in its place only if every page of it has a picture."""
    return ChanceChart(reader.words("review-chart-title"), levels=_levels(reader))


def _levels(reader: Reader) -> tuple[str, str]:
    return reader.words("review-chart-lost"), reader.words("review-chart-won")


def _chart(reader: Reader, review: Review, lessons: Sequence[Decision]) -> ChanceChart:
    course, words = review.course.points, reader.words
    by_hand = len(reader.player.match.history) > 1
    # A stretch begins at the point before its deal, or before its trick.
    starts = [n - 1 for n, point in enumerate(course) if point.hand and not point.number]
    if not by_hand:
        starts = list(range(1, len(course) - 1))

    def point_before(mistake: Decision) -> int:
        return sum((p.hand, p.number) < (mistake.hand, mistake.number) for p in course) - 1

    return ChanceChart(
        words("review-chart-title"),
        words("review-chart-subtitle"),
        words("review-chart-hands" if by_hand else "review-chart-tricks"),
        tuple(round(point.chances[review.side], 3) for point in course),
        tuple(starts),
        tuple(map(point_before, lessons)),
        _levels(reader),
    )


def _bars(chances: Sequence[float]) -> str:
    count = min(len(chances), _MOST_BARS)
    picked = (chances[n * (len(chances) - 1) // (count - 1)] for n in range(count))
    return "".join(_BARS[round(chance * (len(_BARS) - 1))] for chance in picked)
