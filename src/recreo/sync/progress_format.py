"""What each version of the progress file holds, and how an older one is brought up to date.

A table or a column declares the format that first had it. An older file is read as if that table
were empty, and as if that column held its `value_before`.
"""

from datetime import UTC, datetime
from types import GenericAlias
from typing import Annotated, Any
from uuid import UUID

from pydantic import AfterValidator, AwareDatetime, Field, Strict, TypeAdapter
from sqlalchemy import Column

from recreo.assignments.tables import REPLICATED
from recreo.core.database import UtcDateTime
from recreo.core.replicated_table import ReplicatedTable, Row
from recreo.games import replicated_tables
from recreo.pupils.player_table import PLAYERS
from recreo.pupils.preferences import PREFERENCES
from recreo.questions.tables import THEME_WORDS, THEMES

FORMAT = 3
# Players come first, since the rest refer to them.
TABLES = {
    merged.table.name: merged
    for merged in (PLAYERS, PREFERENCES, THEMES, THEME_WORDS, *replicated_tables(), *REPLICATED)
}

# A wrong clock fits between these, and so does a review date after it.
_EARLIEST, _LATEST = datetime(1900, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)
_TYPES: dict[type, Any] = {
    UUID: UUID,
    datetime: Annotated[AwareDatetime, Field(ge=_EARLIEST, lt=_LATEST)],
    bytes: bytes,
    str: Annotated[str, Strict()],
    bool: Annotated[bool, Strict()],
    int: Annotated[int, Strict(), Field(gt=-(2**63), lt=2**63)],
    float: Annotated[float, Strict(), Field(gt=-(2**63), lt=2**63)],
}
_EDIT_COUNTS = TypeAdapter(dict[str, Annotated[int, Strict(), Field(gt=0)]])


def tables_in(file_format: int) -> dict[str, ReplicatedTable]:
    if file_format not in range(1, FORMAT + 1):
        raise ValueError(file_format)
    return {name: merged for name, merged in TABLES.items() if merged.since <= file_format}


def columns_in(merged: ReplicatedTable, file_format: int) -> list[str]:
    columns = merged.table.columns
    return [column.name for column in columns if column.info.get("since", 1) <= file_format]


class RowReader:
    """Checks one table's rows from a file, and fills in the columns that its format lacks."""

    def __init__(self, merged: ReplicatedTable, names: list[str], file_format: int) -> None:
        if sorted(names) != sorted(columns_in(merged, file_format)):
            raise ValueError(names)
        columns = merged.table.columns
        self._check = merged.check
        self._names = names
        self._added = {
            column.name: column.info["value_before"]
            for column in columns
            if column.name not in names
        }
        row_type = GenericAlias(tuple, tuple(_type_of(columns[name]) for name in names))
        rows_type: Any = GenericAlias(list, row_type)
        self._adapter = TypeAdapter[list[tuple[Any, ...]]](rows_type)

    def read(self, values: list[list[Any]]) -> list[Row]:
        rows = [
            dict(zip(self._names, each, strict=True), **self._added)
            for each in self._adapter.validate_python(values)
        ]
        if self._check:
            for row in rows:
                self._check(row)
        return rows


def _type_of(column: Column[Any]) -> Any:
    if column.name == "edits":
        return Annotated[str, Strict(), AfterValidator(_checked_counts)]
    kind = _TYPES[datetime if isinstance(column.type, UtcDateTime) else column.type.python_type]
    return kind | None if column.nullable else kind


def _checked_counts(text: str) -> str:
    _EDIT_COUNTS.validate_json(text)
    return text


def as_text(value: object) -> str:
    """Writes the values that JSON has no type for."""
    return value.decode() if isinstance(value, bytes) else str(value)
