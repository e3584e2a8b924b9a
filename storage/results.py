"""Finished matches, and each person's result in them."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select

from storage.schema.core import tables
from storage.schema.standings import matches, results
from storage.store import Store


class MatchRow(NamedTuple):
    code: str
    game: str
    ended_at: float
    level: str
    lineup: Sequence[int | None]
    score: Sequence[int]


class ResultRow(NamedTuple):
    person: int
    seat: int
    outcome: str
    gave_up: bool
    rating: int | None
    change: int


class ResultStore(Store):
    def add(self, match: MatchRow, record: str, rows: Sequence[ResultRow]) -> None:
        self._sql.execute(matches.insert(), {**match._asdict(), "record": record})
        shared = {"code": match.code, "game": match.game, "ended_at": match.ended_at}
        self._sql.execute(results.insert(), [{**shared, **row._asdict()} for row in rows])

    def recent(self, person: int, start: int, size: int) -> list[tuple[MatchRow, ResultRow]]:
        """The newest first."""
        about_match = [matches.c[name] for name in MatchRow._fields]
        query = (
            select(*about_match, *(results.c[name] for name in ResultRow._fields))
            .join_from(results, matches)
            .where(results.c.person == person)
            .order_by(results.c.ended_at.desc(), results.c.code.desc())
        )
        rows, split = self._sql.execute(query.offset(start).limit(size)), len(about_match)
        return [(MatchRow(*row[:split]), ResultRow(*row[split:])) for row in rows]

    def in_chat(self, chat: int, since: float, limit: int) -> list[tuple[MatchRow, dict[int, str]]]:
        """Its matches that had a result, the newest first, each with its outcomes by seat."""
        settled = (results.c.code == matches.c.code) & (results.c.outcome != "void")
        query = (
            select(*(matches.c[name] for name in MatchRow._fields))
            .join_from(tables, matches, matches.c.code == tables.c.code)
            .where(tables.c.chat == chat, matches.c.ended_at >= since)
            .where(select(results).where(settled).exists())
            .order_by(matches.c.ended_at.desc())
        )
        found = [MatchRow(*row) for row in self._sql.execute(query.limit(limit))]
        outcomes: dict[str, dict[int, str]] = {match.code: {} for match in found}
        theirs = select(results).where(results.c.code.in_(outcomes), results.c.outcome != "void")
        for row in self._sql.execute(theirs):
            outcomes[row.code][row.seat] = row.outcome
        return [(match, outcomes[match.code]) for match in found]

    def ratings(self, person: int, game: str, limit: int) -> list[tuple[float, int]]:
        """When each of the latest rated matches ended and the rating after it, oldest first."""
        query = (
            select(results.c.ended_at, results.c.rating)
            .where(results.c.person == person, results.c.game == game)
            .where(results.c.rating.is_not(None))
            .order_by(results.c.ended_at.desc())
        )
        return [(row.ended_at, row.rating) for row in self._sql.execute(query.limit(limit))][::-1]

    def first_rated(self, person: int, game: str) -> str | None:
        """The code of the match that gave them their first rating."""
        query = (
            select(results.c.code)
            .where(results.c.person == person, results.c.game == game)
            .where(results.c.rating.is_not(None))
            .order_by(results.c.ended_at, results.c.code)
        )
        code: str | None = self._sql.scalar(query.limit(1))
        return code

    def shared(
        self, one: int, other: int, game: str
    ) -> list[tuple[MatchRow, ResultRow, ResultRow]]:
        """The matches that were rated for both, with each one's result."""
        theirs = results.alias()
        query = (
            select(*(matches.c[name] for name in MatchRow._fields))
            .add_columns(*(t.c[name] for t in (results, theirs) for name in ResultRow._fields))
            .join_from(
                results, theirs, (theirs.c.code == results.c.code) & (theirs.c.person == other)
            )
            .join(matches, matches.c.code == results.c.code)
            .where(results.c.person == one, results.c.game == game)
            .where(results.c.rating.is_not(None), theirs.c.rating.is_not(None))
        )
        first, second = len(MatchRow._fields), -len(ResultRow._fields)
        return [
            (MatchRow(*row[:first]), ResultRow(*row[first:second]), ResultRow(*row[second:]))
            for row in self._sql.execute(query)
        ]

    def record(self, code: str, person: int) -> tuple[str, str] | None:
        """A finished match's game and record, if this person sat at it."""
        query = select(matches.c.game, matches.c.record).join(results)
        row = self._sql.execute(
            query.where(results.c.code == code, results.c.person == person)
        ).first()
        return (row.game, row.record) if row else None

    def in_play(self, code: str) -> bool:
        return bool(self._sql.scalar(select(tables.c.is_open).where(tables.c.code == code)))
