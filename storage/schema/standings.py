"""Finished matches and the standings that they add up to."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from storage.schema.core import metadata

matches = Table(
    "matches",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("ended_at", Double, nullable=False),
    Column("record", Text, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("code", Text, ForeignKey("matches.code"), primary_key=True),
    Column("person", Integer, ForeignKey("people.id"), primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("rating", Double, nullable=False),
)

standings = Table(
    "standings",
    metadata,
    Column("scope", Integer, primary_key=True),  # a chat's id, or 0 for overall
    Column("game", Text, primary_key=True),
    Column("person", Integer, ForeignKey("people.id"), primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rating", Double, nullable=False),
    Column("matches", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Index("standings_by_rating", "scope", "game", "rating"),
)
