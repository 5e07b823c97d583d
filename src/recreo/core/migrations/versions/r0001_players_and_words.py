"""Creates the first database tables: players, and the result of each word played in the hangman."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
    )
    op.create_table(
        "word_results",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("player_id", sa.Uuid, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("round_id", sa.Uuid, nullable=False),
        sa.Column("theme_id", sa.Uuid, nullable=False),
        sa.Column("word", sa.String, nullable=False),
        sa.Column("guesses", sa.String, nullable=False),
        sa.Column("misses", sa.Integer, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("hint_used", sa.Boolean, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("played_at", sa.DateTime, nullable=False),
    )
