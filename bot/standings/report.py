"""What a match meant for one person. It is stored with the table, for its last screen."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Report:
    person: int
    rating: int
    change: int
