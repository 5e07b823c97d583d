"""The editor's small preview of a question, as a pupil will see it."""

from random import Random

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QResizeEvent

from recreo.core.i18n import _
from recreo.exercises.presentation.asking_view import AskingView
from recreo.exercises.presentation.pictures import ReadBlob
from recreo.questions.asking import Asking, asking_of
from recreo.questions.question import Question
from recreo.ui import theme
from recreo.ui.art import Drawing, pen

_WIDTH, _HEIGHT = 560, 430


class Preview(Drawing):
    """Draws a snapshot of the widget that asks a question. It takes no clicks or focus."""

    def __init__(self, read: ReadBlob) -> None:
        super().__init__(_WIDTH, _HEIGHT)
        self._read, self._picture = read, QPixmap()
        self.asking: Asking | None = None
        self.setAccessibleName(_("Así se verá"))

    def show_question(self, question: Question) -> None:
        asking = asking_of(question).shuffled(Random(question.id))
        if asking == self.asking:
            return
        self.asking, view = asking, AskingView(asking, self._read)
        view.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        view.setContentsMargins(10, 10, 10, 10)
        view.resize(QSize(theme.scaled(_WIDTH), theme.scaled(_HEIGHT)))
        self._picture = view.grab()
        view.deleteLater()
        self.setAccessibleDescription(" ".join((asking.clue, asking.instruction)))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(min(self.width(), theme.scaled(_WIDTH)) * _HEIGHT // _WIDTH)

    def draw(self, painter: QPainter) -> None:
        size = painter.deviceTransform().mapRect(self.frame).size().toSize()
        if not self._picture.isNull():
            smooth = Qt.TransformationMode.SmoothTransformation
            painter.drawPixmap(self.frame.toRect(), self._picture.scaled(size, mode=smooth))
        painter.setPen(pen(QColor(theme.colors().outline), 4))
        painter.drawRoundedRect(self.frame.adjusted(2, 2, -2, -2), 14, 14)
