"""What surrounds the tables: the quick-match queue, voice channels, and requests handled."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from storage.schema.core import metadata

tickets = Table(
    "tickets",
    metadata,
    Column("person", Integer, ForeignKey("people.id"), primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    Column("players", Integer, nullable=False),
    Column("queued_at", Double, nullable=False),
    Column("message", Text),  # the private message that shows the wait
)

voice_channels = Table(
    "voice_channels",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("platform", Text, nullable=False),
    Column("chat_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("channel_id", Text),  # NULL until the platform has answered
)

receipts = Table(
    "receipts",
    metadata,
    Column("request", Text, primary_key=True),
    Column("handled_at", Double, nullable=False),
    Index("receipts_by_age", "handled_at"),
)
