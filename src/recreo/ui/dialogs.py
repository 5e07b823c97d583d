"""Messages and questions, always as plain text."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QMessageBox, QWidget

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.ui.layouts import STRETCH, column, row
from recreo.ui.widgets import Button, label, text_field

T = TypeVar("T")


def ask(parent: QWidget | None, question: str, answers: Mapping[T, str], *, default: int = 0) -> T:
    """Enter gives the answer at the place `default`, and Esc the last."""
    box = QMessageBox(parent)
    box.setWindowTitle("Recreo")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    buttons = [box.addButton(text, QMessageBox.ButtonRole.ActionRole) for text in answers.values()]
    box.setDefaultButton(buttons[default])
    box.setEscapeButton(buttons[-1])
    box.exec()
    by_button: dict[object, T] = dict(zip(buttons, answers, strict=True))
    answer = by_button.get(box.clickedButton(), list(answers)[-1])
    box.deleteLater()
    return answer


def confirm(parent: QWidget, question: str, action: str) -> bool:
    return ask(parent, question, {True: action, False: _("Cancelar")})


def confirm_loss(parent: QWidget, question: str, action: str) -> bool:
    """For what cannot be undone: a stray Enter cancels."""
    return ask(parent, question, {True: action, False: _("Cancelar")}, default=-1)


def tell(parent: QWidget | None, message: str) -> None:
    ask(parent, message, {True: _("Entendido")})


@contextmanager
def reporting(parent: QWidget | None) -> Iterator[None]:
    """Shows a refusal from inside the block, and goes on after it."""
    try:
        yield
    except RecreoError as error:
        tell(parent, str(error))


def ask_text(parent: QWidget, question: str, text: str = "", *, secret: bool = False) -> str | None:
    dialog = QDialog(parent)
    dialog.setWindowTitle("Recreo")
    dialog.setMinimumWidth(420)
    field = text_field(question)
    field.setPlaceholderText("")
    field.setText(text)
    field.selectAll()
    if secret:
        field.setEchoMode(QLineEdit.EchoMode.Password)
    accept = Button(_("Aceptar"), dialog.accept, "primary")
    buttons = row(STRETCH, Button(_("Cancelar"), dialog.reject), accept)
    dialog.setLayout(column(label(question), field, buttons, margin=18))
    accept.setDefault(True)
    answer = field.text() if dialog.exec() else None
    dialog.deleteLater()
    return answer


class ReportingOnce:
    """Like `reporting`, but only the first refusal is shown: for saves made at every move."""

    def __init__(self) -> None:
        self._has_told = False

    @contextmanager
    def __call__(self, parent: QWidget) -> Iterator[None]:
        try:
            yield
        except RecreoError as error:
            if not self._has_told:
                self._has_told = True
                tell(parent, str(error))
