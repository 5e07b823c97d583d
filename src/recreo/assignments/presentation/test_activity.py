"""Leads through a test in the window: instructions, questions, an overview and the hand-in."""

from contextlib import suppress
from functools import partial
from uuid import uuid4

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent

from recreo.assignments.assignment import Assignment
from recreo.assignments.handing_in import hand_in_of
from recreo.assignments.presentation.result_activity import ResultActivity
from recreo.assignments.presentation.test_screens import (
    InstructionsScreen,
    OverviewScreen,
    QuestionScreen,
)
from recreo.assignments.results import result_of_preview
from recreo.assignments.setting import Assignments
from recreo.assignments.sitting import AnswerSheet, Sitting
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.exercises.presentation.done_screen import DoneScreen
from recreo.pupils.identity import Player
from recreo.pupils.presentation.sign_in_screen import once_signed_in
from recreo.pupils.sign_in import SignIn
from recreo.ui import sound
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import reporting
from recreo.ui.widgets import Action
from recreo.ui.window import Activity


class _TestActivity(Activity):
    """Leads through a test's screens, for a pupil who sits it or a teacher who previews it.

    It gives no hints, and does not say whether an answer is right.
    """

    def __init__(self, sheet: AnswerSheet, title: str) -> None:
        super().__init__("")
        self._sheet, self._title = sheet, title
        if sheet.is_handed_in:
            self._show_end()
        else:
            begin = partial(self._doing, self._begin)
            self.show_screen(InstructionsScreen(title, sheet, begin, self.leave))

    def may_leave(self) -> bool:
        """Saves the answer on the screen if the test still takes answers, and allows leaving."""
        if isinstance(screen := self.current, QuestionScreen) and screen.answer is not None:
            with suppress(RecreoError):
                self._sheet.answer(screen.place, screen.answer)
        return True

    def _doing(self, action: Action) -> None:
        with reporting(self):
            action()

    def _show_end(self) -> None:
        raise NotImplementedError

    def _begin(self) -> None:
        self._sheet.begin()
        left, order = self._sheet.places_left(), self._sheet.order
        self._show(order.index(left[0]) if left else len(order))

    def _show(self, number: int) -> None:
        """Shows the question at index `number` in the pupil's order, or the overview after them."""
        sheet = self._sheet
        if number < len(sheet.order):
            self.show_screen(QuestionScreen(self._title, sheet, number, self._go_to, self.leave))
        else:
            hand_in = partial(self._doing, self._hand_in)
            self.show_screen(OverviewScreen(self._title, sheet, self._show, hand_in, self.leave))

    def _go_to(self, number: int, place: int, answer: str | None) -> None:
        def store_and_go() -> None:
            if answer is not None:
                self._sheet.answer(place, answer)
            self._show(number)

        self._doing(store_and_go)

    def _hand_in(self) -> None:
        self._sheet.hand_in()
        self._show_end()


class SittingActivity(_TestActivity):
    def __init__(self, database: Database, pupil: Player, assignment: Assignment) -> None:
        self._database, self._pupil = database, pupil
        sitting = Sitting(database, assignment, pupil, SignIn(database))
        if any(sitting.asking_at(place).is_only_heard for place in sitting.places_left()):
            sound.play(sound.KEY)  # A missing device is found at the first sound.
            if not sound.can_play():
                raise RecreoError(
                    _(
                        "Esta prueba tiene preguntas que solo se escuchan, y este equipo está "
                        "silenciado o no tiene sonido. Avisa a tu docente."
                    )
                )
        super().__init__(sitting, f"{assignment.name} · {pupil.marked_name}")

    def showEvent(self, event: QShowEvent) -> None:
        ClassService.of(self).received.connect(
            self._end_if_closed, Qt.ConnectionType.UniqueConnection
        )

    def _end_if_closed(self) -> bool:
        """Shows a final screen if the teacher has closed the test, and says whether she has."""
        test = Assignments(self._database).as_now(self._sheet.assignment)
        if test.is_shut and not isinstance(self.current, DoneScreen):
            remark = _(
                "Tu docente cerró la prueba. Cuenta lo que habías respondido: {count} de {total}."
            )
            count, total = sum(map(bool, self._sheet.given.values())), len(self._sheet.order)
            self.show_screen(
                DoneScreen(test.name, remark.format(count=count, total=total), self.leave)
            )
        return test.is_shut

    def _doing(self, action: Action) -> None:
        """Runs a step of the test, unless the teacher has closed it, and shows any error.

        If the pupil's sign-in has expired, it first asks for their picture password again.
        """
        with reporting(self):
            if self._end_if_closed():
                return
            once_signed_in(self, self._database, self._pupil, partial(super()._doing, action))

    def _show_end(self) -> None:
        assignment = self._sheet.assignment
        self.show_screen(_HandInScreen(self._database, assignment, self._pupil, self.leave))


class PreviewActivity(_TestActivity):
    """Lets the teacher sit her test as a pupil would, and see its result. It stores nothing."""

    def __init__(self, database: Database, assignment: Assignment) -> None:
        self._database = database
        title = _("{name} · Vista previa").format(name=assignment.name)
        super().__init__(AnswerSheet(assignment, str(uuid4())), title)

    def _show_end(self) -> None:
        result = result_of_preview(self._database, self._sheet.assignment, self._sheet.given)
        self.show_screen(shown := ResultActivity(self._database, None, self._title, result))
        shown.finished.connect(self.leave)


class _HandInScreen(DoneScreen):
    """A test's last screen, which says whether the answers have reached the teacher.

    While they wait on this computer it says why, and it checks again after each sync.
    """

    def __init__(
        self, database: Database, assignment: Assignment, pupil: Player, leave: Action
    ) -> None:
        super().__init__(assignment.name, "", leave)
        self._hand_in = partial(hand_in_of, database, assignment, pupil)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        ClassService.of(self).tried.connect(self._refresh, Qt.ConnectionType.UniqueConnection)
        ClassService.of(self).sync_now()

    def _refresh(self) -> None:
        is_delivered, text = self._hand_in()
        if is_delivered:
            self.show_done(f"{text} {_('Tu docente te dirá cómo te fue.')}")
        else:
            self.show_waiting(text)
