"""Each side's chance of winning through a match, and what deals and draws did to it."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple, cast

from engine.match import Match
from engine.review.analyst import Chances, StockAnalyst, analyst_of
from engine.steps import Step, steps_of


class Point(NamedTuple):
    hand: int  # from 1; 0 is the start of the match
    number: int  # how many of that hand's actions have been made
    chances: Chances


@dataclass(frozen=True)
class Course:
    points: tuple[Point, ...]  # the start, then after each deal, trick and hand
    luck: tuple[float, ...]  # by side


def course_of(match: Match) -> Course:
    start = Match.start(match.game, match.options, match.start_score)
    analyst = analyst_of(match.game.name)
    points = [Point(0, 0, analyst.between_hands(start))]
    luck = [0.0] * len(match.score)
    for step in filter(_is_a_point, steps_of(match)):
        now = _chances(step.after)
        if step.action not in step.before.legal(step.seat):  # a deal, or a card picked unseen
            expected = points[-1].chances
        elif _cards_held(step.after) > _cards_held(step.before):
            stock = cast(StockAnalyst, analyst)
            expected = stock.before_draw(step.before, step.action, _rng(step.before))
        else:
            expected = now
        luck = [had + got - due for had, got, due in zip(luck, now, expected, strict=True)]
        points.append(Point(step.hand, step.number, now))
    return Course(tuple(points), tuple(luck))


def _is_a_point(step: Step) -> bool:
    before, after = step.before.hand, step.after.hand
    if step.seat is None or before is None or after is None:
        return True
    return after.outcome is not None or len(after.tricks) > len(before.tricks)


def _chances(match: Match) -> Chances:
    if match.winners is not None:
        won = {match.sides[seat] for seat in match.winners} or set(match.sides)
        return tuple((side in won) / len(won) for side in range(len(match.score)))
    analyst = analyst_of(match.game.name)
    return analyst.between_hands(match) if match.needs_deal else analyst.in_hand(match, _rng(match))


def _rng(match: Match) -> Random:
    """One seed from a draw to the next, so that most of the two ends' noise cancels in the sum."""
    assert match.hand
    return Random(f"{len(match.history)}.{len(match.hand.tricks)}")


def _cards_held(match: Match) -> int:
    assert match.hand
    return sum(map(len, match.hand.cards))
