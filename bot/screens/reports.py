"""What a finished match meant for each person."""

from bot.screens.context import Stage
from bot.screens.screen import dotted


def report_lines(stage: Stage) -> list[str]:
    ratings = dotted(
        f"{stage.person(report.person)} {report.rating} ({report.change:+})"
        for report in stage.table.reports
    )
    return [stage.words("ratings-line", ratings=ratings)] if ratings else []
