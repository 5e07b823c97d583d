"""Modal dialogs that show messages and ask questions. Their text is never interpreted as HTML."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QLayout,
    QLineEdit,
    QListWidget,
    QMessageBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.ui import mute_button, theme
from recreo.ui.layouts import STRETCH, column, row, scrolling
from recreo.ui.widgets import Button, Notice, label, set_role, shortcut, text_field

T = TypeVar("T")
_WIDEST, _TALLEST = 760, 540  # With large text, a dialog still fits on the smallest window.


def prepare_dialog(dialog: QDialog) -> None:
    """Gives a dialog Recreo's window title and its own shortcut for muting the sound.

    The main window's shortcuts do not work while a modal dialog is open.
    """
    dialog.setWindowTitle("Recreo")
    shortcut(dialog, mute_button.KEY, partial(mute_button.toggle_sound, dialog))


def ask(parent: QWidget | None, question: str, answers: Mapping[T, str], *, default: int = 0) -> T:
    """Asks a question with a button for each of `answers`, and returns the key of the one pressed.

    Enter presses the button at index `default`, and Esc presses the last button.
    """
    box = QMessageBox(parent)
    prepare_dialog(box)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setContentsMargins(0, 10, 10, 8)  # Its left already has the room of a missing icon.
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
    """Asks the user to confirm a destructive action. The default button is Cancel, for safety."""
    return ask(parent, question, {True: action, False: _("Cancelar")}, default=-1)


def tell(parent: QWidget | None, message: str) -> None:
    ask(parent, message, {True: _("Entendido")})


@contextmanager
def reporting(parent: QWidget | None) -> Iterator[None]:
    """Catches a `RecreoError` raised inside the block, and shows its message in a dialog."""
    try:
        yield
    except RecreoError as error:
        tell(parent, str(error))


def ask_text(parent: QWidget, question: str, text: str = "", *, secret: bool = False) -> str | None:
    field = text_field(question)
    field.setPlaceholderText("")
    field.setText(text)
    field.selectAll()
    if secret:
        field.setEchoMode(QLineEdit.EchoMode.Password)
    return ask_with(parent, question, field, field.text, _("Aceptar"))


class _RoomyItems(QStyledItemDelegate):
    """Adds vertical padding to a list's items.

    Padding from the style sheet would cut off the last line of an item that wraps.
    """

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return super().sizeHint(option, index) + QSize(0, 16)


class _ListOfChoices(QListWidget):
    """A list from which the user picks one option, which may open with none chosen.

    Up or Down then chooses the first. Qt's own list would skip to the second, since its cursor is
    already on the first.
    """

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and not self.selectedItems():
            self.setCurrentRow(0)
        else:
            super().keyPressEvent(event)


def wrapping_list(name: str, items: Iterable[str]) -> QListWidget:
    """Returns a list widget for choosing one item, which wraps long items onto more lines."""
    listed = _ListOfChoices()
    listed.setAccessibleName(name)
    listed.addItems(list(items))
    listed.setWordWrap(True)
    set_role(listed, "roomy")
    listed.setItemDelegate(_RoomyItems(listed))
    listed.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return listed


def ask_one_of(
    parent: QWidget,
    question: str,
    options: Mapping[T, str],
    action: str,
    *,
    suggests_first: bool = True,
) -> T | None:
    listed = wrapping_list(question, options.values())
    if len(options) == 1 or suggests_first:
        listed.setCurrentRow(0)

    def chosen() -> T:
        if not listed.selectedItems():
            raise RecreoError(_("Elige una opción de la lista."))
        return list(options)[listed.currentRow()]

    return ask_with(parent, question, listed, chosen, action)


def ask_with(
    parent: QWidget,
    question: str,
    content: QWidget | QLayout,
    read: Callable[[], T],
    action: str,
    *,
    scrolls: bool = False,
) -> T | None:
    """Shows `content` in a dialog, and returns the result of `read` when the user accepts.

    Returns None if the user cancels. If `read` raises `RecreoError`, the message is shown and the
    dialog stays open. With `scrolls`, the content scrolls, in a dialog as large as fits the
    smallest supported screen.
    """
    dialog = QDialog(parent)
    prepare_dialog(dialog)
    problem, answers = Notice(), list[T]()

    def try_to_accept() -> None:
        try:
            answers.append(read())
        except RecreoError as error:
            problem.say(str(error))
        else:
            dialog.accept()

    accept = Button(action, try_to_accept, "primary")
    buttons = row(STRETCH, Button(_("Cancelar"), dialog.reject), accept)
    shown = scrolling(column(content, STRETCH)) if scrolls else content
    dialog.setLayout(column(label(question), shown, problem, buttons, margin=18))
    needed = max(theme.scaled(460), dialog.minimumSizeHint().width())
    dialog.setMinimumWidth(min(needed, _WIDEST))
    if scrolls:
        dialog.resize(_WIDEST, _TALLEST)
    accept.setDefault(True)
    dialog.exec()
    dialog.deleteLater()
    return answers[0] if answers else None


class ReportingOnce:
    """A context manager that catches every `RecreoError`, but shows only the first in a dialog.

    Use it around saves that happen at every move, so that a full disk is reported only once.
    """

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
