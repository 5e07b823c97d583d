"""How the backdrop and the fixed elements look, in the stage's pixels."""

import math
from collections.abc import Iterable
from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath

from recreo.maquinas.geometry import Box, Capsule
from recreo.maquinas.machine import Machine
from recreo.maquinas.presentation import goal_art
from recreo.maquinas.presentation.area_art import draw_terrain, draw_zone
from recreo.maquinas.presentation.machine_art import draw_at_rest
from recreo.maquinas.presentation.piece_art import draw_fixed_point
from recreo.maquinas.serialization.model import (
    Ball,
    Checkpoint,
    Element,
    ExitArea,
    FixedPoint,
    GivenPiece,
    Obstacle,
    Stage,
    Terrain,
    Zone,
)
from recreo.maquinas.serialization.model.elements import OBSTACLE_THICKNESS
from recreo.ui import theme
from recreo.ui.art import pen

# These colour the sky's top and bottom, and the far and near hills.
_DAY = ("#BFE3F5", "#F4F8EC", "#D3E8D8", "#BFDDBF")
_DUSK = ("#56659B", "#B9A2B4", "#8D8FAE", "#76839F")


def rect_of(box: Box) -> QRectF:
    return QRectF(QPointF(box.left, box.top), QPointF(box.right, box.bottom))


def draw_backdrop(painter: QPainter, box: Box, picture: QImage | None) -> None:
    """Draws the stage's own picture, cropped to cover it, or else a quiet landscape."""
    rect = rect_of(box)
    top, bottom, *hills = _DUSK if theme.settings().dark else _DAY
    sky = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    sky.setColorAt(0, QColor(top))
    sky.setColorAt(1, QColor(bottom))
    painter.fillRect(rect, sky)
    if picture is not None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        part = QRectF(
            QPointF(),
            rect.size().scaled(picture.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio),
        )
        part.moveCenter(QRectF(picture.rect()).center())
        painter.drawImage(rect, picture, part)
        if theme.settings().dark:
            painter.fillRect(rect, QColor(50, 40, 130, 85))
        return
    for layer, color in enumerate(hills):
        ridge = QPainterPath(rect.bottomLeft())
        for step in range(61):
            wave = math.sin(step / 6 + layer * 2) + math.sin(step / 3.5 + layer) / 3
            height = 0.27 - layer * 0.13 + wave * 0.045
            ridge.lineTo(
                rect.left() + rect.width() * step / 60, rect.bottom() - rect.height() * height
            )
        ridge.lineTo(rect.bottomRight())
        painter.fillPath(ridge, QColor(color))


def draw_elements(painter: QPainter, elements: Iterable[Element]) -> None:
    for kind, group in groupby(elements, type):
        if kind is Obstacle:
            _draw_obstacles(painter, [each.shape for each in group if isinstance(each, Obstacle)])
        elif kind is GivenPiece:
            _draw_given(
                painter, tuple(each.piece for each in group if isinstance(each, GivenPiece))
            )
        else:
            for element in group:
                _draw_element(painter, element)


def draw_scenery(painter: QPainter, stage: Stage) -> None:
    """Draws what stays as it is during a run. Zones only matter while building."""
    changing = (Ball, GivenPiece, Checkpoint, Zone)
    draw_elements(painter, (each for each in stage.elements if not isinstance(each, changing)))


def _draw_element(painter: QPainter, element: Element) -> None:
    match element:
        case Terrain():
            draw_terrain(painter, element)
        case Zone():
            draw_zone(painter, element)
        case Ball():
            goal_art.draw_ball(painter, element.center, element.radius)
        case ExitArea():
            goal_art.draw_exit(painter, element.center, element.radius)
        case Checkpoint():
            goal_art.draw_ring(painter, element.center, element.radius)
        case FixedPoint():
            draw_fixed_point(painter, element.center, element.radius)


def _draw_given(painter: QPainter, pieces: Machine) -> None:
    """Puts a padlock on each, since the player cannot move them."""
    draw_at_rest(painter, pieces)
    for piece in pieces:
        goal_art.draw_padlock(painter, piece.shape.box.center, 13)


def _draw_obstacles(painter: QPainter, shapes: list[Capsule]) -> None:
    """Draws a layer at a time, so that those that touch look like one piece of wood."""
    # Qt draws no caps on an empty line.
    lines = [QLineF(start.x, start.y, end.x + 0.01, end.y) for start, end, _radius in shapes]
    for color, share in (("#5C3B20", 1), ("#B98350", 0.87), ("#C99763", 0.3)):
        painter.setPen(pen(color, OBSTACLE_THICKNESS * share))
        painter.drawLines(lines)
