"""Defines the database tables that only the server has, such as those for tokens and live games.

Its database also has all the tables that are copied between computers.
"""

import sqlalchemy as sa

from recreo.core.database import UtcDateTime, Whole
from recreo.core.database_files import SERVER

FORMAT = SERVER.newest_version  # Each revision in migrations/ stores its own number.

metadata = sa.MetaData()


# This table has exactly one row.
classroom = sa.Table(
    "classroom",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("code", sa.String, nullable=False),
    sa.Column("salt", sa.String, nullable=False),  # The secret behind tokens and the TLS key.
    # Grows when the teacher disconnects the computers, which ends their tokens.
    sa.Column("generation", sa.Integer, nullable=False, server_default="0"),
)

# These are the hashes of teachers' tokens, and of those that computers got from earlier versions.
tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("hash", sa.String, primary_key=True),
    sa.Column("is_teachers", sa.Boolean, nullable=False),
)

wrong_codes = sa.Table(
    "wrong_codes",
    metadata,
    sa.Column("address", sa.String, nullable=False, index=True),
    sa.Column("tried_at", UtcDateTime, nullable=False),
)
# Every write adds a receipt. A computer whose last receipt is missing knows that the server has
# lost rows.
receipts = sa.Table(
    "receipts",
    metadata,
    sa.Column("number", Whole, primary_key=True),
    sa.Column("id", sa.Uuid, nullable=False, unique=True),
)

# The bytes of results that each pupil has stored. Adding up their rows would be slow.
result_sizes = sa.Table(
    "result_sizes",
    metadata,
    sa.Column("player_id", sa.Uuid, primary_key=True),
    sa.Column("size", sa.BigInteger, nullable=False),
)

live_games = sa.Table(
    "live_games",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True),
    sa.Column("code", sa.String, nullable=False, unique=True),
    sa.Column("opened_at", UtcDateTime, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),  # Grows with every change.
    # The latest version that changed what the phones show.
    sa.Column("phones_version", sa.Integer, nullable=False),
    sa.Column("state", sa.String, nullable=False),
    sa.Column("setup", sa.String, nullable=False),
    sa.Column("roll", sa.String, nullable=False),
)
