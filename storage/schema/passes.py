"""What lets a browser be a person on the live table."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from storage.schema.core import metadata

passes = Table(
    "passes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("person", Integer, ForeignKey("people.id"), nullable=False),
    Column("used_at", Double, nullable=False),
    Index("passes_by_person", "person"),
)
