"""Draws a player's progress through a theme as a winding road, with a button for each step.

A step is one of the sets of about five words into which the theme is divided.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from recreo.ahorcado.path import Step
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.art import pen
from recreo.ui.shapes import disc
from recreo.ui.stars import draw_star
from recreo.ui.widgets import Action, Button

STEPS_A_PAGE = 12
_LEVEL_COLORS = ("#1B6E4B", "#1F5FBF", "#7A3FA8")
_WIDTH, _HEIGHT = 72, 92
_COLUMNS = 4
_LARGEST_STEP = 1.6


class StepButton(Button):
    def __init__(self, step: Step, chosen: Action, *, is_next: bool, opens_level: bool) -> None:
        super().__init__("", chosen)
        self.step, self._is_next = step, is_next
        self._caption = _level_name(step) if opens_level else ""
        self.setAccessibleName(_("Paso {number}").format(number=step.number))
        stars = _("{count} de 3 estrellas").format(count=step.stars)
        self.setAccessibleDescription(f"{_level_name(step)}. {stars}")
        self.setToolTip(self.accessibleDescription())
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, step = theme.colors(), self.step
        level = _LEVEL_COLORS[min(max(step.level, 1), len(_LEVEL_COLORS)) - 1]
        is_filled = step.stars or self._is_next or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / _WIDTH, self.height() / _HEIGHT)
            center = QPointF(_WIDTH / 2, _HEIGHT / 2 - 2)
            if self.hasFocus() or self._is_next:
                painter.setPen(pen(colors.focus if self.hasFocus() else "#FFC933", 6))
                painter.drawEllipse(center, 26, 26)
            painter.setPen(pen(level, 3))
            painter.setBrush(QColor(level if is_filled else "#FFFDF8"))
            painter.drawEllipse(center, 22, 22)
            painter.setPen(QColor("#FFFFFF" if is_filled else level))
            painter.setFont(theme.title_font(22 if step.number < 100 else 13))
            painter.drawText(
                QRectF(0, 0, _WIDTH, _HEIGHT - 4), Qt.AlignmentFlag.AlignCenter, str(step.number)
            )
            painter.setPen(QColor(colors.text))
            painter.setFont(theme.title_font(12))
            painter.drawText(QRectF(0, 0, _WIDTH, 15), Qt.AlignmentFlag.AlignCenter, self._caption)
            for index in range(3):
                draw_star(
                    painter, center + QPointF(20 * index - 20, 38), 9, is_lit=index < step.stars
                )


class PathView(QWidget):
    """A winding road with a button to play each of a theme's steps, its sets of about five words.

    It shows twelve to a page, and opens at the page that has `next`, the suggested step.
    """

    def __init__(self, path: Sequence[Step], next: Step, play: Callable[[Step], object]) -> None:
        super().__init__()
        self._path, self._play = path, play
        self.next = next
        self.buttons: list[StepButton] = []
        self.setMinimumSize(
            _WIDTH * _COLUMNS + 40,
            _HEIGHT * STEPS_A_PAGE // _COLUMNS,
        )
        self._page = (self.next.number - 1) // STEPS_A_PAGE
        self.turn(0)

    def turn(self, pages: int) -> None:
        self._page = (self._page + pages) % math.ceil(len(self._path) / STEPS_A_PAGE)
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        first = self._page * STEPS_A_PAGE
        self.buttons = [
            StepButton(
                step,
                partial(self._play, step),
                is_next=step is self.next,
                opens_level=step.number == 1 or self._path[step.number - 2].level != step.level,
            )
            for step in self._path[first : first + STEPS_A_PAGE]
        ]
        for button in self.buttons:
            button.setParent(self)
            button.show()
            if button.step is self.next:
                self.setFocusProxy(button)
        self._place_buttons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def _stops(self) -> list[QPointF]:
        """Returns the centre of each button on the winding road. Alternate rows run leftwards."""
        rows = math.ceil(len(self.buttons) / _COLUMNS)
        columns, margin = math.ceil(len(self.buttons) / rows), theme.scaled_if_room(20)
        stops = []
        for row, place in (divmod(index, columns) for index in range(len(self.buttons))):
            across = ((columns - 1 - place if row % 2 else place) + 0.5) / columns
            stops.append(
                QPointF(
                    margin + across * (self.width() - 2 * margin),
                    (row + 0.5) / rows * self.height(),
                )
            )
        return stops

    def _place_buttons(self) -> None:
        rows = math.ceil(len(self.buttons) / _COLUMNS)
        scale = min(self.height() / rows / _HEIGHT, self.width() / (_COLUMNS + 1) / _WIDTH)
        size = QSize(_WIDTH, _HEIGHT) * min(0.94 * scale, _LARGEST_STEP)
        for button, stop in zip(self.buttons, self._stops(), strict=True):
            button.setFixedSize(size)
            button.move(stop.toPoint() - button.rect().center())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        stops, colors = self._stops(), theme.colors()
        road = QPainterPath(stops[0])
        for start, end in pairwise(stops):
            outwards = 1 if start.x() > self.width() / 2 else -1
            bend = QPointF(0 if start.y() == end.y() else outwards * self.width() / 7, 0)
            road.cubicTo(start + bend, end + bend, end)
        dots = pen("#FFFDF8", 4)
        dots.setDashPattern([0.1, 2.4])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colors.good_soft))
            painter.drawRoundedRect(self.rect(), 14, 14)
            for start, end in pairwise(stops):
                if start.y() == end.y() and abs(end.x() - start.x()) > 1.6 * _WIDTH:
                    _draw_tree(painter, (start + end) * 0.5 - QPointF(0, 14))
            for stroke in (pen("#9A6234", 18), pen("#D9A45F", 14), dots):
                painter.strokePath(road, stroke)


def _draw_tree(painter: QPainter, foot: QPointF) -> None:
    x, y = foot.x(), foot.y()
    painter.setPen(pen("#9A6234", 5))
    painter.drawLine(foot, QPointF(x, y - 14))
    for across, up, radius in ((-8, 17, 9), (8, 17, 9), (0, 25, 11)):
        disc(painter, "#3F7F5C" if theme.settings().dark else "#7CC47F", x + across, y - up, radius)


def _level_name(step: Step) -> str:
    return _("Nivel {level}").format(level=step.level)
