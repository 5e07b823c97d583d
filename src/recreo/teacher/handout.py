"""The file that goes out to pupils: the roll, the lists and the work, with nobody's results."""

from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import select

from recreo.assignments.assignment import Assignment
from recreo.assignments.tables import ALLOWED_TRIES, ASSIGNMENTS
from recreo.core.database import Database
from recreo.core.progress import unreported
from recreo.core.replicated_table import ReplicatedTable
from recreo.pupils.player_table import PLAYERS
from recreo.questions.tables import THEME_WORDS, THEMES
from recreo.teacher.merge_summary import MergeSummary
from recreo.teacher.merging import merge_progress
from recreo.teacher.progress_file import Page, read_progress, write_progress

_TABLES = (PLAYERS, THEMES, THEME_WORDS, ASSIGNMENTS, ALLOWED_TRIES)


def export_handout(database: Database, path: Path, only: Assignment | None = None) -> Path:
    """With `only`, it has no other assignment."""

    def rows_of(merged: ReplicatedTable) -> Iterator[Page]:
        query = select(merged.table)
        if only and merged is ASSIGNMENTS:
            query = query.filter_by(id=only.id)
        if merged in _TABLES:
            with database.reading() as connection:
                rows = connection.execute(query).all()
            if rows:
                yield rows

    write_progress(path, rows_of)
    return path


def open_handout(database: Database, path: Path) -> MergeSummary:
    """Takes no results, even from a file that has them."""
    return merge_progress(database, [path], tables=_TABLES)


def has_results(path: Path) -> bool:
    """Tells a computer's whole progress from a handout."""
    return any(rows and merged not in _TABLES for merged, rows in read_progress(path, unreported))
