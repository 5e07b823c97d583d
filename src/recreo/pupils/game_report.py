"""What one game adds to a report and to a pupil's profile."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import Column, ColumnElement, String, type_coerce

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
    """Maps the id of each record, which is what a result holds, to its pupil."""
    return {id: pupil for pupil in pupils for id in pupil.ids}


def percent(part: int, whole: int) -> int | None:
    return round(100 * part / whole) if whole else None


def as_stored(ids: Column[UUID]) -> ColumnElement[str]:
    """Reads ids as their `hex`, for a query so long that making UUIDs would take most of it."""
    return type_coerce(ids, String)
