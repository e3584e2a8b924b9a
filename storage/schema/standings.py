"""Finished matches, and all that is kept up to date from them so that no page has to add it up."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from storage.schema.core import messages, metadata

matches = Table(
    "matches",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("ended_at", Double, nullable=False),
    Column("level", Text, nullable=False),  # of its computers
    Column("lineup", JSON, nullable=False),  # the person in each seat; null for a computer
    Column("score", JSON, nullable=False),  # by side
    Column("record", Text, nullable=False),
)

# One row for everyone who sat at a match, whether or not it counted for them.
results = Table(
    "results",
    metadata,
    Column("code", Text, ForeignKey("matches.code"), primary_key=True),
    Column("person", Integer, ForeignKey("people.id"), primary_key=True),
    Column("game", Text, nullable=False),
    Column("ended_at", Double, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("outcome", Text, nullable=False),  # win, draw, loss, or void when it was cut short
    Column("gave_up", Boolean, nullable=False),
    Column("rating", Integer),  # the overall one afterwards; NULL when the match did not count
    Column("change", Integer, nullable=False),
    Index("results_by_time", "person", "ended_at", "code"),
    Index("results_by_game", "person", "game", "ended_at", "rating"),
)

# A board is a scope, a game and a month. Each rates its own matches.
standings = Table(
    "standings",
    metadata,
    Column("scope", Integer, primary_key=True),  # a chat's id, or 0 for overall
    Column("game", Text, primary_key=True),
    Column("month", Integer, primary_key=True),  # 202612, a closed season, or 0 for all time
    Column("person", Integer, ForeignKey("people.id"), primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("matches", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("merit", Integer, nullable=False, server_default="0"),  # see `storage.boards.merit_of`
    Index("standings_by_merit", "scope", "game", "month", "hidden", "merit", "person"),
    Index("standings_by_person", "person", "scope"),
)

# How many people each board shows at each merit: a place is a sum of these few rows.
rating_counts = Table(
    "rating_counts",
    metadata,
    Column("scope", Integer, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("month", Integer, primary_key=True),
    Column("merit", Integer, primary_key=True),
    Column("people", Integer, nullable=False),
    sqlite_with_rowid=False,  # read as one run of the key
)

careers = Table(
    "careers",
    metadata,
    Column("person", Integer, ForeignKey("people.id"), primary_key=True),
    Column("game", Text, primary_key=True),  # empty for all games together
    Column("tally", JSON, nullable=False),  # counts by name
)

partnerships = Table(
    "partnerships",
    metadata,
    Column("person", Integer, ForeignKey("people.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("partner", Integer, ForeignKey("people.id"), primary_key=True),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Index("partnerships_by_wins", "person", "game", "won"),
)

achievements = Table(
    "achievements",
    metadata,
    Column("person", Integer, ForeignKey("people.id"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("progress", Integer, nullable=False),
    Column("earned_at", Double),  # NULL until then
)

free_exits = Table(
    "free_exits",
    metadata,
    Column("person", Integer, ForeignKey("people.id"), primary_key=True, autoincrement=False),
    Column("code", Text, nullable=False),
    Column("taken_at", Double, nullable=False),
)

# Work that a migration leaves for the bot's next start, since it needs the rating model.
chores = Table("chores", metadata, Column("name", Text, primary_key=True))

# What may be typed to name a person.
aliases = Table(
    "aliases",
    metadata,
    Column("alias", Text, primary_key=True),
    Column("person", Integer, ForeignKey("people.id"), primary_key=True),
    Index("aliases_by_person", "person"),
)

# Erasing a person has to find the hand messages that were sent to them.
Index("messages_by_slot", messages.c.slot)
