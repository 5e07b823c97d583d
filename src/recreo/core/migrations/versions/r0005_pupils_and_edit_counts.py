"""Adds pupils' surnames, list numbers and school codes, and a way to link a pupil's duplicates.

It also adds a count of each field's edits, which decides whose value wins when two computers' data
is merged.
"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("players", sa.Column("surnames", sa.String, nullable=False, server_default=""))
    op.add_column("players", sa.Column("list_number", sa.Integer))
    op.add_column("players", sa.Column("code", sa.String))
    op.add_column("players", sa.Column("on_roll", sa.Boolean, nullable=False, server_default="0"))
    op.add_column("players", sa.Column("joined_to", sa.Uuid))
    for table in ("players", "themes", "theme_words", "machines"):
        op.add_column(table, sa.Column("edits", sa.String, nullable=False, server_default="{}"))
