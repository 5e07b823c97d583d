"""What a pupil is told of a test once the teacher releases it: the mark, and each mistake.

The teacher's computer works out each result, so the pupil sees the same mark as she does. The test
still travels without its answers, and a pupil who has not sat it gets none. A whole group shares
one handout, so each result is encrypted with its pupil's picture password.
"""

import base64
import hashlib
import hmac
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cache
from uuid import UUID

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from pydantic import BaseModel, TypeAdapter
from sqlalchemy import select

from recreo.assignments.assignment import Assignment
from recreo.assignments.cells import Cell, Outcome
from recreo.assignments.content import Questions, SealedTest
from recreo.assignments.counting import Paper
from recreo.assignments.mark_versions import mark_versions
from recreo.assignments.marks import Mark, Marks
from recreo.assignments.scales import Scale
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import RELEASED_RESULTS, assignments, released_results
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.local_state import read_state, write_state
from recreo.pupils.identity import Player
from recreo.pupils.passwords import passwords_of
from recreo.pupils.players import Players
from recreo.pupils.sign_in import SignIn
from recreo.questions.stored_question import StoredQuestion
from recreo.questions.vocabulary import Theme

_VERSIONS_STATE, _VERSIONS = "released results", TypeAdapter(dict[UUID, str])
_NONCE_SIZE = 12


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

    @property
    def theme(self) -> Theme:
        """Returns a theme of the questions that the pupil missed, for practising them."""
        return Theme(
            self.theme_id, "", tuple(mistake.question for mistake in self.mistakes), self.language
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
    )


def result_for(
    database: Database, assignment: Assignment, pupil: Player, sign_in: SignIn
) -> Result:
    """Returns a pupil's mark and mistakes in a test whose marks the teacher has released.

    Raises a `RecreoError` if the marks are not released, if the result has not reached this
    computer, or if this is a pupil's computer and the pupil is not signed in.
    """
    if not assignment.is_released:
        raise RecreoError(_("Tu docente aún no ha publicado las notas."))
    sign_in.require(pupil)
    has_answers = not isinstance(assignment.content, SealedTest)
    if has_answers and (result := result_in(Marks(database, assignment, [pupil]), pupil)):
        return result
    query = select(released_results.c.locked).filter_by(assignment_id=assignment.id)
    with database.reading() as connection:
        rows = connection.scalars(query.where(released_results.c.player_id.in_(pupil.ids))).all()
    for locked in rows:
        with suppress(InvalidTag, ValueError):
            return _unlocked(locked, sign_in.proof_of(pupil) or "")
    raise RecreoError(_("Tu resultado aún no ha llegado a este equipo."))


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
    if versions == done:
        return
    pupils, changes = Players(database).all(), []
    with database.reading() as connection:
        asked = {
            pupil: password
            for pupil, password in passwords_of(connection, pupils).items()
            if password.is_asked
        }
    proof_of = cache(lambda pupil: (pupil in asked and asked[pupil].right_proof()) or "")
    for test in Assignments(database).all():
        if versions.get(test.id) != done.get(test.id) and isinstance(test.content, Questions):
            marks = Marks(database, test, pupils)
            for pupil in marks.pupils if test.is_released else ():
                result = result_in(marks, pupil)
                locked = _locked(result, proof_of(pupil)) if result else ""
                changes.append({"player_id": pupil.id, "assignment_id": test.id, "locked": locked})
    with database.transaction() as connection:
        RELEASED_RESULTS.edit(connection, changes)
        write_state(connection, _VERSIONS_STATE, _VERSIONS.dump_json(versions).decode())


def _locked(result: Result, proof: str) -> str:
    """Encrypts a result with a key made from `proof`, the hash of the pupil's picture password.

    The same result always gives the same text, so two teachers' computers store identical rows.
    """
    plain, key = result.model_dump_json().encode(), _key_from(proof)
    nonce = hmac.digest(key, plain, "sha256")[:_NONCE_SIZE]
    return base64.b64encode(nonce + ChaCha20Poly1305(key).encrypt(nonce, plain, None)).decode()


def _unlocked(locked: str, proof: str) -> Result:
    data, cipher = base64.b64decode(locked), ChaCha20Poly1305(_key_from(proof))
    return Result.model_validate_json(cipher.decrypt(data[:_NONCE_SIZE], data[_NONCE_SIZE:], None))


def _key_from(proof: str) -> bytes:
    """Derives the key that encrypts a pupil's results from `proof`, their password's hash.

    The key must differ from the password's fingerprint, which every pupil's computer has.
    """
    return hmac.digest(proof.encode(), b"released result", hashlib.sha256)
