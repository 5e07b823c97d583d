"""Adds the tables and columns needed to copy data between a teacher's and pupils' computers.

It also adds groups, passwords, attempts at tests, stored files such as photos, and more kinds of
question. The server's database runs this revision too, so it must also work on PostgreSQL.
"""

import json
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import op

from recreo.core.migrations import class_folders
from recreo.core.migrations.format_4 import group_id_for, without_bundles
from recreo.core.migrations.rows import UNEDITED, insert_missing, reflected

revision = "0009"
down_revision = "0008"

_WHOLE = sa.Integer().with_variant(sa.BigInteger, "postgresql")
EARLIER_TABLES = (
    *("players", "preferences", "themes", "theme_words", "word_results", "machines", "stage_wins"),
    *("fights", "duels", "lesson_answers"),
    *("assignments", "allowed_tries", "accepted_answers", "typed_answers"),
)


def upgrade() -> None:
    change_tables()
    convert_rows()
    _publish_what_was_practised()
    database = op.get_bind().engine.url.database
    class_folders.import_class_folders(Path(database or "").parent)


def change_tables() -> None:
    _add_local_tables()
    _add_replicated_tables()
    op.add_column("players", sa.Column("group_id", sa.Uuid))
    op.add_column("typed_answers", sa.Column("sitting_id", sa.Uuid))
    op.add_column("assignments", sa.Column("group_id", sa.Uuid))
    op.add_column("assignments", sa.Column("set_for", sa.String))
    for name in ("blobs", "questions"):
        op.add_column("assignments", sa.Column(name, sa.String, nullable=False, server_default=""))
    is_rejected = sa.Column("is_rejected", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("accepted_answers", is_rejected)
    op.add_column("stage_wins", sa.Column("peak_load", sa.Float))
    _add_columns_for_questions()
    _add_what_a_school_year_needs()
    _add_building_with_the_class()
    _add_expeditions()
    for table in EARLIER_TABLES:
        for column in _bookkeeping():
            op.add_column(table, column)
    for column_name in ("group_id", "number"):
        op.create_index(f"ix_assignments_{column_name}", "assignments", [column_name])
    has_none = sa.text("sitting_id IS NULL")
    op.create_index(
        "ix_old_answers",
        "typed_answers",
        ["sitting_id"],
        sqlite_where=has_none,
        postgresql_where=has_none,
    )


def _add_columns_for_questions() -> None:
    for name in ("details", "blobs"):
        op.add_column("theme_words", _column(name, sa.String, server_default=""))
    op.add_column("theme_words", sa.Column("position", _WHOLE))
    op.add_column("assignments", _column("spelling_counts", sa.Boolean, server_default=sa.true()))
    op.add_column("word_results", sa.Column("question_id", sa.String))
    for name, kind in (
        *(("theme_id", sa.Uuid), ("question_id", sa.String)),
        *(("way", sa.String), ("is_right", sa.Boolean)),
    ):
        op.add_column("typed_answers", sa.Column(name, kind))


def _add_what_a_school_year_needs() -> None:
    for column in (
        *(
            _column(name, sa.Boolean, server_default=sa.false())
            for name in ("is_for_some", "is_released")
        ),
        *(_column(name, sa.String, server_default="") for name in ("instructions", "subject")),
        *(_column(name, _WHOLE, server_default="1") for name in ("term", "weight")),
        *(sa.Column(name, _WHOLE) for name in ("closed_after", "closed_year")),
        sa.Column("opens_on", sa.String),
    ):
        op.add_column("assignments", column)
    op.add_column("typed_answers", sa.Column("revision", _WHOLE))
    _create("school_settings", _key("name", sa.String), _column("value", sa.String), *_edits())
    _create(
        "hand_ins",
        _key("sitting_id", sa.Uuid),
        _owner(),
        _column("assignment_id", sa.Uuid, index=True),
        _column("try_number", _WHOLE),
        _column("answers", sa.String),
    )
    _create(
        "typed_marks",
        _owner_as_key(),
        sa.Column("assignment_id", sa.Uuid, primary_key=True, index=True),
        *(_column(name, sa.String) for name in ("mark", "scale")),
        *_edits(),
    )
    _create(
        "released_results",
        *(_owner_as_key(), _key("assignment_id", sa.Uuid), _column("locked", sa.String)),
        *_edits(),
    )
    _create(
        "family_comments",
        *(_owner_as_key(), sa.Column("group_id", sa.Uuid), _column("text", sa.String)),
        *_edits(),
    )


def _add_building_with_the_class() -> None:
    _create(
        "stage_offers",
        *(_key("id", sa.Uuid), _owner(), _column("stage_id", sa.Uuid)),
        *(_column("number", _WHOLE), _column("bundle", sa.LargeBinary)),
    )
    _create(
        "challenges",
        *(_key("id", sa.Uuid), sa.Column("group_id", sa.Uuid), sa.Column("par", _WHOLE)),
        *(_column(name, _WHOLE) for name in ("number", "minutes")),
        *(_column(name, sa.String) for name in ("name", "bundle")),
        _column("is_closed", sa.Boolean),
        *_edits(),
    )
    _create(
        "challenge_entries",
        *(_key("id", sa.Uuid), _owner(), _column("challenge_id", sa.Uuid, index=True)),
        *(sa.Column("machine", sa.LargeBinary), sa.Column("received_at", sa.DateTime)),
        *(_column(name, sa.Boolean) for name in ("is_signed_in", "is_late")),
    )
    _create(
        "challenge_collapses",
        *(_owner_as_key(), _key("challenge_id", sa.Uuid), _column("is_agreed", sa.Boolean)),
        *(sa.Column("machine", sa.LargeBinary), _column("seal", sa.Uuid)),
        *_edits(),
    )
    _create(
        "cost_histograms",
        *(_key("group_id", sa.Uuid), _key("stage_id", sa.Uuid), _key("version", sa.String)),
        _column("histogram", sa.String),
        *_edits(),
    )


def _add_expeditions() -> None:
    op.add_column("duels", sa.Column("showed_skill", sa.Boolean))
    _create(
        "expeditions",
        *(_key("id", sa.Uuid), _owner(), sa.Column("day", sa.String)),
        *(_column(name, sa.String) for name in ("fighter", "seed", "luck", "steps", "marks")),
        _column("started_at", sa.DateTime),
        *_edits(),
    )


def _add_local_tables() -> None:
    op.drop_table("sync_states")
    op.create_table("local_state", _key("name", sa.String), _column("value", sa.String))
    op.create_table("sequences", _key("table_name", sa.String), _column("last", _WHOLE))
    op.create_table(
        "wrong_guesses",
        _key("password", sa.String),
        _column("count", _WHOLE),
        _column("last_at", sa.DateTime),
    )


def _add_replicated_tables() -> None:
    _create("blobs", _key("digest", sa.String), _column("data", sa.LargeBinary))
    _create(
        "groups",
        _key("id", sa.Uuid),
        _column("name", sa.String),
        sa.Column("year", _WHOLE),
        *(sa.Column(name, sa.String) for name in ("last_members", "limited_until")),
        *_edits(),
    )
    _create(
        "passwords",
        _key("pupil_id", sa.Uuid),
        *(_column(name, sa.String) for name in ("fingerprint", "salt", "pictures", "marks_code")),
        _column("is_asked", sa.Boolean),
        _column("unlockings", _WHOLE),
        *_edits(),
    )
    _create(
        "publications", _key("theme_id", sa.Uuid), _column("is_published", sa.Boolean), *_edits()
    )
    _create(
        "sittings",
        _key("id", sa.Uuid),
        _owner(),
        _column("assignment_id", sa.Uuid, index=True),
        _column("try_number", _WHOLE),
        _column("computer", sa.String),
        sa.Column("is_signed_in", sa.Boolean),
        _column("begun_on", sa.String),
        sa.Column("received_on", sa.String),
    )
    _create(
        "sitting_ranks",
        _key("sitting_id", sa.Uuid),
        _column("rank", _WHOLE),
        _column("is_reviewed", sa.Boolean),
        *_edits(),
    )
    _create(
        "class_stages",
        _key("stage_id", sa.Uuid),
        _key("version", sa.String),
        *(_column(name, _WHOLE) for name in ("upload", "number")),
        *(_column(name, sa.String) for name in ("name", "author", "thumbnail", "bundle")),
        sa.Column("author_id", sa.Uuid),
        sa.Column("par", _WHOLE),
        _column("uploaded_at", sa.DateTime),
        *_edits(),
    )
    _create(
        "submissions",
        _key("id", sa.Uuid),
        _owner(),
        _column("stage_id", sa.Uuid),
        _column("version", sa.String),
        _column("machine", sa.LargeBinary),
        sa.Column("build_seconds", sa.Float),
    )
    _create(
        "checked_runs",
        _key("id", sa.Uuid),
        _column("pupil_id", sa.Uuid),
        _column("stage_id", sa.Uuid, index=True),
        *(_column(name, sa.String) for name in ("version", "problem")),
        sa.Column("score", _WHOLE),
        _column("cost", _WHOLE),
        _column("run_seconds", sa.Float),
        _column("checked_at", sa.DateTime),
    )


def convert_rows() -> None:
    """Converts existing pupils and assignments to this revision's schema.

    Each group name gets a row in `groups`, to which they then refer by id. The files of puzzle
    stages that were embedded in assignments move to the `blobs` table.
    """
    connection, players, assignments = op.get_bind(), reflected("players"), reflected("assignments")
    year, members = datetime.now().astimezone().year, defaultdict[object, list[str]](list)
    for table in (players, assignments):
        for name in sorted(set(connection.scalars(sa.select(table.c.group_name)))):
            if id := group_id_for(name):
                insert_missing("groups", [{"id": id, "name": name, "year": year, **UNEDITED}])
                connection.execute(table.update().filter_by(group_name=name).values(group_id=id))
    for id, group_id in connection.execute(sa.select(*players.c["id", "group_id"]).order_by("id")):
        for key in {None, group_id}:
            members[key].append(id.hex)
    for id in connection.scalars(sa.select(assignments.c.id)).all():
        row = connection.execute(sa.select(assignments).filter_by(id=id)).one()
        change = {"set_for": " ".join(members[row.group_id])}
        with suppress(KeyError, TypeError, ValueError):  # A damaged one stays as it is.
            change["content"], bundles = without_bundles(row.content)
            change["blobs"] = " ".join(bundles)
            insert_missing("blobs", [{"digest": key, "data": bundles[key]} for key in bundles])
        connection.execute(assignments.update().filter_by(id=id), change)
    with op.batch_alter_table("assignments") as batch:
        batch.drop_column("group_name")
    for name in EARLIER_TABLES:
        op.create_index(f"ix_{name}_delivery", name, ["delivery"])


def _publish_what_was_practised() -> None:
    """Marks the themes of existing practice assignments as published, so pupils'
    computers get them.

    Hidden or deleted themes are marked as unpublished. That counts as an edit, so it wins a merge
    against an old server's published copy of the theme.
    """
    connection, themes, assignments = op.get_bind(), reflected("themes"), reflected("assignments")
    practised = set()
    for content in connection.scalars(sa.select(assignments.c.content).filter_by(deleted=False)):
        with suppress(KeyError, TypeError, ValueError):
            if (parsed := json.loads(content))["kind"] == "practice":
                practised.add(parsed["theme_id"])
    for theme in connection.execute(sa.select(themes)).all():
        row = {"theme_id": theme.id, "is_published": True, **UNEDITED}
        if theme.hidden or theme.deleted:
            row.update(is_published=False, edits='{"is_published": 1}')
        if not row["is_published"] or str(theme.id) in practised:
            insert_missing("publications", [row])


def _create(name: str, *columns: sa.Column[Any]) -> None:
    op.create_table(name, *columns, *_bookkeeping())
    op.create_index(f"ix_{name}_delivery", name, ["delivery"])


def _bookkeeping() -> list[sa.Column[Any]]:
    flags = (_column(name, _WHOLE, server_default="0") for name in ("origin", "delivery"))
    return [*flags, sa.Column("sequence", _WHOLE)]


def _edits() -> list[sa.Column[Any]]:
    return [_column("changed_at", sa.DateTime), _column("edits", sa.String, server_default="{}")]


def _owner() -> sa.Column[Any]:
    return sa.Column("player_id", sa.Uuid, sa.ForeignKey("players.id"), nullable=False, index=True)


def _owner_as_key() -> sa.Column[Any]:
    return sa.Column("player_id", sa.Uuid, sa.ForeignKey("players.id"), primary_key=True)


def _key(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True)


def _column(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)
