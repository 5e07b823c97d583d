"""Draws obstacles as wooden beams, with a wall of planks behind any closed frame that they form."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker

from recreo.maquinas.geometry import Capsule
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.serialization.model.elements import OBSTACLE_THICKNESS
from recreo.ui.art import pen

_MOST_IN_DETAIL = 200
_PLANK = 24
_MOST_PLANKS = 200


def draw_obstacles(painter: QPainter, shapes: Sequence[Capsule]) -> None:
    """Draws obstacles as wooden beams.

    Each colour is painted on all of them before the next, so beams that touch look like one piece
    of wood.
    """
    # Qt draws no caps on an empty line.
    lines = [QLineF(start.x, start.y, end.x + 0.01, end.y) for start, end, _radius in shapes]
    for color, share, rise in (("#54351B", 1, 0), ("#9A6638", 0.87, 0), ("#C58F55", 0.68, 2.5)):
        painter.setPen(pen(color, OBSTACLE_THICKNESS * share))
        painter.drawLines([line.translated(0, -rise) for line in lines])
    if len(shapes) <= _MOST_IN_DETAIL:
        _draw_grain(painter, lines)


def _draw_grain(painter: QPainter, lines: list[QLineF]) -> None:
    for side, dashes in ((-6, [26, 14, 8, 18]), (3, [9, 16, 34, 12])):
        grain = pen("#A9743F", 1.5)
        grain.setDashPattern(dashes)
        painter.setPen(grain)
        normals = (line.normalVector().unitVector() for line in lines)
        offsets = (QPointF(normal.dx(), normal.dy()) * side for normal in normals)
        painter.drawLines([line.translated(by) for line, by in zip(lines, offsets, strict=True)])
    painter.setPen(pen("#6B4522", 5))
    painter.drawPoints([end for line in lines for end in (line.p1(), line.p2())])


def draw_backing(painter: QPainter, stage: Stage) -> None:
    """Fills each closed frame of obstacles with a wall of planks, so that it looks solid.

    A frame that holds the ball or an exit is a room, and is left empty.
    """
    elements = stage.elements
    if not 0 < len(elements.obstacles) <= _MOST_IN_DETAIL:
        return
    places = [element.center for element in (*filter(None, [elements.ball]), *elements.exit_areas)]
    for hole in _holes([obstacle.shape for obstacle in elements.obstacles]):
        if not any(hole.contains(QPointF(*place)) for place in places):
            _draw_planks(painter, hole)


def _holes(shapes: Sequence[Capsule]) -> list[QPainterPath]:
    """Returns the areas that the obstacles enclose completely."""
    frame = QPainterPath()
    for start, end, _radius in shapes:
        frame.moveTo(*start)
        frame.lineTo(*end)
    outline = QPainterPathStroker(pen("black", OBSTACLE_THICKNESS - 2)).createStroke(frame)
    rims = outline.simplified().toSubpathPolygons()
    holes = []
    for rim in rims:
        around = (other for other in rims if other is not rim)
        if sum(other.containsPoint(rim.first(), Qt.FillRule.OddEvenFill) for other in around) % 2:
            holes.append(QPainterPath())
            holes[-1].addPolygon(rim)
    return holes


def _draw_planks(painter: QPainter, area: QPainterPath) -> None:
    painter.fillPath(area, QColor("#7E5633"))
    box = area.boundingRect()
    step = max(_PLANK, round(box.width() / _MOST_PLANKS))
    painter.save()
    painter.setClipPath(area, Qt.ClipOperation.IntersectClip)
    painter.setPen(pen("#694527", 2))
    xs = range(round(box.left()), round(box.right()) + 1, step)
    painter.drawLines([QLineF(x, box.top(), x, box.bottom()) for x in xs])
    painter.restore()
