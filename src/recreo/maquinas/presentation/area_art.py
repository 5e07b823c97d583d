"""Draws terrain and building zones. Each kind has its own pattern, as well as its own colour."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise, product, starmap

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.presentation.landscapes import LOOKS, Soil
from recreo.maquinas.serialization.model import Building, Material, Setting, Terrain, Zone
from recreo.ui.art import pen

_SPACING = 34
_MOST_MARKS = 80  # No polygon has more marks than this across it, however large it is.
_STEEPEST_TOP = 1.4  # A steeper edge has no grass or snow.


_SOILS = {
    Material.ICE: Soil("#A5DCF2", "#E6F8FF", "#E3F8FF", "#3C86B0"),
    Material.RUBBER: Soil("#B8407E", "#8F2A5F", "#F58CC0", "#5A1739"),
}


def path_of(*outlines: Sequence[Point]) -> QPainterPath:
    """Returns a path with one closed polygon for each outline."""
    path = QPainterPath()
    for points in outlines:
        path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
        path.closeSubpath()
    return path


def continued(terrain: Terrain, box: Box, view: Box) -> Terrain:
    """Returns the terrain stretched beyond the view, on the sides where it meets the stage's edge.

    The ground then seems to go on outside the stage, instead of ending in a cliff.
    """
    outer = Box.around(*box.corners, *view.corners, margin=20)

    def pushed(point: Point, sides: set[int]) -> Point:
        x = next((outer[side] for side in sides if side % 2 == 0), point.x)
        return Point(x, next((outer[side] for side in sides if side % 2), point.y))

    def sides_of(*points: Point) -> set[int]:
        return {side for side in range(4) if all(at[side % 2] == box[side] for at in points)}

    points, outline = terrain.shape.points, []
    for place, point in enumerate(points):
        before = sides_of(points[place - 1], point)
        after = sides_of(point, points[(place + 1) % len(points)])
        outline += [pushed(point, sides) for sides in (before, before | after, after)]
    return terrain.through(point for point, _repeats in groupby(outline))


def draw_terrain(
    painter: QPainter, outlines: Sequence[Sequence[Point]], material: Material, setting: Setting
) -> None:
    soil = _SOILS.get(material, LOOKS[setting].ground)
    path = path_of(*outlines)
    painter.fillPath(path, QColor(soil.fill))
    painter.save()
    painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
    for spot in _spots(Box.around(*chain.from_iterable(outlines))):
        _draw_mark(painter, material, soil.marks, spot)
    painter.strokePath(path, pen(QColor(30, 15, 20, 30), 22))
    tops = list(_top_edges(path))
    for color, width in ((QColor(30, 15, 20, 45), 34), (QColor(soil.top), 26)):
        painter.setPen(pen(color, width))
        painter.drawLines(tops)
    painter.restore()
    painter.strokePath(path, pen(soil.edge, 2))


def _top_edges(path: QPainterPath) -> Iterator[QLineF]:
    """Yields the edges that face upwards and are gentle enough to have grass or snow on them."""
    for rim in path.toSubpathPolygons():
        for edge in starmap(QLineF, pairwise(rim.toList())):
            is_gentle = abs(edge.dy()) <= _STEEPEST_TOP * abs(edge.dx())
            if is_gentle and path.contains(edge.center() + QPointF(0, 1)):
                yield edge


def _spots(box: Box) -> Iterator[Point]:
    """Yields the points of a staggered grid over the box, where the terrain's marks are drawn.

    The grid is fixed to the stage, so the patterns of neighbouring polygons line up.
    """
    left, top, right, bottom = box
    step = max(_SPACING, (right - left) / _MOST_MARKS, (bottom - top) / _MOST_MARKS)
    columns, rows = (
        range(math.floor(low / step) - 1, math.ceil(high / step) + 1)
        for low, high in ((left, right), (top, bottom))
    )
    for column, row in product(columns, rows):
        yield Point((column + row % 2 / 2) * step, row * step)


def _draw_mark(painter: QPainter, material: Material, color: str, spot: Point) -> None:
    """Draws one mark of a terrain's pattern: a pebble, a glint on ice or a stud on rubber."""
    x, y = spot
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
    """Draws a building zone: pale where the player may build, and with red stripes where not."""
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
