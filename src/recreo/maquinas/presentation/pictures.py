"""Draws a stage into an image instead of a window, for thumbnails and GIFs."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter

from recreo.maquinas.geometry import Box
from recreo.maquinas.presentation.backdrop import draw_backdrop, rect_of
from recreo.maquinas.presentation.stage_art import draw_stage
from recreo.maquinas.serialization.model import Stage


def _view_of(image: QImage, stage: Stage) -> Box:
    """Returns the area that the image shows: the stage, extended to the image's proportions."""
    box = rect_of(stage.box)
    size = image.size().toSizeF().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    (x, y), across, down = stage.box.center, size.width() / 2, size.height() / 2
    return Box(x - across, y - down, x + across, y + down)


@contextmanager
def painting(image: QImage, stage: Stage) -> Iterator[QPainter]:
    """Gives a painter that draws on the image, using the stage's coordinates."""
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        view = rect_of(_view_of(image, stage))
        painter.scale(image.width() / view.width(), image.height() / view.height())
        painter.translate(-view.topLeft())
        yield painter


def picture_of(
    stage: Stage,
    background: QImage | None,
    room: QSize,
    *,
    scenery_only: bool = False,
    fill_room: bool = False,
) -> QImage:
    """Returns an image of the stage, as large as fits in `room`.

    With `fill_room`, the image is exactly that size and the landscape fills the rest. With
    `scenery_only`, it leaves out whatever changes during a run, such as the ball.
    """
    size = rect_of(stage.box).size().toSize().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(room if fill_room else size.expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    view = _view_of(image, stage)
    with painting(image, stage) as painter:
        draw_backdrop(painter, view, stage.box, stage.setting, background)
        draw_stage(painter, stage, view, scenery_only=scenery_only)
    return image
