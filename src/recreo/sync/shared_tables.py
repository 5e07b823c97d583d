"""Which tables go through the server, who may write them, and how a row is written there."""

import json
from functools import lru_cache

from recreo.assignments.tables import ALLOWED_TRIES, ASSIGNMENTS
from recreo.classroom import wire
from recreo.core.errors import RecreoError
from recreo.core.replicated_table import ReplicatedTable, Row
from recreo.pupils.player_table import PLAYERS
from recreo.questions.tables import THEME_WORDS, THEMES
from recreo.sync.progress_format import FORMAT, TABLES, RowReader, as_text

# Lists have routes of their own, since the teacher chooses which to publish.
SHARED = {name: each for name, each in TABLES.items() if each not in (THEMES, THEME_WORDS)}
FOR_EVERYONE = (PLAYERS, ASSIGNMENTS)
# A pupil writes and reads their own rows of these. Only the teacher writes the others.
OF_PUPILS = [
    each for each in SHARED.values() if "player_id" in each.table.c and each is not ALLOWED_TRIES
]
# `decoded` raises these for a row that no game could use.
UNUSABLE = (KeyError, TypeError, ValueError, OverflowError, RecursionError, RecreoError)


def encoded(merged: ReplicatedTable, row: Row) -> wire.SharedRow:
    values = json.dumps(row, default=as_text, sort_keys=True)
    return wire.SharedRow(table=merged.table.name, format=FORMAT, values=values)


def decoded(shared: wire.SharedRow) -> tuple[ReplicatedTable, Row]:
    """Checks the row as those of a progress file are checked, and brings it to today's format."""
    merged, values = SHARED[shared.table], dict(json.loads(shared.values))
    return merged, _reader(merged, tuple(values), shared.format).read([list(values.values())])[0]


@lru_cache(100)
def _reader(merged: ReplicatedTable, names: tuple[str, ...], file_format: int) -> RowReader:
    return RowReader(merged, list(names), file_format)
