"""Passes to the live table, by their digests."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from storage.schema.core import people, seats, tables
from storage.schema.passes import passes
from storage.store import Store

_THEIRS = passes.c.person == bindparam("person")
_NEWEST = select(passes.c.digest).where(_THEIRS).order_by(passes.c.used_at.desc())
_DROP_OLDER = passes.delete().where(
    _THEIRS, passes.c.digest.not_in(_NEWEST.limit(bindparam("kept")))
)


class PassRow(NamedTuple):
    person: int
    used_at: float


class PassStore(Store):
    def add(self, digest: str, person: int, now: float, kept: int) -> None:
        """A person keeps only so many, the most lately used."""
        self._sql.execute(_DROP_OLDER, {"person": person, "kept": kept - 1})
        self._sql.execute(passes.insert(), {"digest": digest, "person": person, "used_at": now})

    def find(self, digest: str) -> PassRow | None:
        query = select(passes.c.person, passes.c.used_at).where(passes.c.digest == digest)
        row = self._sql.execute(query).first()
        return PassRow(*row) if row else None

    def of_people_in_play(self, used_since: float) -> dict[str, PassRow]:
        """By digest."""
        in_play = select(seats.c.person).join(tables).where(tables.c.awake == True)  # noqa: E712
        query = select(passes).where(passes.c.used_at > used_since, passes.c.person.in_(in_play))
        return {row.digest: PassRow(row.person, row.used_at) for row in self._sql.execute(query)}

    def note_use(self, digest: str, now: float) -> None:
        self._sql.execute(passes.update().where(passes.c.digest == digest).values(used_at=now))

    def clear(self, unused_since: float) -> None:
        self._sql.execute(passes.delete().where(passes.c.used_at < unused_since))

    def people_without_one(self, platform: str) -> list[int]:
        has_one = select(passes).where(passes.c.person == people.c.id).exists()
        known = (people.c.platform == platform) & people.c.user_id.is_not(None)
        return list(self._sql.scalars(select(people.c.id).where(known, ~has_one)))
