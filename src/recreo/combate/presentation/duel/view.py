"""The widget that shows a duel, live or in a replay: both lives, the scene and the last move."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from recreo.combate.duel import texts
from recreo.combate.duel.match import Duelist, Match
from recreo.combate.duel.rules import Move, Position
from recreo.combate.presentation.dice import DieFaces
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
from recreo.ui.layouts import column, grid, row, side_by_side, stretched
from recreo.ui.widgets import Action, label

PACE = 1.0  # Multiplies the length of every wait.
THINKING_MILLISECONDS = 800


class _LifePanel(QWidget):
    """Shows one fighter's name and life, and their die and rule if the duel has special ones."""

    def __init__(self, duelist: Duelist, position: Position, side: int) -> None:
        super().__init__()
        names = dict.fromkeys((duelist.name, duelist.fighter.name))
        self._name, self._full = shortened(" · ".join(names), 28), position.sides[side].life
        self._life, self._bar = label(role="stars", wrap=False), LifeBar()
        top = row(stretched(label(self._name, "heading")), self._life)
        layout = column(top, self._bar, spacing=0)
        if not position.is_plain:
            words = label(duelist.sign.words if duelist.sign else "", "small")
            faces = DieFaces(position.sides[side].faces, duelist.look, 36)
            layout.addLayout(side_by_side(faces, words, shares=(5, 4), spacing=8))
        self.setLayout(layout)
        self.show_life(position.lives[side])

    def show_life(self, life: int) -> None:
        self._life.setText(f"♥ {life}")
        described = _("Vida {life} / {full}").format(life=life, full=self._full)
        self._bar.setAccessibleName(f"{self._name}. {described}")
        self.threaten(0)
        self._bar.move_to(life / self._full)

    def threaten(self, blow: int) -> None:
        self._bar.threaten(blow / self._full)


class DuelView(QWidget):
    def __init__(self, match: Match, position: Position) -> None:
        super().__init__()
        self._duelists = match.duelists
        self._panels = [
            _LifePanel(duelist, position, side) for side, duelist in enumerate(match.duelists)
        ]
        self._panels[1 - position.turn].threaten(position.blow)
        self.scene = DuelScene(match, position)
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
        self.message.setText(_("¡Gana {name}!").format(name=self._duelists[side].name))

    def _show_outcome(self, move: Move, then: Action) -> None:
        self.scene.show_outcome(move)
        self.message.setText(texts.told(move, self._duelists[move.side].name))
        if move.after.has_rolled:
            self._panels[1 - move.side].threaten(move.after.blow)
            sound.play(sound.RIGHT[min(move.after.charge // 7, len(sound.RIGHT) - 1)])
            then()
            return

        def land() -> None:
            for panel, life in zip(self._panels, move.after.lives, strict=True):
                panel.show_life(life)
            sound.play(sound.WRONG if move.failed else sound.BLOW)

        self.after(0 if move.failed else IMPACT * OUTCOME_MILLISECONDS, land)
        self.after(OUTCOME_MILLISECONDS + 200, then)
