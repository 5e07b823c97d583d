"""One file with a computer's progress and lists: what the teacher merges, and the backup.

A merge is a union of rows. Of two versions of a row the later stays, and equal times are settled
by content, so neither the order of merges nor their repetition matters.
"""

import gzip
import json
import zlib
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any
from uuid import UUID

from sqlalchemy import Column, Connection, Table, select
from sqlalchemy.dialects.sqlite import insert

from recreo.ahorcado.history import word_results
from recreo.ahorcado.library import theme_words, themes
from recreo.combate.history import fights
from recreo.core.database import Database, UtcDateTime
from recreo.core.errors import RecreoError, opening
from recreo.core.files import MEGABYTE, check_size, read_limited, write_atomically
from recreo.core.i18n import _, ngettext
from recreo.core.players import players
from recreo.core.progress import Report, unreported
from recreo.maquinas.play.progress import machines, stage_wins

FORMAT = 1
SUFFIX = ".recreo"
MAX_SIZE = 500 * MEGABYTE  # unpacked

# Players come first, since the rest refer to them.
TABLES = (players, themes, theme_words, word_results, machines, stage_wins, fights)

Record = tuple[Any, ...]


def export_progress(database: Database, path: Path, report: Report = unreported) -> Path:
    tables = {}
    with database.transaction() as connection:
        for done, table in enumerate(TABLES):
            report(done / len(TABLES))
            tables[table.name] = {
                "columns": table.columns.keys(),
                "rows": _records(connection, table),
            }
    content = json.dumps({"format": FORMAT, "tables": tables}, default=_as_text).encode()
    write_atomically(path, gzip.compress(content, compresslevel=5, mtime=0))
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
            for table, records in _read(path).items():
                known = present[table]
                newer = [
                    each for each in records if _beats(table, each, known.get(_key(table, each)))
                ]
                known.update((_key(table, each), each) for each in newer)
                _write(connection, table, newer)
                changed += len(newer)
        report(1)  # the last moment to cancel
    return changed


def _records(connection: Connection, table: Table) -> list[Record]:
    return list(map(tuple, connection.execute(select(table).order_by(*table.primary_key))))


def _key(table: Table, record: Record) -> Record:
    return record[: len(table.primary_key)]  # every table starts with its key


def _beats(table: Table, new: Record, old: Record | None) -> bool:
    if old is None or new == old:
        return old is None
    names = table.columns.keys()
    time = (
        slice(0, 0)
        if "changed_at" not in names
        else slice(names.index("changed_at"), names.index("changed_at") + 1)
    )
    return (new[time], repr(new)) > (old[time], repr(old))


def _write(connection: Connection, table: Table, records: list[Record]) -> None:
    if records:
        upsert = insert(table)
        upsert = upsert.on_conflict_do_update(table.primary_key, set_=dict(upsert.excluded.items()))
        names = table.columns.keys()
        connection.execute(upsert, [dict(zip(names, each, strict=True)) for each in records])


def _as_text(value: object) -> str:
    return value.decode() if isinstance(value, bytes) else str(value)


def _read(path: Path) -> dict[Table, list[Record]]:
    packed = read_limited(path, MAX_SIZE)
    with opening(path):
        try:
            data = gzip.GzipFile(fileobj=BytesIO(packed)).read(MAX_SIZE + 1)
            check_size(path.name, len(data), MAX_SIZE)
            content = json.loads(data)
            if content["format"] > FORMAT:
                raise RecreoError(_("Su «format» es de una versión más nueva de Recreo."))
            tables = {table: _parsed(table, content["tables"][table.name]) for table in TABLES}
            _check_players(tables)
        except (
            OSError,
            EOFError,
            zlib.error,
            ValueError,
            KeyError,
            TypeError,
            RecursionError,
            OverflowError,
        ) as error:
            raise RecreoError(_("Está dañado o no es un archivo de progreso de Recreo.")) from error
    return tables


def _parsed(table: Table, stored: dict[str, Any]) -> list[Record]:
    if stored["columns"] != table.columns.keys():
        raise ValueError(table.name)
    readers = list(map(_reader_for, table.columns))
    return [
        tuple(read(value) for read, value in zip(readers, row, strict=True))
        for row in stored["rows"]
    ]


def _reader_for(column: Column[Any]) -> Callable[[Any], object]:
    kind: Any = datetime if isinstance(column.type, UtcDateTime) else column.type.python_type
    from_text: dict[type, Callable[[str], object]] = {
        UUID: UUID,
        datetime: lambda text: datetime.fromisoformat(text).astimezone(UTC),
        bytes: str.encode,
        str: lambda text: text.encode().decode(),  # refuses half characters
    }

    def read(value: Any) -> object:
        if kind in from_text and isinstance(value, str):
            return from_text[kind](value)
        if (value is None and column.nullable) or (type(value) is kind and abs(value) < 2**63):
            return value
        raise TypeError(column.name)

    return read


def _check_players(tables: dict[Table, list[Record]]) -> None:
    ids = {None, *(record[0] for record in tables[players])}
    for table, records in tables.items():
        if "player_id" in table.columns:
            place = table.columns.keys().index("player_id")
            if not ids.issuperset(record[place] for record in records):
                raise ValueError(table.name)


def describe_merge(changed: int) -> str:
    if not changed:
        return _("Este equipo ya tenía todo eso: no cambió nada.")
    text = ngettext("Se sumó {count} dato nuevo.", "Se sumaron {count} datos nuevos.", changed)
    return text.format(count=changed)
