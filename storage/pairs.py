"""The leaderboards of fixed pairs. A pair is rated as one player."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, case, func, select

from storage.boards import OVERALL, SETTLED_AFTER, SETTLED_LEAD, Leaderboard, merit_of, rows_of
from storage.schema.seasons import pairs
from storage.store import Store

Pair = tuple[int, int]  # the lower id first


class PairStanding(NamedTuple):
    first: int
    second: int
    mu: float
    sigma: float
    rating: int
    matches: int
    wins: int
    first_hidden: bool = False
    second_hidden: bool = False

    @property
    def people(self) -> Pair:
        return self.first, self.second

    @property
    def merit(self) -> int:
        return merit_of(self.rating, self.matches)


PairStandings = Mapping[tuple[Leaderboard, Pair], PairStanding]

_STANDING = [pairs.c[name] for name in PairStanding._fields]
_merit = pairs.c.rating + case((pairs.c.matches >= SETTLED_AFTER, SETTLED_LEAD), else_=0)
_BEST_FIRST = (_merit.desc(), pairs.c.first, pairs.c.second)
# Built once: it runs inside the one writer's transaction, for every match.
_WITH_KEYS = select(pairs).where(
    *(key.in_(bindparam(key.name, expanding=True)) for key in pairs.primary_key)
)


class PairStore(Store):
    def get(self, boards: Collection[Leaderboard], wanted: Collection[Pair]) -> PairStandings:
        parts = (*zip(*boards, strict=True), *zip(*wanted, strict=True))
        keys = {key.name: list(set(p)) for key, p in zip(pairs.primary_key, parts, strict=True)}
        found = _by_key(self._sql.execute(_WITH_KEYS, keys))
        return {key: standing for key, standing in found.items() if key[0] in boards}

    def put(self, standings: PairStandings) -> None:
        rows = [{**board._asdict(), **now._asdict()} for (board, _), now in standings.items()]
        self._upsert_all(pairs, rows)

    def start_over(self, scope: int, game: str, new: PairStandings) -> None:
        """Replaces the boards of every period of one scope and game."""
        self._sql.execute(pairs.delete().where(pairs.c.scope == scope, pairs.c.game == game))
        self.put(new)

    def size(self, board: Leaderboard) -> int:
        return self._count(_shown(board))

    def rank(self, board: Leaderboard, merit: int) -> int:
        return 1 + self._count(_shown(board), _merit > merit)

    def position(self, board: Leaderboard, own: PairStanding) -> int:
        first, second = pairs.c.first, pairs.c.second
        before = (first < own.first) | ((first == own.first) & (second < own.second))
        equals = self._count(_shown(board), _merit == own.merit, before)
        return self.rank(board, own.merit) - 1 + equals

    def page(self, board: Leaderboard, start: int, size: int) -> list[tuple[int, PairStanding]]:
        query = select(*_STANDING).where(_shown(board)).order_by(*_BEST_FIRST)
        found = list(map(PairStanding._make, self._sql.execute(query.offset(start).limit(size))))
        ranked: list[tuple[int, PairStanding]] = []
        for place, standing in enumerate(found, start + 1):
            if not ranked:
                place = self.rank(board, standing.merit)
            elif ranked[-1][1].merit == standing.merit:
                place = ranked[-1][0]
            ranked.append((place, standing))
        return ranked

    def shown_for(self, board: Leaderboard, person: int) -> PairStanding | None:
        """The best of a person's pairs."""
        query = select(*_STANDING).where(_shown(board), _of(person)).order_by(*_BEST_FIRST)
        row = self._sql.execute(query.limit(1)).first()
        return PairStanding._make(row) if row else None

    def set_hidden(self, person: int, hidden: bool) -> None:
        for member in ("first", "second"):
            theirs = pairs.update().where(pairs.c.scope == OVERALL, pairs.c[member] == person)
            self._sql.execute(theirs.values({f"{member}_hidden": hidden}))

    def remove(self, person: int) -> None:
        self._sql.execute(pairs.delete().where(_of(person)))

    def move_scope(self, source: int, target: int) -> None:
        """A pair that is on both keeps the rating that rests on more matches, and the sums."""
        found = self._where(pairs.c.scope.in_((source, target))).items()
        merged: dict[tuple[Leaderboard, Pair], PairStanding] = {}
        for (board, pair), now in sorted(found, key=lambda item: item[1].matches):
            key = (board._replace(scope=target), pair)
            if other := merged.get(key):
                now = now._replace(matches=now.matches + other.matches, wins=now.wins + other.wins)
            merged[key] = now
        self.put(merged)
        self._sql.execute(pairs.delete().where(pairs.c.scope == source))

    def _count(self, *conditions: ColumnElement[bool]) -> int:
        return self._sql.execute(select(func.count()).where(*conditions)).scalar_one()

    def _where(self, *conditions: ColumnElement[bool]) -> PairStandings:
        return _by_key(self._sql.execute(select(pairs).where(*conditions)))


def _by_key(rows: Iterable[Sequence[Any]]) -> PairStandings:
    return {(Leaderboard(*row[:3]), (row[3], row[4])): PairStanding(*row[3:]) for row in rows}


def _of(person: int) -> ColumnElement[bool]:
    return (pairs.c.first == person) | (pairs.c.second == person)


def _shown(board: Leaderboard) -> ColumnElement[bool]:
    return rows_of(pairs, board) & ~pairs.c.first_hidden & ~pairs.c.second_hidden
