"""Adds tables for Combate, the dice game: its duels, and pupils' answers in its lessons."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "duels",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("player_id", sa.Uuid, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("side", sa.Integer, nullable=False),
        sa.Column("rival", sa.String),
        sa.Column("fighters", sa.String, nullable=False),
        sa.Column("seed", sa.String, nullable=False),
        sa.Column("choices", sa.String, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("cost", sa.Integer),
        sa.Column("coached", sa.Boolean, nullable=False),
        sa.Column("played_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "lesson_answers",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("player_id", sa.Uuid, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("question", sa.String, nullable=False),
        sa.Column("answer", sa.Integer, nullable=False),
        sa.Column("is_right", sa.Boolean, nullable=False),
        sa.Column("answered_at", sa.DateTime, nullable=False),
    )
