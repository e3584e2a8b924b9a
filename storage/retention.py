"""Deletes what nobody can use any more."""

from collections.abc import Callable, Collection
from typing import Any

from sqlalchemy import Column, exists, or_, select

from storage.people import ChatRow
from storage.schema import metadata
from storage.schema.core import chats, messages, tables
from storage.schema.seasons import pairs, seasons
from storage.schema.standings import matches, rating_counts, standings
from storage.schema.tournaments import tournaments
from storage.store import Store

_LEFT_AT = chats.c.preferences["left_at"].as_float()
_IN_A_HISTORY = select(matches.c.code).where(matches.c.code == tables.c.code).exists()
_IN_USE = tables.c.is_open | tables.c.awake


class RetentionStore(Store):
    def tables_to_clear(self, closed_before: float) -> list[str]:
        has_messages = select(messages.c.code).where(messages.c.code == tables.c.code).exists()
        old = select(tables.c.code).where(~_IN_USE, tables.c.changed_at < closed_before)
        return list(self._sql.scalars(old.where(or_(has_messages, ~_IN_A_HISTORY))))

    def clear_tables(self, codes: Collection[str]) -> None:
        """One whose match is in somebody's history keeps its moves, and loses only its messages."""
        self._sql.execute(messages.delete().where(messages.c.code.in_(codes)))
        unused = select(tables.c.code).where(tables.c.code.in_(codes), ~_IN_USE, ~_IN_A_HISTORY)
        self._delete(tables.c.code, list(self._sql.scalars(unused)))

    def clear_tournaments(self, closed_before: float) -> None:
        old = select(tournaments.c.code).where(tournaments.c.rested_at < closed_before)
        self._delete(tournaments.c.code, list(self._sql.scalars(old)))

    def chats_left(self) -> list[ChatRow]:
        return [ChatRow(*row) for row in self._sql.execute(select(chats).where(_LEFT_AT > 0))]

    def delete_chat(self, chat: int, left_before: float, scrub: Callable[[str], str]) -> bool:
        """With its leaderboards, unless the bot is back in it or a table or tournament is in use.

        `scrub` takes the chat out of a table's state.
        """
        here = tables.c.chat == chat
        in_use = select(tables.c.code).where(here, _IN_USE).exists()
        running = (tournaments.c.chat == chat) & tournaments.c.rested_at.is_(None)
        due = _LEFT_AT.between(1, left_before) & ~in_use & ~exists().where(running)
        if self._sql.scalar(select(chats.c.id).where(chats.c.id == chat, due)) is None:
            return False
        states = select(tables.c.code, tables.c.state).where(here)
        for code, state in self._sql.execute(states).all():
            self._sql.execute(messages.delete().where(messages.c.code == code))
            homeless = {"chat": None, "origin": f"erased:{code}", "state": scrub(state)}
            self._sql.execute(tables.update().where(tables.c.code == code).values(homeless))
        for board in (standings, rating_counts, pairs):
            self._sql.execute(board.delete().where(board.c.scope == chat))
        self._sql.execute(seasons.delete().where(seasons.c.chat == chat))
        self._delete(chats.c.id, [chat])
        return True

    def _delete(self, key: Column[Any], values: list[Any]) -> None:
        """The rows with these keys, after the rows that point at them."""
        for table in reversed(metadata.sorted_tables):
            for reference in table.foreign_keys:
                if reference.column is key:
                    self._sql.execute(table.delete().where(reference.parent.in_(values)))
        self._sql.execute(key.table.delete().where(key.in_(values)))
