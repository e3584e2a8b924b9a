"""What a finished match meant for each person."""

from bot.chat.screen import dotted
from bot.screens.context import ScreenContext
from bot.standings.ratings import EASY_CEILING
from bot.tables.report import Report

# Of a caption's 1,024 characters. Five people can earn more than fits.
ROOM_FOR_ACHIEVEMENTS = 350


def rating_text(rating: int, provisional: bool) -> str:
    return f"{rating}{'?' * provisional}"


def change_text(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def report_lines(context: ScreenContext) -> list[str]:
    words, reports = context.words, context.table.reports
    if not reports:
        return []
    said = [words("ratings-line", ratings=dotted(_rating(context, report) for report in reports))]
    if any(report.capped for report in reports):
        said.append(words("ratings-capped", rating=str(EASY_CEILING)))
    earners = [report for report in reports if report.earned]
    named = [_earned(context, report, by_name=True) for report in earners]
    if sum(map(len, named)) > ROOM_FOR_ACHIEVEMENTS:
        return said + [_earned(context, report, by_name=False) for report in earners]
    return said + named


def _earned(context: ScreenContext, report: Report, *, by_name: bool) -> str:
    words = context.words
    names = ", ".join(words(f"achievement-{name}") for name in report.earned)
    earned = names if by_name else words("achievements-count", count=len(report.earned))
    return words("achievements-earned", name=context.person(report.person), earned=earned)


def _rating(context: ScreenContext, report: Report) -> str:
    name = context.person(report.person)
    if report.rating is None:
        return f"{name} ({context.words('not-rated')})"
    return f"{name} {rating_text(report.rating, report.provisional)} ({change_text(report.change)})"
