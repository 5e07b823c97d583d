"""Adds the database table of the dice game's fights: the fighters, who won, and who a player
predicted would win.
"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "fights",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("seed", sa.String, nullable=False),
        sa.Column("fighters", sa.String, nullable=False),
        sa.Column("winner", sa.Integer, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Uuid, sa.ForeignKey("players.id"), index=True),
        sa.Column("predicted", sa.Integer),
        sa.Column("fought_at", sa.DateTime, nullable=False),
    )
