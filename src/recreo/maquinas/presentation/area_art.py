"""How terrain and zones look. Each kind has a pattern of its own, as well as a colour."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from recreo.maquinas.geometry import Point, Polygon
from recreo.maquinas.serialization.model import Building, Material, Terrain, Zone
from recreo.ui.art import pen

_SPACING = 34
_MOST_MARKS = 60  # This many fit across a polygon, however large it is.
_STEEPEST_TOP = 55  # degrees


class _Look(NamedTuple):
    fill: str
    marks: str
    top: str
    edge: str


_LOOKS = {
    Material.GROUND: _Look("#A9744A", "#93613B", "#6DB547", "#5C3B20"),
    Material.ICE: _Look("#A5DCF2", "#E6F8FF", "#FFFFFF", "#3C86B0"),
    Material.RUBBER: _Look("#B8407E", "#8F2A5F", "#F58CC0", "#5A1739"),
}


def path_of(points: Sequence[Point]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
    path.closeSubpath()
    return path


def draw_terrain(painter: QPainter, terrain: Terrain) -> None:
    look, path = _LOOKS[terrain.material], path_of(terrain.shape.points)
    painter.fillPath(path, QColor(look.fill))
    painter.save()
    painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
    for spot in _spots(terrain.shape):
        _draw_mark(painter, terrain.material, spot)
    painter.setPen(pen(look.top, 20))
    painter.drawLines(list(_top_edges(terrain.shape)))
    painter.restore()
    painter.strokePath(path, pen(look.edge, 2))


def _top_edges(polygon: Polygon) -> Iterator[QLineF]:
    for start, end in polygon.clockwise.edges:
        if abs(start.angle_to(end)) <= _STEEPEST_TOP:
            yield QLineF(*start, *end)


def _spots(polygon: Polygon) -> Iterator[Point]:
    """Yields places on a staggered grid. They belong to the stage, so neighbours' patterns meet."""
    left, top, right, bottom = polygon.box
    step = max(_SPACING, (right - left) / _MOST_MARKS, (bottom - top) / _MOST_MARKS)
    columns, rows = (
        range(math.floor(low / step) - 1, math.ceil(high / step) + 1)
        for low, high in ((left, right), (top, bottom))
    )
    for column, row in product(columns, rows):
        yield Point((column + row % 2 / 2) * step, row * step)


def _draw_mark(painter: QPainter, material: Material, spot: Point) -> None:
    """Draws a pebble, a glint or a stud."""
    color, (x, y) = _LOOKS[material].marks, spot
    wobble = math.sin(x * 12.9 + y * 78.2)
    if material is Material.ICE:
        painter.setPen(pen(color, 2))
        reach = 5 + 4 * wobble
        painter.drawLine(QLineF(x - reach, y + reach, x + reach, y - reach))
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    if material is Material.RUBBER:
        painter.drawEllipse(QPointF(x, y), 5, 5)
    elif wobble > -0.3:
        painter.drawEllipse(QRectF(x + 9 * wobble, y + 8 * math.cos(x + y), 7 + 5 * wobble, 5))


def draw_zone(painter: QPainter, zone: Zone) -> None:
    """Draws it clear where the player may build, and striped where not."""
    path = path_of(zone.shape.points)
    is_allowed = zone.building is Building.ALLOWED
    painter.fillPath(path, QColor(255, 255, 255, 110) if is_allowed else QColor(224, 48, 30, 30))
    if not is_allowed:
        left, top, right, bottom = zone.shape.box
        height = bottom - top
        step = max(18, math.ceil((right - left + height) / _MOST_MARKS / 4))
        painter.save()
        painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
        painter.setPen(pen(QColor(200, 40, 25, 80), 3))
        starts = range(int(left - height), int(right) + 1, step)
        painter.drawLines([QLineF(x, bottom, x + height, top) for x in starts])
        painter.restore()
    border = pen("#1C5FB8" if is_allowed else "#B3261E", 2)
    border.setDashPattern([4, 3])
    painter.strokePath(path, border)
