"""A widget that shows text as large as will fit, for a projector."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.ui import theme

_FLAGS = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
_SMALLEST_PIXELS = 12


class BigText(QWidget):
    """Centred text in the largest font that fits the widget.

    The font's height is at most the fraction `share` of the window's height.
    """

    def __init__(self, text: str, share: float = 0.08, color: str = "") -> None:
        super().__init__()
        self._text, self._share, self._color = text, share, color or theme.colors().text
        self.setAccessibleName(text)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 44)

    @property
    def fitting_font(self) -> QFont:
        largest = round(self.window().height() * self._share)
        fonts = map(theme.title_font, range(largest, _SMALLEST_PIXELS, -2))
        return next(filter(self._fits, fonts), theme.title_font(_SMALLEST_PIXELS))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self.fitting_font)
            painter.setPen(QColor(self._color))
            painter.drawText(self.rect(), _FLAGS, self._text)

    def _fits(self, font: QFont) -> bool:
        needed = QFontMetrics(font).boundingRect(QRect(0, 0, self.width(), 0), _FLAGS, self._text)
        return needed.width() <= self.width() and needed.height() <= self.height()
