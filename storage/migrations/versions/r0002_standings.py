"""Finished matches, standings, statistics and achievements."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _matches()
    _boards()
    _careers()
    op.create_table(
        "aliases", sa.Column("alias", sa.Text(), primary_key=True), _person_key("person")
    )
    op.create_index("aliases_by_person", "aliases", ["person"])
    op.create_index("messages_by_slot", "messages", ["slot"])


def _matches() -> None:
    op.create_table(
        "matches",
        sa.Column("code", sa.Text(), primary_key=True),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.Column("level", sa.Text(), nullable=False),
        sa.Column("lineup", sa.JSON(), nullable=False),
        sa.Column("score", sa.JSON(), nullable=False),
        sa.Column("record", sa.Text(), nullable=False),
    )
    op.create_table(
        "results",
        sa.Column("code", sa.Text(), sa.ForeignKey("matches.code"), primary_key=True),
        _person_key("person"),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("gave_up", sa.Boolean(), nullable=False),
        sa.Column("rating", sa.Integer()),
        sa.Column("change", sa.Integer(), nullable=False),
    )
    op.create_index("results_by_time", "results", ["person", "ended_at", "code"])
    op.create_index("results_by_game", "results", ["person", "game", "ended_at", "rating"])


def _boards() -> None:
    op.create_table(
        "standings",
        sa.Column("scope", sa.Integer(), primary_key=True),
        sa.Column("game", sa.Text(), primary_key=True),
        sa.Column("month", sa.Integer(), primary_key=True),
        _person_key("person"),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("rating", sa.Integer(), nullable=False),
        sa.Column("matches", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("hidden", sa.Boolean(), nullable=False),
    )
    op.create_index(
        "standings_by_rating", "standings", ["scope", "game", "month", "hidden", "rating", "person"]
    )
    op.create_index("standings_by_person", "standings", ["person", "scope"])
    op.create_table(
        "rating_counts",
        sa.Column("scope", sa.Integer(), primary_key=True),
        sa.Column("game", sa.Text(), primary_key=True),
        sa.Column("month", sa.Integer(), primary_key=True),
        sa.Column("rating", sa.Integer(), primary_key=True),
        sa.Column("people", sa.Integer(), nullable=False),
        sqlite_with_rowid=False,
    )


def _careers() -> None:
    op.create_table(
        "careers",
        _person_key("person"),
        sa.Column("game", sa.Text(), primary_key=True),
        sa.Column("tally", sa.JSON(), nullable=False),
    )
    op.create_table(
        "partnerships",
        _person_key("person"),
        sa.Column("game", sa.Text(), primary_key=True),
        _person_key("partner"),
        sa.Column("played", sa.Integer(), nullable=False),
        sa.Column("won", sa.Integer(), nullable=False),
    )
    op.create_index("partnerships_by_wins", "partnerships", ["person", "game", "won"])
    op.create_table(
        "achievements",
        _person_key("person"),
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("progress", sa.Integer(), nullable=False),
        sa.Column("earned_at", sa.Double()),
    )


def _person_key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer(), sa.ForeignKey("people.id"), primary_key=True)
