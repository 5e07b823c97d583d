"""Finds the themes that a pupil may not practise, because they are halfway through a test."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

import sqlalchemy as sa

from recreo.assignments.content import Questions, SealedTest
from recreo.assignments.setting import Assignments
from recreo.assignments.sitting import allowed_tries_of, progress_in_tests
from recreo.assignments.tables import assignments, hand_ins, sittings
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.exercises.answers import NO_TRY, typed_answers
from recreo.pupils.identity import Player
from recreo.pupils.roles import Role, role_in

_PUPIL_IDS: sa.BindParameter[UUID] = sa.bindparam("ids", expanding=True)


def _tries_not_handed_in(
    table: sa.Table, *conditions: sa.ColumnElement[bool]
) -> sa.Select[*tuple[Any, ...]]:
    """Returns a query for the tries at tests that a pupil has begun and not handed in.

    A try is begun if `table` has a row for it that meets the `conditions`. Tests that the teacher
    has closed are left out.
    """
    hand_in = sa.select(hand_ins.c.sitting_id).where(
        hand_ins.c.player_id.in_(_PUPIL_IDS),
        hand_ins.c.assignment_id == table.c.assignment_id,
        hand_ins.c.try_number >= table.c.try_number,
    )
    return (
        sa.select(table.c.assignment_id, table.c.try_number)
        .join(assignments, assignments.c.id == table.c.assignment_id)
        .where(*conditions, table.c.try_number != NO_TRY, ~hand_in.exists())
        .where(assignments.c.closed_after.is_(None), assignments.c.closed_year.is_(None))
    )


_ANSWERER = typed_answers.c.player_id
_SAT = _tries_not_handed_in(sittings, sittings.c.player_id.in_(_PUPIL_IDS))
# A pupil's computer gets the answers that they gave elsewhere, but not those sittings.
_BEGUN_FOR_A_PUPIL = _SAT.union(_tries_not_handed_in(typed_answers, _ANSWERER.in_(_PUPIL_IDS)))
# In other databases only answers from Recreo 0.1.0 lack a sitting. `coalesce` makes SQLite use the
# small index of those answers, instead of reading the pupil's whole year.
_IS_OLD = (
    typed_answers.c.sitting_id.is_(None),
    sa.func.coalesce(_ANSWERER, _ANSWERER).in_(_PUPIL_IDS),
)
_BEGUN = _SAT.union(_tries_not_handed_in(typed_answers, *_IS_OLD))


def themes_in_a_test(database: Database, pupil: Player) -> set[UUID]:
    """Returns the ids of the themes of the open tests that the pupil has begun and not handed in.

    A test is begun as soon as the pupil has seen its questions, even with no answer given.
    Otherwise they could read the test, and look up its answers in a practice.
    """
    theme_ids = set()
    with database.reading() as connection:
        query = _BEGUN_FOR_A_PUPIL if role_in(connection) is Role.PUPIL else _BEGUN
        for id, try_number in connection.execute(query, {"ids": list(pupil.ids)}).all():
            assignment = Assignments(database).with_id(id)
            if not (assignment and isinstance(test := assignment.content, Questions | SealedTest)):
                continue
            can_be_sat = assignment.has_opened() and not assignment.is_closed()
            if (
                can_be_sat
                and assignment.is_for(pupil)
                and try_number == allowed_tries_of(connection, id, [pupil])[pupil]
                and not progress_in_tests(connection, pupil, id)[id].is_handed_in(
                    len(test.questions)
                )
            ):
                theme_ids.add(test.theme_id)
    return theme_ids


def require_no_test_on(database: Database, pupil: Player, theme_ids: Collection[UUID]) -> None:
    """Raises a `RecreoError` if the pupil is halfway through a test on any of those themes."""
    if not themes_in_a_test(database, pupil).isdisjoint(theme_ids):
        raise RecreoError(finish_the_test_first())


def finish_the_test_first() -> str:
    return _("Tienes a medias una prueba de ese tema. Entrégala primero.")
