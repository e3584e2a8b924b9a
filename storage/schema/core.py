"""People, chats and tables."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

people = Table(
    "people",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("user_id", Text),  # NULL once erased
    Column("name", Text, nullable=False),
    Column("username", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("reachable", Boolean, nullable=False),
    Column("preferences", JSON, nullable=False),
    UniqueConstraint("platform", "user_id", name="one_person_an_account"),
    sqlite_autoincrement=True,  # an erased person's id must never pass to somebody else
)

chats = Table(
    "chats",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("chat_id", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("preferences", JSON, nullable=False),
    UniqueConstraint("platform", "chat_id", name="one_row_a_chat"),
    sqlite_autoincrement=True,
)

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("origin", Text, nullable=False),  # the request that opened it, which may be repeated
    Column("realm", Text, nullable=False),  # which kind of process runs it
    Column("chat", Integer, ForeignKey("chats.id")),
    Column("is_open", Boolean, nullable=False),
    Column("awake", Boolean, nullable=False),  # has timers or screens to pick up at start-up
    Column("changed_at", Double, nullable=False),
    Column("expires_at", Double),  # set while it rests, or has a deadline
    Column("state", Text, nullable=False),
    UniqueConstraint("origin", name="one_table_a_request"),
    Index("tables_awake", "awake"),
    Index("tables_by_expiry", "expires_at"),
    Index("tables_by_chat", "chat", "is_open"),
)

# Who sits, or waits to sit, at each open table.
seats = Table(
    "seats",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("person", Integer, ForeignKey("people.id"), primary_key=True),
    Index("seats_by_person", "person"),
)

moves = Table(
    "moves",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("step", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer),  # NULL for a deal
    Column("action", Text, nullable=False),  # the deal as JSON, or an action
    Column("person", Integer),  # NULL when a computer moved
)

messages = Table(
    "messages",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("slot", Text, primary_key=True),
    Column("message", Text, nullable=False),
)

heartbeats = Table(
    "heartbeats",
    metadata,
    Column("realm", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
)
