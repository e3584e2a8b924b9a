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
        for table in (standings, rating_counts, pairs):
            running = table.update().where(table.c.scope == chat, table.c.month == ALL_TIME)
            self._sql.execute(running.values(month=number))
