"""The picture of the fight: two figures that lunge and flinch."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from recreo.combate.personaje import Personaje
from recreo.combate.presentation.backdrop import draw_backdrop
from recreo.combate.presentation.figures import figure_of
from recreo.core.i18n import _
from recreo.ui import sound, theme
from recreo.ui.art import Drawing, pen
from recreo.ui.tween import Tween

_PLACES = (270, 690)
_FLOOR = 268


class Arena(Drawing):
    def __init__(self) -> None:
        super().__init__(960, 300)
        self.setAccessibleName(_("Arena"))
        self.setMinimumHeight(130)
        self._figures: list[QSvgRenderer] = []
        self._blow: tuple[int, int] | None = None  # This is the side hit, and the damage.
        self._winner: int | None = None
        self._tween = Tween(self, 600)

    def show_fighters(self, fighters: list[Personaje]) -> None:
        self._figures = [figure_of(type(fighter)) for fighter in fighters]
        self._blow = self._winner = None
        self.update()

    def show_hit(self, side: int, damage: int) -> None:
        self._blow = (side, damage)
        self._tween.play()
        self.play(sound.BLOW if damage else sound.BLOCK)

    def play(self, effect: sound.Effect) -> None:
        """Plays it only while the arena's tab is on show."""
        if self.isVisible():
            sound.play(effect)

    def show_winner(self, side: int) -> None:
        self._winner = side
        self.update()

    def draw(self, painter: QPainter) -> None:
        draw_backdrop(painter, self.frame)
        swing = math.sin(self._tween.progress * math.pi)
        for side, figure in enumerate(self._figures):
            advance = 0.0
            if self._blow:
                advance = -18 * swing if self._blow[0] == side else 170 * swing
            painter.save()
            painter.translate(_PLACES[side], _FLOOR)
            painter.scale(-1 if side else 1, 1)
            painter.translate(advance, 0)
            painter.setBrush(QColor(0, 0, 0, 50))
            painter.drawEllipse(QPointF(0, 0), 62, 10)
            if self._winner not in (None, side):
                painter.translate(40, -26)
                painter.rotate(-82)
            figure.render(painter, QRectF(-80, -200, 160, 200))
            painter.restore()
        if self._blow and swing > 0.01:
            self._draw_blow(painter, *self._blow)
        if self._winner is not None:
            self._write(painter, self._winner, _("¡Victoria!"), "#FFD45E")
        elif self._blow:
            side, damage = self._blow
            self._write(painter, side, f"−{damage}" if damage else _("¡Bloqueado!"), "#FFFDF8")

    def _draw_blow(self, painter: QPainter, side: int, damage: int) -> None:
        """Draws sparks where a blow lands, or the arc of a shield where it is blocked."""
        painter.save()
        painter.translate(_PLACES[side], _FLOOR - 100)
        painter.scale(-1 if side else 1, 1)
        painter.setOpacity(1 - self._tween.progress**3)
        painter.setPen(pen("#FFD45E" if damage else "#8FE8F0", 8))
        if damage:
            for ray in range(8):
                spark = QLineF.fromPolar(30 + 50 * self._tween.progress, ray * 45).translated(40, 0)
                painter.drawLine(spark.pointAt(0.55), spark.p2())
        else:
            painter.drawArc(QRectF(-100, -100, 200, 200), -55 * 16, 110 * 16)
        painter.restore()

    def _write(self, painter: QPainter, side: int, text: str, color: str) -> None:
        painter.setFont(theme.title_font(36))
        painter.setPen(QColor(color))
        box = QRectF(_PLACES[side] - 200, 40 - 26 * self._tween.progress, 400, 50)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
