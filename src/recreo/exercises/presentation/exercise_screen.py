"""The screen that asks one exercise of a practice, and then shows whether the answer was right."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from recreo.core.i18n import _
from recreo.exercises.answers import Way
from recreo.exercises.practice import Exercise, Practice
from recreo.exercises.presentation.asking_view import Aid, AskingView
from recreo.exercises.texts import feedback_on, streak_of
from recreo.questions.asking import Response
from recreo.questions.judge import Verdict
from recreo.ui import sound
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import column, row, stretched
from recreo.ui.listen_button import Phrase
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, label, set_role, shortcut

_ROLES = {Verdict.RIGHT: "right-answer", Verdict.WRONG: "wrong-answer"}


class ExerciseScreen(Screen):
    title_role = "heading"
    judged = Signal(Verdict)

    def __init__(
        self,
        title: str,
        practice: Practice,
        exercise: Exercise,
        go_on: Action,
        leave: Action,
        leave_text: str = "",
        *extras: QWidget,
        aid: Aid | None = None,
    ) -> None:
        """Builds the screen that asks a pupil one exercise of a practice session, and marks the
        answer.

        The `extras` are widgets to show above the question, by the progress bar. `aid` has a game's
        own help, such as blanks for the word's letters.
        """
        super().__init__(title, leave, leave_text or _("Seguir después"))
        self._practice, self._exercise = practice, exercise
        asking, spoken = exercise.asking, None
        if exercise.way is Way.HEAR:
            asking = replace(asking, clue=_("Escucha y escribe."))
            spoken = Phrase(exercise.question.answer, exercise.items[0].theme.language)
        self._view, self._verdict = AskingView(asking, spoken=spoken, aid=aid), Notice()
        self._progress, self._streak = stretched(QProgressBar()), label(role="stars", wrap=False)
        self._progress.setRange(0, practice.total_steps)
        self._progress.setTextVisible(False)
        set_role(self._progress, "steps")
        self._progress.setAccessibleName(_("Avance"))
        self._pass = Button(_("No la sé"), lambda: self._check(""))
        self._confirm = Button(_("Comprobar"), self._check_if_given, "primary")
        self._next = Button(_("Seguir"), go_on, "primary")
        self._view.panel.picked.connect(self._check_if_given)
        above = row(*extras, self._progress, self._streak)
        body = column(above, self._view, self._verdict, spacing=8)
        body.setStretch(1, 1)
        # Beside «Seguir», a second tap on it would give up the next exercise.
        self.header.addWidget(self._pass)
        self.fill(body, self._confirm, self._next, width=1100, height=640)
        self._next.hide()
        self._confirm.setVisible(asking.response not in (Response.ONE, Response.TRUE_OR_FALSE))
        self.setFocusProxy(self._view)
        self._show_progress()
        self._view.play_soon()

    def _check_if_given(self) -> None:
        panel = self._view.panel
        problem = panel.problem or self._practice.problem_with(panel.given)
        if panel.given and not problem:
            self._check(panel.given)
        else:
            self._verdict.say(problem, "note")
            panel.setFocus()

    def _check(self, given: str) -> None:
        with reporting(self):
            verdict = self._practice.answer(given)
            self._view.panel.reveal(self._exercise.question.answers)
            is_right = self._practice.passes(verdict)
            self._verdict.say(
                feedback_on(self._exercise, verdict), _ROLES.get(verdict, "near-answer")
            )
            height = min(self._practice.streak, len(sound.RIGHT))
            sound.play(sound.RIGHT[height - 1] if is_right else sound.WRONG)
            self._next.show()
            self._next.setFocus()
            self._pass.hide()
            self._confirm.hide()
            QTimer.singleShot(0, self, partial(self.body.ensureWidgetVisible, self._verdict))
            self._show_progress()
            self.judged.emit(verdict)

    def go_on_after(self, milliseconds: int) -> None:
        """Moves on to the next exercise automatically after a delay, or as soon as Enter is
        pressed.

        The «Seguir» button is hidden, since a late click on it would land on the next exercise.
        """
        self._next.hide()
        self.setFocusProxy(None)  # type: ignore[arg-type]  # Qt takes None, which its stubs omit.
        self.setFocus()
        shortcut(self, "Return", self._next.click)
        QTimer.singleShot(milliseconds, self, self._go_on_if_shown)

    def _go_on_if_shown(self) -> None:
        if self.isVisible():
            self._next.click()

    def _show_progress(self) -> None:
        self._progress.setValue(self._practice.steps_done)
        self._streak.setText(streak_of(self._practice))
