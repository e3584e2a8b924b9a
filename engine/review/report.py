"""One seat's review, and a whole match's as `carteado review` prints it."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from engine.match import Match
from engine.review.bluffs import Bluff, bluffs_of
from engine.review.course import Course, course_of
from engine.review.decisions import Decision, decisions_of

_DIGITS = 4


@dataclass(frozen=True)
class Review:
    seat: int
    side: int
    course: Course
    decisions: tuple[Decision, ...]
    bluffs: tuple[Bluff, ...] = ()  # everybody's

    @property
    def luck(self) -> float:
        return self.course.luck[self.side]

    @property
    def loss(self) -> float:
        return fmean([decision.verdict.loss for decision in self.decisions] or [0])

    @property
    def mistakes(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.verdict.better]


def review_of(match: Match, seat: int, course: Course | None = None) -> Review:
    decisions = tuple(decisions_of(match, seat))
    return Review(seat, match.sides[seat], course or course_of(match), decisions, bluffs_of(match))


def report(match: Match, starting: Callable[[int], None] = lambda seat: None) -> dict[str, Any]:
    """`starting` is told each seat as its turn comes."""
    seats, course = [], None
    for seat in range(match.players):
        starting(seat)
        review = review_of(match, seat, course)
        course = review.course
        seats.append(_written(review))
    return {"seats": seats}


def _written(review: Review) -> dict[str, Any]:
    return {
        "seat": review.seat,
        "decisions": len(review.decisions),
        "loss": round(review.loss, _DIGITS + 1),
        "luck": round(review.luck, _DIGITS),
        "mistakes": [
            {
                "hand": mistake.hand,
                "action": mistake.number,
                "played": mistake.verdict.played,
                "better": mistake.verdict.better,
                "loss": round(mistake.verdict.loss, _DIGITS),
                "reason": mistake.verdict.reason.key,
            }
            for mistake in review.mistakes
        ],
    }
