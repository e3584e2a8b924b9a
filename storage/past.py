"""Every stored match at once, for filling boards that are younger than some of them."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Table, func, select

from storage.results import MatchRow, ResultRow
from storage.schema.core import tables
from storage.schema.seasons import pairs
from storage.schema.standings import chores, matches, results, standings
from storage.store import Store

FIRST_MONTH = 100_000  # a board's `month` below this is all time, or a season
MATCHES_AT_ONCE = 500


class PastMatch(NamedTuple):
    match: MatchRow
    results: list[ResultRow]
    chat: int | None
    state: str  # of its table


class PastStore(Store):
    def take_chore(self, name: str) -> bool:
        """True once. If the transaction fails, the chore is still to be done."""
        taken = chores.delete().where(chores.c.name == name).returning(chores.c.name)
        return self._sql.scalar(taken) is not None

    def matches(self) -> Iterator[PastMatch]:
        """The oldest first."""
        in_order = (matches.c.ended_at, matches.c.code)
        codes = self._sql.scalars(select(matches.c.code).order_by(*in_order)).all()
        split = len(MatchRow._fields)
        query = (
            select(*(matches.c[name] for name in MatchRow._fields))
            .add_columns(*(results.c[name] for name in ResultRow._fields))
            .add_columns(tables.c.chat, tables.c.state)
            .join_from(matches, results)
            .join(tables, tables.c.code == matches.c.code)
            .order_by(*in_order)
        )
        for start in range(0, len(codes), MATCHES_AT_ONCE):
            some = query.where(matches.c.code.in_(codes[start : start + MATCHES_AT_ONCE]))
            for _, group in groupby(self._sql.execute(some).all(), key=lambda row: row.code):
                first, *_ = rows = list(group)
                theirs = [ResultRow(*row[split:-2]) for row in rows]
                yield PastMatch(MatchRow(*first[:split]), theirs, first.chat, first.state)

    def counted(self, *, of_pairs: bool) -> dict[tuple[int, str], int]:
        """How many results the boards of each scope and game hold, over all seasons."""
        table: Table = pairs if of_pairs else standings
        query = (
            select(table.c.scope, table.c.game, func.sum(table.c.matches))
            .where(table.c.month < FIRST_MONTH)
            .group_by(table.c.scope, table.c.game)
        )
        return {(scope, game): total for scope, game, total in self._sql.execute(query)}
