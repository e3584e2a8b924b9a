"""The last table that each person gave up for nothing, on seeing its first cards."""

from sqlalchemy import select

from storage.schema.standings import free_exits
from storage.store import Store


class FreeExitStore(Store):
    def is_left(self, person: int, code: str, since: float) -> bool:
        """One that was taken for this very table is still good: its ending was not stored."""
        taken = select(free_exits).where(
            free_exits.c.person == person, free_exits.c.code != code, free_exits.c.taken_at > since
        )
        return not self._sql.scalar(select(taken.exists()))

    def take(self, person: int, code: str, now: float, *, since: float) -> bool:
        if left := self.is_left(person, code, since):
            self._upsert(free_exits, {"person": person, "code": code, "taken_at": now})
        return left
