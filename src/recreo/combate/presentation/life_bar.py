"""The widgets that show a fighter's health: a life bar, and a panel with their name and stats."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from recreo.combate.personaje import Guerrero, Personaje
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.art import pen
from recreo.ui.layouts import column, side_by_side
from recreo.ui.tween import Tween
from recreo.ui.widgets import label

THREAT = "#FFC933"


class LifeBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.share = self._before = 1.0
        self._threat = 0.0
        self._tween = Tween(self, 500)
        self.setFixedHeight(theme.scaled_if_room(22))

    def move_to(self, share: float) -> None:
        self._before, self.share = max(share, self.share), share
        self._tween.play()

    def threaten(self, share: float) -> None:
        """Highlights the share of the life bar that would be lost if the opponent struck now."""
        self._threat = share
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.colors()
        lost = self._before + (self.share - self._before) * self._tween.progress
        life = colors.good if self.share > 0.25 else colors.bad
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for share, color in (
                (1.0, colors.sunken),
                (lost, colors.accent),
                (self.share, THREAT if self._threat else life),
                (self.share - self._threat, life),
            ):
                if share > 0:
                    painter.setPen(pen(colors.border if color == colors.sunken else color, 1))
                    painter.setBrush(QColor(color))
                    bar = QRectF(1, 1, (self.width() - 2) * share, self.height() - 2)
                    painter.drawRoundedRect(bar, 8, 8)


class FighterPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name = label(role="section")
        self._stats = label(role="small")
        self._life = label(role="section", wrap=False)
        self._bar = LifeBar()
        self._full = 1
        below = side_by_side(self._stats, self._life, shares=(1, 0), spacing=2)
        self.setLayout(column(self._name, self._bar, below, spacing=3))

    def present(self, fighter: Personaje, *, named: bool) -> None:
        self._full = fighter.puntos_de_vida
        self._name.setText(str(fighter))
        self._name.setVisible(named)
        self._stats.setText(
            _("{kind} · nivel {level} · poder {power} · defensa {defence}").format(
                kind=_("Guerrero") if isinstance(fighter, Guerrero) else _("Hechicero"),
                level=fighter.nivel,
                power=fighter.puntos_de_poder,
                defence=fighter.puntos_de_defensa,
            )
        )
        self.show_life(self._full)

    def show_life(self, life: int) -> None:
        text = _("Vida {life} / {full}").format(life=life, full=self._full)
        self._life.setText(text)
        self._bar.setAccessibleName(f"{self._name.text()}. {text}")
        self._bar.move_to(life / self._full)
