"""The dice of a lesson's last throw."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.combate.lessons.experiment import Experiment
from recreo.combate.presentation.dice import UNTHROWN, draw_dice
from recreo.core.i18n import _, format_list
from recreo.ui import sound
from recreo.ui.tween import Tween

_TALLEST = 170


class DiceTray(QWidget):
    def __init__(self, experiment: Experiment) -> None:
        super().__init__()
        self._red_faces = experiment.red_faces
        self.dice: Sequence[int] = [UNTHROWN] * len(experiment.throw(Random(0)))
        self._tumble = Tween(self, 280, slows_down=False)
        self.setAccessibleName(_("Dados"))
        self.setMinimumHeight(80)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def throw(self, dice: Sequence[int]) -> None:
        self.dice = dice
        self.setAccessibleDescription(format_list(list(map(str, dice))))
        self._tumble.play()
        sound.play(sound.DICE)

    def paintEvent(self, event: QPaintEvent) -> None:
        spare = max(0, self.height() - _TALLEST) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = QRectF(self.rect()).adjusted(0, spare, 0, -spare)
            draw_dice(painter, box, self.dice, self._tumble.progress, red_faces=self._red_faces)
