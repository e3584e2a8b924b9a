"""What a person's matches add up to: tallies, partners and achievements."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import BindParameter, bindparam, select

from storage.schema.standings import achievements, careers, partnerships
from storage.store import Store

EVERY_GAME = ""

Tally = Counter[str]

# Built once: they run inside the one writer's transaction, for every match.
_PEOPLE: BindParameter[int] = bindparam("people", expanding=True)
_TALLIES = select(careers).where(careers.c.person.in_(_PEOPLE))
_PROGRESS = select(achievements).where(achievements.c.person.in_(_PEOPLE))


class Partnership(NamedTuple):
    person: int
    game: str
    partner: int
    played: int
    won: int


class Progress(NamedTuple):
    progress: int = 0
    earned_at: float | None = None


class CareerStore(Store):
    def tallies(self, people: Collection[int]) -> defaultdict[tuple[int, str], Tally]:
        """By person and game."""
        rows = self._sql.execute(_TALLIES, {"people": list(people)})
        return defaultdict(Tally, {(row.person, row.game): Tally(row.tally) for row in rows})

    def put_tallies(self, tallies: Mapping[tuple[int, str], Tally]) -> None:
        rows = [{"person": p, "game": game, "tally": +t} for (p, game), t in tallies.items()]
        self._upsert_all(careers, rows)

    def add_partnerships(self, gained: Sequence[Partnership]) -> None:
        self._upsert_all(partnerships, [row._asdict() for row in gained], adding=True)

    def best_partnership(self, person: int, game: str) -> Partnership | None:
        """The one with the most wins; of equals, the one that needed the fewest tries."""
        column = partnerships.c
        query = (
            select(partnerships)
            .where(column.person == person, column.game == game, column.won > 0)
            .order_by(column.won.desc(), column.played, column.partner)
        )
        row = self._sql.execute(query.limit(1)).first()
        return Partnership(*row) if row else None

    def progress(self, people: Collection[int]) -> defaultdict[tuple[int, str], Progress]:
        """By person and achievement."""
        rows = self._sql.execute(_PROGRESS, {"people": list(people)})
        return defaultdict(Progress, {(row.person, row.name): Progress(*row[2:]) for row in rows})

    def put_progress(self, made: Mapping[tuple[int, str], Progress]) -> None:
        rows = [{"person": p, "name": name, **now._asdict()} for (p, name), now in made.items()]
        self._upsert_all(achievements, rows)
