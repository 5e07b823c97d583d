"""Merges two versions of a row that was edited on different computers.

A row counts how many times each of its fields has been edited. For each field, the value with the
higher count wins, so an edit beats every edit that its author had already seen, and edits to
different fields do not conflict. If the counts are equal, the greater value wins. No clock is used,
and merging in any order, or twice, gives the same row.
"""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

Row = dict[str, Any]
# Maps a field's name to its columns. Columns that make no sense apart are one field.
Fields = Mapping[str, tuple[str, ...]]

# Recreo 0.1.0 stored the time of each row's last change. That time still decides between fields
# that have no counted edits. Newer rows carry this early date, so they never undo a dated edit.
UNDATED = datetime(1900, 1, 1, tzinfo=UTC)
UNEDITED: Row = {"changed_at": UNDATED, "edits": "{}"}


def merged(ours: Row, theirs: Row, fields: Fields) -> Row:
    row = {**ours, "changed_at": max(ours["changed_at"], theirs["changed_at"])}
    counts = {}
    for name, columns in fields.items():
        winner = max(ours, theirs, key=lambda version: rank(version, columns))
        row.update((column, winner[column]) for column in columns)
        counts[name] = _edit_counts(winner).get(name, 0)
    return {**row, "edits": _encoded(counts)}


def rank(row: Row, columns: tuple[str, ...]) -> tuple[object, ...]:
    """Returns a sort key that decides whose value of a field is kept when two computers' copies of
    a row are merged.

    The highest key wins, and the number of times that the field was edited counts first. `columns`
    are the columns that make up the field.
    """
    count = _edit_counts(row).get(columns[0], 0)
    values = [(row[column] is not None, row[column]) for column in columns]
    return count, UNDATED if count else row["changed_at"], values


def edited(row: Row, change: Row, fields: Fields) -> Row:
    """Returns a copy of the row with `change` applied, and each changed field's edit count raised.

    When two computers' copies of the row are merged, the value with the higher count wins.
    """
    after, counts = {**row, **change}, dict(_edit_counts(row))
    for name, columns in fields.items():
        if any(after[column] != row[column] for column in columns):
            counts[name] = counts.get(name, 0) + 1
    return {**after, "edits": _encoded(counts)}


def _edit_counts(row: Row) -> Mapping[str, int]:
    return {} if row["edits"] == "{}" else json.loads(row["edits"])


def _encoded(counts: Mapping[str, int]) -> str:
    return json.dumps({name: count for name, count in counts.items() if count}, sort_keys=True)
