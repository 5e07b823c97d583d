"""The canvas that the editor and the game share: it zooms, pans and caches what stands still."""

from PIL.Image import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.maquinas.geometry import Box, Point, clamp
from recreo.maquinas.presentation.stage_art import draw_backdrop, rect_of
from recreo.ui import theme

_MARGIN = 8
_REACH = 9  # how near, on screen, the pointer must be to grab something
_PAN_BUTTONS = Qt.MouseButton.MiddleButton | Qt.MouseButton.RightButton


def to_image(picture: Image | None) -> QImage | None:
    if picture is None:
        return None
    pixels = picture.tobytes()
    return QImage(pixels, picture.width, picture.height, QImage.Format.Format_RGBA8888).copy()


class StageView(QWidget):
    """Subclasses draw, and hear the pointer, in the stage's pixels."""

    def __init__(self) -> None:
        super().__init__()
        self.box = Box(0, 0, 1, 1)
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
        """What is drawn once over the backdrop, and kept until `redraw_still`."""

    def draw_moving(self, painter: QPainter) -> None:
        """What is drawn at every frame."""

    def pressed(self, point: Point, event: QMouseEvent) -> None: ...

    def moved(self, point: Point, event: QMouseEvent) -> None: ...

    def released(self, point: Point, event: QMouseEvent) -> None: ...

    @property
    def reach(self) -> float:
        return _REACH / self.zoom

    @property
    def visible(self) -> Box:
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

    def set_picture(self, picture: Image | None) -> None:
        self._picture = to_image(picture)
        self.redraw_still()

    def redraw_still(self) -> None:
        self._still = None
        self.update()

    def fit(self) -> None:
        self._fitted = True
        self._refit()

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        around = QRectF(self.rect()).center() if around is None else around
        anchor = self.to_stage(around)
        self.zoom = clamp(
            self.zoom * factor, self._fitting_zoom() / 2, max(8, self._fitting_zoom())
        )
        self._look_from(around - QPointF(*anchor) * self.zoom)

    def reveal(self, point: Point) -> None:
        if not self.visible.holds(point):
            self._look_from(QRectF(self.rect()).center() - QPointF(*point) * self.zoom)

    def _look_from(self, origin: QPointF) -> None:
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

    def _enter_stage(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(
            QTransform(self.zoom, 0, 0, self.zoom, self._origin.x(), self._origin.y())
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._still is None:
            self._still = QPixmap(self.size() * self.devicePixelRatioF())
            self._still.setDevicePixelRatio(self.devicePixelRatioF())
            self._still.fill(QColor(theme.colors().sunken))
            with QPainter(self._still) as painter:
                self._enter_stage(painter)
                draw_backdrop(painter, self.box, self._picture)
                self.draw_still(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._still)
            self._enter_stage(painter)
            self.draw_moving(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.2 ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() & _PAN_BUTTONS:
            self._panning_from = event.position() - self._origin
        elif event.button() == Qt.MouseButton.LeftButton:
            self.pressed(self.to_stage(event.position()), event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._panning_from is not None and event.buttons() & _PAN_BUTTONS:
            self._look_from(event.position() - self._panning_from)
        else:
            self.moved(self.to_stage(event.position()), event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.released(self.to_stage(event.position()), event)
