"""Tournaments, the messages that show them, and the titles that they gave."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from storage.schema.core import metadata

tournaments = Table(
    "tournaments",
    metadata,
    Column("code", Text, primary_key=True),
    Column("realm", Text, nullable=False),
    Column("chat", Integer, ForeignKey("chats.id")),  # NULL in a private chat
    Column("rested_at", Double),  # NULL until its end has been shown
    Column("state", Text, nullable=False),
    Index("tournaments_by_rest", "rested_at"),
)

tournament_messages = Table(
    "tournament_messages",
    metadata,
    Column("code", Text, ForeignKey("tournaments.code"), primary_key=True),
    Column("slot", Text, primary_key=True),
    Column("reader", Integer, ForeignKey("people.id")),  # NULL in a shared chat
    Column("message", Text, nullable=False),
    Column("news", Text, nullable=False),  # what it was posted to tell
)

titles = Table(
    "titles",
    metadata,
    Column("person", Integer, ForeignKey("people.id"), primary_key=True),
    Column("code", Text, primary_key=True),  # a title outlives its tournament
    Column("game", Text, nullable=False),
    Column("sides", Integer, nullable=False),
    Column("won_at", Double, nullable=False),
)
