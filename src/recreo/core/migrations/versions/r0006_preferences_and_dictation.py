"""Adds the table of pupils' preferences, and flags for hangman words dictated or abandoned."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "preferences",
        sa.Column("player_id", sa.Uuid, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.String, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("edits", sa.String, nullable=False, server_default="{}"),
    )
    for name in ("dictated", "abandoned"):
        op.add_column(
            "word_results", sa.Column(name, sa.Boolean, nullable=False, server_default="0")
        )
