"""The editor's form for one question. Enter goes from the prompt to the answers, and then on."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.exercises.presentation.pictures import ReadBlob
from recreo.questions.question import MAX_PROMPT_LENGTH, Question, QuestionKind
from recreo.teacher.presentation.fields import titled
from recreo.teacher.presentation.questions.answer_forms import (
    AnswerForm,
    beside_its_name,
    field_with,
    form_for,
)
from recreo.teacher.presentation.questions.media_buttons import MediaButtons
from recreo.ui.layouts import STRETCH, clear, column
from recreo.ui.widgets import combo, set_role, shortcut

_KINDS = list(QuestionKind)


class QuestionForm(QWidget):
    edited = Signal(object, dict)  # It gives the control, and the question's fields that change.
    kind_chosen = Signal(object)
    finished = Signal()

    def __init__(self, keep: Callable[[bytes], str], read: ReadBlob) -> None:
        super().__init__()
        self._read, self._answers = read, AnswerForm()
        kinds = (f"{number}. {kind.caption}" for number, kind in enumerate(_KINDS, 1))
        self._kind = combo(_("Tipo"), kinds)
        self._kind.installEventFilter(self)
        self._kind.setToolTip(_("Ctrl y su número"))
        self._kind.activated.connect(lambda place: self.kind_chosen.emit(_KINDS[place]))
        for number, kind in enumerate(_KINDS, 1):
            shortcut(self, f"Ctrl+{number}", partial(self.kind_chosen.emit, kind))
        self._level = combo(_("Nivel"), (_("Fácil"), _("Media"), _("Difícil")))
        self._level.setMinimumContentsLength(5)
        self._level.activated.connect(lambda place: self.edited.emit(None, {"level": place + 1}))
        self._prompt = field_with(_("Pregunta"), "", longest=MAX_PROMPT_LENGTH)
        self._explanation = field_with(
            _("Explicación"), "", _("Se ve después de responder"), MAX_PROMPT_LENGTH
        )
        set_role(self._prompt, "big")
        self._prompt.textEdited.connect(partial(self._report, self._prompt, "prompt"))
        self._explanation.textEdited.connect(
            partial(self._report, self._explanation, "explanation")
        )
        self._prompt.returnPressed.connect(lambda: self._answers.setFocus())
        self._explanation.returnPressed.connect(self.finished)
        self.media = MediaButtons(keep, read)
        self.media.edited.connect(self.edited)
        self._place_of_answers = column()
        lines = (
            beside_its_name(self._kind, self._level),
            titled(self._prompt, spacing=2),
            self._place_of_answers,
        )
        self.setLayout(
            column(*lines, beside_its_name(self._explanation), self.media, STRETCH, spacing=10)
        )
        self.setFocusProxy(self._prompt)

    def eventFilter(self, _kind_box: QObject, event: QEvent) -> bool:
        """Ignores the mouse wheel over the list of kinds, so that scrolling does not change the
        kind.
        """
        return event.type() == QEvent.Type.Wheel

    def show_question(self, question: Question) -> None:
        self._kind.setCurrentIndex(_KINDS.index(question.kind))
        self._level.setCurrentIndex(min(max(question.level, 1), 3) - 1)
        self._prompt.setText(question.prompt)
        self._explanation.setText(question.explanation)
        is_word = question.kind is QuestionKind.WORD
        self._prompt.setPlaceholderText(_("O una pista. Un hueco es ___") if is_word else "")
        clear(self._place_of_answers)
        self._answers = form_for(question, self.media.choose_photo, self._read)
        self._answers.edited.connect(self.edited)
        self._answers.finished.connect(self.finished)
        self._place_of_answers.addWidget(self._answers)
        self.media.show_for(question)
        self._put_answers_in_tab_order()

    def _put_answers_in_tab_order(self) -> None:
        """Makes Tab go from the prompt to the answers' fields.

        Those fields are made anew for each question, so Qt would put them after everything else.
        """
        controls = [self._answers, *self._answers.findChildren(QWidget)]
        previous: QWidget = self._prompt
        for control in controls:
            if control.focusPolicy() & Qt.FocusPolicy.TabFocus and not control.focusProxy():
                self.setTabOrder(previous, control)
                previous = control

    def _report(self, field: QWidget, key: str, text: Any) -> None:
        self.edited.emit(field, {key: text})
