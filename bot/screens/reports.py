"""What a finished match meant for each person."""

from collections import defaultdict

from bot.chat.screen import dotted
from bot.screens.context import ScreenContext
from bot.standings.ratings import EASY_CEILING
from bot.tables.report import Report

# Of a caption's 1,024 characters. Five people can earn more than fits.
ROOM_FOR_ACHIEVEMENTS = 350


def change_text(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def report_lines(context: ScreenContext) -> list[str]:
    words, reports = context.words, context.table.reports
    if not reports:
        return []
    said = [words("result-friendly")] if context.table.friendly else _reasons(context)
    if context.viewer.pictures and context.seat is not None:  # the others have their own hands
        reports = tuple(report for report in reports if report.person == context.viewer.person)
    if rated := [report for report in reports if report.rating is not None]:
        key = "ratings-provisional" if all(r.provisional for r in rated) else "ratings-line"
        said.append(words(key, ratings=dotted(_rating(context, report) for report in rated)))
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


def _reasons(context: ScreenContext) -> list[str]:
    """A line for those to whom the match counts as something other than the cards show."""
    groups: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for report in context.table.reports:
        # Reports from before reasons were kept say only that the match was not rated.
        if report.reason != "played" or report.rating is None:
            counts_as = "void" if report.rating is None else report.result
            groups[counts_as, report.reason].append(context.person(report.person))
    words = context.words
    return [
        words("counts-as", result=result, names=", ".join(names))
        + ("." if reason == "played" else f": {words(f'because-{reason}', count=len(names))}.")
        for (result, reason), names in groups.items()
    ]


def _rating(context: ScreenContext, report: Report) -> str:
    if report.first:
        name = context.person(report.person)
        return context.words("rating-first", name=name, rating=str(report.rating))
    return f"{context.person(report.person)} {report.rating} ({change_text(report.change)})"
