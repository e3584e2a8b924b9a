"""The leaderboards of fixed pairs, and closed seasons."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "pairs",
        sa.Column("scope", sa.Integer(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("month", sa.Integer(), nullable=False),
        sa.Column("first", sa.Integer(), nullable=False),
        sa.Column("second", sa.Integer(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("rating", sa.Integer(), nullable=False),
        sa.Column("matches", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("first_hidden", sa.Boolean(), nullable=False),
        sa.Column("second_hidden", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["first"], ["people.id"]),
        sa.ForeignKeyConstraint(["second"], ["people.id"]),
        sa.PrimaryKeyConstraint("scope", "game", "month", "first", "second"),
    )
    op.create_index("pairs_by_rating", "pairs", ["scope", "game", "month", "rating"])
    op.create_index("pairs_by_first", "pairs", ["first"])
    op.create_index("pairs_by_second", "pairs", ["second"])
    op.create_table(
        "seasons",
        sa.Column("chat", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("closed_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("chat", "number"),
    )
