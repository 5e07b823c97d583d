"""Adds picture passwords, and a table for the assignments and results that computers share."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for column in (
        sa.Column("pictures_hash", sa.String),
        sa.Column("needs_pictures", sa.Boolean, nullable=False, server_default=sa.true()),
        sa.Column("wrong_pictures", sa.Integer, nullable=False, server_default="0"),
        sa.Column("wrong_pictures_at", sa.DateTime),
        sa.Column("shared_bytes", sa.BigInteger, nullable=False, server_default="0"),
    ):
        op.add_column("members", column)
    op.create_table(
        "shared_rows",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("owner_id", sa.Uuid, nullable=False),
        sa.Column("sequence", sa.BigInteger, nullable=False, index=True),
        sa.Column("table_name", sa.String, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("content", sa.String, nullable=False),
    )
    op.create_index("ix_shared_rows_owner", "shared_rows", ["owner_id", "sequence"])
    op.create_table("receipts", sa.Column("id", sa.Uuid, primary_key=True))
    op.execute("UPDATE classroom SET format = 3")
