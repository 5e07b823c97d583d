"""A form over some attributes of a tag, built from their ranges and texts."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QValidator, QWheelEvent
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QLineEdit, QSizePolicy, QToolTip, QWidget

from recreo.core.i18n import _, format_number
from recreo.maquinas.presentation.field_texts import FIELD_TEXTS, FieldText
from recreo.maquinas.serialization.model.elements import SMALLEST
from recreo.maquinas.serialization.model.tag import Range, Tag, ranges_of
from recreo.ui import theme
from recreo.ui.widgets import label

_DECIMALS = 3


def _is_undo_key(event: QEvent) -> bool:
    """A field would keep Ctrl+Z for itself, but the editor's history covers its changes too."""
    keys = QKeySequence.StandardKey
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and (event.matches(keys.Undo) or event.matches(keys.Redo))
    )


class NumberField(QDoubleSpinBox):
    def __init__(self, allowed: Range, text: FieldText) -> None:
        super().__init__()
        self.setDecimals(0 if allowed.whole else _DECIMALS)
        self.setRange(allowed.low, allowed.high)
        self.setSuffix(" " + _(text.unit))
        self.setSpecialValueText(text.zero and _(text.zero))
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        limits = _("De {low} a {high} {unit}.").format(
            low=format_number(allowed.low), high=format_number(allowed.high), unit=_(text.unit)
        )
        self.setToolTip(f"{_(text.help)}\n{limits}")

    def textFromValue(self, value: float) -> str:
        return format_number(value, self.decimals())

    def valueFromText(self, text: str) -> float:
        typed = self._parsed(text)
        return self.minimum() if typed is None else typed

    def validate(self, text: str, position: int) -> object:
        """A number out of range is let through as it is typed: dropping a digit would hide that."""
        typed = self._parsed(text)
        if typed is not None and self.minimum() <= typed <= self.maximum():
            return QValidator.State.Acceptable
        is_partial = re.fullmatch(r"-?\d*[.,]?\d*", text.removesuffix(self.suffix()).strip())
        return QValidator.State.Intermediate if is_partial else QValidator.State.Invalid

    def fixup(self, text: str) -> str:
        """What cannot be taken leaves the value as it was, and brings up the range."""
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)
        return text

    def _parsed(self, text: str) -> float | None:
        """Either decimal separator is taken: the numeric keypad has only one."""
        if text and text == self.specialValueText():
            return self.minimum()
        try:
            return float(text.removesuffix(self.suffix()).replace(",", "."))
        except ValueError:
            return None

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self.selectAll)  # so that typing replaces "Sin límite"

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the panel must not change what passes under the pointer

    def event(self, event: QEvent) -> bool:
        return not _is_undo_key(event) and super().event(event)


class TextField(QLineEdit):
    def event(self, event: QEvent) -> bool:
        return not _is_undo_key(event) and super().event(event)


class Form(QWidget):
    """Calls `change(step_name, attribute=value)` when a field is confirmed."""

    def __init__(self, tag: type[Tag], names: Iterable[str], change: Callable[..., object]) -> None:
        super().__init__()
        self._change = change
        self._blank = tag()
        self._ranges = ranges_of(tag)
        self.fields = {name: self._field_for(name) for name in names}
        layout = QFormLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(4)
        layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name, field in self.fields.items():
            caption = label(_(FIELD_TEXTS[name].name), "small", wrap=False)
            caption.setBuddy(field)
            caption.setMinimumHeight(theme.scaled(30))
            caption.setMinimumWidth(theme.scaled(98) if len(caption.text()) > 1 else 0)
            field.setAccessibleName(caption.text())
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            layout.addRow(caption, field)

    def show_values(self, tag: Tag) -> None:
        for name, field in self.fields.items():
            value = getattr(tag, name)
            with QSignalBlocker(field):
                if isinstance(field, NumberField):
                    field.setValue(value or 0)
                elif field.text() != (value or ""):
                    field.setText(value or "")
                    field.setCursorPosition(0)

    def _field_for(self, name: str) -> NumberField | TextField:
        if name not in self._ranges:
            text = TextField()
            text.setToolTip(_(FIELD_TEXTS[name].help))
            text.editingFinished.connect(lambda: self._confirm(name, text.text().strip()))
            return text
        allowed = self._ranges[name]
        # In a file a radius of 0 stands for a blank, which is nothing to type.
        number = NumberField(
            allowed._replace(low=SMALLEST) if name == "radius" else allowed, FIELD_TEXTS[name]
        )
        number.valueChanged.connect(partial(self._confirm, name))
        return number

    def _confirm(self, name: str, value: Any) -> None:
        if not value and getattr(self._blank, name) is None:
            value = None
        elif name in self._ranges and self._ranges[name].whole:
            value = int(value)
        step = _("Cambiar {name}").format(name=_(FIELD_TEXTS[name].name).lower())
        self._change(step, **{name: value})
