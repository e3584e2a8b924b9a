"""Provisional ratings rank last; free exits; and older matches are to fill newer boards."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.drop_index("standings_by_rating", "standings")
    op.add_column("standings", sa.Column("merit", sa.Integer(), nullable=False, server_default="0"))
    op.execute(
        "UPDATE standings SET merit = rating + CASE WHEN matches >= 10 THEN 1000000 ELSE 0 END"
    )
    op.create_index(
        "standings_by_merit", "standings", ["scope", "game", "month", "hidden", "merit", "person"]
    )
    op.drop_table("rating_counts")
    op.create_table(
        "rating_counts",
        sa.Column("scope", sa.Integer(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("month", sa.Integer(), nullable=False),
        sa.Column("merit", sa.Integer(), nullable=False),
        sa.Column("people", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("scope", "game", "month", "merit"),
        sqlite_with_rowid=False,
    )
    op.execute(
        "INSERT INTO rating_counts SELECT scope, game, month, merit, count(*) FROM standings"
        " WHERE NOT hidden GROUP BY scope, game, month, merit"
    )
    op.create_table(
        "free_exits",
        sa.Column("person", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("taken_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"]),
        sa.PrimaryKeyConstraint("person"),
    )
    op.create_table(
        "chores", sa.Column("name", sa.Text(), nullable=False), sa.PrimaryKeyConstraint("name")
    )
    op.execute("INSERT INTO chores SELECT 'fill-boards' WHERE EXISTS (SELECT 1 FROM matches)")
