"""The coloured button for one option of a question, in a practice, a test or a class quiz."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.core.text import fold
from recreo.questions.asking import Asking
from recreo.questions.question import is_digest
from recreo.ui import theme
from recreo.ui.art import pen
from recreo.ui.big_text import BigText, GrowingLabel
from recreo.ui.icons import draw_glyph
from recreo.ui.layouts import row, stretched
from recreo.ui.shapes import INK
from recreo.ui.tile import Tile
from recreo.ui.widgets import Action

# The browser's pages give their options the same colours, in the same order.
OPTION_COLORS = ("#BC4412", "#1F5FBF", "#7A3FA8", "#0E6F7C", "#A3246B", "#4F6413")
_WHITE = "#FFFFFF"
_RING = 4  # The pixels kept free around the button, for the outline of the focus or the choice.
_COLOR_NAMES = frozenset(
    (
        *("rojo", "roja", "azul", "verde", "morado", "violeta", "amarillo", "anaranjado", "rosado"),
        *("red", "blue", "green", "purple", "yellow", "pink"),
    )
)


class Mark(Enum):
    """What an option's button tells the pupil about that option."""

    OPEN = auto()
    NOT_CHOSEN = auto()  # Another option is chosen, and the pupil may still change to this one.
    RIGHT = auto()
    WRONG = auto()
    ASIDE = auto()  # The question is over, and the option was neither right nor chosen.
    USED = auto()  # The option has been put in a slot.


_SIGNS = {Mark.RIGHT: "check-bold", Mark.WRONG: "close-thick", Mark.USED: "arrow-u-left-top-bold"}


def color_of_option(asking: Asking, place: int) -> str:
    """Returns the colour of an option's button, or "" if the button should be plain.

    Buttons are plain in a question about colours, where theirs would mislead, and around photos.
    """
    is_plain = asking.picture.startswith("#") or any(
        is_digest(option) or fold(option) in _COLOR_NAMES for option in asking.options
    )
    return "" if is_plain else OPTION_COLORS[place % len(OPTION_COLORS)]


class AnswerTile(Tile):
    """A button that shows an option beside the letter whose key picks it.

    `badge` is the side of the letter's badge in pixels. With `has_box`, the button has a tick box,
    as befits a question with several right options.
    """

    def __init__(
        self,
        name: str,
        action: Action,
        content: QWidget,
        *,
        letter: str,
        color: str,
        badge: int,
        has_box: bool = False,
    ) -> None:
        self.line = row(stretched(content), spacing=4)
        self.line.setContentsMargins(badge * 4 // 3 + 4, 0, badge + 8 if has_box else 6, 2)
        super().__init__(name, action, self.line, margin=_RING + 1)
        self.letter, self._color, self._badge, self._has_box = letter, color, badge, has_box
        self._shown = content
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.set_mark(Mark.OPEN)

    def set_mark(self, mark: Mark) -> None:
        self.mark = mark
        verdicts = {Mark.RIGHT: _("Correcta"), Mark.WRONG: _("Incorrecta")}
        self.setAccessibleDescription(verdicts.get(mark, ""))
        if isinstance(self._shown, BigText | GrowingLabel):
            self._shown.ink = self._paper_and_ink()[1]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, whole = theme.colors(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus() or self.isChecked():
                painter.setPen(pen(colors.focus if self.hasFocus() else colors.text, 3))
                painter.drawRoundedRect(whole.adjusted(1.5, 1.5, -1.5, -1.5), 17, 17)
            body = whole.adjusted(_RING, _RING, -_RING, -_RING)
            self._draw_body(painter, body)
            self._draw_badge(painter, body)
            if self.mark is Mark.OPEN and (self._has_box or self.isChecked()):
                self._draw_tick(painter, body)

    def _paper_and_ink(self) -> tuple[str, str]:
        colors = theme.colors()
        return {
            Mark.OPEN: (self._color, _WHITE) if self._color else (colors.surface, colors.text),
            Mark.NOT_CHOSEN: (colors.surface, colors.text),
            Mark.RIGHT: (colors.good, colors.on_strong),
            Mark.WRONG: (colors.bad_soft, colors.bad),
        }.get(self.mark, (colors.sunken, colors.muted))

    def _draw_body(self, painter: QPainter, body: QRectF) -> None:
        paper, is_open = QColor(self._paper_and_ink()[0]), self.mark in (Mark.OPEN, Mark.NOT_CHOSEN)
        if is_open and self.underMouse():
            paper = paper.darker(112)
        painter.setPen(Qt.PenStyle.NoPen)
        if self.mark is Mark.RIGHT or (self.mark is Mark.OPEN and self._color):
            painter.setBrush(paper.darker(135))  # This shows as a lip under the button.
            painter.drawRoundedRect(body, 14, 14)
            body = body.adjusted(0, 0, 0, -1 if self.isDown() else -4)
        elif self.mark is not Mark.ASIDE:
            edge = pen(theme.colors().bad if self.mark is Mark.WRONG else theme.colors().outline, 2)
            edge.setStyle(Qt.PenStyle.SolidLine if is_open else Qt.PenStyle.DashLine)
            painter.setPen(edge)
        painter.setBrush(paper)
        painter.drawRoundedRect(body, 14, 14)

    def _draw_badge(self, painter: QPainter, body: QRectF) -> None:
        paper, ink = self._paper_and_ink()
        side = min(self._badge, body.height() - 8)
        badge = QRectF(0, 0, side, side)
        badge.moveCenter(QPointF(body.left() + self._badge * 5 / 6, body.center().y() - 1))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ink))
        painter.drawEllipse(badge)
        if sign := _SIGNS.get(self.mark):
            draw_glyph(painter, badge.adjusted(3, 3, -3, -3), sign, paper)
        else:
            painter.setPen(QColor(paper))
            painter.setFont(theme.title_font(side * 0.64))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, self.letter)

    def _draw_tick(self, painter: QPainter, body: QRectF) -> None:
        """Draws the tick box, or on the one chosen option a small tick in the corner."""
        side = min(self._badge * 0.8, body.height() - 12) if self._has_box else 20
        box = QRectF(body.right() - side - 5, body.top() + 5, side, side)
        if self._has_box:
            box.moveCenter(QPointF(body.right() - self._badge * 0.7, body.center().y() - 1))
        painter.setPen(pen(self._paper_and_ink()[1], 2.5))
        painter.setBrush(QColor(_WHITE if self.isChecked() else "transparent"))
        painter.drawRoundedRect(box, 6, 6)
        if self.isChecked():
            draw_glyph(painter, box, "check-bold", INK)
