"""A .recreo file: the rows of a computer's progress and lists, as gzipped JSON.

It is read and written a few rows at a time, so its size costs no memory.
"""

import gzip
import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import ijson

from recreo.core.errors import RecreoError, newer_format, opening, reading
from recreo.core.files import MEGABYTE, atomic_file, check_size
from recreo.core.i18n import _
from recreo.core.progress import Report
from recreo.core.replicated_table import ReplicatedTable, Row
from recreo.sync.progress_format import FORMAT, TABLES, RowReader, as_text, tables_in

SUFFIX = ".recreo"
MAX_SIZE = 500 * MEGABYTE  # This limit is on the unpacked size.
_ROWS_AT_ONCE = 5000
_BYTES_AT_ONCE = 4 * MEGABYTE
_DAMAGE = (
    gzip.BadGzipFile,
    EOFError,
    zlib.error,
    ijson.JSONError,
    ValueError,
    KeyError,
    TypeError,
    OverflowError,
    RecursionError,
)

Page = Sequence[Sequence[object]]  # These are rows, with their values in the columns' order.
Event = tuple[str, Any]
Batch = tuple[ReplicatedTable, list[Row]]


def write_progress(path: Path, rows_of: Callable[[ReplicatedTable], Iterable[Page]]) -> None:
    """Writes the players last: they are only ever added, so they then cover every result."""
    with atomic_file(path) as file, gzip.GzipFile("", "wb", 5, file, mtime=0) as packed:

        def write(text: str) -> None:
            packed.write(text.encode())
            check_size(path.name, packed.tell(), MAX_SIZE)

        write(f'{{"format": {FORMAT}, "tables": {{')
        for place, (name, merged) in enumerate(reversed(TABLES.items())):
            columns = json.dumps(merged.table.columns.keys())
            write(f'{", " if place else ""}"{name}": {{"columns": {columns}, "rows": [')
            for number, rows in enumerate(rows_of(merged)):
                listed = json.dumps(list(map(tuple, rows)), default=as_text)
                write(", " + listed[1:-1] if number else listed[1:-1])
            write("]}")
        write("}}")


def read_progress(path: Path, report: Report) -> Iterator[Batch]:
    """Yields rows in today's format that the games and the reports can use."""
    with reading(path), path.open("rb") as file, opening(path), _refusing_damage():
        size = path.stat().st_size
        check_size(path.name, size, MAX_SIZE)
        unpacked = _Unpacked(gzip.GzipFile(fileobj=file), path.name)
        for batch in _Parser(unpacked).batches():
            report(file.tell() / size)
            yield batch


def with_extension(path: Path) -> Path:
    return path if path.suffix.lower() == SUFFIX else Path(f"{path}{SUFFIX}")


def export_path(typed: Path) -> Path:
    """Adds the extension only to a name that has none."""
    return typed if typed.suffix else with_extension(typed)


def exported_as(path: Path) -> Path:
    """Accepts the name that an export was given, though the file got an extension."""
    with reading(path):
        if not path.is_file() and with_extension(path).is_file():
            return with_extension(path)
    return path


def damaged() -> RecreoError:
    return RecreoError(_("Está dañado o no es un archivo de progreso de Recreo."))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise damaged() from error


class _Unpacked:
    """A file that refuses to be read past the limit."""

    def __init__(self, file: gzip.GzipFile, name: str) -> None:
        self._file = file
        self._name = name
        self.position = 0

    def read(self, size: int) -> bytes:
        data = self._file.read(size)
        self.position += len(data)
        check_size(self._name, self.position, MAX_SIZE)
        return data


class _Parser:
    """Follows {"format": N, "tables": {NAME: {"columns": […], "rows": […]}}}, in that order."""

    def __init__(self, file: _Unpacked) -> None:
        self._file = file
        self._events: Iterator[Event] = ijson.basic_parse(file, use_float=True)

    def batches(self) -> Iterator[Batch]:
        self._expect("start_map")
        self._expect("map_key", "format")
        file_format = self._expect("number")
        if file_format > FORMAT:
            raise newer_format()
        self._expect("map_key", "tables")
        self._expect("start_map")
        missing = tables_in(file_format)
        while missing:
            merged = missing.pop(self._expect("map_key"))
            yield from self._table(merged, file_format)
        self._expect("end_map")
        self._expect("end_map")
        if next(self._events, None):  # Reading to the end also checks gzip's checksum.
            raise ValueError

    def _table(self, merged: ReplicatedTable, file_format: int) -> Iterator[Batch]:
        self._expect("start_map")
        self._expect("map_key", "columns")
        self._expect("start_array")
        reader = RowReader(merged, self._values(len(merged.table.columns)), file_format)
        self._expect("map_key", "rows")
        self._expect("start_array")
        rows, start = [], self._file.position
        for kind, _value in self._events:
            if kind == "end_array":
                break
            if kind != "start_array":
                raise ValueError(kind)
            rows.append(self._values(len(merged.table.columns)))
            if len(rows) == _ROWS_AT_ONCE or self._file.position > start + _BYTES_AT_ONCE:
                yield merged, reader.read(rows)
                rows, start = [], self._file.position
        if rows:
            yield merged, reader.read(rows)
        self._expect("end_map")

    def _values(self, most: int) -> list[Any]:
        values: list[Any] = []
        for kind, value in self._events:
            if kind == "end_array":
                return values
            if kind in ("start_array", "start_map") or len(values) == most:
                break
            values.append(value)
        raise ValueError(values)

    def _expect(self, kind: str, key: str | None = None) -> Any:
        found, value = next(self._events, ("", None))
        if found != kind or key not in (None, value):
            raise ValueError(found)
        return value
