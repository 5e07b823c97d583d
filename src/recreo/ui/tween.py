"""A helper for short animations, which the user can switch off in the settings."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

from recreo.ui import theme


class Tween(QVariantAnimation):
    """Animates the attribute `progress` from 0 to 1, repainting a widget at each step.

    `progress` stays at 1 before `play` is called, and when animations are switched off.
    """

    def __init__(self, widget: QWidget, milliseconds: int, *, slows_down: bool = True) -> None:
        super().__init__(widget)
        self.progress = 1.0
        self._repaint: Callable[[], None] = widget.update
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        if slows_down:
            self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(self._advance)

    def play(self) -> None:
        self.stop()
        if theme.settings().animations:
            self.progress = 0.0
            self.start()
        self._repaint()

    def _advance(self, progress: float) -> None:
        self.progress = progress
        self._repaint()
