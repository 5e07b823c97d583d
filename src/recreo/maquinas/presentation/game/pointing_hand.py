"""An animated hand that shows a new player how to draw a piece by dragging."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from recreo.maquinas.piece import Piece
from recreo.maquinas.presentation.member_art import Look, draw_member
from recreo.maquinas.presentation.piece_art import INK
from recreo.ui.art import pen
from recreo.ui.tween import Tween

_DRAG_MILLISECONDS = 2400
_DRAGS = 4  # After this many drags the hand stops, so that an idle window does no work.
_PAUSE = 0.2  # The hand waits for this share of the time at each end.
_FINGERS = ((-5, 0, 11, 34), (5, 15, 9, 22), (13, 18, 9, 20), (21, 22, 8, 18), (-15, 25, 14, 11))


class PointingHand:
    def __init__(self, canvas: QWidget, piece: Piece) -> None:
        self._piece = piece
        self.tween = Tween(canvas, _DRAG_MILLISECONDS, slows_down=False)
        self.tween.setLoopCount(_DRAGS)
        self.tween.play()

    def draw(self, painter: QPainter, zoom: float) -> None:
        start, end = self._piece.points
        share = min(1, max(0, (self.tween.progress - _PAUSE) / (1 - 2 * _PAUSE)))
        tip = start.towards(end, share * share * (3 - 2 * share))
        guide = pen(INK, 2 / zoom)
        guide.setDashPattern([3, 4])
        painter.setPen(guide)
        painter.drawLine(QLineF(*start, *end))
        painter.setOpacity(0.5)
        draw_member(painter, Look(self._piece.kind), [start, tip])
        painter.setOpacity(1)
        painter.save()
        painter.translate(QPointF(*tip))
        painter.scale(1.1 / zoom, 1.1 / zoom)
        painter.rotate(-20)
        painter.setPen(pen(INK, 2))
        painter.setBrush(QColor("#FFFFFF"))
        painter.drawPath(_hand())
        painter.restore()


def _hand() -> QPainterPath:
    """Returns the hand's outline, with the forefinger's tip at the origin."""
    hand = QPainterPath()
    hand.addRoundedRect(QRectF(-6, 26, 35, 26), 12, 12)
    for finger in _FINGERS:
        part = QPainterPath()
        part.addRoundedRect(QRectF(*finger), 5, 5)
        hand = hand.united(part)
    return hand
