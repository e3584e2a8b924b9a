"""A review's first page: the chance of winning, luck and play, and the worst decisions."""

from collections.abc import Sequence

from bot.chat.screen import Button, Screen, bold, in_rows
from bot.features.review.pictures import ChanceChart
from bot.features.review.screens import presses
from bot.features.review.screens.reader import WORST_SHOWN, Entry, Reader, points
from bot.screens.presses import Rematch
from bot.screens.reports import change_text
from engine.review.decisions import Decision
from engine.review.report import Review

_BARS = "▁▂▃▄▅▆▇█"
_MOST_BARS = 22  # one line on a phone


def working_page(reader: Reader) -> Screen:
    return reader.page(reader.words("review-working"), picture=_empty_chart(reader))


def failed_page(reader: Reader) -> Screen:
    again = Button(reader.words("review-button-retry"), presses.ShowSummary(reader.code))
    failed = reader.words("review-failed")
    return reader.page(failed, buttons=((again,),), picture=_empty_chart(reader))


def _empty_chart(reader: Reader) -> ChanceChart:
    """On Telegram a message stays in its place only if every page of it has a picture."""
    return ChanceChart(reader.words("review-chart-title"))


def summary_page(reader: Reader, review: Review) -> Screen:
    words, code, mistakes = reader.words, reader.code, reader.mistakes(review)
    worst = mistakes[:WORST_SHOWN]
    chart = _chart(reader, review, worst)
    retries = [
        Button(words("review-button-mistake", rank=n), presses.ShowMistake(code, n, presses.ASK))
        for n in range(1, len(worst) + 1)
    ]
    others = [Button(words("review-button-hands"), presses.ShowTrick(code, 1, 1))]
    if not reader.viewer.traits.sociable:  # the review has taken the table's place on screen
        others.append(Button(words("button-rematch"), Rematch(code), key="r"))
    return reader.page(
        None if reader.sees_charts else f"{chart.title}: {_bars(chart.chances)}",
        *_luck_and_play(reader, review),
        "",
        *_worst(reader, worst, len(mistakes)),
        buttons=in_rows(retries) + in_rows(others),
        picture=chart,
    )


def _luck_and_play(reader: Reader, review: Review) -> list[Entry]:
    start, *_, end = (points(point.chances[review.side]) for point in review.course.points)
    luck = points(review.luck)
    play = end - start - luck  # of the rounded figures, so that they add up
    cause, effect = ("luck", luck) if abs(luck) >= abs(play) else ("play", play)
    if abs(effect) < 5:
        verdict = reader.words("review-cause-neither")
    else:
        verdict = reader.words(f"review-cause-{cause}-{'good' if effect > 0 else 'bad'}")
    figures = reader.words(
        "review-luck-and-play",
        start=reader.percent(start),
        luck=change_text(luck),
        play=change_text(play),
    )
    return [bold(verdict), figures]


def _worst(reader: Reader, worst: Sequence[Decision], count: int) -> list[Entry]:
    if not worst:
        return [reader.words("review-no-mistakes")]
    key = "review-mistakes" if count == len(worst) else "review-worst-mistakes"
    costs = (reader.percent(change_text(-points(mistake.verdict.loss))) for mistake in worst)
    listed = zip(map(reader.place_of, worst), costs, strict=True)
    return [
        reader.words(key, count=count),
        *(f"{rank}. {place}: {cost}" for rank, (place, cost) in enumerate(listed, 1)),
    ]


def _chart(reader: Reader, review: Review, worst: Sequence[Decision]) -> ChanceChart:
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
        tuple(map(point_before, worst)),
    )


def _bars(chances: Sequence[float]) -> str:
    count = min(len(chances), _MOST_BARS)
    picked = (chances[n * (len(chances) - 1) // (count - 1)] for n in range(count))
    return "".join(_BARS[round(chance * (len(_BARS) - 1))] for chance in picked)
