"""Results and standings."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select

from storage.schema.standings import matches, results, standings
from storage.store import Store

OVERALL = 0


class Standing(NamedTuple):
    person: int
    mu: float
    sigma: float
    rating: float
    matches: int
    wins: int


_STANDING = select(*(standings.c[name] for name in Standing._fields))


class StandingStore(Store):
    def add_match(self, code: str, game: str, ended_at: float, record: str) -> None:
        row = {"code": code, "game": game, "ended_at": ended_at, "record": record}
        self._sql.execute(matches.insert(), row)

    def add_result(self, code: str, person: int, seat: int, outcome: str, rating: float) -> None:
        row = {"code": code, "person": person, "seat": seat, "outcome": outcome, "rating": rating}
        self._sql.execute(results.insert(), row)

    def get(self, scope: int, game: str, person: int) -> Standing | None:
        query = _STANDING.where(_board(scope, game), standings.c.person == person)
        row = self._sql.execute(query).first()
        return Standing(*row) if row else None

    def put(self, scope: int, game: str, standing: Standing) -> None:
        self._upsert(standings, {"scope": scope, "game": game, **standing._asdict()})

    def top(self, scope: int, game: str, limit: int) -> list[Standing]:
        query = _STANDING.where(_board(scope, game)).order_by(standings.c.rating.desc())
        return [Standing(*row) for row in self._sql.execute(query.limit(limit))]

    def rank(self, scope: int, game: str, rating: float) -> int:
        above = select(func.count()).where(_board(scope, game), standings.c.rating > rating)
        return 1 + self._sql.execute(above).scalar_one()


def _board(scope: int, game: str) -> ColumnElement[bool]:
    return (standings.c.scope == scope) & (standings.c.game == game)
