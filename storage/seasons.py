"""A chat's closed seasons."""

from sqlalchemy import select

from storage.boards import ALL_TIME
from storage.schema.seasons import pairs, seasons
from storage.schema.standings import rating_counts, standings
from storage.store import Store


class SeasonStore(Store):
    def closed(self, chat: int) -> list[float]:
        """When each was closed, from the first."""
        query = select(seasons.c.closed_at).where(seasons.c.chat == chat)
        return list(self._sql.scalars(query.order_by(seasons.c.number)))

    def has_results(self, chat: int) -> bool:
        """Whether the season under way has anyone on its boards."""
        rows = select(standings).where(standings.c.scope == chat, standings.c.month == ALL_TIME)
        return bool(self._sql.scalar(select(rows.exists())))

    def close(self, chat: int, number: int, at: float) -> None:
        """Keeps the chat's running boards under the season's number, so they start afresh."""
        self._sql.execute(seasons.insert().values(chat=chat, number=number, closed_at=at))
        self._renumber_boards(chat, ALL_TIME, number)

    def merge(self, source: int, target: int) -> None:
        """Numbers two chats' seasons as one run, so that their boards can share a scope."""
        theirs = seasons.c.chat.in_((source, target))
        in_order = select(seasons).where(theirs).order_by(seasons.c.closed_at, seasons.c.number)
        closed = list(enumerate(self._sql.execute(in_order).all(), 1))
        self._sql.execute(seasons.delete().where(theirs))
        # By way of negative numbers, since a season's new number may still be another's.
        for number, season in closed:
            self._renumber_boards(season.chat, season.number, -number)
        for number, season in closed:
            self._renumber_boards(season.chat, -number, number)
            kept = {"chat": target, "number": number, "closed_at": season.closed_at}
            self._sql.execute(seasons.insert().values(kept))

    def _renumber_boards(self, chat: int, old: int, new: int) -> None:
        for table in (standings, rating_counts, pairs):
            boards = table.update().where(table.c.scope == chat, table.c.month == old)
            self._sql.execute(boards.values(month=new))
