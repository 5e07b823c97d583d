"""The castle yard where every fight takes place. It is 960 units wide."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath


def draw_backdrop(painter: QPainter, frame: QRectF) -> None:
    outline = QPainterPath()
    outline.addRoundedRect(frame, 20, 20)
    sky = QLinearGradient(0, 0, 0, 220)
    sky.setColorAt(0, QColor("#43367A"))
    sky.setColorAt(1, QColor("#D9746B"))
    painter.fillPath(outline, sky)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#FFD9A0"))
    painter.drawEllipse(QPointF(480, 130), 52, 52)
    painter.setBrush(QColor("#4A3A66"))
    painter.drawRect(QRectF(0, 150, 960, 90))
    for x in range(0, 960, 48):
        painter.drawRect(QRectF(x + 10, 134, 28, 18))
    painter.setBrush(QColor("#382C52"))
    for x in range(30, 960, 96):
        painter.drawRoundedRect(QRectF(x, 174, 36, 80), 18, 18)
    sand = QPainterPath()
    sand.addRect(QRectF(0, 228, 960, 80))
    painter.fillPath(sand.intersected(outline), QColor("#D9A86C"))
