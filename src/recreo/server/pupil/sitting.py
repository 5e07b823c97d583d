"""A test in a browser. The page gets every question and no answer, so it can go on offline.

The page makes up an id for each *stay*, from opening the test to leaving it. A reload keeps that
id, and so continues the same sitting.
"""

from functools import cached_property
from itertools import count
from typing import Literal
from uuid import UUID, uuid5

from sqlalchemy import Connection, select

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import Questions
from recreo.assignments.sitting import Sitting
from recreo.assignments.tables import (
    AFTER_CLOSING,
    AFTER_RELEASE,
    SITTINGS,
    sitting_ranks,
    sittings,
)
from recreo.assignments.texts import rules_of
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.exercises.answers import TYPED_ANSWERS, tidied
from recreo.exercises.web import for_a_page
from recreo.pupils.seals import sealed_id_named
from recreo.questions.library import Library
from recreo.questions.texts import question_count
from recreo.questions.vocabulary import Theme
from recreo.replication.intake import Sender, accept
from recreo.server.access import allow, guarded_router
from recreo.server.pupil.allowed import is_for_pupils, own_assignment
from recreo.server.pupil.database import OneConnection
from recreo.server.pupil.passes import PassSignIn
from recreo.server.pupil.visit import ANSWER_SIZE, Json, Sent, SignedIn, Visit

routes = guarded_router(prefix="/pupil/tests", include_in_schema=False)


class Move(Sent):
    """One action of the pupil in a test: giving an answer, saving a draft, or handing in."""

    stay: UUID
    try_number: int
    kind: Literal["answer", "keep", "hand_in"]  # "keep" saves a half-written answer.
    place: int = 0
    text: str = ""


class _BrowserSitting(Sitting):
    """Stores on the server the answers of a pupil who is sitting a test in a browser.

    It stores the same rows that a pupil's computer would have sent.
    """

    def __init__(
        self,
        database: OneConnection,
        visit: Visit,
        test: Assignment,
        stay: UUID,
        try_number: int = 0,
    ) -> None:
        sign_in, self._connection = PassSignIn(visit.holder), database.connection
        super().__init__(database, test, visit.pupil, sign_in, try_number)
        self._computer = _("navegador")
        self._name = f"{visit.pupil.id} {self.try_number} {stay}"
        self._proof = sign_in.proof_of(visit.pupil) or ""
        self._id = sealed_id_named(self._name, test.id, self._proof)

    def take(self, move: Move) -> None:
        """Stores a browser's answer to a test, or hands the test in.

        A resent request changes nothing.
        """
        id = uuid5(move.id, move.pupil.hex)
        is_repeated = (
            self.is_handed_in
            if move.kind == "hand_in"
            else TYPED_ANSWERS.stored(self._connection, [{"id": id}])
        )
        if is_repeated:
            return
        if move.try_number != self.try_number:
            raise RecreoError(_another_try())
        if self._computer == AFTER_RELEASE and not self._is_recorded():
            self._copy_earlier_answers()
        if move.kind == "hand_in":
            self.hand_in()
        elif move.place in self.order:
            row = {**self._row_of(move.place, move.text), "id": id}
            self._store({**row, "is_right": None} if move.kind == "keep" else row)
        else:
            raise RecreoError(_("La prueba no tiene esa pregunta."))

    def go_on_after_the_end(self, move: Move) -> str:
        """Decides where to store an answer that waited in an offline browser while the teacher
        closed the test or gave the pupil another try.

        It returns why the pupil cannot go on, or "" if nothing has ended. It raises if the pupil
        had not opened the test in that page before. Answers to a closed test are stored as another
        sitting, which the teacher sees flagged, and which after the release counts only if she
        says so.
        """
        is_closed = self.assignment.is_closed()
        if not is_closed and self.try_number == self.present_try:
            return ""
        if not self._is_recorded():
            self.assignment.require_open()
            raise RecreoError(_another_try())
        if self.assignment.is_released and self._could_change_the_mark(move):
            self._computer, self._id = AFTER_RELEASE, self._first_id_not_reviewed()
            return _("Las notas ya se publicaron. Tu docente decidirá si estas respuestas cuentan.")
        if is_closed:
            self._computer, self._id = AFTER_CLOSING, self._id_named("late")
        closed = _("La prueba se cerró. Tu docente tiene lo que habías respondido.")
        return closed if is_closed else _another_try()

    def _could_change_the_mark(self, move: Move) -> bool:
        """Says whether the teacher must review what a browser sent after the marks were released.

        She must if it is a new or changed answer, or if such an answer has already arrived.
        """
        if move.kind != "hand_in" and tidied(move.text) != self.given.get(move.place):
            return True
        earlier = select(sittings.c.id).filter_by(computer=AFTER_RELEASE, **self._own)
        query = earlier.where(sittings.c.player_id.in_(self._pupil.ids)).limit(1)
        return self._connection.scalar(query) is not None

    def _is_recorded(self) -> bool:
        return bool(SITTINGS.stored(self._connection, [{"id": self._id}]))

    def _id_named(self, ending: str) -> UUID:
        return sealed_id_named(f"{self._name} {ending}", self.assignment.id, self._proof)

    def _first_id_not_reviewed(self) -> UUID:
        """Returns the id of the sitting in which to store answers sent after the marks are out.

        Once the teacher has decided on some, later ones get another id, and she is asked again.
        """
        ids = (self._id_named(f"released {number}") for number in count())
        reviewed = select(sitting_ranks.c.sitting_id).filter_by(is_reviewed=True)
        return next(
            id for id in ids if not self._connection.scalar(reviewed.filter_by(sitting_id=id))
        )

    def _copy_earlier_answers(self) -> None:
        """Starts this sitting with the answers given so far, so that it can be marked alone."""
        for place, typed in list(self.given.items()):
            same = {"revision": self._revisions[place], "is_right": None}
            self._store(self._row_of(place, typed) | same)

    def _require_open(self) -> None:
        """Skips the inherited check that the test is still open before an answer is stored.

        The HTTP route has already made that check, in this same transaction.
        """

    def _record(self, connection: Connection, sitting: Row) -> None:
        if not SITTINGS.stored(connection, [sitting]):
            where = {"computer": self._computer, "is_signed_in": self._is_signed_in}
            accept(connection, SITTINGS, [sitting | where], Sender.PUPIL)

    @cached_property
    def _theme(self) -> Theme | None:
        """The theme that the test was made from, or None if pupils may not see that theme.

        Answers are judged against it to schedule the pupil's later review. Those verdicts reach the
        pupil's computer, so they would give a hidden theme's answers away.
        """
        theme = Library(self._database).with_id(self.test.theme_id)
        return theme if theme and is_for_pupils(theme) else None


def _another_try() -> str:
    return _("Tu docente te dio otro intento. Abre la prueba otra vez.")


@routes.get("/{id}")
@allow(None)
def instructions(id: UUID, visit: SignedIn) -> Json:
    with visit.reading() as database:
        test = own_assignment(database, visit.pupil, id, "test")
        sitting = _BrowserSitting(database, visit, test, stay=id)
    if not sitting.is_handed_in:
        test.require_open()
    return {
        "title": test.name,
        "count": question_count(len(sitting.order)),
        "instructions": test.instructions,
        "rules": rules_of(sitting),
        "isBegun": bool(sitting.given),
        "isHandedIn": sitting.is_handed_in,
    }


@routes.post("/{id}/stays")
@allow(None)
def begin(id: UUID, stay: Sent, visit: SignedIn) -> Json:
    """Records that the pupil has opened a test in a browser, and returns its questions.

    They are shuffled for this pupil, and come with any answers that the pupil has already given.
    """
    with visit.writing(stay) as database:
        test = own_assignment(database, visit.pupil, id, "test")
        sitting = _BrowserSitting(database, visit, test, stay.id)
        if sitting.is_handed_in:
            return {"title": test.name, "isHandedIn": True}
        test.require_open()
        sitting.begin()
    questions = [
        {**for_a_page(sitting.asking_at(place)), "place": place, "given": sitting.given.get(place)}
        for place in sitting.order
    ]
    return {
        "title": test.name,
        "tryNumber": sitting.try_number,
        "language": test.content.language if isinstance(test.content, Questions) else "",
        "questions": questions,
        "media": visit.addresses_of(
            digest for asking in sitting.test.questions for digest in asking.digests
        ),
    }


@routes.post("/{id}/moves")
@allow(None, body_limit=ANSWER_SIZE)
def take(id: UUID, move: Move, visit: SignedIn) -> Json:
    with visit.writing(move) as database:
        test = own_assignment(database, visit.pupil, id, "test")
        sitting = _BrowserSitting(database, visit, test, move.stay, move.try_number)
        ending = sitting.go_on_after_the_end(move)
        sitting.take(move)
    return {"ending": ending}
