"""Reads a .recreo file of formats 1 to 3 as pages of today's format.

Such a file is gzipped JSON: {"format": N, "tables": {NAME: {"columns": […], "rows": […]}}}, with
its keys in that order. It is read a few rows at a time, so its size costs no memory.
"""

import gzip
from collections.abc import Iterator
from typing import Any, BinaryIO

import ijson

from recreo.assignments.tables import ASSIGNMENTS
from recreo.core.blobs import BLOBS
from recreo.core.edits import UNEDITED
from recreo.core.errors import newer_format
from recreo.core.files import MEGABYTE, check_size
from recreo.core.migrations.format_4 import group_id_for, without_bundles
from recreo.core.replicated_table import ReplicatedTable
from recreo.pupils.groups import GROUPS
from recreo.pupils.player_table import PLAYERS
from recreo.replication.catalogue import FORMAT, TABLES
from recreo.replication.pages import MOST_COLUMNS, Page

DAMAGE = (ijson.JSONError, AttributeError)
LAST_FORMAT = 3
_ROWS_AT_ONCE, _BYTES_AT_ONCE = 5000, 4 * MEGABYTE


def _in_todays_format(
    table: ReplicatedTable, file_format: int, names: list[str], rows: list[list[Any]]
) -> Iterator[Page]:
    """Converts rows of an older format into pages of the present one.

    Columns that were added since get their default values. Groups and stages' bundles, which used
    to be text inside pupils and assignments, become rows of their own tables.
    """
    added = [column for column in table.columns if column.info.get("since", 1) > file_format]
    names = [*names, *(column.name for column in added)]
    defaults = [column.info["value_before"] for column in added]
    if table not in (PLAYERS, ASSIGNMENTS):
        filled = [row + defaults for row in rows]
        yield Page.model_construct(table=table.name, columns=names, rows=filled)
        return
    records = [dict(zip(names, row + defaults, strict=True)) for row in rows]
    groups = {}
    for record in records:
        if id := group_id_for(record["group_name"]):
            record["group_id"] = id
            unknown = dict.fromkeys(("year", "last_members", "limited_until"))
            groups[id] = {"id": id, "name": record["group_name"], **unknown, **UNEDITED}
        if table is ASSIGNMENTS:
            record["content"], bundles = without_bundles(record["content"])
            record["blobs"] = " ".join(bundles)
            for digest, data in bundles.items():
                yield Page.of(BLOBS, [{"digest": digest, "data": data}])
    yield Page.of(GROUPS, groups.values())
    yield Page.of(table, records)


class OldFile:
    """Reads a .recreo file in the old gzipped JSON formats, 1 to 3, a few rows at a time."""

    def __init__(self, file: BinaryIO, name: str, size_limit: int) -> None:
        self._file, self._name, self._size_limit = gzip.GzipFile(fileobj=file), name, size_limit
        self._position = 0
        self._events: Iterator[tuple[str, Any]] = ijson.basic_parse(self, use_float=True)

    def read(self, size: int) -> bytes:
        """Returns the file's next decompressed bytes to the JSON parser, up to its size limit.

        It raises once the file passes that limit.
        """
        data = self._file.read(size)
        self._position += len(data)
        check_size(self._name, self._position, self._size_limit)
        return data

    def pages(self) -> Iterator[Page]:
        self._expect("start_map")
        self._expect("map_key", "format")
        if (file_format := self._expect("number")) > FORMAT:
            raise newer_format()
        if file_format not in range(1, LAST_FORMAT + 1):
            raise ValueError(file_format)
        self._expect("map_key", "tables")
        self._expect("start_map")
        missing = {name: table for name, table in TABLES.items() if table.since <= file_format}
        while missing:
            yield from self._table(missing.pop(self._expect("map_key")), file_format)
        self._expect("end_map")
        self._expect("end_map")
        if next(self._events, None):  # Reading to the end also checks gzip's checksum.
            raise ValueError

    def _table(self, table: ReplicatedTable, file_format: int) -> Iterator[Page]:
        self._expect("start_map")
        self._expect("map_key", "columns")
        self._expect("start_array")
        names = self._values()
        self._expect("map_key", "rows")
        self._expect("start_array")
        rows, start = [], self._position
        for kind, _value in self._events:
            if kind == "end_array":
                break
            if kind != "start_array":
                raise ValueError(kind)
            rows.append(self._values())
            if len(rows) == _ROWS_AT_ONCE or self._position > start + _BYTES_AT_ONCE:
                yield from _in_todays_format(table, file_format, names, rows)
                rows, start = [], self._position
        yield from _in_todays_format(table, file_format, names, rows)
        self._expect("end_map")

    def _values(self) -> list[Any]:
        values: list[Any] = []
        for kind, value in self._events:
            if kind == "end_array":
                return values
            if kind in ("start_array", "start_map") or len(values) == MOST_COLUMNS:
                break
            values.append(value)
        raise ValueError(values)

    def _expect(self, kind: str, key: str | None = None) -> Any:
        found, value = next(self._events, ("", None))
        if found != kind or key not in (None, value):
            raise ValueError(found)
        return value
