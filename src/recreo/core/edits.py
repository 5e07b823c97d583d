"""Merges two versions of a row that was edited on different computers.

A row counts how many times each of its fields has been edited. For each field, the value with the
higher count wins, so an edit beats every edit that its author had already seen, and edits to
different fields do not conflict. If the counts are equal, the greater value wins. No clock is used,
and merging in any order, or twice, gives the same row.

Two edits *clash* if they changed one field and neither author had seen the other's. To notice that,
a *watched* field keeps a short hash of each value that it has replaced, in place of a bare count.
"""

import hashlib
import json
import re
from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import Any

Row = dict[str, Any]
# Maps a field's name to its columns. Columns that make no sense apart are one field.
Fields = Mapping[str, tuple[str, ...]]
# A field's edits: their number, or the hash of the value that each one replaced.
_Edits = int | list[str]

# Recreo 0.1.0 stored the time of each row's last change. That time still decides between fields
# that have no counted edits. Newer rows carry this early date, so they never undo a dated edit.
UNDATED = datetime(1900, 1, 1, tzinfo=UTC)
UNEDITED: Row = {"changed_at": UNDATED, "edits": "{}"}
_MOST_HASHES = 1000
_DELETED, _SEEN = ("deleted",), re.compile(r"(\w{1,40}):(\d{1,9}):(\w+)")


def merged(ours: Row, theirs: Row, fields: Fields) -> Row:
    row = {**ours, "changed_at": max(ours["changed_at"], theirs["changed_at"])}
    edits = {}
    for name, columns in fields.items():
        winner = max(ours, theirs, key=lambda version: rank(version, columns))
        row.update((column, winner[column]) for column in columns)
        edits[name] = _edits_of(winner).get(name, 0)
    return {**row, "edits": _encoded(edits)}


def rank(row: Row, columns: tuple[str, ...]) -> tuple[object, ...]:
    """Returns a sort key that decides whose value of a field is kept when two computers' copies of
    a row are merged.

    The highest key wins, and the number of times that the field was edited counts first. `columns`
    are the columns that make up the field.
    """
    count, replaced = _history_of(row, columns)
    values = [(row[column] is not None, row[column]) for column in columns]
    return count, UNDATED if count else row["changed_at"], values, replaced


def loser_of_clash(ours: Row, theirs: Row, columns: tuple[str, ...]) -> Row | None:
    """Returns the version whose field a merge drops, if the winner's author never saw its value.

    It returns None if the values agree, if one is an edit of the other, or if the rows are from
    Recreo 0.1.0 and do not say.
    """
    if all(ours[column] == theirs[column] for column in columns):
        return None
    loser, winner = sorted((ours, theirs), key=lambda version: rank(version, columns))
    losers_count, _replaced = _history_of(loser, columns)
    count, replaced = _history_of(winner, columns)
    if losers_count == count:
        return loser if count or winner["changed_at"] == UNDATED else None
    seen = replaced[losers_count] if replaced else ""
    return loser if seen and seen != _hash_of(loser, columns) else None


def was_deleted_unseen(edited_row: Row, deleted_row: Row, fields: Fields) -> bool:
    """Says whether one teacher deleted something, such as a question, while another was editing it.

    The two rows are their computers' copies. It is true if the edit changed one of `fields`, and
    had not reached the one who deleted it.
    """
    _count, deletions = _history_of(deleted_row, _DELETED)
    for name, count, seen in _SEEN.findall(deletions[-1] if deletions else ""):
        if (columns := fields.get(name)) and seen != _hash_of(edited_row, columns):
            edits = count_of(edited_row, columns)
            if edits and (edits >= int(count) or loser_of_clash(edited_row, deleted_row, columns)):
                return True
    return False


def edited(
    row: Row, change: Row, fields: Fields, watched: Collection[str] = (), *, deletes: bool = False
) -> Row:
    """Returns a copy of the row with `change` applied, and each changed field's edit count raised.

    When two computers' copies of the row are merged, the value with the higher count wins. A change
    that `deletes` the row also records the count and the hash of each field, as its author saw it.
    """
    after, edits = {**row, **change}, dict(_edits_of(row))
    for name, columns in fields.items():
        if any(after[column] != row[column] for column in columns):
            count, replaced = _history_of(row, columns)
            if deletes and columns == _DELETED and count < _MOST_HASHES:
                edits[name] = [*[""] * count, _as_seen(row, fields)]
            elif name in watched and count < _MOST_HASHES:
                edits[name] = [*(replaced or [""] * count), _hash_of(row, columns)]
            else:
                edits[name] = count + 1
    return {**after, "edits": _encoded(edits)}


def reaffirmed(row: Row, columns: tuple[str, ...]) -> Row:
    """Marks a value as being in use, such as a printed password, so that a merge keeps it.

    Two computers may each create the same row with a different value, and a merge keeps the one
    with more edits. So this returns the row with one edit counted for the field that has these
    `columns`, though its value stays the same.
    """
    return {**row, "edits": _encoded({**_edits_of(row), columns[0]: [_hash_of(row, columns)]})}


def count_of(row: Row, columns: tuple[str, ...]) -> int:
    """Returns how many times the field that has these columns was edited."""
    return _history_of(row, columns)[0]


def _as_seen(row: Row, fields: Fields) -> str:
    """Records what a row held when it was deleted, so that a merge can spot an edit made meanwhile.

    It has "name:count:hash" for each field, which `_SEEN` reads back.
    """
    return " ".join(
        f"{name}:{count_of(row, columns)}:{_hash_of(row, columns)}"
        for name, columns in fields.items()
    )


def _history_of(row: Row, columns: tuple[str, ...]) -> tuple[int, list[str]]:
    """Returns how often a field was edited, and the hashes of its earlier values if it has them."""
    edits = _edits_of(row).get(columns[0], 0)
    return (edits, []) if isinstance(edits, int) else (len(edits), edits)


def _hash_of(row: Row, columns: tuple[str, ...]) -> str:
    values = json.dumps([row[column] for column in columns], default=str)
    return hashlib.sha256(values.encode()).hexdigest()[:8]


def _edits_of(row: Row) -> Mapping[str, _Edits]:
    return {} if row["edits"] == "{}" else json.loads(row["edits"])


def _encoded(edits: Mapping[str, _Edits]) -> str:
    return json.dumps({name: made for name, made in edits.items() if made}, sort_keys=True)
