"""The parts that the teacher's forms share: drop-down lists of values, titles and the dialog."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QLayout, QWidget

from recreo.ui import theme
from recreo.ui.dialogs import ask_with
from recreo.ui.layouts import column, widget_with
from recreo.ui.widgets import label

T = TypeVar("T")


class ChoiceBox(QComboBox, Generic[T]):
    """A drop-down list in which each line stands for a value.

    The options are pairs of a value and its text. The list has room for `letters` letters, so that
    a long text does not widen it. With `letters=0` it is as wide as its longest text.
    """

    def __init__(self, name: str, options: Iterable[tuple[T, str]] = (), letters: int = 10) -> None:
        super().__init__()
        self.setAccessibleName(name)
        if letters:
            self.setMinimumContentsLength(letters)
            self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._options: list[tuple[T, str]] = []
        self.offer(options)

    @property
    def value(self) -> T:
        return self._options[self.currentIndex()][0]

    def offer(self, options: Iterable[tuple[T, str]]) -> None:
        """Replaces the options, and emits no signal. The chosen value stays if it is among them."""
        if (offered := list(options)) != self._options:
            chosen = [self.value] if self._options else []
            with QSignalBlocker(self):
                self._options = offered
                self.clear()
                self.addItems([text for _value, text in offered])
                self.choose(lambda value: value in chosen)

    def choose(self, is_wanted: Callable[[T], bool]) -> None:
        """Selects the first option whose value satisfies `is_wanted`, or else the top option."""
        places = (place for place, (value, _text) in enumerate(self._options) if is_wanted(value))
        self.setCurrentIndex(next(places, 0))


def titled(field: QWidget, role: str = "section", spacing: int = 0) -> QWidget:
    """Returns the field under a label that shows its accessible name."""
    return widget_with(column(label(field.accessibleName(), role), field, spacing=spacing))


def ask_in_form(
    parent: QWidget, question: str, form: QWidget | QLayout, read: Callable[[], T], action: str
) -> T | None:
    """Shows `form` in a dialog, and returns what `read` gets from it, or None if cancelled.

    Unlike `ask_with`, it lets the form scroll when large text leaves too little room.
    """
    return ask_with(parent, question, form, read, action, scrolls=not theme.has_room())
