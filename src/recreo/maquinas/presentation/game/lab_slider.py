"""The slider with which a pupil sets a quantity, such as a height, in a physics experiment.

It has a large knob, and a notch for each value allowed.
"""

from collections.abc import Collection

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider

from recreo.ui import theme
from recreo.ui.art import pen
from recreo.ui.widgets import is_enter


class NotchedSlider(QSlider):
    """A slider that stops only at its notches, and whose value is the notch's index.

    Pressing Enter or Space emits `confirmed`.
    """

    confirmed = Signal()

    def __init__(self, name: str, notches: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._marked: Collection[int] = ()
        self.setAccessibleName(name)
        self.setRange(0, notches - 1)
        self.setPageStep(2)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumWidth(200)
        self.setFixedHeight(theme.scaled_if_room(46))

    def mark(self, notches: Collection[int]) -> None:
        """Puts a large dot on the slider's notches whose values the pupil has already tried."""
        self._marked = notches
        self.update()

    def place_of(self, notch: int) -> QPointF:
        margin = self.height() / 2
        return QPointF(margin + (self.width() - 2 * margin) * notch / self.maximum(), margin)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self.confirmed.emit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            notches, x = range(self.maximum() + 1), event.position().x()
            self.setValue(min(notches, key=lambda notch: abs(self.place_of(notch).x() - x)))

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, unit = theme.colors(), self.height() / 46
        strong = colors.accent if self.isEnabled() else colors.muted
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)

            def dot(notch: int, radius: float, color: str) -> None:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(color))
                painter.drawEllipse(self.place_of(notch), radius * unit, radius * unit)

            for color, width in ((colors.outline, 20), (colors.sunken, 17)):
                painter.setPen(pen(color, width * unit))
                painter.drawLine(QLineF(self.place_of(0), self.place_of(self.maximum())))
            for notch in range(self.maximum() + 1):
                dot(notch, *((5.5, strong) if notch in self._marked else (2, colors.outline)))
            if self.hasFocus():
                dot(self.value(), 22, colors.focus)
            dot(self.value(), 18.5, colors.surface)
            dot(self.value(), 16.5, strong)
            painter.translate(self.place_of(self.value()))
            painter.scale(unit, unit)
            painter.setPen(pen(colors.on_strong, 2.5))
            for way in (-1, 1):
                painter.drawPolyline(
                    [QPointF(way * 4, -5), QPointF(way * 9, 0), QPointF(way * 4, 5)]
                )
