"""Packs database rows as JSON to send to another computer, and validates those that arrive.

A *page* is a batch of one table's rows. Both .recreo files and syncs carry their rows in pages.
"""

import base64
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache
from types import GenericAlias
from typing import Annotated, Any, Self
from uuid import UUID

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, Field, Strict, TypeAdapter
from sqlalchemy import Column

from recreo.core.database import UtcDateTime
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE
from recreo.core.messages import ClientMessage
from recreo.core.replicated_table import ReplicatedTable
from recreo.replication.catalogue import TABLES

BYTES_AT_ONCE = MEGABYTE  # One row may take a page past this.
MAX_PAGE_SIZE = 32 * MEGABYTE
MOST_COLUMNS = 32
_MOST_ROWS = 10_000
_MOST_PARTS = 2_000_000  # The signs inside texts count too, and a machine is a text of JSON.
# Reading a page raises these for a row that Recreo could not use.
UNUSABLE = (KeyError, TypeError, ValueError, OverflowError, RecursionError, RecreoError)

# A wrong clock fits between these, and so does a review date after it.
_EARLIEST, _LATEST = datetime(1900, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)
_TYPES: dict[type, Any] = {
    UUID: UUID,
    datetime: Annotated[AwareDatetime, Field(ge=_EARLIEST, lt=_LATEST)],
    bytes: bytes,
    str: Annotated[str, Strict(), Field(pattern=r"^[^\x00]*$")],  # PostgreSQL stores no NUL.
    bool: Annotated[bool, Strict()],
    int: Annotated[int, Strict(), Field(gt=-(2**63), lt=2**63)],
    float: Annotated[float, Strict(), Field(gt=-(2**63), lt=2**63)],
}
_EDIT_COUNTS = TypeAdapter(dict[str, Annotated[int, Strict(), Field(gt=0)] | list[str]])


class Page(ClientMessage):
    """Some rows of one table, in the form in which they travel as JSON.

    A sync with the server and a .recreo file both carry their rows in these batches.
    """

    table: str
    columns: list[str] = Field(max_length=MOST_COLUMNS, fail_fast=True)
    rows: list[Annotated[list[Any], Field(max_length=MOST_COLUMNS)]] = Field(
        max_length=_MOST_ROWS,
        fail_fast=True,
        description="Each has its values in the order of `columns`.",
    )

    @classmethod
    def parse(cls, data: bytes) -> Self:
        """Reads a page from JSON, or raises ValueError.

        It first refuses a text with more values than any real page has, since parsing that could
        fill the memory.
        """
        if sum(map(data.count, (b",", b"[", b"{"))) > _MOST_PARTS:
            raise ValueError(len(data))
        return cls.model_validate_json(data)

    @classmethod
    def of(cls, table: ReplicatedTable, rows: Iterable[Row]) -> Self:
        """Packs a table's rows into a batch to send to another computer. It validates nothing."""
        names = [column.name for column in table.columns]
        values = [[row[name] for name in names] for row in rows]
        for place, column in enumerate(table.columns):
            if column.info.get("is_binary"):
                for row in values:
                    row[place] = base64.b64encode(row[place])
        return cls.model_construct(table=table.name, columns=names, rows=values)

    def read(self) -> list[Row]:
        """Validates this batch of rows from another computer, and returns them as dictionaries.

        If any row is not valid for its table, it raises one of the errors in UNUSABLE.
        """
        table = TABLES[self.table]
        checked = _adapter(table, tuple(self.columns)).validate_python(self.rows)
        rows = [dict(zip(self.columns, values, strict=True)) for values in checked]
        if table.check:
            for row in rows:
                table.check(row)
        return rows

    def read_usable(self) -> dict[int, Row]:
        """Returns the valid rows in this batch from another computer, keyed by their index."""
        try:
            return dict(enumerate(self.read()))
        except UNUSABLE:
            if len(self.rows) <= 1:
                return {}
        singles = (self.model_copy(update={"rows": [row]}).read_usable() for row in self.rows)
        return {place: found[0] for place, found in enumerate(singles) if found}


def size_of(row: Row) -> int:
    """Estimates the bytes that a row takes."""
    return sum([len(value) if type(value) in (str, bytes) else 8 for value in row.values()])


@lru_cache(100)
def _adapter(table: ReplicatedTable, names: tuple[str, ...]) -> TypeAdapter[list[tuple[Any, ...]]]:
    """Returns the validator for a table's rows, with their values in the order of `names`."""
    if sorted(names) != sorted(column.name for column in table.columns):
        raise ValueError(names)
    row_type = GenericAlias(tuple, tuple(_type_of(table.table.c[name]) for name in names))
    rows_type: Any = GenericAlias(list, row_type)
    return TypeAdapter(Annotated[rows_type, Field(fail_fast=True)])


def _type_of(column: Column[Any]) -> Any:
    if column.name == "edits":
        return Annotated[str, Strict(), AfterValidator(_checked_counts)]
    if column.info.get("is_binary"):
        return Annotated[bytes, BeforeValidator(base64.b64decode)]
    kind = _TYPES[datetime if isinstance(column.type, UtcDateTime) else column.type.python_type]
    return kind | None if column.nullable else kind


def _checked_counts(text: str) -> str:
    _EDIT_COUNTS.validate_json(text)
    return text
