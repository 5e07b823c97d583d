"""A test in the window. It gives no help and no verdict, and stores each answer at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar

from recreo.assignments.assignment import Assignment
from recreo.assignments.handing_in import hand_in_of
from recreo.assignments.sitting import Sitting
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.exercises.presentation.asking_view import AskingView
from recreo.exercises.presentation.done_screen import DoneScreen
from recreo.pupils.identity import Player
from recreo.pupils.presentation.sign_in_screen import once_signed_in
from recreo.pupils.sign_in import SignIn
from recreo.questions.asking import Response
from recreo.ui import sound
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, label
from recreo.ui.window import Activity


class SittingActivity(Activity):
    def __init__(self, database: Database, pupil: Player, assignment: Assignment) -> None:
        super().__init__("")
        self._database, self._pupil, self._assignment = database, pupil, assignment
        self._sitting = Sitting(database, assignment, pupil, SignIn(database))
        asked = (self._sitting.asking_at(place) for place in self._sitting.places_left())
        if any(each.is_only_heard for each in asked):
            sound.play(sound.KEY)  # A missing device is found at the first sound.
            if not sound.can_play():
                raise RecreoError(
                    _(
                        "Esta prueba tiene preguntas que solo se escuchan, y este equipo está "
                        "silenciado o no tiene sonido. Avisa a tu docente."
                    )
                )
        self._ask_next()

    def _ask_next(self) -> None:
        if places := self._sitting.places_left():
            title = f"{self._assignment.name} · {self._pupil.marked_name}"
            answered = partial(self._answer, places[0])
            self.show_screen(
                _Question(title, self._assignment, self._sitting, places, answered, self.leave)
            )
        else:
            self.show_screen(
                _HandInScreen(self._database, self._assignment, self._pupil, self.leave)
            )

    def _answer(self, place: int, typed: str) -> None:
        """Asks for the pictures again if the test was left open for long."""
        with reporting(self):
            once_signed_in(self, self._database, self._pupil, partial(self._store, place, typed))

    def _store(self, place: int, typed: str) -> None:
        with reporting(self):
            self._sitting.answer(place, typed)
            self._ask_next()


class _HandInScreen(DoneScreen):
    """Says that the test is handed in only once it is, and until then that it waits, and why."""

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


class _Question(Screen):
    title_role = "heading"

    def __init__(
        self,
        title: str,
        assignment: Assignment,
        sitting: Sitting,
        places_left: list[int],
        answered: Callable[[str], object],
        leave: Action,
    ) -> None:
        super().__init__(title, leave, _("Seguir después"))
        total = len(sitting.test.questions)
        progress = QProgressBar()
        progress.setRange(0, total)
        progress.setValue(total - len(places_left))
        progress.setFormat(
            _("Pregunta {number} de {total}").format(number=progress.value() + 1, total=total)
        )
        view = AskingView(asking := sitting.asking_at(places_left[0]))
        if asking.response is Response.TEXT:
            counts = assignment.accents_count
            rule = _("Las tildes cuentan.") if counts else _("Las tildes no cuentan.")
            self.header.addWidget(label(rule, "muted", wrap=False))
        body = column(progress, view, spacing=8)
        body.setStretch(1, 1)

        def answer() -> None:
            if given := view.panel.given:
                answered(given)

        self.fill(
            body,
            Button(_("No la sé"), partial(answered, "")),
            Button(_("Siguiente"), answer, "primary"),
            width=1100,
            height=640,
        )
        self.setFocusProxy(view)
        view.play_soon()
