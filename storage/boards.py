"""What names a leaderboard."""

from typing import NamedTuple, Self

from sqlalchemy import ColumnElement, Table

OVERALL = 0
ALL_TIME = 0  # in a chat that has closed a season: since then
SETTLED_AFTER = 10  # matches; a rating is provisional until then
SETTLED_LEAD = 1_000_000  # more than any two ratings differ by
_PEOPLE_ONLY = ".people"


class Leaderboard(NamedTuple):
    scope: int  # a chat's id, or OVERALL
    game: str
    month: int = ALL_TIME  # such as 202612, or a closed season's number

    def between_people(self) -> Self:
        """The board of those of its matches that no computer began."""
        return self._replace(game=self.game + _PEOPLE_ONLY)

    @property
    def game_played(self) -> str:
        return self.game.removesuffix(_PEOPLE_ONLY)


def merit_of(rating: int, matches: int) -> int:
    """What a board is ordered by: the rating, with every provisional one below the others."""
    return rating + SETTLED_LEAD * (matches >= SETTLED_AFTER)


def rows_of(table: Table, board: Leaderboard) -> ColumnElement[bool]:
    column = table.c
    return (
        (column.scope == board.scope) & (column.game == board.game) & (column.month == board.month)
    )
