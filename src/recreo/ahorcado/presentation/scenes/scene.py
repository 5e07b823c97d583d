"""The base class of the drawings that show how many attempts are left."""

import math

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from recreo.ahorcado.puzzle import Difficulty, Puzzle
from recreo.core.i18n import ngettext
from recreo.ui import theme
from recreo.ui.art import Drawing
from recreo.ui.confetti import COLORS
from recreo.ui.shapes import disc, stroke
from recreo.ui.tween import Tween

WOOD, ROPE = "#9A6234", "#D9A55B"
_MOVE_MILLISECONDS, _WIN_MILLISECONDS = 800, 2000


class Scene(Drawing):
    """An animated drawing of a word's attempts, over a landscape.

    A subclass implements `draw_foreground`. After each guess, `progress` runs from 0 to 1, and
    `just_missed` says whether that guess was wrong.
    """

    def __init__(self) -> None:
        super().__init__(320, 360)
        self.attempts = self.remaining = int(Difficulty.NORMAL)
        self.won = self.just_missed = False
        self._guesses = 0
        self._tween = Tween(self, _MOVE_MILLISECONDS, slows_down=False)

    @property
    def progress(self) -> float:
        return self._tween.progress

    @property
    def is_worried(self) -> bool:
        return self.remaining <= 2 and not self.won

    def refresh(self, puzzle: Puzzle, *, has_moved: bool = False) -> None:
        """Updates the drawing to show the word's attempts left, and whether it has been won.

        The change is animated if exactly one guess was made since the last call, or if `has_moved`.
        """
        moves = puzzle.moves
        has_moved = has_moved or len(moves) == self._guesses + 1
        self.attempts, self.remaining = puzzle.total_attempts, puzzle.remaining_attempts
        self.won, self._guesses = puzzle.won, len(moves)
        self.just_missed = bool(moves) and not moves[-1]
        description = ngettext(
            "Dibujo: queda {count} intento", "Dibujo: quedan {count} intentos", self.remaining
        )
        self.setAccessibleName(description.format(count=self.remaining))
        if has_moved:
            self._play(_WIN_MILLISECONDS if puzzle.won else _MOVE_MILLISECONDS)
        self.update()

    def _play(self, milliseconds: int) -> None:
        self._tween.setDuration(milliseconds)
        self._tween.play()

    def wobble(self, swings: float) -> float:
        """Returns a value that swings between -1 and 1, and fades as the animation ends."""
        return math.sin(self.progress * swings * math.tau) * (1 - self.progress)

    def draw(self, painter: QPainter) -> None:
        outline = QPainterPath()
        outline.addRoundedRect(self.frame, 22, 22)
        self._draw_landscape(painter, outline)
        painter.setClipPath(outline)
        self.draw_foreground(painter)
        if self.won and self.progress < 1:
            self._draw_confetti(painter)

    def draw_foreground(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _draw_landscape(self, painter: QPainter, outline: QPainterPath) -> None:
        night = theme.settings().dark
        hills = QPainterPath(QPointF(0, 300))
        hills.cubicTo(90, 250, 190, 320, 320, 278)
        hills.lineTo(320, 360)
        hills.lineTo(0, 360)
        painter.fillPath(outline, QColor("#566AA3" if night else "#BFE6F2"))
        disc(painter, "#F4EBD0" if night else "#FFD45E", 284, 86, 20)
        for x, y, radius in ((258, 230, 13), (276, 223, 18), (295, 231, 12)):
            disc(painter, "#7485B8" if night else "#FFFFFF", x, y, radius)
        painter.fillPath(hills.intersected(outline), QColor("#3F7F5C" if night else "#7CC47F"))

    def _draw_confetti(self, painter: QPainter) -> None:
        spread = 1 - (1 - self.progress) ** 3
        fallen = 420 * self.progress**3  # By the end, the confetti has left the picture.
        for index in range(36):
            angle = index * 2.4  # The golden angle spreads the pieces evenly.
            reach = (104 + index * 1.6) * spread
            x, y = 160 + math.cos(angle) * reach, 170 + math.sin(angle) * reach + fallen
            streak = QLineF(x, y, x + math.sin(index) * 7, y + 6)
            stroke(painter, COLORS[index % len(COLORS)], 5, streak)
