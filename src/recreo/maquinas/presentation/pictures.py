"""A stage as a picture of its own, for thumbnails and animations."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter

from recreo.maquinas.presentation.stage_art import (
    draw_backdrop,
    draw_elements,
    draw_scenery,
    rect_of,
)
from recreo.maquinas.serialization.model import Stage


@contextmanager
def painting(image: QImage, stage: Stage) -> Iterator[QPainter]:
    """Yields a painter on which the stage's pixels cover the whole image."""
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        rect = rect_of(stage.box)
        painter.scale(image.width() / rect.width(), image.height() / rect.height())
        painter.translate(-rect.topLeft())
        yield painter


def picture_of(
    stage: Stage, background: QImage | None, room: QSize, *, scenery_only: bool = False
) -> QImage:
    size = rect_of(stage.box).size().toSize().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    with painting(image, stage) as painter:
        draw_backdrop(painter, stage.box, background)
        if scenery_only:
            draw_scenery(painter, stage)
        else:
            draw_elements(painter, stage.elements)
    return image
