"""Tournaments: their state, the messages that show them, and titles."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import select

from storage.schema.core import people, tables
from storage.schema.tournaments import titles, tournament_messages, tournaments
from storage.store import Store


class MessageRow(NamedTuple):
    slot: str
    reader: int | None
    message: str
    news: str


class Title(NamedTuple):
    code: str
    game: str
    sides: int
    won_at: float


class TournamentStore(Store):
    def is_taken(self, code: str) -> bool:
        """/join takes the codes of tables and of tournaments alike."""
        queries = (select(t.c.code).where(t.c.code == code) for t in (tables, tournaments))
        return any(self._sql.scalar(query) for query in queries)

    def add(self, code: str, realm: str, chat: int | None, state: str) -> None:
        row = {"code": code, "realm": realm, "chat": chat, "state": state}
        self._sql.execute(tournaments.insert(), row)

    def load(self, code: str) -> tuple[str, int | None] | None:
        """Its state, and its chat."""
        query = select(tournaments.c.state, tournaments.c.chat).where(tournaments.c.code == code)
        row = self._sql.execute(query).first()
        return (row.state, row.chat) if row else None

    def save(self, code: str, state: str) -> None:
        self._set(code, state=state)

    def rest(self, code: str, now: float) -> None:
        self._set(code, rested_at=now)
        self._sql.execute(tournament_messages.delete().where(tournament_messages.c.code == code))

    def awake(self, realm: str) -> list[str]:
        query = select(tournaments.c.code).where(tournaments.c.rested_at.is_(None))
        return list(self._sql.scalars(query.where(tournaments.c.realm == realm)))

    def messages(self, code: str) -> list[MessageRow]:
        columns = (tournament_messages.c[name] for name in MessageRow._fields)
        query = select(*columns).where(tournament_messages.c.code == code)
        return [MessageRow(*row) for row in self._sql.execute(query)]

    def remember_message(self, code: str, message: MessageRow) -> None:
        """Unless its reader was erased while it was on its way."""
        account = select(people.c.user_id).where(people.c.id == message.reader)
        if message.reader is None or self._sql.scalar(account):
            self._upsert(tournament_messages, {"code": code, **message._asdict()})

    def forget_message(self, code: str, slot: str) -> None:
        columns = tournament_messages.c
        self._sql.execute(
            tournament_messages.delete().where(columns.code == code, columns.slot == slot)
        )

    def add_title(self, winners: Collection[int], title: Title) -> None:
        self._upsert_all(titles, [{"person": person, **title._asdict()} for person in winners])

    def remove_title(self, code: str) -> None:
        self._sql.execute(titles.delete().where(titles.c.code == code))

    def titles(self, person: int) -> list[Title]:
        """The newest first."""
        query = select(*(titles.c[name] for name in Title._fields)).where(titles.c.person == person)
        return [Title(*row) for row in self._sql.execute(query.order_by(titles.c.won_at.desc()))]

    def _set(self, code: str, **columns: object) -> None:
        self._sql.execute(tournaments.update().where(tournaments.c.code == code).values(**columns))
