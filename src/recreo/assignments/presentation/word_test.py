"""A test in the window. It gives no help and no verdict, and stores each answer at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar

from recreo.ahorcado.presentation.pictures import emoji_picture
from recreo.assignments.assignment import Assignment
from recreo.assignments.handing_in import hand_in_of
from recreo.assignments.presentation.done_screen import DoneScreen
from recreo.assignments.sitting import LONGEST_ANSWER, Sitting
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.presentation.sign_in_screen import once_signed_in
from recreo.pupils.sign_in import SignIn
from recreo.ui import theme
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import STRETCH, column, row
from recreo.ui.listen_button import ListenButton
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, card, label, picture_label, text_field
from recreo.ui.window import Activity

_HARD_TO_TYPE = "áéíóúüñ"


class WordTestActivity(Activity):
    def __init__(self, database: Database, pupil: Player, assignment: Assignment) -> None:
        super().__init__("")
        self._database, self._pupil, self._assignment = database, pupil, assignment
        self._sitting = Sitting(database, assignment, pupil, SignIn(database))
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
        word, total = sitting.test.questions[places_left[0]], len(sitting.test.questions)
        progress = QProgressBar()
        progress.setRange(0, total)
        progress.setValue(total - len(places_left))
        progress.setFormat(
            _("Palabra {number} de {total}").format(number=progress.value() + 1, total=total)
        )
        question = column(
            STRETCH,
            label(word.clue, "title" if len(word.clue) < 130 else "lead", centered=True),
            STRETCH,
        )
        if picture := emoji_picture(word.picture, theme.scaled_if_room(96)):
            question.insertWidget(1, picture_label(picture))
        self.header.addWidget(listen := ListenButton())
        field = text_field(_("Escribe la palabra"), "big", LONGEST_ANSWER)
        keys = [Button(sign, partial(field.insert, sign), "face") for sign in _HARD_TO_TYPE]
        for key in keys:
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.setMinimumWidth(40)
        rule = _("Las tildes cuentan.") if assignment.accents_count else _("Las tildes no cuentan.")
        body = column(
            progress,
            card(question),
            field,
            row(*keys, STRETCH, label(rule, "muted", wrap=False), spacing=4),
            spacing=8,
        )
        body.setStretch(1, 1)

        def answer() -> None:
            if field.text().strip():
                answered(field.text())

        self.fill(
            body,
            Button(_("No la sé"), partial(answered, "")),
            Button(_("Siguiente"), answer, "primary"),
            width=1000,
        )
        self.setFocusProxy(field)
        if sitting.recordings:  # Before `fill`, the button would show as a window of its own.
            listen.offer(sitting.recordings[places_left[0]])
            QTimer.singleShot(0, listen, listen.speak)
