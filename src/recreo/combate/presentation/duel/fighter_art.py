"""Draws the fighters, their portraits, and the badges and numbers shown beside them."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from recreo.combate.duel.fighters import Fighter
from recreo.combate.duel.rules import Kind
from recreo.core.avatar import PEOPLE
from recreo.ui import theme
from recreo.ui.art import painted, pen
from recreo.ui.avatar import draw_svg
from recreo.ui.avatar_svg import FRAME, Mood, head_svg, pet_svg
from recreo.ui.icons import draw_glyph
from recreo.ui.shapes import INK, disc, polygon, stroke

_GOLD, _LEATHER, _STEEL = "#F6B73C", "#5A3A22", "#B9C6D3"
_HEAD, _PET = QPointF(2, -138), QRectF(-82, -46, 50, 50)


class Pose(NamedTuple):
    """How a fighter is drawn at one instant: their expression, position, tilt and arm."""

    mood: Mood = Mood.CALM
    advance: float = 0
    lift: float = 0
    lean: float = 0  # In degrees, forwards.
    arm: float = 0  # In degrees. At -90 the weapon is over the shoulder.
    breath: float = 0


def draw_fighter(painter: QPainter, fighter: Fighter, pose: Pose) -> None:
    """Draws a fighter facing right, about 230 units tall, with their feet at the origin."""
    clothes = fighter.avatar.clothes_color
    darker = QColor(clothes).darker(135).name()
    painter.save()
    painter.translate(pose.advance, 0)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 50))
    painter.drawEllipse(QPointF(0, 0), 56, 9)
    draw_svg(painter, _PET, pet_svg(fighter.avatar))
    painter.translate(0, -pose.lift)
    painter.rotate(pose.lean)
    for x in (-15, 15):
        stroke(painter, darker, 18, QLineF(x, -45, x, -12))
        stroke(painter, _LEATHER, 15, QLineF(x - 3, -7, x + 11, -7))
    painter.translate(0, -3 * pose.breath)
    if fighter.kind is Kind.GUERRERO:
        _draw_warrior(painter, clothes, darker)
    else:
        _draw_wizard(painter, clothes, darker)
    painter.save()
    _draw_arm(painter, fighter, darker, pose.arm + 3 * pose.breath)
    painter.restore()
    painter.translate(_HEAD + QPointF(0, -1.5 * pose.breath))
    draw_svg(painter, QRectF(*FRAME), head_svg(fighter.avatar, pose.mood))
    painter.restore()


def draw_sign(painter: QPainter, icon: str, center: QPointF, radius: float) -> None:
    """Draws a round badge with an icon, to show a special rule that applies to a fighter."""
    disc(painter, INK, center.x(), center.y(), radius * 1.1)
    disc(painter, "#FFE680", center.x(), center.y(), radius)
    box = QRectF(0, 0, 1.6 * radius, 1.6 * radius)
    box.moveCenter(center)
    draw_glyph(painter, box, icon, INK)


def draw_outlined_text(
    painter: QPainter, center: QPointF, text: str, size: float, color: str, edge: str = INK
) -> None:
    """Draws centred text with an outline, so that it can be read over any scenery."""
    letters = QPainterPath()
    letters.addText(0, 0, theme.title_font(size), text)
    letters.translate(center - letters.boundingRect().center())
    painter.strokePath(letters, pen(edge, size / 7))
    painter.fillPath(letters, QColor(color))


def portrait(fighter: Fighter, size: int, mood: Mood = Mood.CALM) -> QPixmap:
    return painted(size, partial(draw_svg, svg=head_svg(fighter.avatar, mood)))


def _draw_warrior(painter: QPainter, clothes: str, darker: str) -> None:
    polygon(painter, darker, (-20, -100), (-56, -22), (-10, -34))
    stroke(painter, _STEEL, 56, QLineF(0, -78, 0, -60))
    polygon(painter, clothes, (-14, -102), (16, -102), (16, -32), (1, -24), (-14, -32))
    stroke(painter, _LEATHER, 8, QLineF(-25, -52, 25, -52))
    disc(painter, _GOLD, 1, -52, 7)
    for color, radius in ((_GOLD, 27), (clothes, 22), (_STEEL, 8)):
        disc(painter, color, -28, -68, radius)


def _draw_wizard(painter: QPainter, clothes: str, darker: str) -> None:
    polygon(painter, clothes, (-22, -104), (24, -104), (42, -20), (-42, -20))
    stroke(painter, _GOLD, 6, QLineF(-41, -21, 41, -21))
    for x, y in ((-16, -40), (18, -46), (2, -70)):
        disc(painter, "#FFE9A8", x, y, 4)
    stroke(painter, darker, 17, QLineF(-20, -90, -36, -62))


def _draw_arm(painter: QPainter, fighter: Fighter, sleeve: str, angle: float) -> None:
    painter.translate(20, -86)
    painter.rotate(angle)
    stroke(painter, sleeve, 16, QLineF(0, 0, 36, 14))
    painter.translate(44, 14)
    painter.rotate(12)
    if fighter.kind is Kind.GUERRERO:
        polygon(painter, "#C9D6E3", (-6, -12), (-6, -84), (0, -98), (6, -84), (6, -12))
        stroke(painter, _GOLD, 7, QLineF(-15, -12, 15, -12))
    else:
        stroke(painter, "#8A5A32", 8, QLineF(0, 56, 0, -72))
        disc(painter, "#7FE7F0", 0, -84, 14)
        disc(painter, "#FFFFFF", -4, -88, 5)
    skin = PEOPLE.get(fighter.avatar.face or "tan")
    disc(painter, skin.color if skin else "#FFF4E0", 0, 0, 10)  # An animal wears gloves.
