"""A tournament's tree, with each entrant's chance of the title."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from recreo.combate import texts
from recreo.combate.character import CLASSES, Character
from recreo.combate.presentation.figures import figure_of
from recreo.combate.tournament import Tournament
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.art import pen

_GAP = 22


class Bracket(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rounds: list[list[Character | None]] = []
        self._figures = {number: figure_of(kind) for number, kind in CLASSES.items()}
        self._trophy = QSvgRenderer(str(Path(__file__).with_name("trophy.svg")))
        self.chances: dict[Character, float] = {}
        self.setAccessibleName(_("Cuadro del torneo"))

    @property
    def _slots(self) -> int:
        return len(self._rounds[0]) if self._rounds else 0

    def present(self, tournament: Tournament | None, chances: dict[Character, float]) -> None:
        self._rounds, self.chances = list(tournament.rounds) if tournament else [], chances
        self.setMinimumSize(
            theme.scaled(135) * self._slots.bit_length(), theme.scaled(24) * self._slots
        )
        self.setAccessibleDescription(
            "; ".join(f"{each}: {texts.chance(value)}" for each, value in chances.items())
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        depths = self._slots.bit_length()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for depth in range(depths):
                count = self._slots // 2**depth
                width, height = self.width() / depths, self.height() / count
                box = QRectF(depth * width + 2, 0, width - _GAP, min(height - 3, theme.scaled(68)))
                for place in range(count):
                    y, joint = (place + 0.5) * height, (place // 2 * 2 + 1) * height
                    box.moveTop(y - box.height() / 2)
                    painter.setPen(pen(theme.colors().border, 2))
                    if count > 1:
                        corners = ((0, y), (_GAP / 2, y), (_GAP / 2, joint), (_GAP, joint))
                        painter.drawPolyline([QPointF(box.right() + x, y) for x, y in corners])
                    else:
                        self._paint_trophy(painter, box)
                    self._paint_slot(painter, box, depth, place)

    def _paint_trophy(self, painter: QPainter, slot: QRectF) -> None:
        size = min(slot.top(), slot.width(), theme.scaled(110))
        place = QRectF(slot.center().x() - size / 2, slot.top() - size, size, size)
        self._trophy.render(painter, place)

    def _paint_slot(self, painter: QPainter, box: QRectF, depth: int, place: int) -> None:
        colors = theme.colors()
        is_known = depth < len(self._rounds)
        entrant = self._rounds[depth][place] if is_known else None
        if entrant is None:
            fill, note = colors.sunken, ""
        elif depth == len(self._rounds) - 1:
            fill = colors.accent_soft
            note = texts.chance(self.chances[entrant]) if entrant in self.chances else "…"
        elif self._rounds[depth + 1][place // 2] == entrant:
            fill, note = colors.good_soft, "✓"
        else:
            fill, note = colors.sunken, "✗"
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(box, 10, 10)
        painter.setPen(QColor(colors.text if entrant else colors.muted))
        painter.setFont(theme.title_font(theme.scaled(13)))
        inside = box.adjusted(8, 2, -8, -2)
        if entrant is None:
            _write_line(painter, inside, _("(libre)") if is_known else "", note)
        elif self.height() / self._slots >= theme.scaled(50):
            self._paint_portrait(painter, inside, entrant, note)
        else:
            _write_line(painter, inside, entrant.nombre, note)

    def _paint_portrait(self, painter: QPainter, box: QRectF, who: Character, note: str) -> None:
        width = min(box.height() * 0.8, box.width() / 4)
        picture = QRectF(box.left(), box.center().y() - width / 1.6, width, width / 0.8)
        self._figures[who.clase].render(painter, picture)
        words = box.adjusted(width + 6, box.height() * 0.1, 0, -box.height() / 2)
        below = words.translated(0, words.height())
        _write_line(painter, below, f"{who.class_name} {who.nivel}", note)
        painter.setFont(theme.title_font(theme.scaled(16)))
        _write_line(painter, words, who.nombre, "")


def _write_line(painter: QPainter, box: QRectF, text: str, note: str) -> None:
    room = int(box.width()) - painter.fontMetrics().horizontalAdvance(note + " ")
    short = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room)
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, short)
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, note)
