"""Builds the charts of the probability lab, the page that shows the odds between two fighters."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from recreo.combate import texts
from recreo.core.sheet_writer import Sheet
from recreo.ui import theme
from recreo.ui.charts import bar_chart, line_chart


class LevelMap(QWidget):
    """A heat map of a fighter's chance of winning, by their level and their opponent's level."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self._rows = [("A \\ B", *sheet.header[1:]), *sheet.rows]
        self.setAccessibleName(sheet.title)
        self.setMinimumHeight(theme.scaled(18) * len(self._rows))

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width() / len(self._rows[0]), self.height() / len(self._rows)
        with QPainter(self) as painter:
            painter.setFont(theme.title_font(theme.scaled(13)))
            for line, cells in enumerate(self._rows):
                for place, value in enumerate(cells):
                    box = QRectF(place * width, line * height, width - 1, height - 1)
                    if isinstance(value, float):
                        painter.fillRect(box, _heat_color(value))
                        painter.setPen(QColor(theme.LIGHT.text))
                        text = texts.chance(value / 100).rstrip("\u00a0%")
                    else:
                        painter.setPen(QColor(theme.colors().muted))
                        text = str(value)
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def _heat_color(percentage: float) -> QColor:
    """Returns orange under 50 % and blue over it, darker as the fight is more one-sided."""
    hue = 0.07 if percentage < 50 else 0.56
    return QColor.fromHslF(hue, 0.75, 0.96 - 0.28 * abs(percentage - 50) / 50)


def lines(sheet: Sheet, *, band: bool = False) -> QWidget:
    xs, *columns = (
        [float(value or 0) for value in cells] for cells in zip(*sheet.rows, strict=True)
    )
    edges = (columns[-2], columns[-1]) if band else None
    return line_chart(
        sheet.header[0], sheet.title, xs, dict(zip(sheet.header[1:3], columns, strict=False)), edges
    )


def damage_lines(sheet: Sheet) -> QWidget:
    """Returns the line chart of how likely a blow is to deal each amount of damage.

    It omits blocked blows, which deal none and are so common that they would dwarf the rest.
    """
    return lines(sheet._replace(rows=sheet.rows[1:]))


def bars(sheet: Sheet) -> QWidget:
    shares = [(str(x), float(share or 0), theme.colors().accent) for x, share in sheet.rows]
    return bar_chart(sheet.title, shares, sheet.header[0], sheet.title)
