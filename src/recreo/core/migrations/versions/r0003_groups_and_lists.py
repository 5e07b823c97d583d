"""Adds to the database each player's group, the teacher's word lists, and unfinished games."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("players", sa.Column("group_name", sa.String, nullable=False, server_default=""))
    op.create_table(
        "themes",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("hidden", sa.Boolean, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
    )
    op.create_table(
        "theme_words",
        sa.Column("theme_id", sa.Uuid, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("text", sa.String, nullable=False),
        sa.Column("hint", sa.String, nullable=False),
        sa.Column("picture", sa.String, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
    )
    op.create_table(
        "saved_games",
        sa.Column("player_id", sa.Uuid, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("state", sa.JSON, nullable=False),
    )
