"""What a finished match meant for each person."""

from bot.screens.context import Stage
from bot.screens.screen import dotted
from bot.standings.ratings import EASY_CEILING
from bot.standings.report import Report

# Of a caption's 1,024 characters. Five people can earn more than fits.
ROOM_FOR_ACHIEVEMENTS = 350


def rating_text(rating: int, provisional: bool) -> str:
    return f"{rating}{'?' * provisional}"


def change_text(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def report_lines(stage: Stage) -> list[str]:
    words, reports = stage.words, stage.table.reports
    if not reports:
        return []
    said = [words("ratings-line", ratings=dotted(_rating(stage, report) for report in reports))]
    if any(report.capped for report in reports):
        said.append(words("ratings-capped", rating=str(EASY_CEILING)))
    earners = [report for report in reports if report.earned]
    named = [_earned(stage, report, by_name=True) for report in earners]
    if sum(map(len, named)) > ROOM_FOR_ACHIEVEMENTS:
        return said + [_earned(stage, report, by_name=False) for report in earners]
    return said + named


def _earned(stage: Stage, report: Report, *, by_name: bool) -> str:
    words = stage.words
    names = ", ".join(words(f"achievement-{name}") for name in report.earned)
    earned = names if by_name else words("achievements-count", count=len(report.earned))
    return words("achievements-earned", name=stage.person(report.person), earned=earned)


def _rating(stage: Stage, report: Report) -> str:
    name = stage.person(report.person)
    if report.rating is None:
        return f"{name} ({stage.words('not-rated')})"
    return f"{name} {rating_text(report.rating, report.provisional)} ({change_text(report.change)})"
