"""The drawing of the classic gallows. Each miss adds a beam, or a part of a straw dummy."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from recreo.ahorcado.presentation.scenes.scene import ROPE, WOOD, Scene
from recreo.ui.art import pen
from recreo.ui.shapes import INK, curve, disc, polygon, stroke

_STEPS = 10  # With fewer attempts than this, the drawing starts partly built.
_STRAW, _SACK, _STITCH = "#F2C230", "#C9A46A", "#6B4A2E"
_FRAME = (QLineF(34, 322, 130, 322), QLineF(72, 320, 72, 44), QLineF(72, 44, 212, 44))
_LIMBS = (
    QLineF(-16, 12, -52, 16),
    QLineF(16, 12, 52, 16),
    QLineF(-10, 56, -20, 92),
    QLineF(10, 56, 20, 92),
)


class Gallows(Scene):
    def draw_foreground(self, painter: QPainter) -> None:
        steps = _STEPS - self.remaining
        shares = [1.0] * steps + [0.0] * self.remaining
        if self.just_missed:
            shares[steps - 1] = min(1, 2.5 * self.progress)
        stroke(painter, WOOD, 9, QLineF(72, 92, 118, 46), shares[2])
        for beam, share in zip(_FRAME, shares, strict=False):
            stroke(painter, WOOD, 15, beam, share)
        painter.save()
        if self.won:
            stroke(painter, ROPE, 5, QLineF(196, 48, 196, 92), shares[3])
            painter.translate(206, 222 - 50 * abs(self.wobble(1.5)))
            shares = [1.0] * _STEPS
        else:
            painter.translate(196, 48)
            painter.rotate((10 if self.just_missed else 3) * self.wobble(2))
            stroke(painter, ROPE, 5, QLineF(0, 0, 0, 60), shares[3])
            painter.translate(0, 104)
        head, body, *limbs = shares[4:]
        for limb, share in zip(_LIMBS, limbs, strict=True):
            _draw_limb(painter, limb, share)
        if body:
            _draw_body(painter, body)
        if head:
            painter.translate(0, -26)
            painter.scale(head, head)
            _draw_head(painter, is_glad=not self.is_worried)
        painter.restore()


def _draw_tuft(painter: QPainter, x: float, y: float, angle: float) -> None:
    for straw in range(-2, 3):
        stroke(
            painter,
            _STRAW,
            3,
            QLineF.fromPolar(20 - abs(straw), angle + 17 * straw).translated(x, y),
        )


def _draw_limb(painter: QPainter, limb: QLineF, share: float) -> None:
    if share:
        end = limb.pointAt(share)
        _draw_tuft(painter, end.x(), end.y(), limb.angle())
        stroke(painter, _SACK, 15, limb, share)


def _draw_body(painter: QPainter, share: float) -> None:
    _draw_tuft(painter, 0, 6, 90)
    _draw_tuft(painter, 0, 56 * share, 270)
    painter.setPen(pen(_STITCH, 2))
    painter.setBrush(QColor(_SACK))
    painter.drawRoundedRect(QRectF(-23, 0, 46, 62 * share), 12, 12)
    polygon(painter, "#3F86D6", (-15, 14), (0, 12), (2, 27), (-13, 29))
    stroke(painter, ROPE, 5, QLineF(-23, 44 * share, 23, 44 * share))


def _draw_head(painter: QPainter, *, is_glad: bool) -> None:
    for side, angle in ((-1, 190), (1, -10)):
        _draw_tuft(painter, side * 20, -12, angle)
    disc(painter, _SACK, 0, 0, 27)
    polygon(painter, "#8A5A2B", (-38, -15), (38, -15), (18, -24), (6, -50), (-18, -24))
    for side in (-1, 1):
        disc(painter, "#F0937A", side * 17, 8, 5)
        disc(painter, INK, side * 10, -2, 4)
        disc(painter, "#FFFFFF", side * 10 + 1, -3, 1.4)
    curve(painter, INK, 2.5, QLineF(-8, 13, 8, 13), 4 if is_glad else -1)
