"""A histogram that shows a pupil how their machine's cost compares with their classmates' best.

It names nobody.
"""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.maquinas.group_costs import histogram_for
from recreo.maquinas.histogram import BARS, Histogram
from recreo.maquinas.serialization.model import Stage
from recreo.pupils.identity import Player
from recreo.ui import theme
from recreo.ui.art import Drawing

_WIDTH, _HEIGHT = 290, 90
_LINE = 16  # This is the height of a line of text.
_FLOOR, _TALLEST = _HEIGHT - _LINE - 1, 38
_MARGIN = 16
_BAR = (_WIDTH - 2 * _MARGIN) / BARS
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight


def cost_histogram(database: Database, pupil: Player, stage: Stage, cost: int) -> QWidget | None:
    """Returns a chart of the group's costs on this stage, with the pupil's `cost` marked.

    It returns None until the results of at least three pupils of the group have arrived.
    """
    histogram = histogram_for(database, pupil, stage)
    return _CostChart(histogram, cost) if histogram else None


class _CostChart(Drawing):
    def __init__(self, histogram: Histogram, cost: int) -> None:
        super().__init__(_WIDTH, _HEIGHT)
        self._histogram, self._cost, self._own_bar = histogram, cost, histogram.bar_of(cost)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(_("Costos de tu grupo"))
        description = _("Tu costo es ${cost}. Costaron más: {dearer} de {total} máquinas.")
        dearer, total = sum(histogram.counts[self._own_bar + 1 :]), sum(histogram.counts)
        self.setAccessibleDescription(description.format(cost=cost, dearer=dearer, total=total))

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH, _HEIGHT)

    def draw(self, painter: QPainter) -> None:
        colors, histogram = theme.colors(), self._histogram
        font = painter.font()
        font.setPixelSize(12)
        painter.setFont(font)
        painter.setPen(QColor(colors.muted))
        painter.drawText(QRectF(0, 0, _WIDTH, _LINE), _LEFT, self.accessibleName())
        for bar in range(0, BARS, 2):
            _write(painter, f"${histogram.start_of(bar)}", _MARGIN + bar * _BAR, _FLOOR + 2)
        _write(painter, _("más"), _WIDTH - _MARGIN - _BAR / 3, _FLOOR + 2)
        for bar, count in enumerate(histogram.counts):
            height = max(3, _TALLEST * count / max(histogram.counts)) if count else 0
            box = QRectF(_MARGIN + bar * _BAR + 1, _FLOOR - height, _BAR - 2, height)
            painter.fillRect(box, QColor(colors.accent if bar == self._own_bar else colors.outline))
        painter.fillRect(QRectF(0, _FLOOR, _WIDTH, 1), QColor(colors.outline))
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(colors.accent))
        own = _("Tú: ${cost}").format(cost=self._cost)
        painter.drawText(QRectF(0, 0, _WIDTH, _LINE), _RIGHT, own)
        middle = max(_MARGIN / 2, _MARGIN + (self._own_bar + 0.5) * _BAR)
        own_count = histogram.counts[self._own_bar] if self._own_bar >= 0 else 0
        top = _FLOOR - _TALLEST * own_count / max(histogram.counts)
        _write(painter, "▼", middle, top - _LINE - 1)


def _write(painter: QPainter, text: str, middle: float, top: float) -> None:
    painter.drawText(
        QRectF(middle - _BAR, top, 2 * _BAR, _LINE), Qt.AlignmentFlag.AlignCenter, text
    )
