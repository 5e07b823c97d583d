"""What a pupil is told of a test once the teacher releases it: the mark, and each mistake.

The teacher's computer works out each result, so the pupil sees the same mark as she does. The test
still travels without its answers, and a pupil who has not sat it gets none. A whole group shares
one handout, so each result is encrypted with the *marks code* on its pupil's card.
"""

import math
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from uuid import UUID

from pydantic import BaseModel, TypeAdapter
from sqlalchemy import Connection, func, select

from recreo.assignments.assignment import Assignment
from recreo.assignments.cells import Cell, Outcome
from recreo.assignments.content import Questions, SealedTest
from recreo.assignments.counting import Paper
from recreo.assignments.mark_versions import mark_versions
from recreo.assignments.marks import Mark, Marks
from recreo.assignments.result_locks import decrypted, encrypted, key_from
from recreo.assignments.scales import Scale
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import RELEASED_RESULTS, assignments, released_results
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE
from recreo.core.i18n import _
from recreo.core.local_state import read_state, write_state
from recreo.core.typed_codes import code_in
from recreo.pupils.identity import Player
from recreo.pupils.passwords import passwords_of
from recreo.pupils.players import Players
from recreo.pupils.sign_in import SignIn
from recreo.questions.stored_question import StoredQuestion
from recreo.questions.vocabulary import Theme

_VERSIONS_STATE, _VERSIONS = "released results", TypeAdapter(dict[UUID, str])
_PADDING_STEP, _LONGEST_RESULT = 256, 16 * MEGABYTE


class NeedsMarksCode(RecreoError):
    """Raised when a pupil's result is here, but the code on their card is missing or wrong."""


class Mistake(BaseModel):
    question: StoredQuestion
    given: str


class Result(BaseModel):
    mark: Decimal | None  # It is None for a pupil who is exempt.
    scale: Scale
    right: int | None  # It is None if the pupil has a typed mark and gave no answers in Recreo.
    total: int
    mistakes: list[Mistake]
    theme_id: UUID
    language: str
    theme_name: str = ""

    @property
    def theme(self) -> Theme:
        """Returns a theme of the questions that the pupil missed, for practising them."""
        return Theme(
            self.theme_id,
            self.theme_name,
            tuple(mistake.question for mistake in self.mistakes),
            self.language,
        )


def result_in(marks: Marks, pupil: Player) -> Result | None:
    mark, test = marks.of(pupil), marks.assignment.content
    if mark.is_missing or not (marks.test and isinstance(test, Questions)):
        return None
    cells = [] if mark.right is None else marks.test.cells_of(marks.test.marked_paper(pupil))
    return _result(test, cells, mark, marks.scale)


def result_of_preview(database: Database, assignment: Assignment, given: dict[int, str]) -> Result:
    """Marks the answers that the teacher gave while previewing a test, and stores nothing.

    `given` has her answers, by the index of their question.
    """
    if not isinstance(test := assignment.content, Questions):
        raise TypeError(test.kind)
    marks = Marks(database, assignment, [])
    paper = Paper(1, answers={(place, 0): typed for place, typed in given.items()})
    cells = marks.test.cells_of(paper) if marks.test else []
    right = sum(cell.outcome is Outcome.RIGHT for cell in cells)
    return _result(test, cells, Mark(marks.scale.mark_for(right, len(cells)), right), marks.scale)


def _result(test: Questions, cells: Sequence[Cell], mark: Mark, scale: Scale) -> Result:
    value = mark.value
    return Result(
        mark=None if value is None else Decimal(value.numerator) / value.denominator,
        scale=scale,
        right=mark.right,
        total=len(test.questions),
        mistakes=[
            Mistake(question=question, given=cell.text)
            for question, cell in zip(test.questions, cells, strict=False)
            if cell.outcome is not Outcome.RIGHT
        ],
        theme_id=test.theme_id,
        language=test.language,
        theme_name=test.theme_name,
    )


def result_for(
    database: Database, assignment: Assignment, pupil: Player, sign_in: SignIn, code: str = ""
) -> Result:
    """Returns a pupil's mark and mistakes in a test whose marks the teacher has released.

    `code` is the marks code as the pupil typed it. Call it first with none, and ask for the code
    if it raises NeedsMarksCode: a pupil with no password needs none, nor does a teacher's computer.

    Raises a `RecreoError` if the marks are not released, if the result has not reached this
    computer, or if this is a pupil's computer and the pupil is not signed in.
    """
    if not assignment.is_released:
        raise RecreoError(_("Tu docente aún no ha publicado las notas."))
    sign_in.require(pupil)
    has_answers = not isinstance(assignment.content, SealedTest)
    if has_answers and (result := result_in(Marks(database, assignment, [pupil]), pupil)):
        return result
    columns = released_results.c
    query = select(columns.player_id, columns.locked).filter_by(assignment_id=assignment.id)
    query = query.where(columns.player_id.in_(pupil.ids), columns.locked != "")
    with database.reading() as connection:
        rows = connection.execute(query).all()
    if not rows:
        raise RecreoError(_("Tu resultado aún no ha llegado a este equipo."))
    for pupil_id, locked in rows:
        if result := _unlocked(locked, key_from(code_in(code), pupil_id)):
            return result
    if code:
        raise NeedsMarksCode(_("Ese no es el código de tu tarjeta. Prueba otra vez."))
    raise NeedsMarksCode(_("Escribe el código de notas que está en tu tarjeta."))


def update_released_results(database: Database) -> None:
    """Recomputes the mark and mistakes that each pupil is shown for tests with released marks.

    It stores them encrypted, and skips tests whose marks have not changed. Call it on a teacher's
    computer before sending its data to pupils.
    """
    released = select(assignments.c.id).filter_by(is_released=True, deleted=False, closed_year=None)
    with database.reading() as connection:
        versions, done = mark_versions(connection, connection.scalars(released)), {}
        with suppress(ValueError):
            done = _VERSIONS.validate_json(read_state(connection, _VERSIONS_STATE))
        if (now := _with_last_writes(connection, versions)) == done:
            return
    pupils, changes = Players(database).all(), []
    with database.reading() as connection:
        known = passwords_of(connection, pupils)
    codes = {pupil: password.marks_code for pupil, password in known.items() if password.is_asked}
    for test in Assignments(database).all():
        if now.get(test.id) != done.get(test.id) and isinstance(test.content, Questions):
            marks = Marks(database, test, pupils)
            results = {pupil: result_in(marks, pupil) for pupil in marks.pupils if test.is_released}
            stored = select(*released_results.c["player_id", "locked"])
            with database.reading() as connection:
                before = dict[UUID, str](
                    connection.execute(stored.filter_by(assignment_id=test.id)).all()
                )
            changes += [
                {"player_id": id, "assignment_id": test.id, "locked": locked}
                for id, locked in _all_locked(results, codes, before).items()
            ]
    with database.transaction() as connection:
        is_undisturbed = _with_last_writes(connection, versions) == now
        RELEASED_RESULTS.edit(connection, changes)
        done = _with_last_writes(connection, versions) if is_undisturbed else {}
        write_state(connection, _VERSIONS_STATE, _VERSIONS.dump_json(done).decode())


def _with_last_writes(connection: Connection, versions: Mapping[UUID, str]) -> dict[UUID, str]:
    """Adds to each test's version the number of the last write to its stored results.

    A result that comes from another teacher's computer may have been made from other marks, so its
    arrival must count as a change.
    """
    test = released_results.c.assignment_id
    query = select(test, func.max(released_results.c.sequence)).group_by(test)
    last = dict[UUID, int](connection.execute(query).all())
    return {id: f"{version} {last.get(id)}" for id, version in versions.items()}


def _all_locked(
    results: Mapping[Player, Result | None], codes: Mapping[Player, str], before: Mapping[UUID, str]
) -> dict[UUID, str]:
    """Encrypts each pupil's result in one test with their marks code, and returns them by id.

    All are padded to one length, which would otherwise tell classmates who made more mistakes.
    `before` has the stored ones. Any that is no longer a pupil's result becomes "", as when two
    pupils were joined. One that still says the same stays, or two computers whose compression
    differs would replace each other's for ever.
    """
    packed = {
        pupil: zlib.compress(result.model_dump_json().encode())
        for pupil, result in results.items()
        if result
    }
    size = math.ceil(max(map(len, packed.values()), default=0) / _PADDING_STEP) * _PADDING_STEP
    after = dict.fromkeys(before, "")
    for pupil, plain in packed.items():
        key, old = key_from(codes.get(pupil, ""), pupil.id), before.get(pupil.id, "")
        new = encrypted(plain.ljust(size, b"\0"), key)
        is_same = old != new and len(old) >= len(new) and _unlocked(old, key) == results[pupil]
        after[pupil.id] = old if is_same else new
    return after


def _unlocked(locked: str, key: bytes) -> Result | None:
    """Decrypts a result, or returns None if the key is not its own or the text is damaged."""
    with suppress(ValueError, zlib.error):
        unpacked = zlib.decompressobj().decompress(decrypted(locked, key), _LONGEST_RESULT)
        return Result.model_validate_json(unpacked)
    return None
