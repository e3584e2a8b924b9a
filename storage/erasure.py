"""Erases a person from every table that names them."""

from collections.abc import Callable, Collection

from sqlalchemy import bindparam, or_, select

from storage.people import PersonRow
from storage.schema.core import chats, messages, people, tables
from storage.schema.passes import passes
from storage.schema.rooms import tickets
from storage.schema.standings import (
    achievements,
    aliases,
    careers,
    free_exits,
    matches,
    partnerships,
    results,
)
from storage.schema.tournaments import titles, tournament_messages
from storage.standings import StandingStore
from storage.store import Store


class ErasureStore(Store):
    def erase(self, person: PersonRow, slots: Collection[str], scrub: Callable[[str], str]) -> None:
        """Leaves only their number, which other people's matches point at.

        `slots` may hold messages sent to them, and `scrub` takes them out of a table's state.
        """
        if person.user_id is None:
            return
        self._scrub_tables(person, person.user_id, scrub)
        to_them = messages.c.message.contains(f'"{person.user_id}"', autoescape=True)
        self._sql.execute(messages.delete().where(messages.c.slot.in_(slots), to_them))
        self._erase_results(person.id)
        StandingStore(self._transaction).remove(person.id)
        for table in (
            careers,
            partnerships,
            achievements,
            aliases,
            tickets,
            titles,
            free_exits,
            passes,
        ):
            self._sql.execute(table.delete().where(table.c.person == person.id))
        notes = tournament_messages
        self._sql.execute(notes.delete().where(notes.c.reader == person.id))
        blank = {"name": "", "username": "", "language": "", "reachable": False, "preferences": {}}
        self._sql.execute(
            people.update().where(people.c.id == person.id).values(user_id=None, **blank)
        )

    def _scrub_tables(self, person: PersonRow, user_id: str, scrub: Callable[[str], str]) -> None:
        # A private chat goes by its user's id, and so may the requests that were made in it.
        is_private = (chats.c.platform == person.platform) & (chats.c.chat_id == user_id)
        at_home = tables.c.chat.in_(select(chats.c.id).where(is_private))
        played = tables.c.code.in_(select(results.c.code).where(results.c.person == person.id))
        found = self._sql.execute(select(tables.c.code, tables.c.state).where(or_(at_home, played)))
        if states := [{"table": code, "scrubbed": scrub(state)} for code, state in found]:
            update = tables.update().where(tables.c.code == bindparam("table"))
            self._sql.execute(update.values(state=bindparam("scrubbed")), states)
        named = tables.c.origin.contains(user_id, autoescape=True)
        self._sql.execute(
            tables.update().where(at_home, named).values(origin="erased:" + tables.c.code)
        )
        self._sql.execute(tables.update().where(at_home).values(chat=None))
        self._sql.execute(chats.delete().where(is_private))

    def _erase_results(self, person: int) -> None:
        """A match goes too, unless it is in somebody else's history."""
        theirs = results.delete().where(results.c.person == person).returning(results.c.code)
        if codes := [{"table": code} for code in self._sql.scalars(theirs)]:
            shared = select(results).where(results.c.code == matches.c.code).exists()
            self._sql.execute(
                matches.delete().where(matches.c.code == bindparam("table"), ~shared), codes
            )
