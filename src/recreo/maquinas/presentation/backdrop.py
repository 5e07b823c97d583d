"""Draws the sky and the landscape behind a stage. They fill the view, also beyond the stage."""

import math
from collections.abc import Callable, Iterator
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.presentation.landscapes import LOOKS, Layer, Look, Shape
from recreo.maquinas.serialization.model import Setting
from recreo.ui import theme

_HEIGHT, _WIDEST = 600, 1800  # The landscape is drawn for a stage this large, and scaled.
_DUSK = QColor(70, 35, 110, 70)
_BANDS = 3  # The gradient around a picture blends the mean colours of this many bands of it.


def rect_of(box: Box) -> QRectF:
    return QRectF(QPointF(box.left, box.top), QPointF(box.right, box.bottom))


def draw_backdrop(
    painter: QPainter, view: Box, box: Box, setting: Setting, picture: QImage | None = None
) -> None:
    """Fills the view with the setting's landscape, and then with the stage's picture if it has one.

    `view` is the area on screen and `box` is the stage's own, both in the stage's pixels.
    """
    painter.save()
    _draw_landscape(painter, view, box, LOOKS[setting])
    painter.restore()
    if picture is not None:
        _draw_picture(painter, view, box, picture)
    if theme.settings().dark:
        painter.fillRect(rect_of(view), _DUSK)


def _draw_picture(painter: QPainter, view: Box, box: Box, picture: QImage) -> None:
    """Draws the picture cropped to cover the stage, and a gradient of its colours around it."""
    size = rect_of(box).size().scaled(picture.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
    part = QRectF(QPointF(), size)
    part.moveCenter(QRectF(picture.rect()).center())
    bands = picture.copy(part.toAlignedRect()).scaled(
        1, _BANDS, mode=Qt.TransformationMode.SmoothTransformation
    )
    wash = QLinearGradient(0, box.top, 0, box.bottom)
    for band in range(_BANDS):
        wash.setColorAt((band + 0.5) / _BANDS, bands.pixelColor(0, band))
    outside = QPainterPath()
    outside.addRect(rect_of(Box.around(*view.corners, *box.corners)))
    outside.addRect(rect_of(box))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # It would leave a seam.
    painter.fillPath(outside, wash)
    painter.drawImage(rect_of(box), picture, part)
    painter.restore()


def _draw_landscape(painter: QPainter, view: Box, box: Box, look: Look) -> None:
    """Draws the sky and each layer of land.

    It moves the painter's origin to the middle of the stage's bottom, and leaves it there.
    """
    scale = max((box.bottom - box.top) / _HEIGHT, (box.right - box.left) / _WIDEST)
    origin = Point(box.center.x, box.bottom)
    painter.translate(*origin)
    painter.scale(scale, scale)
    seen = Box.around(*(Point(0, 0).towards(at.minus(origin), 1 / scale) for at in view.corners))
    sky = QLinearGradient(0, -_HEIGHT, 0, 0)
    for place, color in enumerate(look.sky):
        sky.setColorAt(place, QColor(color))
    painter.fillRect(rect_of(seen), sky)
    painter.setPen(Qt.PenStyle.NoPen)
    _draw_sky(painter, seen, look)
    for depth, layer in enumerate(look.layers):
        # Far layers follow the view when it pans, so they seem to stay behind.
        shift = seen.center.x * 0.7 / (depth + 1)
        painter.translate(shift, 0)
        _draw_layer(painter, seen._replace(left=seen.left - shift, right=seen.right - shift), layer)
        painter.translate(-shift, 0)


def _places(seen: Box, spacing: float, seed: float) -> Iterator[tuple[float, Random]]:
    """Yields x positions about `spacing` apart across the view, each with a random generator.

    A position always gets the same random numbers, so a tree or a cloud keeps its look when the
    view pans.
    """
    for slot in range(math.floor(seen.left / spacing) - 1, math.ceil(seen.right / spacing) + 2):
        random = Random(slot * 7919 + seed)
        yield (slot + random.uniform(-0.3, 0.3)) * spacing, random


def _draw_sky(painter: QPainter, seen: Box, look: Look) -> None:
    if look.has_stars:
        painter.setBrush(QColor(255, 255, 255, 210))
        lowest = -220 if look.layers else 200  # With no land, they are all around.
        for x, random in _places(seen, 16, 1):
            size = random.uniform(0.8, 2.2)
            painter.drawEllipse(QPointF(x, random.uniform(-1000, lowest)), size, size)
    if look.orb:
        center, glow = QPointF(330, -490), QColor(look.orb)
        halo = QRadialGradient(center, 130)
        for place, alpha in ((0.33, 255), (0.34, 120), (1, 0)):
            glow.setAlpha(alpha)
            halo.setColorAt(place, glow)
        painter.setBrush(halo)
        painter.drawEllipse(center, 130, 130)
    for x, random in _places(seen, 330, 2) if look.has_clouds else ():
        y, size = random.uniform(-570, -380), random.uniform(0.7, 1.3)
        cloud = QPainterPath()
        cloud.setFillRule(Qt.FillRule.WindingFill)
        cloud.addRoundedRect(QRectF(x - 55 * size, y, 115 * size, 24 * size), 12 * size, 12 * size)
        for across, radius in ((-12, 23), (22, 16)):
            cloud.addEllipse(QPointF(x + across * size, y + 2), radius * size, radius * size)
        painter.fillPath(cloud, QColor(255, 255, 255, 190))


def _draw_layer(painter: QPainter, seen: Box, layer: Layer) -> None:
    painter.setBrush(QColor(layer.color))
    profile = _PROFILES.get(layer.shape, _gentle)

    def ground(x: float) -> float:
        return -layer.height - profile(x + 37 * layer.height)

    if layer.shape is not Shape.GEARS:
        xs = range(math.floor(seen.left / 8) * 8, math.ceil(seen.right) + 8, 8)
        below = max(0, seen.bottom)
        ridge = [QPointF(x, ground(x)) for x in xs]
        painter.drawPolygon([*ridge, QPointF(xs[-1], below), QPointF(xs[0], below)])
    if layer.shape in _PROPS:
        spacing, draw = _PROPS[layer.shape]
        for x, random in _places(seen, spacing, layer.height):
            painter.save()
            painter.translate(x, ground(x) + 4)
            draw(painter, random)
            painter.restore()


def _gentle(x: float) -> float:
    return 14 * math.sin(x / 150)


def _tooth(x: float, width: float) -> float:
    """Returns the height at `x` of a triangle wave, for drawing jagged outlines in the landscape.

    It goes from 1 to 0 over `width`, and back over the next `width`.
    """
    return abs(x / width % 2 - 1)


_PROFILES: dict[Shape, Callable[[float], float]] = {
    Shape.HILLS: lambda x: 30 * math.sin(x / 140) + 9 * math.sin(x / 53),
    Shape.PEAKS: lambda x: 130 * _tooth(x, 184) + 34 * _tooth(x, 56) + 30 * math.sin(x / 310),
    Shape.MESAS: lambda x: min(95, max(0, 330 * math.sin(x / 85) * math.sin(x / 197) + 20)),
    Shape.WAVES: lambda x: 7 * (1 - abs(math.sin(x / 23))),
    Shape.TOWERS: lambda _x: 0,
}


def _draw_tower(painter: QPainter, random: Random) -> None:
    height = random.uniform(50, 170)
    painter.drawRoundedRect(QRectF(-32, -height, 64, height), 3, 3)
    for y in range(18, round(height) - 12, 26):
        for x in (-20, 8):
            painter.fillRect(QRectF(x, y - height, 11, 13), QColor(255, 255, 255, 70))


def _draw_pine(painter: QPainter, random: Random) -> None:
    size = random.uniform(14, 24)
    for tier in range(3):
        half, base = size * (1 - tier / 4), -size * tier
        painter.drawPolygon(
            [QPointF(-half, base), QPointF(half, base), QPointF(0, base - 1.7 * size)]
        )


def _draw_tree(painter: QPainter, random: Random) -> None:
    size = random.uniform(14, 27)
    painter.drawRect(QRectF(-3, -2 * size, 6, 2 * size))
    for x, y in ((0, -2.2), (-0.6, -1.5), (0.6, -1.5)):
        painter.drawEllipse(QPointF(x * size, y * size), 0.8 * size, 0.8 * size)


def _draw_palm(painter: QPainter, random: Random) -> None:
    height = random.uniform(90, 210)
    painter.rotate(random.uniform(-8, 8))
    painter.drawRect(QRectF(-3, -height, 6, height + 6))
    painter.translate(0, -height)
    painter.rotate(30)
    for _leaf in range(7):
        painter.drawEllipse(QPointF(32, 0), 34, 7)
        painter.rotate(-40)


def _draw_gear(painter: QPainter, random: Random) -> None:
    radius = random.uniform(50, 130)
    painter.translate(0, random.uniform(-130, 90))
    rim = (Point(0, 0).at_angle(7.5 * n, radius * (1 if n % 4 < 2 else 0.82)) for n in range(48))
    gear = QPainterPath()
    gear.addPolygon([QPointF(*point) for point in rim])
    gear.closeSubpath()
    gear.addEllipse(QPointF(), radius * 0.35, radius * 0.35)
    painter.drawPath(gear)


_PROPS: dict[Shape, tuple[float, Callable[[QPainter, Random], None]]] = {
    Shape.TOWERS: (84, _draw_tower),
    Shape.PINES: (48, _draw_pine),
    Shape.TREES: (110, _draw_tree),
    Shape.PALMS: (150, _draw_palm),
    Shape.GEARS: (290, _draw_gear),
}
