"""Widgets that show text as large as will fit, for a projector or for a question."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from recreo.ui import theme
from recreo.ui.widgets import set_role

_FLAGS = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
_SMALLEST_PIXELS = 12


def _largest_font(texts: Sequence[str], room: QSize, sizes: range) -> QFont | None:
    """Returns the title font in the first of `sizes` at which each text fits in `room`."""

    def fits(font: QFont) -> bool:
        metrics, line = QFontMetrics(font), QRect(0, 0, room.width(), 0)
        needs = (metrics.boundingRect(line, _FLAGS, text) for text in texts)
        return all(
            need.width() <= room.width() and need.height() <= room.height() for need in needs
        )

    return next(filter(fits, map(theme.title_font, sizes)), None)


class BigText(QWidget):
    """Centred text in the largest font that fits the widget.

    The font's height is at most the fraction `share` of the window's height.
    """

    def __init__(self, text: str, share: float = 0.08, color: str = "") -> None:
        super().__init__()
        self._text, self._share, self.ink = text, share, color or theme.colors().text
        self.setAccessibleName(text)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 44)

    @property
    def fitting_font(self) -> QFont:
        sizes = range(round(self.window().height() * self._share), _SMALLEST_PIXELS, -2)
        return _largest_font([self._text], self.size(), sizes) or theme.title_font(_SMALLEST_PIXELS)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self.fitting_font)
            painter.setPen(QColor(self.ink))
            painter.drawText(self.rect(), _FLAGS, self._text)


class GrowingLabel(QLabel):
    """A centred label whose text grows into spare room, up to a font of `largest` pixels.

    It asks its layout only for the room that its `role`'s font needs, so the text is never smaller
    than that. Equally large labels that are given the same `peers` all grow to the same font.
    """

    def __init__(self, text: str, role: str, largest: int, peers: Sequence[str] = ()) -> None:
        super().__init__()
        self._largest, self._texts = theme.scaled(largest), [text, *peers]
        self.ink = theme.colors().text
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(True)
        self.setContentsMargins(0, theme.scaled(3), 0, 0)  # A capital's accent rises this far.
        set_role(self, role)

    @property
    def fitting_font(self) -> QFont:
        sizes = range(self._largest, self.font().pixelSize(), -2)
        return _largest_font(self._texts, self.contentsRect().size(), sizes) or self.font()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self.fitting_font)
            painter.setPen(QColor(self.ink))
            painter.drawText(
                self.contentsRect(), _FLAGS | Qt.TextFlag.TextDontClip.value, self.text()
            )
