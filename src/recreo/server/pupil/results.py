"""A pupil's mark and mistakes in a test whose results the teacher has released."""

from http import HTTPStatus
from uuid import UUID

from pydantic import BaseModel, Field

from recreo.assignments.assignment import Assignment
from recreo.assignments.results import Mistake, NeedsMarksCode, Result, result_for
from recreo.assignments.texts import describe_result
from recreo.assignments.unfinished_tests import require_no_test_on
from recreo.core.i18n import _
from recreo.questions.question import is_digest
from recreo.questions.texts import in_words, solution_of, wording_of
from recreo.replication.errors import Refusal
from recreo.server.access import allow, guarded_router
from recreo.server.pupil.allowed import own_assignment
from recreo.server.pupil.database import OneConnection
from recreo.server.pupil.passes import PassSignIn
from recreo.server.pupil.visit import Json, SignedIn, Visit

routes = guarded_router(prefix="/pupil", include_in_schema=False)


class Unlocking(BaseModel):
    marks_code: str = Field("", max_length=40)


def own_result(
    database: OneConnection, visit: Visit, id: UUID, marks_code: str
) -> tuple[Assignment, Result]:
    """Returns a test and the pupil's released result in it, or refuses if there is none.

    The result was worked out by the teacher's computer, so the mark is the one that she sees.
    Without the right code from the pupil's card it answers 428, so that the page asks for it.
    """
    assignment = own_assignment(database, visit.pupil, id, "test")
    sign_in = PassSignIn(visit.holder)
    try:
        result = result_for(database, assignment.sealed(), visit.pupil, sign_in, marks_code)
    except NeedsMarksCode as need:
        raise Refusal(HTTPStatus.PRECONDITION_REQUIRED, str(need)) from None
    require_no_test_on(database, visit.pupil, [result.theme_id])
    return assignment, result


@routes.post("/results/{id}")
@allow(None)
def results(id: UUID, unlocking: Unlocking, visit: SignedIn) -> Json:
    with visit.reading() as database:
        assignment, result = own_result(database, visit, id, unlocking.marks_code)
    digests = (digest for mistake in result.mistakes for digest in mistake.question.digests)
    return {
        "title": assignment.name,
        "headline": describe_result(result),
        "isPerfect": result.right == result.total,
        "mistakes": list(map(_shown, result.mistakes)),
        "media": visit.addresses_of(digests),
    }


def _shown(mistake: Mistake) -> Json:
    question, given = mistake.question, in_words(mistake.question, mistake.given)
    own = _("✗ Respondiste: {answer}").format(answer=given) if given else _("✗ Sin responder")
    return {
        "asked": wording_of(question),
        "picture": question.answer if is_digest(question.answer) else question.picture,
        "given": own,
        "solution": f"✓ {solution_of(question)}",
        "explanation": question.explanation,
    }
