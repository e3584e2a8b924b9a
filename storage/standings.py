"""Leaderboards: each person's standing on each board, and the counts that give places."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, func, select

from storage.boards import ALL_TIME, OVERALL, Leaderboard, merit_of, rows_of
from storage.pairs import PairStore
from storage.schema.standings import rating_counts, standings
from storage.store import Store

__all__ = ["ALL_TIME", "OVERALL", "Leaderboard", "Standing", "StandingStore", "Standings"]


class Standing(NamedTuple):
    person: int
    mu: float
    sigma: float
    rating: int
    matches: int
    wins: int
    hidden: bool = False

    @property
    def people(self) -> tuple[int]:
        return (self.person,)

    @property
    def merit(self) -> int:
        return merit_of(self.rating, self.matches)


Standings = dict[tuple[Leaderboard, int], Standing]  # by board and person

# Built once: it runs inside the one writer's transaction, for every match.
_WITH_KEYS = select(standings).where(
    *(key.in_(bindparam(key.name, expanding=True)) for key in standings.primary_key)
)


class StandingStore(Store):
    def get(self, boards: Collection[Leaderboard], people: Collection[int]) -> Standings:
        scopes, games, months = (list(set(part)) for part in zip(*boards, strict=True))
        wanted = {"scope": scopes, "game": games, "month": months, "person": list(people)}
        found = _by_key(self._sql.execute(_WITH_KEYS, wanted))
        return {key: standing for key, standing in found.items() if key[0] in boards}

    def replace(self, old: Standings, new: Standings) -> None:
        """Swaps standings as they were read for new ones, and keeps the counts true."""
        if dropped := old.keys() - new.keys():
            keys = [{**board._asdict(), "person": person} for board, person in dropped]
            named = (column == bindparam(column.name) for column in standings.primary_key)
            self._sql.execute(standings.delete().where(*named), keys)
        rows = [
            {**board._asdict(), **now._asdict(), "merit": now.merit}
            for (board, _), now in new.items()
        ]
        self._upsert_all(standings, rows)
        moved = _counted(new)
        moved.subtract(_counted(old))
        changes = [
            {**board._asdict(), "merit": merit, "people": people}
            for (board, merit), people in moved.items()
            if people
        ]
        self._upsert_all(rating_counts, changes, adding=True)

    def start_over(self, scope: int, game: str, new: Standings) -> None:
        """Replaces the boards of every period of one scope and game."""
        self.replace(self._where(standings.c.scope == scope, standings.c.game == game), new)

    def set_hidden(self, person: int, hidden: bool) -> None:
        """Takes a person off the overall boards, or puts them back."""
        theirs = (standings.c.person == person) & (standings.c.scope == OVERALL)
        old = self._where(theirs, standings.c.hidden != hidden)
        self.replace(old, {key: was._replace(hidden=hidden) for key, was in old.items()})
        PairStore(self._transaction).set_hidden(person, hidden)

    def remove(self, person: int) -> None:
        self.replace(self._where(standings.c.person == person), {})
        PairStore(self._transaction).remove(person)

    def move_scope(self, source: int, target: int) -> None:
        """Moves one chat's standings to another, as when a group becomes a supergroup.

        Somebody who is on both keeps the rating that rests on more matches, and the sums.
        """
        if source == target:
            return
        old = self._where(standings.c.scope.in_((source, target)))
        new: Standings = {}
        for (board, person), standing in sorted(old.items(), key=lambda item: item[1].matches):
            key = (board._replace(scope=target), person)
            if other := new.get(key):
                standing = standing._replace(
                    matches=standing.matches + other.matches, wins=standing.wins + other.wins
                )
            new[key] = standing
        self.replace(old, new)
        self._sql.execute(rating_counts.delete().where(rating_counts.c.scope == source))
        PairStore(self._transaction).move_scope(source, target)

    def has_played(self, person: int, scope: int) -> bool:
        theirs = select(standings).where(standings.c.person == person, standings.c.scope == scope)
        return bool(self._sql.scalar(select(theirs.exists())))

    def shown_for(self, board: Leaderboard, person: int) -> Standing | None:
        own = self.get([board], [person]).get((board, person))
        return None if own and own.hidden else own

    def size(self, board: Leaderboard) -> int:
        """How many people a board shows."""
        return self._sum(rows_of(rating_counts, board))

    def rank(self, board: Leaderboard, merit: int) -> int:
        """Equal ratings share a place."""
        return 1 + self._sum(rows_of(rating_counts, board), rating_counts.c.merit > merit)

    def position(self, board: Leaderboard, standing: Standing) -> int:
        """How many rows of the board come before this one."""
        equals = select(func.count()).where(
            _shown(board),
            standings.c.merit == standing.merit,
            standings.c.person > standing.person,
        )
        return self.rank(board, standing.merit) - 1 + self._sql.execute(equals).scalar_one()

    def page(self, board: Leaderboard, start: int, size: int) -> list[tuple[int, Standing]]:
        """Rows from position `start`, with their ranks. It never walks the rows above them."""
        counts = select(rating_counts.c.merit, rating_counts.c.people).where(
            rows_of(rating_counts, board), rating_counts.c.people > 0
        )
        ranks: dict[int, int] = {}
        above = 0
        # Every count is at least one, so the page ends within this many.
        ordered = counts.order_by(rating_counts.c.merit.desc()).limit(start + size)
        for merit, people in self._sql.execute(ordered).all():
            if above + people > start and above < start + size:
                ranks[merit] = above + 1
            above += people
        if not ranks:
            return []
        query = (
            select(*(standings.c[name] for name in Standing._fields))
            .where(_shown(board), standings.c.merit.between(min(ranks), max(ranks)))
            .order_by(standings.c.merit.desc(), standings.c.person.desc())
            .offset(start + 1 - ranks[max(ranks)])
            .limit(size)
        )
        found = map(Standing._make, self._sql.execute(query))
        # A match may end between the two reads, and bring a merit that the first did not see.
        return [(ranks.get(s.merit) or self.rank(board, s.merit), s) for s in list(found)]

    def _sum(self, *conditions: ColumnElement[bool]) -> int:
        return self._sql.scalar(select(func.sum(rating_counts.c.people)).where(*conditions)) or 0

    def _where(self, *conditions: ColumnElement[bool]) -> Standings:
        return _by_key(self._sql.execute(select(standings).where(*conditions)))


def _by_key(rows: Iterable[Sequence[Any]]) -> Standings:
    return {(Leaderboard(*row[:3]), row[3]): Standing(*row[3:-1]) for row in rows}


def _shown(board: Leaderboard) -> ColumnElement[bool]:
    return rows_of(standings, board) & (standings.c.hidden == False)  # noqa: E712


def _counted(found: Mapping[tuple[Leaderboard, int], Standing]) -> Counter[tuple[Leaderboard, int]]:
    return Counter((board, s.merit) for (board, _), s in found.items() if not s.hidden)
