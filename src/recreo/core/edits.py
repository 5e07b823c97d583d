"""The rule by which two versions of an editable row become one.

Each row counts the edits of each of its fields, and the value with the higher count stays. An edit
made after seeing another has a higher count, and edits to different fields never meet. No clock is
asked: of two equal counts, the greater value stays. So order and repetition never matter.
"""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

Row = dict[str, Any]
# Maps a field's name to its columns. Columns that make no sense apart are one field.
Fields = Mapping[str, tuple[str, ...]]

# The first release dated whole rows. Those dates still rank the fields that have no edits, and
# rows made since then carry this one, so that they never undo a dated edit.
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
    """Orders the versions of the field that has those columns: the greatest is the one to stay."""
    count = _edit_counts(row).get(columns[0], 0)
    values = [(row[column] is not None, row[column]) for column in columns]
    return count, UNDATED if count else row["changed_at"], values


def edited(row: Row, change: Row, fields: Fields) -> Row:
    """Returns the row with the change applied, and one more edit counted where it differs."""
    after, counts = {**row, **change}, dict(_edit_counts(row))
    for name, columns in fields.items():
        if any(after[column] != row[column] for column in columns):
            counts[name] = counts.get(name, 0) + 1
    return {**after, "edits": _encoded(counts)}


def _edit_counts(row: Row) -> Mapping[str, int]:
    return {} if row["edits"] == "{}" else json.loads(row["edits"])


def _encoded(counts: Mapping[str, int]) -> str:
    return json.dumps({name: count for name, count in counts.items() if count}, sort_keys=True)
