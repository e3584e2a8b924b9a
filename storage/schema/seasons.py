"""The leaderboards of fixed pairs, and the seasons that chats have closed."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from storage.schema.core import metadata

# Its boards are named like those of `standings`.
pairs = Table(
    "pairs",
    metadata,
    Column("scope", Integer, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("month", Integer, primary_key=True),
    Column("first", Integer, ForeignKey("people.id"), primary_key=True),  # the lower id
    Column("second", Integer, ForeignKey("people.id"), primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("matches", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("first_hidden", Boolean, nullable=False),
    Column("second_hidden", Boolean, nullable=False),
    Index("pairs_by_rating", "scope", "game", "month", "rating"),
    Index("pairs_by_first", "first"),
    Index("pairs_by_second", "second"),
)

# A closed season's tables are the chat's boards whose `month` is its number.
seasons = Table(
    "seasons",
    metadata,
    Column("chat", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("closed_at", Double, nullable=False),
)
