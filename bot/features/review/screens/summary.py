"""A review's first page: where the match turned, the luck of the cards, and the lessons."""

from bot.chat.screen import Button, Screen, bold, in_rows
from bot.features.review.screens import presses
from bot.features.review.screens.chart import empty_chart
from bot.features.review.screens.reader import Entry, Reader
from bot.features.review.screens.story import story_of
from bot.screens.presses import Rematch
from engine.review.report import Review

# The chance of winning that the cards gave or took, summed over the match.
SOME_LUCK, GREAT_LUCK = 0.15, 0.45


def working_page(reader: Reader) -> Screen:
    return reader.page(reader.words("review-working"), picture=empty_chart(reader))


def failed_page(reader: Reader) -> Screen:
    again = Button(reader.words("review-button-retry"), presses.ShowSummary(reader.code))
    failed = reader.words("review-failed")
    return reader.page(failed, buttons=((again,),), picture=empty_chart(reader))


def summary_page(reader: Reader, review: Review) -> Screen:
    words, code, lessons = reader.words, reader.code, reader.lessons(review)
    story = story_of(reader, review)
    told: list[Entry] = [
        f"{rank}. {reader.place_of(mistake)}: {reader.why(mistake)}"
        for rank, mistake in enumerate(lessons, 1)
    ]
    more = len(reader.mistakes(review)) - len(lessons)
    retries = [
        Button(words("review-button-lesson", rank=n), presses.ShowMistake(code, n, presses.ASK))
        for n in range(1, len(lessons) + 1)
    ]
    others = [
        Button(words("review-button-hands"), presses.ShowTrick(code, story.hand, story.trick)),
        Button(words("review-button-chart"), presses.ShowChart(code)),
    ]
    if not reader.viewer.traits.sociable:  # the review has taken the table's place on screen
        others.append(Button(words("button-rematch"), Rematch(code), key="r"))
    cards = [] if reader.sees_charts else story.cards  # or else the picture has them
    return reader.page(
        bold(story.headline),
        *cards,
        *story.lines,
        "",
        luck_line(reader, review),
        "",
        bold(words("review-lessons")) if lessons else words("review-no-mistakes"),
        *told,
        words("review-more-mistakes", count=more) if more else None,
        buttons=in_rows(retries) + in_rows(others, 2),
        picture=story.picture,
        spare=[*cards, *story.lines, *reversed(told)],
    )


def luck_line(reader: Reader, review: Review) -> str:
    luck, winners = review.luck, reader.player.match.winners
    if abs(luck) < SOME_LUCK:
        return reader.words("review-luck-even")
    if winners and (review.seat in winners) != (luck > 0):
        return reader.words("review-luck-wasted" if luck > 0 else "review-luck-overcome")
    if abs(luck) < GREAT_LUCK:
        return reader.words("review-luck-good" if luck > 0 else "review-luck-bad")
    return reader.words("review-luck-great" if luck > 0 else "review-luck-awful")
