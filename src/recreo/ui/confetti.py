"""An animation of confetti that falls over a screen to celebrate a win."""

import math
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from recreo.ui import theme
from recreo.ui.tween import Tween

COLORS = ("#E8622C", "#F6B73C", "#2E9E75", "#3F86D6", "#B565C9", "#E8508A")
_PIECES = 90


class Confetti(QWidget):
    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(self.screen().size())  # Its screen has no size yet, and will clip it.
        self._tween = Tween(self, 2600, slows_down=False)
        self._tween.finished.connect(self.deleteLater)
        self._tween.play()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        room, progress, random = self.parentWidget().size(), self._tween.progress, Random(0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(_PIECES):
                across, delay, speed = (random.random() for _each in range(3))
                turn = index + progress * (8 + 10 * speed)
                fallen = progress * (1.8 + speed) - delay * 0.7 - 0.05
                painter.resetTransform()
                painter.translate(
                    across * room.width() + 24 * math.sin(turn), fallen * room.height()
                )
                painter.rotate(turn * 40)
                paper = QRectF(-7, -4, 14, 8 * math.cos(turn)).normalized()
                painter.fillRect(paper, QColor(COLORS[index % len(COLORS)]))


def throw_confetti(screen: QWidget) -> None:
    if theme.settings().animations:
        Confetti(screen)
