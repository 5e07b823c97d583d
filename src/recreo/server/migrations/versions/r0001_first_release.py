"""Creates the server's first tables: the class, its members, stages, wins and word lists."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _belongs_to(name: str, parent: str, *, key: bool = False) -> sa.Column[object]:
    link = sa.ForeignKey(parent, ondelete="CASCADE")
    return sa.Column(name, sa.Uuid, link, nullable=False, primary_key=key, index=not key)


def upgrade() -> None:
    if sa.inspect(op.get_bind()).has_table("classroom"):  # Format 1 recorded no revision.
        return
    op.create_table(
        "classroom",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("code", sa.String, nullable=False),
        sa.Column("salt", sa.String, nullable=False),
    )
    op.create_table(
        "members",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("folded_name", sa.String, nullable=False, unique=True),
        sa.Column("is_teacher", sa.Boolean, nullable=False),
        sa.Column("is_open", sa.Boolean, nullable=False),
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.String, primary_key=True),
        _belongs_to("member_id", "members.id"),
    )
    op.create_table(
        "wrong_codes",
        sa.Column("address", sa.String, nullable=False, index=True),
        sa.Column("tried_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "stages",
        sa.Column("id", sa.Uuid, primary_key=True),
        _belongs_to("author_id", "members.id"),
        sa.Column("current_version", sa.String, nullable=False),
    )
    op.create_table(
        "versions",
        _belongs_to("stage_id", "stages.id", key=True),
        sa.Column("version", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("par", sa.BigInteger),
        sa.Column("uploaded_at", sa.DateTime, nullable=False),
        sa.Column("thumbnail", sa.LargeBinary, nullable=False),
        sa.Column("bundle", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "wins",
        sa.Column("id", sa.Uuid, primary_key=True),
        _belongs_to("member_id", "members.id"),
        _belongs_to("stage_id", "stages.id"),
        sa.Column("version", sa.String, nullable=False),
        sa.Column("score", sa.BigInteger),
        sa.Column("cost", sa.BigInteger, nullable=False),
        sa.Column("run_seconds", sa.Double, nullable=False),
        sa.Column("build_seconds", sa.Double),
        sa.Column("won_at", sa.DateTime, nullable=False),
        sa.Column("machine", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "word_lists",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("content", sa.String, nullable=False),
    )
