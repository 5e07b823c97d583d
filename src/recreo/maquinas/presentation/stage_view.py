"""The canvas that the editor and the game share.

It zooms and pans, and keeps an image of the scenery so that a frame only has to draw what moves.
"""

import math
from collections.abc import Callable

from PIL.Image import Image
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.maquinas.geometry import Box, Capsule, Point, Polygon, clamp
from recreo.maquinas.pointer import GRID, Pointer, PointerListener
from recreo.maquinas.presentation.area_art import path_of
from recreo.maquinas.presentation.backdrop import draw_backdrop, rect_of
from recreo.maquinas.serialization.model import Setting
from recreo.ui import theme
from recreo.ui.art import pen

SELECTED = "#1C5FB8"
_FINEST_GRID = 9
_MARGIN = 4
_REACH = 9  # The pointer grabs anything within this many pixels on screen.
_PAN_BUTTONS = Qt.MouseButton.MiddleButton | Qt.MouseButton.RightButton


def to_image(picture: Image | None) -> QImage | None:
    if picture is None:
        return None
    pixels = picture.tobytes()
    return QImage(pixels, picture.width, picture.height, QImage.Format.Format_RGBA8888).copy()


class StageView(QWidget):
    """A widget that shows a stage, and can be zoomed and panned.

    Subclasses override `draw_still` and `draw_moving`. The `listener` is told of mouse presses,
    moves and releases. Both work in the stage's pixels, whatever the zoom.
    """

    def __init__(self, listener: PointerListener | None) -> None:
        super().__init__()
        self.listener = listener
        self.box = Box(0, 0, 1, 1)
        self.setting = Setting.MEADOW
        self.zoom = 1.0
        self._origin = QPointF()
        self._fitted = True
        self._picture: QImage | None = None
        self._still: QPixmap | None = None
        self._panning_from: QPointF | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 180)

    def draw_still(self, painter: QPainter) -> None:
        """Draws the things that do not move. The result is kept until `redraw_still` is called."""

    def draw_moving(self, painter: QPainter) -> None:
        """Draws what may change at every frame, such as the ball, over the cached still scenery.

        It does nothing here: subclasses override it.
        """

    def draw_outline(
        self, painter: QPainter, shape: Capsule | Polygon, color: str = SELECTED
    ) -> None:
        path = path_of(shape.points) if isinstance(shape, Polygon) else self._path_around(shape)
        self.draw_path(painter, path, color)

    def draw_path(self, painter: QPainter, path: QPainterPath, color: str = SELECTED) -> None:
        for shade, width in (("#FFFFFF", 4), (color, 2)):  # Two colours show on any background.
            painter.strokePath(path, pen(shade, width / self.zoom))

    def _path_around(self, shape: Capsule) -> QPainterPath:
        start, end, radius = shape
        radius += 3 / self.zoom
        frame = QRectF(-radius, -radius, math.dist(start, end) + 2 * radius, 2 * radius)
        path = QPainterPath()
        path.addRoundedRect(frame, radius, radius)
        return QTransform().translate(*start).rotate(start.angle_to(end)).map(path)

    def draw_band(self, painter: QPainter, band: Box) -> None:
        """Draws the translucent rectangle that the user drags out to select things."""
        painter.setPen(pen(SELECTED, 1 / self.zoom))
        painter.setBrush(QColor(28, 95, 184, 40))
        painter.drawRect(rect_of(band))

    def shade_outside(self, painter: QPainter, alpha: int) -> None:
        """Darkens the area outside the stage, where nothing can be built."""
        outside = QPainterPath()
        outside.addRect(rect_of(Box.around(*self.visible.corners, *self.box.corners)))
        outside.addRect(rect_of(self.box))
        painter.fillPath(outside, QColor(30, 25, 60, alpha))

    def draw_grid(self, painter: QPainter) -> None:
        """Draws a line every metre, and finer lines too when the zoom leaves room for them."""
        left, top = self.box.nearest(Point(*self.visible[:2]))
        right, bottom = self.box.nearest(Point(*self.visible[2:]))
        for step, alpha in ((GRID, 12), (5 * GRID, 26)):
            if step * self.zoom >= _FINEST_GRID:
                xs = range(math.ceil(left / step) * step, int(right) + 1, step)
                ys = range(math.ceil(top / step) * step, int(bottom) + 1, step)
                painter.setPen(pen(QColor(30, 50, 90, alpha), 0))
                painter.drawLines(
                    [QLineF(x, top, x, bottom) for x in xs]
                    + [QLineF(left, y, right, y) for y in ys]
                )

    def pointer(self, position: QPointF, event: QMouseEvent) -> Pointer:
        """Returns the mouse's place in the stage, with the state of Shift and Ctrl."""
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        ctrl = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        at = self.visible.nearest(self.to_stage(position))  # Nothing is dropped out of sight.
        return Pointer(at, self.reach, shift, ctrl)

    @property
    def reach(self) -> float:
        """How near the pointer must be to something to grab it, in the stage's pixels."""
        return _REACH / self.zoom

    @property
    def visible(self) -> Box:
        """The area that is on screen, in the stage's pixels."""
        corner = QPointF(self.width(), self.height())
        return Box.around(self.to_stage(QPointF()), self.to_stage(corner))

    def to_stage(self, position: QPointF) -> Point:
        offset = position - self._origin
        return Point(offset.x() / self.zoom, offset.y() / self.zoom)

    def to_screen(self, point: Point) -> QPointF:
        return self._origin + QPointF(*point) * self.zoom

    def set_box(self, box: Box) -> None:
        if box != self.box:
            self.box = box
            self._refit()

    def set_setting(self, setting: Setting) -> None:
        if setting is not self.setting:
            self.setting = setting
            self.redraw_still()

    def set_picture(self, picture: Image | None) -> None:
        self._picture = to_image(picture)
        self.redraw_still()

    def redraw_still(self) -> None:
        self._still = None
        self.update()

    def fit(self) -> None:
        """Zooms so that the whole stage shows, and keeps it so when the widget is resized."""
        self._fitted = True
        self._refit()

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        around = QRectF(self.rect()).center() if around is None else around
        anchor = self.to_stage(around)
        self.zoom = clamp(
            self.zoom * factor, self._fitting_zoom() / 2, max(8, self._fitting_zoom())
        )
        self._set_origin(around - QPointF(*anchor) * self.zoom)

    def reveal(self, point: Point) -> None:
        """Centres the view on the point, if it is out of sight."""
        if not self.visible.contains(point):
            self._set_origin(QRectF(self.rect()).center() - QPointF(*point) * self.zoom)

    def _set_origin(self, origin: QPointF) -> None:
        self._origin = origin
        self._fitted = False
        self.redraw_still()

    def _fitting_zoom(self) -> float:
        rect = rect_of(self.box)
        room = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        return min(room.width() / rect.width(), room.height() / rect.height())

    def _refit(self) -> None:
        if self._fitted:
            self.zoom = self._fitting_zoom()
            self._origin = QRectF(self.rect()).center() - rect_of(self.box).center() * self.zoom
        self.redraw_still()

    def _use_stage_coordinates(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(
            QTransform(self.zoom, 0, 0, self.zoom, self._origin.x(), self._origin.y())
        )

    def layer(self, draw: Callable[[QPainter], None], background: str) -> QPixmap:
        """Returns an image the size of the widget, painted by `draw` in the stage's coordinates."""
        pixmap = QPixmap(self.size() * self.devicePixelRatioF())
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        pixmap.fill(QColor(background))
        with QPainter(pixmap) as painter:
            self._use_stage_coordinates(painter)
            draw(painter)
        return pixmap

    def _draw_scenery(self, painter: QPainter) -> None:
        draw_backdrop(painter, self.visible, self.box, self.setting, self._picture)
        self.draw_still(painter)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._still is None:
            self._still = self.layer(self._draw_scenery, theme.colors().sunken)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._still)
            self._use_stage_coordinates(painter)
            self.draw_moving(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.2 ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() & _PAN_BUTTONS:
            self._panning_from = event.position() - self._origin
        elif event.button() == Qt.MouseButton.LeftButton and self.listener:
            self.listener.press(self.pointer(event.position(), event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._panning_from is not None and event.buttons() & _PAN_BUTTONS:
            self._set_origin(event.position() - self._panning_from)
        elif self.listener:
            self.listener.move(self.pointer(event.position(), event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.listener:
            self.listener.release(self.pointer(event.position(), event))
