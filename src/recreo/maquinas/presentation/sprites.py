"""Helps to draw a shape once, as a small image (a sprite) that is then copied at every frame.

Copying an image is several times quicker than stroking its curves again. Qt also shares out a
long curve among threads, and waiting for them holds up the frame on a busy computer.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

_MOST_SHARPNESS = 4


def sharpness_for(painter: QPainter) -> float:
    """Returns how many pixels a sprite needs for each pixel of the stage, at the painter's zoom.

    It is rounded up to a half, so that zooming does not make new sprites at every step.
    """
    return min(_MOST_SHARPNESS, math.ceil(painter.deviceTransform().m11() * 2) / 2)


@contextmanager
def new_sprite(box: QRectF, sharpness: float) -> Iterator[tuple[QImage, QPainter]]:
    """Gives a transparent image that covers `box`, and a painter for it in the box's units."""
    width, height = math.ceil(box.width() * sharpness), math.ceil(box.height() * sharpness)
    sprite = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    sprite.fill(0)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(width / box.width(), height / box.height())
        painter.translate(-box.topLeft())
        yield sprite, painter


def square_around(x: float, y: float, reach: float) -> QRectF:
    return QRectF(x - reach, y - reach, 2 * reach, 2 * reach)


def draw_sprite(painter: QPainter, box: QRectF, sprite: QImage, opacity: float = 1) -> None:
    """Stretches the sprite smoothly over `box`."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setOpacity(painter.opacity() * opacity)
    painter.drawImage(box, sprite)
    painter.restore()
