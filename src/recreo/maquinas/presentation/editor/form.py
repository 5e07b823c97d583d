"""Forms for editing the attributes of a stage's XML tags, built from their ranges and texts."""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QLineEdit,
    QScrollArea,
    QSizePolicy,
    QToolTip,
    QWidget,
)

from recreo.core.i18n import _, format_number
from recreo.maquinas.geometry import PIXELS_PER_METRE
from recreo.maquinas.pointer import GRID
from recreo.maquinas.presentation.editor.sentence_field import SentenceField
from recreo.maquinas.presentation.field_texts import FieldText, choice_text, texts_of
from recreo.maquinas.serialization.model.elements import SMALLEST
from recreo.maquinas.serialization.model.tag import Range, Tag, choices_of, ranges_of
from recreo.ui import theme
from recreo.ui.widgets import label

_SENTENCES = ("hint", "hint2", "hint3", "idea", "story")
_DECIMALS = 3
_THOUSANDS_FROM = 1e7  # In fields that go this high, such as prices, 1.000 is a thousand.


class NumberField(QDoubleSpinBox):
    """A field for a number and its unit.

    Lengths show in metres, though they are stored in pixels.
    """

    def __init__(self, allowed: Range, text: FieldText) -> None:
        super().__init__()
        self._scale, unit = (PIXELS_PER_METRE, "m") if text.is_length else (1, _(text.unit))
        self.setDecimals(0 if allowed.whole else _DECIMALS)
        self.setRange(allowed.low / self._scale, allowed.high / self._scale)
        self.setSingleStep(GRID / PIXELS_PER_METRE if text.is_length else 1)
        self.setSuffix(" " + unit)
        self.setSpecialValueText(_(text.zero) if text.zero else "")
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        limits = _("De {low} a {high} {unit}.").format(
            low=self.textFromValue(self.minimum()),
            high=self.textFromValue(self.maximum()),
            unit=unit,
        )
        self.setToolTip(f"{_(text.help)}\n{limits}")

    @property
    def stored_value(self) -> float:
        """The value in the unit that the stage's file uses, which is pixels for a length."""
        return round(self.value() * self._scale, _DECIMALS)

    def show_stored(self, value: float) -> None:
        self.setValue(value / self._scale)

    def textFromValue(self, value: float) -> str:
        return format_number(value, self.decimals())

    def valueFromText(self, text: str) -> float:
        typed = self._parsed(text)
        return self.minimum() if typed is None else typed

    def validate(self, text: str, position: int) -> object:
        """Accepts a number in range, and lets one out of range be typed but not confirmed.

        Silently refusing a digit would leave a wrong number that looks accepted.
        """
        typed = self._parsed(text)
        if typed is not None and self.minimum() <= typed <= self.maximum():
            return QValidator.State.Acceptable
        is_partial = re.fullmatch(r"-?[\d.,]*", text.removesuffix(self.suffix()).strip())
        return QValidator.State.Intermediate if is_partial else QValidator.State.Invalid

    def fixup(self, text: str) -> str:
        """Shows the allowed range in a tooltip when the text is refused.

        The field keeps its old value.
        """
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)
        return text

    def _parsed(self, text: str) -> float | None:
        """Returns the number in the text, or None.

        A comma or a point may mark the decimals, since a numeric keypad has only one of them.
        """
        if text and text == self.specialValueText():
            return self.minimum()
        text = text.removesuffix(self.suffix()).strip()
        has_thousands = self.maximum() >= _THOUSANDS_FROM or not self.decimals()
        if has_thousands and re.fullmatch(r"[1-9]\d{0,2}([.,]\d{3})+", text):
            text = re.sub("[.,]", "", text)
        try:
            return float(text.replace(",", "."))
        except ValueError:
            return None

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self.selectAll)  # Typing then replaces "Sin límite".

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the panel must not change what passes under the pointer.


class ChoiceField(QComboBox):
    def __init__(self, options: Iterable[StrEnum | None]) -> None:
        super().__init__()
        self.options = list(options)
        self.addItems(list(map(choice_text, self.options)))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Form(QWidget):
    """A form for editing the stage or one of its elements, with a labelled field per attribute.

    `tag` is the class of what is edited, and `names` lists the attributes to show. When the author
    confirms a field, the form calls `change(undo_step_name, attribute=value)`.
    """

    def __init__(self, tag: type[Tag], names: Iterable[str], change: Callable[..., object]) -> None:
        super().__init__()
        self._change = change
        self._blank = tag()
        self._shown: dict[str, Any] = {}
        self._texts = texts_of(tag)
        self._ranges = ranges_of(tag)
        self._choices = choices_of(tag)
        self.fields = {name: self._field_for(name) for name in names}
        layout = self._layout = QFormLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(4)
        layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        if not theme.has_room():
            self.put_captions_above()
        for name, field in self.fields.items():
            caption = label(_(self._texts[name].name), "small", wrap=False)
            caption.setBuddy(field)
            caption.setMinimumHeight(theme.scaled_if_room(30))
            caption.setMinimumWidth(theme.scaled(98))
            field.installEventFilter(self)
            field.setAccessibleName(caption.text())
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            layout.addRow(caption, field)

    def show_values(self, tag: Tag) -> None:
        """Fills the form's fields from `tag`, the stage or the part of it that is being edited.

        A field whose value has not changed is left alone, since the author may be typing in it.
        """
        for name in self.fields:
            if name not in self._shown or self._shown[name] != getattr(tag, name):
                self._shown[name] = getattr(tag, name)
                self._restore(name)

    def put_captions_above(self) -> None:
        self._layout.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)

    def set_row_visible(self, name: str, is_visible: bool) -> None:
        self._layout.setRowVisible(self.fields[name], is_visible)

    def point_at(self, name: str) -> None:
        """Moves the focus to the named attribute's field, and scrolls it into view."""
        field = self.fields[name]
        field.setFocus()
        holder = self.parentWidget()
        while holder:
            if isinstance(holder, QScrollArea):
                holder.ensureWidgetVisible(field)
            holder = holder.parentWidget()

    def _restore(self, name: str) -> None:
        field, value = self.fields[name], self._shown.get(name)
        with QSignalBlocker(field):
            if isinstance(field, NumberField):
                field.show_stored(value or 0)
            elif isinstance(field, ChoiceField):
                field.setCurrentIndex(field.options.index(self._shown[name]))
            elif field.text() != (value or ""):
                field.setText(value or "")
                if isinstance(field, QLineEdit):
                    field.setCursorPosition(0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Makes Esc discard what is being typed, and leaves undo and redo to the editor."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        if event.key() == Qt.Key.Key_Escape:
            self._restore(next(name for name, field in self.fields.items() if field is watched))
        return any(
            map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo))
        )

    def _field_for(self, name: str) -> NumberField | ChoiceField | QLineEdit | SentenceField:
        if name in self._choices:
            box = ChoiceField(self._choices[name])
            box.setToolTip(_(self._texts[name].help))
            box.currentIndexChanged.connect(lambda place: self._confirm(name, box.options[place]))
            return box
        if name not in self._ranges:
            text = SentenceField() if name in _SENTENCES else QLineEdit()
            text.setToolTip(_(self._texts[name].help))
            text.editingFinished.connect(lambda: self._confirm(name, text.text().strip()))
            return text
        allowed = self._ranges[name]
        # In a file, a radius of 0 means that none was given, so the field does not offer 0.
        number = NumberField(
            allowed._replace(low=SMALLEST) if name == "radius" else allowed, self._texts[name]
        )
        number.valueChanged.connect(lambda _shown: self._confirm(name, number.stored_value))
        return number

    def _confirm(self, name: str, value: Any) -> None:
        is_blank = not value or (name == "heft" and value == 1)
        if is_blank and getattr(self._blank, name) is None:
            value = None
        elif name in self._ranges and self._ranges[name].whole:
            value = int(value)
        step = _("Cambiar {name}").format(name=_(self._texts[name].name).lower())
        self._shown.pop(name, None)  # The model may take something other than what was typed.
        self._change(step, **{name: value})
