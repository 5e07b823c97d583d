"""Adds the tables of teachers' assignments and of pupils' answers to them.

It also adds the stars earned by each win of a puzzle stage, and a record of what has been synced
with the server.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _edit_columns() -> list[sa.Column[Any]]:
    return [
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("edits", sa.String, nullable=False, server_default="{}"),
    ]


def upgrade() -> None:
    op.create_table(
        "assignments",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("group_name", sa.String, nullable=False),
        sa.Column("content", sa.String, nullable=False),
        sa.Column("closes_on", sa.String),
        sa.Column("accents_count", sa.Boolean, nullable=False),
        sa.Column("scale", sa.String, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
        *_edit_columns(),
    )
    op.create_table(
        "allowed_tries",
        sa.Column("player_id", sa.Uuid, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("assignment_id", sa.Uuid, primary_key=True),
        sa.Column("tries", sa.Integer, nullable=False),
        *_edit_columns(),
    )
    op.create_table(
        "accepted_answers",
        sa.Column("assignment_id", sa.Uuid, primary_key=True),
        sa.Column("answer", sa.String, primary_key=True),
        sa.Column("is_accepted", sa.Boolean, nullable=False),
        *_edit_columns(),
    )
    op.create_table(
        "typed_answers",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("player_id", sa.Uuid, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("assignment_id", sa.Uuid, nullable=False, index=True),
        sa.Column("try_number", sa.Integer, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("typed", sa.String, nullable=False),
        sa.Column("answered_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "sync_states",
        sa.Column("class_id", sa.String, primary_key=True),
        sa.Column("party", sa.String, primary_key=True),
        sa.Column("state", sa.String, nullable=False),
    )
    op.add_column("stage_wins", sa.Column("stars", sa.Integer))
    op.create_index("ix_word_results_round_id", "word_results", ["round_id"])
