"""The part of the editor's form that depends on the question's kind: its answers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from recreo.core.i18n import _
from recreo.exercises.presentation.pictures import ReadBlob, square_picture
from recreo.questions.answer_forms import forms_of
from recreo.questions.flaws import MOST_OPTIONS, MOST_TO_ARRANGE
from recreo.questions.numbers import as_thousands
from recreo.questions.question import (
    FALSE,
    MAX_OPTION_LENGTH,
    MAX_PROMPT_LENGTH,
    MOST_IN_A_LIST,
    TRUE,
    Question,
    QuestionKind,
    is_digest,
)
from recreo.ui import theme
from recreo.ui.icons import icon
from recreo.ui.layouts import column, row, stretched, widget_with
from recreo.ui.tile import icon_button
from recreo.ui.widgets import Button, is_enter, label, shortcut, text_field

_LABEL_WIDTH = 92


class AnswerForm(QWidget):
    edited = Signal(object, dict)  # It gives the control, and the question's fields that change.
    finished = Signal()  # Enter was pressed with nothing left to fill in.


def form_for(question: Question, choose_photo: Callable[[], str], read: ReadBlob) -> AnswerForm:
    """Returns the form that edits the answers of a question of this kind.

    `choose_photo` asks for a picture's file and returns its digest, or "" if the teacher cancels.
    """
    match question.kind:
        case QuestionKind.WORD:
            return _Word(question)
        case QuestionKind.NUMBER:
            return _Number(question)
        case QuestionKind.TRUE_FALSE:
            return _TrueOrFalse(question)
    return _Lines(question, choose_photo, read)


def beside_its_name(*controls: QWidget, title: str = "") -> QWidget:
    """Returns a row of controls with a label at its left: `title`, or the first control's name."""
    name = label(title or controls[0].accessibleName(), "small")
    name.setFixedWidth(theme.scaled(_LABEL_WIDTH))
    return widget_with(row(name, stretched(controls[0]), *controls[1:], spacing=6))


def field_with(
    name: str, text: str, example: str = "", longest: int = MAX_OPTION_LENGTH
) -> QLineEdit:
    field = text_field(name, longest=longest)
    field.setText(text)
    field.setCursorPosition(0)
    field.setPlaceholderText(example)
    field.setAcceptDrops(False)  # A dropped picture is for the whole screen.
    return field


def _split(text: str) -> tuple[str, ...]:
    parts = (part.strip()[:MAX_OPTION_LENGTH] for part in text.split(";"))
    return tuple(filter(None, parts))[: MOST_IN_A_LIST // 2]


class _TypedAnswer(AnswerForm):
    """The fields that a word and a number share: the answer, and wrong options to choose from."""

    def __init__(self, question: Question) -> None:
        super().__init__()
        self._others, self._wrong = question.answers[1:], question.wrong_options
        self._answer = field_with(_("Respuesta"), question.answer)
        self._wrong_line = self._list_field(_("Incorrectas"), "_wrong", _("Para elegir: una; otra"))

    def _lay_out(self, *lines: QWidget) -> None:
        self.setLayout(column(beside_its_name(self._answer), *lines, spacing=4))
        self.setFocusProxy(self._answer)

    def _field(self, name: str, key: str, question: Question, example: str = "") -> QWidget:
        longest = MAX_PROMPT_LENGTH if key == "example" else MAX_OPTION_LENGTH
        field = field_with(name, getattr(question, key), example, longest)
        field.textEdited.connect(lambda text: self.edited.emit(field, {key: text}))
        field.returnPressed.connect(self.finished)
        return beside_its_name(field)

    def _list_field(self, name: str, attribute: str, example: str) -> QWidget:
        def take(text: str) -> None:
            setattr(self, attribute, _split(text))
            self._report(field)

        field = field_with(name, "; ".join(getattr(self, attribute)), example, MAX_PROMPT_LENGTH)
        field.textEdited.connect(take)
        field.returnPressed.connect(self.finished)
        return beside_its_name(field)

    @property
    def _answers(self) -> tuple[str, ...]:
        return tuple(filter(None, (self._answer.text().strip(), *self._others)))

    def _report(self, control: QWidget, **more: object) -> None:
        question = Question(answers=self._answers).with_wrong_options(self._wrong)
        self.edited.emit(
            control, {"answers": question.answers, "options": question.options, **more}
        )


class _Word(_TypedAnswer):
    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._forms = label(role="small")
        self._answer.textEdited.connect(lambda _text: self._report(self._answer))
        self._answer.returnPressed.connect(self.finished)
        self.edited.connect(self._show_forms)
        self._lay_out(
            self._list_field(_("También valen"), "_others", _("Otras respuestas: una; otra")),
            self._forms,
            self._wrong_line,
            self._field(_("Traducción"), "translation", question),
            self._field(_("Ejemplo"), "example", question, _("Una oración con la palabra")),
        )
        self._show_forms()

    def _show_forms(self) -> None:
        forms = [form for answer in self._answers for form in forms_of(answer)[1:] or [answer]]
        self._forms.setText(_("Se aceptan: {forms}").format(forms=" · ".join(forms)))
        self._forms.setVisible(len(forms) > 1)


class _Number(_TypedAnswer):
    """The editor's fields for a question whose answer is a number, with its unit and margin.

    If the teacher types a number such as 12.000, it asks whether she means thousands or a decimal.
    """

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._margin = field_with(_("Margen"), question.tolerance, _("Cuánto puede alejarse"))
        self._numbers = (self._answer, self._margin)
        for field in self._numbers:
            field.textEdited.connect(partial(self._take_number, field))
            field.returnPressed.connect(self._go_on)
        self._thousands = Button(_("Son miles"), self._write_as_thousands)
        self._decimal = QCheckBox(_("Es un decimal"))
        self._decimal.setChecked(question.is_decimal)
        self._decimal.clicked.connect(lambda: self._report_numbers(self._decimal))
        self._doubt = widget_with(row(self._thousands, stretched(self._decimal)))
        exact = QCheckBox(_("Solo vale escrita así (3/4, y no 6/8)"))
        exact.setChecked(question.is_exact)
        exact.toggled.connect(lambda is_on: self.edited.emit(exact, {"is_exact": is_on}))
        unit = self._field(_("Unidad"), "unit", question, "km, °C, %…")
        self._lay_out(self._doubt, unit, beside_its_name(self._margin), self._wrong_line, exact)
        self._show_doubt()

    def _take_number(self, field: QLineEdit, text: str) -> None:
        """Updates the question as the teacher types its right number or its margin of error.

        If it now reads like 12.000, her earlier choice of "decimal" is cleared, to ask her again.
        """
        if as_thousands(text):
            self._decimal.setChecked(False)
        self._report_numbers(field)

    def _go_on(self) -> None:
        """Ends the question on Enter, unless she has yet to say what its number means."""
        if self._doubt.isVisible() and not self._decimal.isChecked():
            self._thousands.setFocus()
        else:
            self.finished.emit()

    def _write_as_thousands(self) -> None:
        for field in self._numbers:
            field.setText(as_thousands(field.text()) or field.text())
        self._answer.setFocus()
        self._decimal.setChecked(False)
        self._report_numbers(self._thousands)

    def _report_numbers(self, control: QWidget) -> None:
        self._report(control, tolerance=self._margin.text(), is_decimal=self._decimal.isChecked())
        self._show_doubt()

    def _show_doubt(self) -> None:
        self._doubt.setVisible(any(as_thousands(field.text()) for field in self._numbers))


class _TrueOrFalse(AnswerForm):
    """The question editor's two buttons for setting whether a statement is true or false.

    Typing a button's first letter, or the left or right arrow key, also selects it.
    """

    def __init__(self, question: Question) -> None:
        super().__init__()
        self._buttons = {answer: Button(_(answer)) for answer in (TRUE, FALSE)}
        for answer, button in self._buttons.items():
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setChecked(answer == question.answer)
            button.clicked.connect(lambda _is_on, answer=answer: self._choose(answer))
        keys = _("Pulsa {true} o {false}.").format(true=_(TRUE)[0], false=_(FALSE)[0])
        buttons = widget_with(row(*self._buttons.values()))
        self.setLayout(
            column(beside_its_name(buttons, title=_("Respuesta")), label(keys, "small"), spacing=4)
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(_("Respuesta"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        by_letter = {_(answer)[0]: answer for answer in self._buttons}
        by_arrow: dict[int, str] = {Qt.Key.Key_Left: TRUE, Qt.Key.Key_Right: FALSE}
        if answer := by_letter.get(event.text().upper()) or by_arrow.get(event.key()):
            self._choose(answer)
        elif is_enter(event):
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def _choose(self, chosen: str) -> None:
        for answer, button in self._buttons.items():
            button.setChecked(answer == chosen)
        self.setFocus()
        self.edited.emit(self, {"answers": (chosen,)})


class _Line:
    """The fields for one line of answers: an option, an item to order, or a pair to match."""

    def __init__(self, name: str, number: int) -> None:
        self.field, self.photo = field_with(name, "", name), ""
        self.partner = field_with(_("Pareja {number}").format(number=number), "", _("Su pareja"))
        self.is_right = QCheckBox()
        self.is_right.setAccessibleName(_("La {number} es correcta").format(number=number))
        self.is_right.setToolTip(self.is_right.accessibleName())
        self.shown: list[QWidget] = []

    @property
    def text(self) -> str:
        return self.photo or " ".join(self.field.text().split())

    @property
    def is_empty(self) -> bool:
        return not (self.text or self.partner.text().strip())


class _Lines(AnswerForm):
    """The form for a list of options, items or pairs.

    It always shows one more empty line to fill. Enter on an empty line finishes the question.
    """

    def __init__(self, question: Question, choose_photo: Callable[[], str], read: ReadBlob) -> None:
        super().__init__()
        self._kind, self._choose_photo, self._read = question.kind, choose_photo, read
        self._spare = question.wrong_options if question.kind is QuestionKind.MATCH else ()
        self._has_options = question.kind in (QuestionKind.CHOICE, QuestionKind.MULTIPLE)
        texts = question.options if self._has_options else question.cues or question.answers
        most = max(len(texts), MOST_OPTIONS if self._has_options else MOST_TO_ARRANGE)
        self._grid = QGridLayout()
        self._grid.setSpacing(4)
        self._lines = [self._new_line(place) for place in range(most)]
        for place, (line, text) in enumerate(zip(self._lines, texts, strict=False)):
            line.field.setText(text)
            self._set_photo(line, text if is_digest(text) else "")
            line.field.setCursorPosition(0)
            line.is_right.setChecked(text in question.answers)
            if question.cues:
                line.partner.setText("".join(question.answers[place : place + 1]))
        if not texts:
            self._lines[0].is_right.setChecked(True)
        advice = {
            QuestionKind.CHOICE: _("Marca la correcta (Ctrl+Espacio). Se verán mezcladas."),
            QuestionKind.MULTIPLE: _("Marca todas las correctas (Ctrl+Espacio)."),
            QuestionKind.ORDER: _("Escríbelas en su orden. Se verán mezcladas."),
            QuestionKind.MATCH: _("Escribe cada una junto a su pareja. Se verán mezcladas."),
        }
        self.setLayout(column(label(advice[self._kind], "small"), self._grid, spacing=2))
        self.setFocusProxy(self._lines[0].field)
        self._show_lines()

    def _new_line(self, place: int) -> _Line:
        name = _("Opción {number}") if self._has_options else _("Elemento {number}")
        line = _Line(name.format(number=place + 1), place + 1)
        line.shown = [line.field]
        if self._has_options:
            purpose = _("Poner o quitar la imagen de la opción {number}").format(number=place + 1)
            photo = icon_button("image-outline", purpose, lambda: self._toggle_photo(line))
            photo.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            shortcut(line.field, "Ctrl+Shift+I", photo.click, only_with_focus=True)
            shortcut(line.field, "Ctrl+Space", line.is_right.click, only_with_focus=True)
            line.shown = [line.is_right, line.field, photo]
            line.is_right.clicked.connect(lambda _is_on: self._mark(line))
        elif self._kind is QuestionKind.MATCH:
            line.shown.append(line.partner)
        for column_place, widget in enumerate(line.shown):
            self._grid.addWidget(widget, place, column_place)
        for field in (line.field, line.partner):
            field.textEdited.connect(lambda _text, field=field: self._report(field))
            field.returnPressed.connect(lambda field=field: self._go_on(line, field))
        return line

    def _go_on(self, line: _Line, field: QLineEdit) -> None:
        widgets = (widget for other in self._lines for widget in other.shown)
        fields = [widget for widget in widgets if isinstance(widget, QLineEdit)]
        if line.is_empty or field is fields[-1]:
            self.finished.emit()
        else:
            fields[fields.index(field) + 1].setFocus()

    def _mark(self, marked: _Line) -> None:
        if self._kind is QuestionKind.CHOICE:
            for line in self._lines:
                line.is_right.setChecked(line is marked)
        self._report(None)

    def _toggle_photo(self, line: _Line) -> None:
        self._set_photo(line, "" if line.photo else self._choose_photo())
        self._report(None)

    def _set_photo(self, line: _Line, digest: str) -> None:
        had_photo, line.photo = bool(line.photo), digest
        line.field.setReadOnly(bool(digest))
        for action in line.field.actions():
            line.field.removeAction(action)
        if digest:
            line.field.setText(_("Imagen"))
            pixmap = square_picture(digest, 32, self._read)
            shown = QIcon(pixmap) if pixmap else icon("image-outline")
            line.field.addAction(shown, QLineEdit.ActionPosition.LeadingPosition)
        elif had_photo:
            line.field.clear()

    def _report(self, field: QLineEdit | None) -> None:
        lines = [line for line in self._lines if not line.is_empty]
        texts = tuple(line.text for line in lines)
        changes: dict[str, Any] = {"answers": texts}
        if self._has_options:
            right = tuple(line.text for line in lines if line.is_right.isChecked())
            changes = {"options": texts, "answers": right}
        elif self._kind is QuestionKind.MATCH:
            partners = tuple(line.partner.text() for line in lines)
            changes = {"cues": texts, "answers": partners, "options": self._spare}
        self._show_lines()
        self.edited.emit(field, changes)

    def _show_lines(self) -> None:
        last = max(
            (place for place, line in enumerate(self._lines) if not line.is_empty), default=0
        )
        for place, line in enumerate(self._lines):
            for widget in line.shown:
                widget.setVisible(place <= max(last + 1, 2))
