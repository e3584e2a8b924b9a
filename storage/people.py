"""People and chats, under ids of our own."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import bindparam, select

from storage.schema.core import chats, people
from storage.schema.standings import aliases, standings
from storage.store import Store

# Everybody who opens a page runs these, and building one costs more than running it.
_PERSON = select(people).where(
    people.c.platform == bindparam("platform"), people.c.user_id == bindparam("id")
)
_PEOPLE = select(people).where(people.c.id.in_(bindparam("ids", expanding=True)))
_CHAT = select(chats).where(
    chats.c.platform == bindparam("platform"), chats.c.chat_id == bindparam("id")
)
_CHATS = select(chats).where(chats.c.id.in_(bindparam("ids", expanding=True)))
_ADD_CHAT = chats.insert().returning(chats)


class PersonRow(NamedTuple):
    id: int
    platform: str
    user_id: str | None
    name: str
    username: str
    language: str
    reachable: bool
    preferences: dict[str, Any]


class ChatRow(NamedTuple):
    id: int
    platform: str
    chat_id: str
    language: str
    preferences: dict[str, Any]


class PersonStore(Store):
    def find(self, platform: str, user_id: str) -> PersonRow | None:
        row = self._sql.execute(_PERSON, {"platform": platform, "id": user_id}).first()
        return PersonRow(*row) if row else None

    def get(self, ids: Collection[int]) -> list[PersonRow]:
        return [PersonRow(*row) for row in self._sql.execute(_PEOPLE, {"ids": list(ids)})]

    def find_or_add(
        self, platform: str, user_id: str, name: str, username: str, language: str
    ) -> PersonRow:
        if known := self.find(platform, user_id):
            return known
        account = {"platform": platform, "user_id": user_id, "name": name, "username": username}
        insert = people.insert().values(
            **account, language=language, reachable=False, preferences={}
        )
        return PersonRow._make(self._sql.execute(insert.returning(people)).one())

    def update(self, person: int, **columns: object) -> PersonRow | None:
        """None if they have been erased: a request that was under way must not name them again."""
        known = people.update().where(people.c.id == person, people.c.user_id.is_not(None))
        row = self._sql.execute(known.values(**columns).returning(people)).first()
        return PersonRow._make(row) if row else None

    def set_aliases(self, person: int, names: Collection[str]) -> None:
        self._sql.execute(aliases.delete().where(aliases.c.person == person))
        if names:
            self._sql.execute(aliases.insert(), [{"alias": n, "person": person} for n in names])

    def called(self, alias: str, scope: int, limit: int) -> list[int]:
        """People by that alias whom one of this scope's leaderboards shows."""
        listed = select(standings).where(
            standings.c.person == aliases.c.person, standings.c.scope == scope, ~standings.c.hidden
        )
        query = select(aliases.c.person).where(aliases.c.alias == alias, listed.exists())
        return list(self._sql.scalars(query.order_by(aliases.c.person).limit(limit)))


class ChatStore(Store):
    def find(self, platform: str, chat_id: str) -> ChatRow | None:
        row = self._sql.execute(_CHAT, {"platform": platform, "id": chat_id}).first()
        return ChatRow(*row) if row else None

    def get(self, chat: int) -> ChatRow:
        return ChatRow(*self._sql.execute(select(chats).where(chats.c.id == chat)).one())

    def get_if_kept(self, chat: int) -> ChatRow | None:
        return next(iter(self.those_kept([chat])), None)

    def those_kept(self, ids: Collection[int]) -> list[ChatRow]:
        return [ChatRow(*row) for row in self._sql.execute(_CHATS, {"ids": list(ids)})]

    def find_or_add(self, platform: str, chat_id: str, language: str) -> ChatRow:
        if known := self.find(platform, chat_id):
            return known
        row = {"platform": platform, "chat_id": chat_id, "language": language, "preferences": {}}
        return ChatRow._make(self._sql.execute(_ADD_CHAT, row).one())

    def update(self, chat: int, **columns: object) -> None:
        self._sql.execute(chats.update().where(chats.c.id == chat).values(**columns))
