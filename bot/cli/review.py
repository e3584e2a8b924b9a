"""`carteado review`."""

import sys
from typing import Any

from bot.cli.replay import RecordFile, print_for_each_record
from engine.match import Match
from engine.review.report import report


def review(file: RecordFile) -> None:
    """Find each seat's mistakes and luck in match records, and print one line of JSON for each."""
    print_for_each_record(file, _review)


def _review(line: int, match: Match) -> dict[str, Any]:
    def tell(seat: int) -> None:
        print(f"line {line}: reviewing seat {seat + 1} of {match.players}", file=sys.stderr)

    return report(match, tell)
