"""What a match meant for one person. It is stored with the table, for its last screen."""

from dataclasses import dataclass

from bot.tables.verdict import Reason, Result


@dataclass(frozen=True)
class Report:
    person: int
    rating: int | None  # the overall one; None when the match did not count for them
    change: int = 0
    provisional: bool = False
    capped: bool = False  # the gain stopped at what Easy computers can give
    earned: tuple[str, ...] = ()  # achievements
    result: Result = "void"
    reason: Reason = "played"
    first: bool = False  # rating of theirs at this game, which has no change to show
