"""Writes tables for spreadsheets, where users' text must never run as a formula."""

import csv
from collections.abc import Sequence
from io import StringIO
from typing import NamedTuple

from recreo.core.text import printable

Cell = str | float | None
FORMULA_STARTS = ("=", "+", "-", "@")


class Sheet(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    charted: int | None = None  # This column is drawn as bars against the first.

    @property
    def bars(self) -> list[tuple[str, int]]:
        return [(str(row[0]), int(row[self.charted or 0] or 0)) for row in self.rows]


def _looks_like_formula(text: str) -> bool:
    return text.lstrip("' \t").startswith(FORMULA_STARTS)


def _escape_formula(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    return "'" + printable(cell) if _looks_like_formula(cell) else printable(cell)


def unguarded(text: str) -> str:
    """Takes off the apostrophe with which `to_csv` keeps a text from being a formula."""
    return text.removeprefix("'") if _looks_like_formula(text) else text


def to_csv(sheets: Sequence[Sheet]) -> bytes:
    """Writes CSV with a BOM, or Excel garbles the accents. Several sheets get their titles."""
    buffer = StringIO()
    writer = csv.writer(buffer)
    for sheet in sheets:
        rows: list[Sequence[Cell]] = [sheet.header, *sheet.rows]
        if len(sheets) > 1:
            rows = [[sheet.title], *rows, []]
        writer.writerows(map(_escape_formula, row) for row in rows)
    return buffer.getvalue().encode("utf-8-sig")
