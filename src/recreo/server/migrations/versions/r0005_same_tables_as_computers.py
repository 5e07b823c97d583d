"""Migrates the server's database to the tables that teachers' and pupils' computers use.

It moves the pupils, word lists, shared stages and winning machines into them.
"""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

import sqlalchemy as sa
from alembic import op

from recreo.core.bulk import in_batches
from recreo.core.migrations.format_4 import digest_of
from recreo.core.migrations.old_server import import_list, import_passwords
from recreo.core.migrations.rows import UNEDITED, insert_missing, reflected
from recreo.core.migrations.versions import (
    r0001_players_and_words,
    r0002_machines,
    r0003_groups_and_lists,
    r0004_fights,
    r0005_pupils_and_edit_counts,
    r0006_preferences_and_dictation,
    r0007_duels_and_lessons,
    r0008_assignments,
)
from recreo.core.migrations.versions import r0009_roles_and_replication as replication

revision = "0005"
down_revision = "0004"

_NEW_TABLES = (
    *("blobs", "groups", "passwords", "publications", "sittings", "sitting_ranks"),
    *("class_stages", "submissions", "checked_runs", "stage_offers"),
    *("challenges", "challenge_entries", "challenge_collapses", "cost_histograms"),
    "expeditions",
)


def upgrade() -> None:
    _create_the_computers_tables()
    members = _all("members")
    _import_rows_and_members(members)
    replication.convert_rows()
    op.execute("UPDATE assignments SET set_for = NULL")  # Its teacher's computer knows better.
    for row in _all("word_lists"):
        import_list(row.id, json.loads(row.content))
    for row in _all("classroom"):
        import_passwords(
            row.salt,
            [(member.id, member.pictures_hash, member.needs_pictures) for member in members],
        )
    _import_stages_and_wins({member.id: member for member in members})
    _replace_own_tables({member.id for member in members if member.is_teacher})
    for name in (*replication.EARLIER_TABLES, *_NEW_TABLES):
        _number_rows(name)
    op.execute("UPDATE classroom SET format = 5")


def _create_the_computers_tables() -> None:
    for earlier in (
        *(r0001_players_and_words, r0002_machines, r0003_groups_and_lists, r0004_fights),
        *(r0005_pupils_and_edit_counts, r0006_preferences_and_dictation),
        *(r0007_duels_and_lessons, r0008_assignments),
    ):
        earlier.upgrade()
    op.drop_table("saved_games")
    if op.get_bind().dialect.name == "postgresql":  # SQLite's integers already have 64 bits.
        for name in replication.EARLIER_TABLES:
            for column in reflected(name).columns:
                if isinstance(column.type, sa.Integer):
                    op.alter_column(name, column.name, type_=sa.BigInteger)
    replication.change_tables()


def _import_rows_and_members(members: list[sa.Row[Any]]) -> None:
    insert_missing("players", _shared_rows_of("players"))
    records = (
        {
            **{
                key: getattr(member, key)
                for key in ("id", "surnames", "group_name", "list_number", "code", "joined_to")
            },
            "name": member.given_names,
            "on_roll": member.on_roll and member.from_teacher,
            "deleted": member.is_removed,
            **UNEDITED,
        }
        for member in members
        if not member.is_teacher
    )
    insert_missing("players", records)
    known = {None, *(row.id for row in _all("players"))}
    for name in replication.EARLIER_TABLES[1:]:
        table, seen = reflected(name), set[tuple[object, ...]]()
        for batch in in_batches(_shared_rows_of(name), 5000):
            by_key = {tuple(row[key.name] for key in table.primary_key): row for row in batch}
            new = [
                row
                for key, row in by_key.items()
                if key not in seen and row.get("player_id") in known
            ]
            seen.update(by_key)
            if new:
                op.get_bind().execute(table.insert(), new)


def _shared_rows_of(name: str) -> Iterator[dict[str, Any]]:
    shared, columns = reflected("shared_rows"), reflected(name).columns
    query = sa.select(shared.c.content).filter_by(table_name=name).order_by("sequence")
    for content in op.get_bind().scalars(query):
        yield {key: _typed(value, columns[key].type) for key, value in json.loads(content).items()}


def _typed(value: Any, kind: object) -> object:
    if value is None:
        return None
    if isinstance(kind, sa.DateTime):
        return datetime.fromisoformat(value).astimezone(UTC).replace(tzinfo=None)
    if isinstance(kind, sa.Uuid):
        return UUID(value)
    if isinstance(kind, sa.LargeBinary):
        return value.encode()
    return value.replace("\0", "") if isinstance(value, str) else value


def _import_stages_and_wins(members: dict[UUID, sa.Row[Any]]) -> None:
    versions, stages = reflected("versions"), {stage.id: stage for stage in _all("stages")}
    rows = []
    for stage_id, version in (
        op.get_bind().execute(sa.select(versions.c.stage_id, versions.c.version)).all()
    ):
        old = (
            op.get_bind()
            .execute(sa.select(versions).filter_by(stage_id=stage_id, version=version))
            .one()
        )
        author = members[stages[stage_id].author_id]
        insert_missing(
            "blobs",
            [{"digest": digest_of(data), "data": data} for data in (old.thumbnail, old.bundle)],
        )
        rows.append(
            {
                **{
                    key: getattr(old, key)
                    for key in ("stage_id", "version", "number", "name", "par", "uploaded_at")
                },
                "upload": int(version == stages[stage_id].current_version),
                "author_id": None if author.is_teacher else author.id,
                "author": author.name,
                "thumbnail": digest_of(old.thumbnail),
                "bundle": digest_of(old.bundle),
                **UNEDITED,
            }
        )
    insert_missing("class_stages", rows)
    entries, runs = [], []
    for win in _all("wins"):
        if members[win.member_id].is_teacher:  # Only a pupil's record can hold a place.
            insert_missing(
                "players", [{"id": win.member_id, "name": "Docente", "deleted": False, **UNEDITED}]
            )
        key = {"id": win.id, "stage_id": win.stage_id, "version": win.version}
        entries.append(
            {
                **key,
                "player_id": win.member_id,
                "machine": win.machine,
                "build_seconds": win.build_seconds,
            }
        )
        found = {
            "score": win.score,
            "cost": win.cost,
            "run_seconds": win.run_seconds,
            "problem": "",
        }
        runs.append({**key, **found, "pupil_id": win.member_id, "checked_at": win.won_at})
    insert_missing("submissions", entries)
    insert_missing("checked_runs", runs)


def _replace_own_tables(teacher_ids: set[UUID]) -> None:
    """Drops the old tables, and creates those that only the server has.

    Every token stays valid. A pupil's token becomes a guest's token for their computer.
    """
    tokens = [
        {"hash": row.hash, "is_teachers": row.member_id in teacher_ids} for row in _all("tokens")
    ]
    for name in (
        "wins",
        "versions",
        "stages",
        "tokens",
        "members",
        "word_lists",
        "shared_rows",
        "receipts",
    ):
        op.drop_table(name)
    op.add_column(
        "classroom", sa.Column("generation", sa.Integer, nullable=False, server_default="0")
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("is_teachers", sa.Boolean, nullable=False),
    )
    insert_missing("tokens", tokens)
    op.create_table(
        "receipts",
        sa.Column(
            "number", sa.Integer().with_variant(sa.BigInteger, "postgresql"), primary_key=True
        ),
        sa.Column("id", sa.Uuid, nullable=False, unique=True),
    )
    op.create_table(
        "result_sizes",
        sa.Column("player_id", sa.Uuid, primary_key=True),
        sa.Column("size", sa.BigInteger, nullable=False),
    )


def _number_rows(name: str) -> None:
    """Gives a table's rows their sequence numbers, by which a sync finds what is new."""
    table = reflected(name)
    keys = op.get_bind().execute(sa.select(*table.primary_key)).all()
    update = table.update().where(
        *(key == sa.bindparam(f"old_{key.name}") for key in table.primary_key)
    )
    for batch in in_batches(enumerate(keys, 1), 5000):
        values = [
            {"sequence": number, **{f"old_{k}": v for k, v in key._asdict().items()}}
            for number, key in batch
        ]
        op.get_bind().execute(update, values)
    insert_missing("sequences", [{"table_name": name, "last": len(keys)}])
    op.create_index(f"ix_{name}_sequence", name, ["sequence"])


def _all(name: str) -> list[sa.Row[Any]]:
    return list(op.get_bind().execute(sa.select(reflected(name))))
