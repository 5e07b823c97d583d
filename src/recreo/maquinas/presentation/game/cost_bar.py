"""A bar that shows a machine's cost against the budget and the cost limits for earning stars."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.core.i18n import _
from recreo.maquinas.play.score import star_costs, stars_for
from recreo.ui import theme
from recreo.ui.art import Drawing, pen

_WIDTH, _HEIGHT, _BAR_Y = 290, 44, 32
_INSET = 8
_CAP = 6  # A round end reaches this far past its point.
_FILLS = {3: "#3DBE7A", 2: "#F2B632", 1: "#E8622C"}


class CostBar(Drawing):
    def __init__(self, par: int | None, budget: int | None) -> None:
        super().__init__(_WIDTH, _HEIGHT)
        self._par, self._cost = par, 0
        self._marks = {budget: f"${budget}"} if budget else {}
        if par is not None:
            for stars, cost in zip(("★★", "★★★"), star_costs(par), strict=True):
                if not budget or cost <= budget:
                    self._marks[cost] = f"{stars} ${cost}"
        self._most = max(1, *self._marks) * 1.15
        self.setFixedSize(theme.scaled_if_room(_WIDTH), theme.scaled_if_room(_HEIGHT))
        self.setAccessibleName(_("Costo y estrellas"))
        self.setToolTip(_("Cuanto menos gastes, más estrellas ganas."))

    def show_cost(self, cost: int) -> None:
        self._cost = cost
        stars = _("{count} de 3 estrellas").format(count=stars_for(cost, self._par))
        self.setAccessibleDescription(stars)
        self.update()

    def _x_of(self, cost: float) -> float:
        return _INSET + (_WIDTH - 2 * _INSET) * min(1, cost / self._most)

    def draw(self, painter: QPainter) -> None:
        colors, start = theme.colors(), QPointF(_INSET, _BAR_Y)
        fill = _FILLS[stars_for(self._cost, self._par)]
        strokes = [(self._most, colors.border, 15), (self._most, colors.surface, 12)]
        if self._cost:
            strokes.append((self._cost, fill, 12))
        for cost, color, width in strokes:
            painter.setPen(pen(color, width))
            painter.drawLine(start, QPointF(max(_INSET + 0.1, self._x_of(cost) - _CAP), _BAR_Y))
        painter.setFont(theme.title_font(14))
        free_from = 0.0
        for cost, text in sorted(self._marks.items()):
            x = self._x_of(cost)
            painter.setPen(pen(colors.text, 2))
            painter.drawLine(QPointF(x, _BAR_Y - 11), QPointF(x, _BAR_Y + 7))
            width = painter.fontMetrics().horizontalAdvance(text) + 6
            left = min(max(free_from, x + 14 - width), _WIDTH - width)
            painter.setPen(QColor(colors.text if self._cost <= cost else colors.outline))
            painter.drawText(QRectF(left, 0, width, 20), Qt.AlignmentFlag.AlignCenter, text)
            free_from = left + width
