"""Adds tables for the construction puzzle: each player's machine on each stage, and their wins."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "machines",
        sa.Column("player_id", sa.Uuid, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("stage_id", sa.Uuid, primary_key=True),
        sa.Column("machine", sa.LargeBinary, nullable=False),
        sa.Column("build_seconds", sa.Float, nullable=False),
        sa.Column("practice", sa.Boolean, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "stage_wins",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("player_id", sa.Uuid, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("stage_id", sa.Uuid, nullable=False),
        sa.Column("stage_version", sa.String, nullable=False),
        sa.Column("stage_name", sa.String, nullable=False),
        sa.Column("machine", sa.LargeBinary, nullable=False),
        sa.Column("build_seconds", sa.Float, nullable=False),
        sa.Column("run_seconds", sa.Float, nullable=False),
        sa.Column("cost", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("won_at", sa.DateTime, nullable=False),
    )
