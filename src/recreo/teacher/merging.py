"""Carries progress and lists from one computer to another.

A merge is a union of rows. Of two versions of a row the later stays, and equal times are settled
by content, so neither the order of merges nor their repetition matters.
"""

from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import Connection, Table, select
from sqlalchemy.dialects.sqlite import insert

from recreo.core.database import Database
from recreo.core.i18n import _, ngettext
from recreo.core.progress import Report, unreported
from recreo.teacher.progress_file import TABLES, Record, read_progress, write_progress


def export_progress(database: Database, path: Path, report: Report = unreported) -> Path:
    records = {}
    with database.transaction() as connection:
        for done, table in enumerate(TABLES):
            report(done / len(TABLES))
            records[table] = _records(connection, table)
    write_progress(records, path)
    return path


def merge_progress(database: Database, paths: Sequence[Path], report: Report = unreported) -> int:
    """All the files or none. Says how many rows were new or newer."""
    changed = 0
    with database.transaction() as connection:
        present = {
            table: {_key(table, each): each for each in _records(connection, table)}
            for table in TABLES
        }
        for done, path in enumerate(paths):
            report(done / len(paths))
            for table, records in read_progress(path).items():
                known = present[table]
                newer = [
                    each for each in records if _beats(table, each, known.get(_key(table, each)))
                ]
                known.update((_key(table, each), each) for each in newer)
                _write(connection, table, newer)
                changed += len(newer)
        report(1)  # the last moment to cancel
    return changed


def describe_merge(changed: int) -> str:
    if not changed:
        return _("Este equipo ya tenía todo eso: no cambió nada.")
    text = ngettext("Se sumó {count} dato nuevo.", "Se sumaron {count} datos nuevos.", changed)
    return text.format(count=changed)


def _records(connection: Connection, table: Table) -> list[Record]:
    return list(map(tuple, connection.execute(select(table).order_by(*table.primary_key))))


def _key(table: Table, record: Record) -> Record:
    return record[: len(table.primary_key)]  # every table starts with its key


def _beats(table: Table, new: Record, old: Record | None) -> bool:
    if old is None or new == old:
        return old is None
    return _rank(table, new) > _rank(table, old)


def _rank(table: Table, record: Record) -> Record:
    return dict(zip(table.columns.keys(), record, strict=True)).get("changed_at"), repr(record)


def _write(connection: Connection, table: Table, records: list[Record]) -> None:
    if records:
        upsert = insert(table)
        upsert = upsert.on_conflict_do_update(table.primary_key, set_=dict(upsert.excluded.items()))
        names = table.columns.keys()
        connection.execute(upsert, [dict(zip(names, each, strict=True)) for each in records])
