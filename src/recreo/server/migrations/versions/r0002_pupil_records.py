"""Gives each member a pupil's details, splitting a name such as "Ana (5A)" into name and group."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for name in ("given_names", "surnames", "group_name"):
        op.add_column("members", sa.Column(name, sa.String, nullable=False, server_default=""))
    for name in ("on_roll", "is_removed", "from_teacher"):
        flag = sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column("members", flag)
    op.add_column("members", sa.Column("list_number", sa.Integer))
    op.add_column("members", sa.Column("code", sa.String))
    op.add_column("members", sa.Column("joined_to", sa.Uuid))
    op.add_column("members", sa.Column("pupil_id", sa.Uuid))
    op.execute("UPDATE members SET pupil_id = id")
    _split_captions()
    with op.batch_alter_table("members") as members:
        members.alter_column("folded_name", existing_type=sa.String, nullable=True)
        members.alter_column("pupil_id", existing_type=sa.Uuid, nullable=False)
    op.create_index("ix_members_pupil_id", "members", ["pupil_id"])
    op.execute("UPDATE classroom SET format = 2")


def _split_captions() -> None:
    connection = op.get_bind()
    update = sa.text(
        "UPDATE members SET given_names = :given, group_name = :group WHERE name = :name"
    )
    for name in connection.scalars(sa.text("SELECT name FROM members")).all():
        found = re.fullmatch(r"(.*\w.*?)\s*\(([^()]*\w[^()]*)\)", name)
        given, group = found.groups() if found else (name, "")
        connection.execute(update, {"given": given, "group": group, "name": name})
