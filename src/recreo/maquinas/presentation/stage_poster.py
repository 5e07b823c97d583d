"""A widget that shows a picture of a stage, at whatever size there is room for."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from recreo.maquinas.machine import Machine
from recreo.maquinas.presentation.machine_art import draw_at_rest
from recreo.maquinas.presentation.pictures import painting, picture_of
from recreo.maquinas.serialization.model import Stage
from recreo.ui.art import Drawing


class StagePoster(Drawing):
    """A small picture of a stage, with a machine on it if one is given.

    It is drawn when it first comes into view.
    """

    def __init__(self, stage: Stage, machine: Machine = ()) -> None:
        super().__init__(200, 120)
        self._stage, self._machine = stage, machine
        self._image = QImage()

    def draw(self, painter: QPainter) -> None:
        size = (painter.deviceTransform().mapRect(self.frame).size() * 1.5).toSize()
        if self._image.width() < size.width():
            room = size.expandedTo(QSize(2, 2))
            self._image = picture_of(self._stage, None, room, fill_room=True)
            with painting(self._image, self._stage) as on_stage:
                draw_at_rest(on_stage, self._machine, self._stage)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self.frame, self._image)
