"""Stands in for the review's simulations, where a test is about its pages."""

from dataclasses import replace

from engine.review.course import Course, Point
from engine.review.decisions import Decision, Verdict
from engine.review.reasons import BETTER_CHANCES, Reason
from engine.review.report import Review
from engine.steps import steps_of

REASONS = (BETTER_CHANCES, Reason("easy_to_beat"), Reason("passed_up_the_hand", plain=True))


async def sketch(match, seat):
    """The last legal action is always the best, and later mistakes cost more."""
    sides, steps, decisions = len(match.score), list(steps_of(match)), []
    points = [Point(0, 0, (1 / sides,) * sides)]
    for order, step in enumerate(steps):
        points.append(Point(step.hand, step.number, (order / len(steps),) * sides))
        legal = step.before.legal(seat)
        if step.seat == seat and step.action in legal[:-1]:
            loss = 0.1 + 0.5 * order / len(steps)
            chances = dict.fromkeys([*legal[:3], step.action], 0.7 - loss) | {legal[-1]: 0.7}
            verdict = Verdict(step.action, loss, legal[-1], chances, frozenset(legal[-1:]))
            verdict = replace(verdict, reason=REASONS[len(decisions) % len(REASONS)])
            decisions.append(Decision(step.hand, step.number, verdict))
    course = Course(tuple(points), luck=(-0.2,) * sides)
    return Review(seat, match.sides[seat], course, tuple(decisions))
