"""Counts the pupils' results across all the games."""

from collections import Counter
from uuid import UUID

from sqlalchemy import func, select

from recreo.core.database import Database
from recreo.core.table_access import its_pupil
from recreo.exercises.answers import TYPED_ANSWERS
from recreo.games import replicated_tables


def result_counts(database: Database) -> Counter[UUID]:
    """Counts the games' results and the tests' answers that are stored under each pupil's record
    id.
    """
    counts = Counter[UUID]()
    with database.reading() as connection:
        for merged in (*replicated_tables(), TYPED_ANSWERS):
            if not merged.is_editable and merged.readers is its_pupil:
                owner = merged.table.c.player_id
                for id, count in connection.execute(select(owner, func.count()).group_by(owner)):
                    counts[id] += count
    return counts
