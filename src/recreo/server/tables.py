"""The server's tables, on SQLite or PostgreSQL."""

import sqlalchemy as sa

from recreo.core.database import UtcDateTime
from recreo.core.database_files import SERVER

FORMAT = SERVER.newest_version  # Each revision in migrations/ stores its own number.

metadata = sa.MetaData()


def _belongs_to(name: str, parent: str, *, key: bool = False) -> sa.Column[object]:
    link = sa.ForeignKey(parent, ondelete="CASCADE")
    return sa.Column(name, link, nullable=False, primary_key=key, index=not key)


# It has one row.
classroom = sa.Table(
    "classroom",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("code", sa.String, nullable=False),
    sa.Column("salt", sa.String, nullable=False),
)
# Each row is a pupil's record, as `core.identity` knows them, or else the teacher.
members = sa.Table(
    "members",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True),
    sa.Column("name", sa.String, nullable=False),  # It is the pupil's caption.
    sa.Column("folded_name", sa.String, unique=True),  # A client that sends no ids is known by it.
    sa.Column("is_teacher", sa.Boolean, nullable=False, default=False),
    sa.Column("is_open", sa.Boolean, nullable=False, default=False),
    sa.Column("given_names", sa.String, nullable=False, server_default=""),
    sa.Column("surnames", sa.String, nullable=False, server_default=""),
    sa.Column("group_name", sa.String, nullable=False, server_default=""),
    sa.Column("on_roll", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("is_removed", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("from_teacher", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("list_number", sa.Integer),
    sa.Column("code", sa.String),
    sa.Column("joined_to", sa.Uuid),
    sa.Column("pupil_id", sa.Uuid, nullable=False, index=True),
    sa.Column("pictures_hash", sa.String),
    sa.Column("needs_pictures", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Column("wrong_pictures", sa.Integer, nullable=False, server_default="0"),
    sa.Column("wrong_pictures_at", UtcDateTime),
    sa.Column("shared_bytes", sa.BigInteger, nullable=False, server_default="0"),
)
tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("hash", sa.String, primary_key=True),
    _belongs_to("member_id", "members.id"),
)
wrong_codes = sa.Table(
    "wrong_codes",
    metadata,
    sa.Column("address", sa.String, nullable=False, index=True),
    sa.Column("tried_at", UtcDateTime, nullable=False),
)
stages = sa.Table(
    "stages",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True),
    _belongs_to("author_id", "members.id"),
    sa.Column("current_version", sa.String, nullable=False),
)
# Large columns come last, where SQLite need not read past them.
versions = sa.Table(
    "versions",
    metadata,
    _belongs_to("stage_id", "stages.id", key=True),
    sa.Column("version", sa.String, primary_key=True),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("digest", sa.String, nullable=False),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("par", sa.BigInteger),
    sa.Column("uploaded_at", UtcDateTime, nullable=False),
    sa.Column("thumbnail", sa.LargeBinary, nullable=False),
    sa.Column("bundle", sa.LargeBinary, nullable=False),
)
wins = sa.Table(
    "wins",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True),
    _belongs_to("member_id", "members.id"),
    _belongs_to("stage_id", "stages.id"),
    sa.Column("version", sa.String, nullable=False),
    sa.Column("score", sa.BigInteger),
    sa.Column("cost", sa.BigInteger, nullable=False),
    sa.Column("run_seconds", sa.Double, nullable=False),
    sa.Column("build_seconds", sa.Double),
    sa.Column("won_at", UtcDateTime, nullable=False),
    sa.Column("machine", sa.LargeBinary, nullable=False),
)
word_lists = sa.Table(
    "word_lists",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("digest", sa.String, nullable=False),
    sa.Column("content", sa.String, nullable=False),
)
# These are rows of the computers' own tables. The server merges them, and reads little of them.
shared_rows = sa.Table(
    "shared_rows",
    metadata,
    sa.Column("key", sa.String, primary_key=True),
    sa.Column("owner_id", sa.Uuid, nullable=False),
    sa.Column("sequence", sa.BigInteger, nullable=False, index=True),
    sa.Column("table_name", sa.String, nullable=False),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("content", sa.String, nullable=False),
    sa.Index("ix_shared_rows_owner", "owner_id", "sequence"),
)
# A computer whose last receipt is missing here knows that the server has lost rows.
receipts = sa.Table("receipts", metadata, sa.Column("id", sa.Uuid, primary_key=True))
live_games = sa.Table(
    "live_games",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True),
    sa.Column("code", sa.String, nullable=False, unique=True),
    sa.Column("opened_at", UtcDateTime, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),  # It grows with every change.
    sa.Column("phones_version", sa.Integer, nullable=False),  # This one changed what phones show.
    sa.Column("state", sa.String, nullable=False),
    sa.Column("setup", sa.String, nullable=False),
    sa.Column("roll", sa.String, nullable=False),
)
