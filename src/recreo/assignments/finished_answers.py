"""Keeps the answers of finished tests unreadable on pupils' computers, which classmates share.

Whoever reads a pupil's answers can work out the mark. A test is *finished* once the pupil hands it
in or the teacher releases the marks. From then on, the pupil's computer keeps the answers locked
with the test's key, and the server sends them to no pupil's computer. They are still delivered as
any other result, and the teacher's side unlocks them.
"""

import json
import math
from collections.abc import Collection, Sequence
from contextlib import suppress
from uuid import UUID

from sqlalchemy import ColumnElement, Connection, Table, and_, func, select, tuple_

from recreo.assignments.answer_locks import locked, unlocked
from recreo.assignments.content import CONTENT, Questions, SealedTest
from recreo.assignments.tables import (
    ASSIGNMENTS,
    HAND_INS,
    HANDED_IN_ANSWERS,
    NO_ANSWERS,
    assignments,
    hand_ins,
)
from recreo.core.edits import Row
from recreo.core.local_state import forget_state, local_state, write_state
from recreo.core.replicated_table import ReplicatedTable, rows_of
from recreo.exercises.answers import LOCKED, TYPED_ANSWERS, tidied, typed_answers
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.players import read_pupils
from recreo.pupils.roles import Role, role_in

# With a test's id after it, this name in `local_state` says that it has locked answers here.
_HAS_LOCKED = "locked answers "
_PADDING_STEP = 64
# A locked answer starts with one of these, so that its verdict for the review is locked too.
_VERDICT_SIGNS = {True: "+", False: "-", None: "?"}
_VERDICTS = {sign: verdict for verdict, sign in _VERDICT_SIGNS.items()}
_LOCKED_HAND_IN = json.dumps([LOCKED]).removesuffix('"]')  # Its list has one locked text.


def may_go_back(table: ReplicatedTable, pupil_ids: Collection[object]) -> list[ColumnElement[bool]]:
    """Keeps the server from sending a finished test's answers back to a pupil's computer.

    It returns SQL conditions for the rows of `table` that may be sent. An unfinished test's answers
    do go back, so that the pupil can go on with it.
    """
    if table is not TYPED_ANSWERS:
        return []
    answers, handed_in = typed_answers.c, hand_ins.c
    tries = select(handed_in.assignment_id, handed_in.try_number)
    return [
        tuple_(answers.assignment_id, answers.try_number).not_in(
            tries.where(handed_in.player_id.in_(pupil_ids))
        ),
        answers.assignment_id.not_in(select(assignments.c.id).filter_by(is_released=True)),
    ]


def reopens_a_test(connection: Connection, table: ReplicatedTable, rows: Sequence[Row]) -> bool:
    """Says whether rows that are about to be stored reopen a test whose marks were released.

    The server held its answers back meanwhile, so pupils must fetch them anew to go on with it.
    """
    reopened = [row for row in rows if not row["is_released"]] if table is ASSIGNMENTS else []
    return any(row["is_released"] for row in table.stored(connection, reopened).values())


def after_storing(connection: Connection, table: ReplicatedTable, rows: Collection[Row]) -> None:
    """Locks or unlocks tests' answers on this computer, after new rows were stored in `table`.

    On a pupil's computer those rows may finish a test. On any other they may bring the key of a
    test whose answers arrived before it.
    """
    if not rows or table not in (ASSIGNMENTS, HAND_INS, TYPED_ANSWERS):
        return
    test_ids = {row["id" if table is ASSIGNMENTS else "assignment_id"] for row in rows}
    if role_in(connection) is Role.PUPIL:
        # A test that was set here keeps its `content`. Its answers stay readable, since the secret
        # key is here too, and this may be a teacher's computer again.
        query = select(*assignments.c["id", "questions", "is_released"]).filter_by(content="")
        tests = query.where(assignments.c.id.in_(test_ids))
        for id, questions, is_released in connection.execute(tests).all():
            if key := SealedTest.model_validate_json(questions).public_key:
                _lock_finished(connection, id, key, is_released)
    elif table is ASSIGNMENTS:
        names = [f"{_HAS_LOCKED}{id}" for id in test_ids]
        waiting = select(local_state.c.name).where(local_state.c.name.in_(names))
        for name in connection.scalars(waiting).all():
            _unlock_stored(connection, UUID(name.removeprefix(_HAS_LOCKED)))


def as_readable(connection: Connection, table: ReplicatedTable, rows: Sequence[Row]) -> list[Row]:
    """Unlocks the answers in rows that are about to be stored, where their test's key is here.

    The others stay locked, and their tests are noted, so that they are unlocked when those arrive.
    """
    if table not in (HAND_INS, TYPED_ANSWERS):
        return list(rows)
    test_ids = {row["assignment_id"] for row in rows if _is_locked(row)}
    keys = {id: _secret_key_of(connection, id) for id in test_ids}
    for id in (id for id, key in keys.items() if not key):
        write_state(connection, f"{_HAS_LOCKED}{id}", "yes")
    return [
        row | _unlocked_columns(row, keys[row["assignment_id"]]) if _is_locked(row) else row
        for row in rows
    ]


def count_unreadable_tests(connection: Connection) -> int:
    """Counts the tests whose answers are here locked, for lack of the test itself with its key."""
    query = select(func.count()).where(local_state.c.name.startswith(_HAS_LOCKED))
    return connection.scalar(query) or 0


def _lock_finished(connection: Connection, test_id: UUID, key: str, is_released: bool) -> None:
    """Locks the answers of each try at a test that is handed in, or of all if it is released."""
    answers = [row for row in _rows_in(connection, typed_answers, test_id) if not _is_locked(row)]
    handed_in = _rows_in(connection, hand_ins, test_id)
    if answers and not is_released:
        owners = owners_by_id(read_pupils(connection))
        tries = {(owners.get(row["player_id"]), row["try_number"]) for row in handed_in}
        answers = [
            row for row in answers if (owners.get(row["player_id"]), row["try_number"]) in tries
        ]
    # All get one size, since a length would tell which option was picked.
    size = _padded(max((len(row["typed"].encode()) + 1 for row in answers), default=0))
    for row in answers:
        typed = locked(_VERDICT_SIGNS[row["is_right"]] + row["typed"], row["id"], key, size)
        _update(connection, typed_answers, row, {"typed": typed, "is_right": None})
    for row in handed_in:
        if row["answers"] != NO_ANSWERS and not _is_locked(row):
            texts = HANDED_IN_ANSWERS.validate_json(row["answers"])
            size = len(texts) * _padded(max(len(text.encode()) for text in texts) + 4)
            whole = locked(row["answers"], row["sitting_id"], key, size)
            _update(connection, hand_ins, row, {"answers": json.dumps([whole])})
    if answers or handed_in:
        write_state(connection, f"{_HAS_LOCKED}{test_id}", "yes")


def _unlock_stored(connection: Connection, test_id: UUID) -> None:
    if key := _secret_key_of(connection, test_id):
        for table in (typed_answers, hand_ins):
            for row in filter(_is_locked, _rows_in(connection, table, test_id)):
                if columns := _unlocked_columns(row, key):
                    _update(connection, table, row, columns)
        forget_state(connection, f"{_HAS_LOCKED}{test_id}")


def _is_locked(row: Row) -> bool:
    """Says whether a row of `typed_answers` or of `hand_ins` has its answers locked."""
    if "typed" in row:
        return str(row["typed"]).startswith(LOCKED)
    return str(row["answers"]).startswith(_LOCKED_HAND_IN)


def _unlocked_columns(row: Row, key: str) -> Row:
    """Returns the columns that a locked row had before, or none if the key does not open it."""
    if "typed" in row:
        text = unlocked(row["typed"], row["id"], key)
        return {"typed": tidied(text[1:]), "is_right": _VERDICTS.get(text[0])} if text else {}
    with suppress(ValueError):
        answers = unlocked(json.loads(row["answers"])[0], row["sitting_id"], key) or ""
        HANDED_IN_ANSWERS.validate_json(answers)
        return {"answers": answers}
    return {}


def _secret_key_of(connection: Connection, test_id: UUID) -> str:
    text = connection.scalar(select(assignments.c.content).filter_by(id=test_id))
    content = text and CONTENT.validate_json(text)
    return content.secret_key if isinstance(content, Questions) else ""


def _rows_in(connection: Connection, table: Table, test_id: UUID) -> list[Row]:
    return list(rows_of(connection, select(table).filter_by(assignment_id=test_id)))


def _update(connection: Connection, table: Table, row: Row, columns: Row) -> None:
    """Changes a row in place. It is not an edit, so a row that was delivered is not sent again."""
    is_it = and_(*(column == row[column.name] for column in table.primary_key))
    connection.execute(table.update().where(is_it).values(columns))


def _padded(size: int) -> int:
    return math.ceil(size / _PADDING_STEP) * _PADDING_STEP
