"""Shows a pupil their released result, first asking for the code on their card if it is locked."""

from PySide6.QtCore import QTimer

from recreo.assignments.assignment import Assignment
from recreo.assignments.presentation.result_activity import ResultActivity
from recreo.assignments.results import NeedsMarksCode, result_for
from recreo.assignments.unfinished_tests import require_no_test_on
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.sign_in import SignIn
from recreo.ui import theme
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, Notice, card, label, picture_label, text_field
from recreo.ui.window import Activity

_DOUBLE_PRESS_MILLISECONDS = 350


class OwnResult(Activity):
    def __init__(self, database: Database, assignment: Assignment, pupil: Player) -> None:
        super().__init__("")
        self._database, self._assignment, self._pupil = database, assignment, pupil
        self._title = f"{assignment.name} · {pupil.marked_name}"
        try:
            self._open_with("")
        except NeedsMarksCode as need:
            self._ask_for_code(str(need))

    def _open_with(self, code: str) -> None:
        database, pupil = self._database, self._pupil
        result = result_for(database, self._assignment, pupil, SignIn(database), code)
        require_no_test_on(database, pupil, [result.theme_id])
        shown = ResultActivity(database, pupil, self._title, result)
        shown.finished.connect(self.leave)
        self.show_screen(shown)

    def _ask_for_code(self, question: str) -> None:
        field, problem = text_field(_("Código de notas"), "big", longest=40), Notice()

        def try_code() -> None:
            try:
                self._open_with(field.text())
            except RecreoError as error:
                problem.say(str(error))
                field.setFocus()

        # The wait lets the second press of a double Enter land here, and not close the result.
        wait = QTimer(field)
        wait.setSingleShot(True)
        wait.timeout.connect(try_code)

        def enter() -> None:
            problem.say("")
            if field.text().strip():
                wait.start(_DOUBLE_PRESS_MILLISECONDS)
            else:
                field.setFocus()

        form = card(
            picture_label(glyph("email-lock", theme.colors().accent, theme.scaled_if_room(96))),
            label(question, "heading", centered=True),
            field,
            problem,
            label(_("Si no tienes tu tarjeta, pídele el código a tu docente."), centered=True),
            margin=24,
        )
        screen = _CodeScreen(self._title, self.leave)
        opening = Button(_("Ver mi nota"), enter, "primary")
        screen.fill(column(STRETCH, form, STRETCH), opening, width=560)
        screen.setFocusProxy(field)
        self.show_screen(screen)


class _CodeScreen(Screen):
    title_role = "heading"
