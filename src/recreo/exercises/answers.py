"""The database table of pupils' answers to questions in tests, practice, review and live quizzes.

The hangman's games are in a table of their own, since guessing letters is not answering a question.
"""

from collections.abc import Iterable
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple
from uuid import UUID, uuid4

from sqlalchemy import Boolean, Column, Connection, ForeignKey, Index, String, Uuid, select

from recreo.core.database import UtcDateTime, Whole
from recreo.core.edits import Row
from recreo.core.replicated_table import ReplicatedTable, added_in, table_that_travels
from recreo.core.table_access import Writer, its_pupil
from recreo.core.text import printable, tidy
from recreo.pupils.identity import Player
from recreo.pupils.player_table import players
from recreo.questions.question import MAX_OPTION_LENGTH, MOST_IN_A_LIST

NO_TRY = 0  # Only the answers to a test belong to a try.
# A test's answer starts with this once it is encrypted. No pupil's own starts with a line break.
LOCKED = "\nlocked "

typed_answers = table_that_travels(
    "typed_answers",
    Column("id", Uuid, primary_key=True),
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    Column("assignment_id", Uuid, nullable=False, index=True),  # A free practice makes one up.
    Column("try_number", Whole, nullable=False),
    Column("place", Whole, nullable=False),  # The question's index in the assignment.
    Column("typed", String, nullable=False),  # Picked options are written out, one to a line.
    Column("answered_at", UtcDateTime, nullable=False),
    # An answer from before there were sittings has none, until a teacher's computer gives it one.
    Column("sitting_id", Uuid, info=added_in(4)),
    # In a test, this counts the pupil's earlier answers to the question. Recreo 0.1.0 had none.
    Column("revision", Whole, info=added_in(4)),
    # These are for the review. They are null where the computer has no answer to judge by, and a
    # mark never goes by them: the teacher's side judges a test again.
    Column("theme_id", Uuid, info=added_in(4)),
    Column("question_id", String, info=added_in(4)),
    Column("way", String, info=added_in(4)),
    Column("is_right", Boolean, info=added_in(4)),
)
_IS_OLD = typed_answers.c.sitting_id.is_(None)
# The migration gives PostgreSQL the same condition. Naming it here would slow every game's start,
# by loading that dialect.
Index("ix_old_answers", typed_answers.c.sitting_id, sqlite_where=_IS_OLD)

TYPED_ANSWERS = ReplicatedTable(typed_answers, Writer.ITS_PUPIL, its_pupil, since=3)


class Way(StrEnum):
    """The kinds of exercise with which a question is practised, such as matching or filling a gap,
    from easiest to hardest.
    """

    CHOOSE_MEANING = "choose_meaning"
    MATCH = "match"
    CHOOSE_ANSWER = "choose_answer"
    GAP = "gap"
    SPELLING = "spelling"
    HEAR = "hear"
    UNSCRAMBLE = "unscramble"  # The last step for a word with no clue or picture.
    AS_WRITTEN = "as_written"  # As a test asks it. Only this shows that the pupil recalls it.


LAST_WAYS = (Way.UNSCRAMBLE, Way.AS_WRITTEN)


class PastAnswer(NamedTuple):
    theme_id: UUID
    question_id: str
    way: str
    is_right: bool
    answered_at: datetime


def answer_row(
    pupil_id: UUID, work_id: UUID, place: int, given: str, judged: PastAnswer | None
) -> Row:
    """Builds the `typed_answers` row that records a pupil's answer to one question.

    `work_id` is the assignment or practice, and `place` the question's index in it. `judged`, if
    given, says whether the answer was right. For a test, the caller must then set `try_number` and
    `sitting_id`, which tell the pupil's attempts apart.
    """
    return {
        "id": uuid4(),
        "player_id": pupil_id,
        "assignment_id": work_id,
        "try_number": NO_TRY,
        "sitting_id": work_id,
        "place": place,
        "revision": None,
        "typed": tidied(given),
        **(judged._asdict() if judged else dict.fromkeys(PastAnswer._fields)),
        "answered_at": datetime.now(UTC),
    }


def tidied(given: str) -> str:
    lines = given.split("\n", MOST_IN_A_LIST)[:MOST_IN_A_LIST]
    return "\n".join(printable(tidy(line))[:MAX_OPTION_LENGTH] for line in lines).strip("\n")


def past_answers(
    connection: Connection, pupil: Player, *, with_tests: bool = True
) -> Iterable[PastAnswer]:
    """Returns the pupil's answers that were judged right or wrong when given, oldest first."""
    columns = typed_answers.c
    query = select(*columns[PastAnswer._fields]).where(
        columns.player_id.in_(pupil.ids), columns.is_right.is_not(None)
    )
    query = query if with_tests else query.where(columns.revision.is_(None))
    rows = connection.execute(query.order_by("answered_at", "id"))
    return [PastAnswer(*row) for row in rows if None not in row]


def secret_answers(
    connection: Connection, pupil: Player, *, all_tests: bool
) -> list[tuple[datetime, UUID, str]]:
    """Lists the questions that a pupil met in tests, without saying how they went.

    Their review needs these where it must not give a mark away. Each is a time, a theme's id and a
    question's id. Only the answers that are stored encrypted count, unless `all_tests` is true.
    """
    columns = typed_answers.c
    query = select(*columns["answered_at", "theme_id", "question_id"]).where(
        columns.player_id.in_(pupil.ids),
        columns.revision.is_not(None) if all_tests else columns.typed.startswith(LOCKED),
    )
    return [tuple(row) for row in connection.execute(query) if None not in row]
