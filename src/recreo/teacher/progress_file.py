"""A .recreo file: the rows of a computer's progress and lists, as gzipped JSON."""

import gzip
import json
import zlib
from collections.abc import Callable
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any
from uuid import UUID

from sqlalchemy import Column, Table

from recreo.ahorcado.history import word_results
from recreo.ahorcado.library import theme_words, themes
from recreo.ahorcado.vocabulary import checked_word
from recreo.combate.fight import FightRun
from recreo.combate.history import fights, stored_setup
from recreo.core.database import UtcDateTime
from recreo.core.errors import RecreoError, newer_format, opening
from recreo.core.files import MEGABYTE, check_size, read_limited, write_atomically
from recreo.core.i18n import _
from recreo.core.players import players
from recreo.maquinas.play.machine_file import decode_machine
from recreo.maquinas.play.progress import machines, stage_wins

FORMAT = 1
SUFFIX = ".recreo"
MAX_SIZE = 500 * MEGABYTE  # unpacked
# Players come first, since the rest refer to them.
TABLES = (players, themes, theme_words, word_results, machines, stage_wins, fights)
_YEARS = range(1900, 3000)  # a wrong clock fits, and so does a review date after it
_DAMAGE = (
    OSError,
    EOFError,
    zlib.error,
    ValueError,
    KeyError,
    AttributeError,
    TypeError,
    RecursionError,
    OverflowError,
)

Record = tuple[Any, ...]
Records = dict[Table, list[Record]]


def write_progress(records: Records, path: Path) -> None:
    tables = {
        table.name: {"columns": table.columns.keys(), "rows": rows}
        for table, rows in records.items()
    }
    content = json.dumps({"format": FORMAT, "tables": tables}, default=_as_text).encode()
    write_atomically(path, gzip.compress(content, compresslevel=5, mtime=0))


def _as_text(value: object) -> str:
    return value.decode() if isinstance(value, bytes) else str(value)


def read_progress(path: Path) -> Records:
    """Whatever it returns, the games and the reports can use: a merge cannot be undone."""
    packed = read_limited(path, MAX_SIZE)
    with opening(path):
        try:
            data = gzip.GzipFile(fileobj=BytesIO(packed)).read(MAX_SIZE + 1)
            check_size(path.name, len(data), MAX_SIZE)
            content = json.loads(data)
            if content["format"] > FORMAT:
                raise newer_format()
            records = {table: _parsed(table, content["tables"][table.name]) for table in TABLES}
            _check_meaning(records)
        except _DAMAGE as error:
            raise RecreoError(_("Está dañado o no es un archivo de progreso de Recreo.")) from error
    return records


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
        datetime: _time,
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


def _time(text: str) -> datetime:
    time = datetime.fromisoformat(text).astimezone(UTC)
    if time.year not in _YEARS:
        raise ValueError(text)
    return time


def _check_meaning(records: Records) -> None:
    def distinct(table: Table, *names: str) -> set[Record]:
        places = [table.columns.keys().index(name) for name in names]
        return {tuple(record[place] for place in places) for record in records[table]}

    known = {(None,), *distinct(players, "id")}
    for table in TABLES:
        if "player_id" in table.columns and not known.issuperset(distinct(table, "player_id")):
            raise ValueError(table.name)
    for (text,) in distinct(theme_words, "text"):
        checked_word(text)
    for table in (machines, stage_wins):
        for (machine,) in distinct(table, "machine"):
            decode_machine(machine, table.name)
    for fighters, seed, winner in distinct(fights, "fighters", "seed", "winner"):
        FightRun(stored_setup(fighters, seed))  # as a replay would
        if winner not in (0, 1):
            raise ValueError(fights.name)
