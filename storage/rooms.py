"""The quick-match queue, voice channels, and requests handled."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import select

from storage.schema.rooms import receipts, tickets, voice_channels
from storage.store import Store


class TicketRow(NamedTuple):
    person: int
    game: str
    players: int
    queued_at: float
    message: str | None = None


class VoiceRow(NamedTuple):
    code: str
    platform: str
    chat_id: str
    name: str
    channel_id: str | None = None


class TicketStore(Store):
    def all(self) -> list[TicketRow]:
        """The longest wait first."""
        query = select(tickets).order_by(tickets.c.queued_at)
        return [TicketRow(*row) for row in self._sql.execute(query)]

    def put(self, ticket: TicketRow) -> None:
        self._upsert(tickets, ticket._asdict())

    def remember_message(self, person: int, message: str | None) -> None:
        self._sql.execute(
            tickets.update().where(tickets.c.person == person).values(message=message)
        )

    def remove(self, people: Collection[int]) -> None:
        self._sql.execute(tickets.delete().where(tickets.c.person.in_(people)))


class VoiceStore(Store):
    def all(self) -> list[VoiceRow]:
        return [VoiceRow(*row) for row in self._sql.execute(select(voice_channels))]

    def put(self, channel: VoiceRow) -> None:
        self._upsert(voice_channels, channel._asdict())

    def hand_over(self, code: str, to: str) -> None:
        self._sql.execute(
            voice_channels.update().where(voice_channels.c.code == code).values(code=to)
        )

    def remove(self, code: str) -> None:
        self._sql.execute(voice_channels.delete().where(voice_channels.c.code == code))


class ReceiptStore(Store):
    def add(self, request: str, now: float) -> None:
        self._upsert(receipts, {"request": request, "handled_at": now})

    def newest(self, limit: int) -> list[str]:
        """In the order that they were handled."""
        query = select(receipts.c.request).order_by(receipts.c.handled_at.desc()).limit(limit)
        return list(self._sql.scalars(query))[::-1]

    def prune(self, keep: int) -> None:
        ages = select(receipts.c.handled_at).order_by(receipts.c.handled_at.desc())
        oldest_kept = ages.offset(keep - 1).limit(1).scalar_subquery()
        self._sql.execute(receipts.delete().where(receipts.c.handled_at < oldest_kept))
