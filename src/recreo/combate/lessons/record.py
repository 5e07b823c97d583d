"""Stores and reads pupils' answers to the probability lessons.

Their guesses at which strategy a computer rival follows are stored here too. A stored answer is
never changed or deleted.
"""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import NamedTuple
from uuid import UUID, uuid4

from sqlalchemy import select

from recreo.combate.lessons.experiment import Experiment, Lesson
from recreo.combate.tables import lesson_answers
from recreo.core.database import Database
from recreo.pupils.identity import Player


class Answer(NamedTuple):
    player_id: UUID
    question: str
    answer: int
    is_right: bool
    answered_at: datetime


def store_answer(database: Database, pupil: Player, experiment: Experiment, option: int) -> None:
    store_option(database, pupil, experiment.id, option, is_right=option == experiment.right_option)


def store_option(
    database: Database, pupil: Player, question: str, option: int, *, is_right: bool
) -> None:
    answer = Answer(pupil.id, question, option, is_right, datetime.now(UTC))
    with database.transaction() as connection:
        connection.execute(lesson_answers.insert().values(id=uuid4(), **answer._asdict()))


def answers_of(database: Database, ids: Iterable[UUID]) -> list[Answer]:
    """Returns the stored answers of the players with those ids, oldest first."""
    query = select(*lesson_answers.c[Answer._fields]).where(
        lesson_answers.c.player_id.in_(list(ids))
    )
    with database.reading() as connection:
        return [Answer(*row) for row in connection.execute(query.order_by("answered_at", "id"))]


def is_done(lesson: Lesson, answers: Sequence[Answer]) -> bool:
    return {experiment.id for experiment in lesson.experiments} <= {
        answer.question for answer in answers
    }


def stars_for(lesson: Lesson, answers: Sequence[Answer]) -> int:
    """Returns the stars, from 0 to 3, that a pupil's answers earn in a lesson.

    Finishing the lesson earns one, and so does each question that was ever answered right.
    """
    right = {answer.question for answer in answers if answer.is_right}
    return is_done(lesson, answers) + sum(
        experiment.id in right for experiment in lesson.experiments
    )
