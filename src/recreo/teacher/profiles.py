"""What one pupil has done, across the games."""

from collections import Counter
from uuid import UUID

from sqlalchemy import func, select

from recreo.core.database import Database
from recreo.core.sheet_writer import Cell
from recreo.core.table_access import its_pupil
from recreo.exercises.answers import TYPED_ANSWERS
from recreo.games import GameEntry, replicated_tables
from recreo.pupils.identity import Player
from recreo.teacher.reports import game_reports


def figures_of(database: Database, pupil: Player) -> dict[GameEntry, dict[str, Cell]]:
    return {
        game: dict(zip(report.columns, report.cells[pupil], strict=True))
        for game, report in game_reports(database, [pupil]).items()
    }


def result_counts(database: Database) -> Counter[UUID]:
    """Counts the results of every game, and the answers to tests, under each record's id."""
    counts = Counter[UUID]()
    with database.reading() as connection:
        for merged in (*replicated_tables(), TYPED_ANSWERS):
            if not merged.is_editable and merged.readers is its_pupil:
                owner = merged.table.c.player_id
                for id, count in connection.execute(select(owner, func.count()).group_by(owner)):
                    counts[id] += count
    return counts
