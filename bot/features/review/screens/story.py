"""The hand on which a match turned, told with its cards face up."""

from dataclasses import replace
from itertools import chain, pairwise
from typing import NamedTuple

from bot.chat.scene import HeldCard
from bot.chat.screen import dotted
from bot.features.review.pictures import OpenTrick
from bot.features.review.screens import hands
from bot.features.review.screens.reader import Reader
from bot.screens.games import SCREENS
from engine.review.course import Point
from engine.review.report import Review
from engine.steps import Step

BLUFFS_TOLD = 2
MOST_CALLS = 4  # more than these, as in an auction, are left to the hand's own pages


class Story(NamedTuple):
    hand: int  # where its page of open cards is, both from 1
    trick: int
    headline: str
    cards: list[str]  # the picture, in words
    lines: list[str]
    picture: OpenTrick


def story_of(reader: Reader, review: Review) -> Story:
    """A hand that is all dealt at once is shown whole; one with a stock, at its turning trick."""
    match, words = reader.player.match, reader.words
    hand, number = _turning_point(reader, review)
    tricks, trick = hands.tricks_of(reader, hand), 1
    if match.game.has_stock:
        trick = next(n for n, steps in enumerate(tricks, 1) if steps[-1].number >= number)
        place = reader.place(hand, trick)
        picture = hands.open_trick(reader, tricks[trick - 1], place)
    else:
        place = words("review-button-hand", hand=hand)
        picture = _as_dealt(reader, tricks, place)
    screens, last = SCREENS[match.game.name], tricks[-1][-1].after
    steps = tricks[trick - 1] if match.game.has_stock else list(chain(*tricks))
    calls = hands.calls_in(reader, steps)
    lines = [dotted(calls)] if 0 < len(calls) <= MOST_CALLS else []
    lines += hands.bluff_lines(reader, review, steps)[-BLUFFS_TOLD:]
    taken = tricks[trick - 1][-1].after.view(None)
    if match.game.has_stock and len(taken.tricks) == trick:
        lines.append(screens.trick_label(reader.context, taken))
    if len(last.outcomes) == hand:
        lines.append(screens.result(reader.context, last.outcomes[-1]))
    if len(match.history) > 1:
        lines.append(hands.score_line(reader, last))
    cards = [
        hands.ruling_line(reader, picture),
        *(hands.seat_line(reader, s) for s in picture.seats),
    ]
    headline = words("review-turned" if match.over else "review-mattered-most", place=place)
    return Story(hand, trick, headline, list(filter(None, cards)), lines, picture)


def _turning_point(reader: Reader, review: Review) -> tuple[int, int]:
    """The hand that did most to bring about the result, and the action in it that did most."""
    points, side = review.course.points, review.side
    way = 1 if points[-1].chances[side] >= points[0].chances[side] else -1
    moves: dict[Point, float] = {
        after: way * (after.chances[side] - before.chances[side])
        for before, after in pairwise(points)
    }
    hand = max(
        sorted({point.hand for point in moves}),
        key=lambda hand: sum(move for point, move in moves.items() if point.hand == hand),
    )
    in_play = [point for point in moves if point.hand == hand and point.number]

    def weight(point: Point) -> tuple[float, float]:
        """A lucky draw after an empty trick can move the chances most, but makes no story."""
        step = reader.steps[point.hand, point.number]
        assert step.before.hand and step.after.hand
        gains = [
            b - a for a, b in zip(step.before.hand.points, step.after.hand.points, strict=True)
        ]
        gained = way * (2 * gains[side] - sum(gains))
        return max(0, gained) * max(0, moves[point]), moves[point]

    return hand, max(
        in_play, key=weight
    ).number if in_play and reader.player.match.game.has_stock else 0


def _as_dealt(reader: Reader, tricks: list[list[Step]], title: str) -> OpenTrick:
    picture = hands.open_trick(reader, tricks[0], title)

    def whole(played: HeldCard | None, held: tuple[HeldCard, ...]) -> tuple[HeldCard, ...]:
        return (played, *held) if played else held

    seats = (
        replace(s, played=None, held=whole(s.played, s.held), takes=False) for s in picture.seats
    )
    return replace(picture, headings=("", reader.words("review-column-dealt")), seats=tuple(seats))
