"""Practice and review in a browser. The page gets one exercise at a time, and then its verdict.

Each time that a pupil opens a practice is a *run*, whose id the page makes up. A run's *plan* holds
its questions and never changes. Every answer carries the number of its turn, so an answer that is
sent again is stored once, and gets the same verdict.
"""

from dataclasses import replace
from http import HTTPStatus
from random import Random
from typing import Literal, NamedTuple
from uuid import UUID, uuid4

from pydantic import Field

from recreo.ahorcado.history import memory_of
from recreo.assignments.content import Questions
from recreo.assignments.practice_work import items_left
from recreo.assignments.unfinished_tests import (
    finish_the_test_first,
    require_no_test_on,
    themes_in_a_test,
)
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.exercises import choosing, texts
from recreo.exercises.answers import Way, tidied
from recreo.exercises.practice import UNRECORDED, Exercise, Item, Practice
from recreo.exercises.resuming import ResumedPractice, Stored, plan_of, themes_in
from recreo.exercises.web import for_a_page
from recreo.questions.judge import Verdict
from recreo.replication.errors import Refusal
from recreo.server.access import allow, guarded_router
from recreo.server.pupil import allowed
from recreo.server.pupil.database import OneConnection
from recreo.server.pupil.results import own_result
from recreo.server.pupil.visit import ANSWER_SIZE, Json, Sent, SignedIn, Visit

routes = guarded_router(prefix="/pupil/practice", include_in_schema=False)

RUNS_KEPT = 5
_TONES = {Verdict.RIGHT: "right", Verdict.WRONG: "wrong"}


class Opening(Sent):
    """A browser's request to start or resume a practice.

    The page makes up the `id`, and sends the same one after a reload in order to resume.
    """

    kind: Literal["work", "theme", "review", "mistakes"]
    source: UUID | None = None  # The id of the assignment or of the theme.
    marks_code: str = Field("", max_length=40)  # Practising a test's mistakes needs it.


class Answer(Sent):
    turn: int
    text: str


class _Choice(NamedTuple):
    """The questions chosen for a practice that a pupil is opening in a browser, with its title."""

    title: str
    assignment_id: UUID
    items: list[Item]


@routes.post("")
@allow(None)
def open_run(opening: Opening, visit: SignedIn) -> Json:
    """Starts a practice for a pupil's browser, and returns the exercise to show.

    If the page has already started it, as before a reload, it resumes where the pupil was. It then
    also returns the last answer's id and verdict, which the pupil may not have read yet.
    """
    name = _name_of(opening.id)
    with visit.reading() as database:
        known = visit.recall(database, name)
        plan = known or _new_plan(database, visit, opening)
        require_no_test_on(database, visit.pupil, themes_in(plan))
        if known:
            practice, last = _resumed(database, visit, opening.id, plan)
            shown = _shown(visit, plan, practice)
            return {**shown, "answerId": last.get("id"), "verdict": last.get("verdict")}
    with visit.writing(opening) as database:
        plan = visit.recall(database, name) or _keep(database, visit, name, plan)
    with visit.reading() as database:  # Other pupils' answers wait while the write is open.
        return _shown(visit, plan, _resumed(database, visit, opening.id, plan)[0])


@routes.post("/{run}/answers")
@allow(None, body_limit=ANSWER_SIZE)
def answer(run: UUID, given: Answer, visit: SignedIn) -> Json:
    """Judges and stores a practice answer, and returns the verdict and the next exercise.

    The verdict is None if that exercise already has another answer, as from a second tab. If the
    pupil is halfway through a test on the same theme, the answer is stored but an error is raised,
    so that the verdict cannot help in the test.
    """
    name = _name_of(run)
    with visit.reading() as database:
        if (plan := visit.recall(database, name)) is None:
            raise Refusal(HTTPStatus.NOT_FOUND, _("Esa práctica ya terminó. Ábrela otra vez."))
        is_in_a_test = not themes_in_a_test(database, visit.pupil).isdisjoint(themes_in(plan))
    with visit.writing(given) as database:
        practice, last = _resumed(database, visit, run, plan)
        if (exercise := practice.exercise) and given.turn == practice.turn:
            verdict = _verdict(exercise, practice.answer(tidied(given.text)))
            last = {"id": given.id.hex, "verdict": verdict}
            visit.note(database, f"{name} at", (practice.position, last))
    if is_in_a_test:
        raise RecreoError(finish_the_test_first())
    is_own = last.get("id") == given.id.hex
    return {**_shown(visit, plan, practice), "verdict": last["verdict"] if is_own else None}


def _name_of(run: UUID) -> str:
    return f"run {run.hex}"


def _resumed(
    database: OneConnection, visit: Visit, run: UUID, plan: Stored
) -> tuple[ResumedPractice, Stored]:
    """Rebuilds a browser's practice from the database, at the exercise where the pupil left it.

    It also returns the last answer's id and verdict, so that a resent answer gets the same verdict.
    """
    position, last = visit.recall(database, f"{_name_of(run)} at") or (None, {})
    return ResumedPractice(database, visit.pupil, plan, position), last


def _keep(database: OneConnection, visit: Visit, name: str, plan: Stored) -> Stored:
    """Stores and returns `plan`, the questions of a practice that a pupil has opened in a browser.

    Only the pupil's latest few practices are kept, so older ones are deleted.
    """
    names = [name, *(visit.recall(database, "runs") or ())]
    for old in names[RUNS_KEPT:]:
        visit.forget(database, old)
    visit.note(database, "runs", names[:RUNS_KEPT])
    visit.note(database, name, plan)
    return plan


def _new_plan(database: OneConnection, visit: Visit, opening: Opening) -> Stored:
    title, assignment_id, items = _choose(database, visit, opening)
    practice = Practice(database, visit.pupil, assignment_id, items, Random(), can_play=True)
    if not practice.items:
        raise RecreoError(_("Ahí no hay nada que practicar por ahora."))
    return {**plan_of(practice, assignment_id), "title": title}


def _choose(database: OneConnection, visit: Visit, opening: Opening) -> _Choice:
    pupil, kind, id = visit.pupil, opening.kind, opening.source or UUID(int=0)
    if kind == "work":
        assignment = allowed.own_assignment(database, pupil, id, "practice")
        assignment.require_open()
        content = assignment.content
        items = items_left(database, id, content, pupil) if isinstance(content, Questions) else []
        return _Choice(assignment.name, id, items)
    if kind == "mistakes":
        assignment, result = own_result(database, visit, id, opening.marks_code)
        missed = result.theme
        return _Choice(
            assignment.name, UNRECORDED, [Item(missed, question) for question in missed.questions]
        )
    allowed.require_no_limit(database, pupil)
    themes = allowed.free_themes(database, pupil)
    memory = memory_of(database, pupil, themes, hides_marks=True)
    if kind == "review":
        due = choosing.due_in(themes, memory)
        return _Choice(_("Repaso"), uuid4(), choosing.items_to_review(due))
    if (theme := next((offered for offered in themes if offered.id == id), None)) is None:
        raise Refusal(HTTPStatus.NOT_FOUND, _("Ese tema no está disponible ahora."))
    return _Choice(theme.name, uuid4(), choosing.items_to_practise(theme, memory))


def _shown(visit: Visit, plan: Stored, practice: ResumedPractice) -> Json:
    shown: Json = {
        "title": plan["title"],
        "turn": practice.turn,
        "done": practice.steps_done,
        "total": practice.total_steps,
        "streak": practice.streak,
        "inARow": texts.streak_of(practice),
    }
    if (exercise := practice.exercise) is None:
        return {**shown, "summary": texts.summary_of(practice)}
    asking = exercise.asking
    if exercise.way is Way.HEAR:
        asking = replace(asking, clue=_("Escucha y escribe."))
    return {
        **shown,
        "question": for_a_page(asking),
        "language": exercise.items[0].theme.language,
        "media": visit.addresses_of(asking.digests),
    }


def _verdict(exercise: Exercise, verdict: Verdict) -> Json:
    is_shown = verdict is Verdict.WRONG and texts.is_solved_by_showing(exercise)
    return {
        "tone": _TONES.get(verdict, "near"),
        "text": texts.feedback_on(exercise, verdict),
        "solution": exercise.question.answers if is_shown else (),
    }
