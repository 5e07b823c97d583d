"""The widgets that show a lesson's dice: the last throw, and all the faces of an unusual die."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.combate.duel.rules import FAIL
from recreo.combate.lessons.dice import NamedDie
from recreo.combate.lessons.experiment import Experiment
from recreo.combate.presentation.dice import UNTHROWN, draw_dice, draw_faces
from recreo.core.i18n import _, format_list
from recreo.ui import sound, theme
from recreo.ui.art import Drawing
from recreo.ui.tween import Tween

_TALLEST = 170
_NAME_WIDTH, _FACE_SIZE = 200, 100


class DiceTray(QWidget):
    def __init__(self, experiment: Experiment) -> None:
        super().__init__()
        self._red_faces, self._special_dice = experiment.red_faces, experiment.special_dice
        count = len(self._special_dice) or len(experiment.throw(Random(0)))
        self.dice: Sequence[int] = [UNTHROWN] * count
        self._is_thrown = False
        self._tumble = Tween(self, 280, slows_down=False)
        self.setAccessibleName(_("Dados"))
        self.setMinimumHeight(80)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def throw(self, dice: Sequence[int]) -> None:
        self.dice, self._is_thrown = dice, True
        self.setAccessibleDescription(_in_words(dice))
        self._tumble.play()
        sound.play(sound.DICE)

    def paintEvent(self, event: QPaintEvent) -> None:
        spare = max(0, self.height() - _TALLEST) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = QRectF(self.rect()).adjusted(0, spare, 0, -spare)
            if len(self._special_dice) > 1:
                self._draw_with_names(painter, box)
            else:
                self._draw(painter, box, self.dice)

    def _draw_with_names(self, painter: QPainter, box: QRectF) -> None:
        """Draws the face that each of the compared dice shows, with the die's name below it."""
        width, line = box.width() / len(self.dice), theme.scaled(22)
        for place, (die, face) in enumerate(zip(self._special_dice, self.dice, strict=True)):
            cell = QRectF(box.left() + place * width, box.top(), width, box.height() - line)
            self._draw(painter, cell, [face])
            painter.setFont(theme.title_font(theme.scaled(15)))
            painter.setPen(QColor(theme.colors().text))
            caption = QRectF(cell.left(), cell.bottom(), width, line)
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, die.name)

    def _draw(self, painter: QPainter, box: QRectF, dice: Sequence[int]) -> None:
        if self._special_dice and self._is_thrown:
            draw_faces(painter, box, dice, progress=self._tumble.progress)
        else:
            draw_dice(painter, box, dice, self._tumble.progress, red_faces=self._red_faces)


class FaceRow(Drawing):
    """A drawing of a die's name followed by all its faces in a row."""

    def __init__(self, die: NamedDie, height: int) -> None:
        super().__init__(_NAME_WIDTH + _FACE_SIZE * len(die.faces), _FACE_SIZE)
        self._die = die
        self.setAccessibleName(f"{die.name}: {_in_words(die.faces)}")
        self.setFixedHeight(theme.scaled(height))

    def draw(self, painter: QPainter) -> None:
        painter.setFont(theme.title_font(42))
        painter.setPen(QColor(theme.colors().text))
        name = QRectF(0, 0, _NAME_WIDTH, _FACE_SIZE)
        painter.drawText(name, Qt.AlignmentFlag.AlignCenter, self._die.name)
        draw_faces(painter, self.frame.adjusted(_NAME_WIDTH, 0, 0, 0), self._die.faces)


def _in_words(faces: Sequence[int]) -> str:
    return format_list([_("fallo") if face == FAIL else str(face) for face in faces])
