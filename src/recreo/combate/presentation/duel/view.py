"""A duel as it is watched, live or in a replay: the lives, the scene and what has just happened."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from recreo.combate.duel import texts
from recreo.combate.duel.match import Corner
from recreo.combate.duel.rules import LIFE, Move, Position
from recreo.combate.presentation.duel.poses import IMPACT
from recreo.combate.presentation.duel.scene import (
    OUTCOME_MILLISECONDS,
    THROW_MILLISECONDS,
    DuelScene,
)
from recreo.combate.presentation.life_bar import LifeBar
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.ui import sound
from recreo.ui.layouts import column, grid, row, stretched
from recreo.ui.widgets import Action, label

PACE = 1.0  # This scales every wait.
THINKING_MILLISECONDS = 800


class _LifePanel(QWidget):
    def __init__(self, corner: Corner) -> None:
        super().__init__()
        names = dict.fromkeys((corner.name, corner.fighter.name))
        self._name = shortened(" · ".join(names), 28)
        self._life, self.bar = label(role="stars", wrap=False), LifeBar()
        top = row(stretched(label(self._name, "heading")), self._life)
        self.setLayout(column(top, self.bar, spacing=0))
        self.show_life(LIFE)

    def show_life(self, life: int) -> None:
        self._life.setText(f"♥ {life}")
        described = _("Vida {life} / {full}").format(life=life, full=LIFE)
        self.bar.setAccessibleName(f"{self._name}. {described}")
        self.bar.threaten(0)
        self.bar.move_to(life / LIFE)


class DuelView(QWidget):
    def __init__(self, corners: Sequence[Corner], start: Position) -> None:
        super().__init__()
        self._corners = corners
        self._panels = [_LifePanel(corner) for corner in corners]
        self.scene = DuelScene([corner.fighter for corner in corners], start)
        self.message = label(role="lead", centered=True)
        layout = column(grid(self._panels, 2, spacing=40), self.scene, self.message, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def after(self, milliseconds: float, then: Action) -> None:
        QTimer.singleShot(round(milliseconds * PACE), self, then)

    def show_move(self, move: Move, then: Action) -> None:
        if move.dice:
            self.scene.throw(move.dice)
            sound.play(sound.DICE)
        self.after(THROW_MILLISECONDS if move.dice else 0, lambda: self._show_outcome(move, then))

    def show_winner(self, side: int) -> None:
        self.scene.show_winner(side)
        self.message.setText(_("¡Gana {name}!").format(name=self._corners[side].name))

    def _show_outcome(self, move: Move, then: Action) -> None:
        self.scene.show_outcome(move)
        self.message.setText(texts.told(move, self._corners[move.side].name))
        rival = self._panels[1 - move.side]
        if charge := move.after.charge:
            rival.bar.threaten(charge / LIFE)
            sound.play(sound.RIGHT[min(charge // 7, len(sound.RIGHT) - 1)])
            then()
            return

        def land() -> None:
            rival.show_life(move.after.lives[1 - move.side])
            sound.play(sound.WRONG if move.failed else sound.BLOW)

        self.after(0 if move.failed else IMPACT * OUTCOME_MILLISECONDS, land)
        self.after(OUTCOME_MILLISECONDS + 200, then)
