"""Tournaments, the messages that show them, and titles."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("realm", sa.Text(), nullable=False),
        sa.Column("chat", sa.Integer(), nullable=True),
        sa.Column("rested_at", sa.Double(), nullable=True),
        sa.Column("state", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["chat"], ["chats.id"]),
        sa.PrimaryKeyConstraint("code"),
    )
    op.create_index("tournaments_by_rest", "tournaments", ["rested_at"])
    op.create_table(
        "tournament_messages",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("slot", sa.Text(), nullable=False),
        sa.Column("reader", sa.Integer(), nullable=True),
        sa.Column("message", sa.Text(), nullable=False),
        sa.Column("news", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["code"], ["tournaments.code"]),
        sa.ForeignKeyConstraint(["reader"], ["people.id"]),
        sa.PrimaryKeyConstraint("code", "slot"),
    )
    op.create_table(
        "titles",
        sa.Column("person", sa.Integer(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("sides", sa.Integer(), nullable=False),
        sa.Column("won_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"]),
        sa.PrimaryKeyConstraint("person", "code"),
    )
