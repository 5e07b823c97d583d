"""Defines the columns and sheets of pupils' results that each game adds to the teacher's reports,
and helpers for computing them.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import Column, ColumnElement, String
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from recreo.core.database import Database
from recreo.core.sheet_writer import Cell, Sheet
from recreo.pupils.identity import Player


class GameReport(NamedTuple):
    columns: Sequence[str]  # These join the table of pupils.
    cells: Mapping[Player, Sequence[Cell]]
    sheets: Sequence[Sheet]
    stars: Mapping[Player, int] = {}


ReportBuilder = Callable[[Database, Sequence[Player]], GameReport]


def owners_by_id(pupils: Sequence[Player]) -> dict[UUID, Player]:
    """Maps every id that a stored result may carry to the pupil whose result it is.

    A pupil can have several ids, as when two computers each added them.
    """
    return {id: pupil for pupil in pupils for id in pupil.ids}


def percent(part: int, whole: int) -> int | None:
    return round(100 * part / whole) if whole else None


class _Hex(FunctionElement[str]):
    type, inherit_cache = String(), True


@compiles(_Hex)
def _as_it_is(element: _Hex, compiler: SQLCompiler, **options: Any) -> str:
    return compiler.process(element.clauses, **options)


@compiles(_Hex, "postgresql")
def _without_hyphens(element: _Hex, compiler: SQLCompiler, **options: Any) -> str:
    return f"replace(CAST({compiler.process(element.clauses, **options)} AS TEXT), '-', '')"


def as_stored(ids: Column[UUID]) -> ColumnElement[str]:
    """Returns an expression that selects a column of UUIDs as texts of 32 hexadecimal digits.

    It is for queries with so many rows that building UUID objects would take most of the time.
    """
    return _Hex(ids)
