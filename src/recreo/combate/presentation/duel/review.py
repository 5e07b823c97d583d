"""The screen "¿Por qué?", which splits a finished duel's result into luck and skill."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.combate.duel import texts
from recreo.combate.duel.analysis import Analysis, analyse
from recreo.combate.duel.match import Match
from recreo.combate.presentation.chance_line import ChanceLine
from recreo.combate.presentation.duel.replay import ReplayScreen
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.ui import theme
from recreo.ui.layouts import clear, column, grid
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, card, choice, label
from recreo.ui.window import Activity

if TYPE_CHECKING:
    from recreo.combate.duel.best_play import BestPlay


class ReviewScreen(Screen):
    title_role = "heading"

    def __init__(self, match: Match, best_play: "BestPlay", back: Action) -> None:
        super().__init__("", back)
        duelists, duel = match.duelists, match.duel
        self._duelists, self._duel, self._best_play = duelists, duel, best_play
        sides = {
            side: shortened(duelist.name, 14)
            for side, duelist in enumerate(duelists)
            if duelist.pupil
        }
        first = duel.position.winner if duel.position.winner in sides else min(sides)
        if len(sides) > 1:
            self.header.addWidget(choice(sides, first, self._show_side))
        self._analysis = column(spacing=8)
        replay = Button(_("Ver la repetición"), lambda: self._replay(match))
        self.fill(self._analysis, replay, Button(_("Listo"), back, "primary"), width=1200)
        self._show_side(first)

    def _replay(self, match: Match) -> None:
        activity = Activity.around(self)
        activity.cover_with(ReplayScreen(match, activity.uncover))

    def _show_side(self, side: int) -> None:
        analysis = analyse(self._duel, side, self._best_play)
        self.title.setText(texts.verdict(analysis))
        clear(self._analysis)
        figures = (_figure(*figure) for figure in texts.figures(analysis))
        self._analysis.addWidget(card(self._line(side, analysis), margin=8), 1)
        self._analysis.addLayout(grid(figures, 5 if theme.has_room() else 3, spacing=6))
        unit = _("Un punto es un 1 % de probabilidad de ganar.")
        self._analysis.addWidget(label(unit, "small", centered=True))
        mark = "◯ " if analysis.worst else ""
        self._analysis.addWidget(label(mark + texts.second_look(analysis.worst), "note"))

    def _line(self, side: int, analysis: Analysis) -> ChanceLine:
        moves = self._duel.moves
        line = ChanceLine(_("Tu probabilidad de ganar a un rival perfecto, jugada a jugada"))
        line.step_name = _("jugada {number}")
        line.name, line.chances = self._duelists[side].name, analysis.chances
        told = (texts.told(move, self._duelists[move.side].name) for move in moves)
        line.remarks = [_("Antes de la primera jugada."), *told]
        if analysis.worst:
            line.marked = next(i for i, move in enumerate(moves) if move is analysis.worst.move)
        line.setMinimumHeight(theme.scaled(130))
        line.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        return line


def _figure(name: str, points: str) -> QWidget:
    return card(
        label(name, "small", centered=True),
        label(points, "heading", centered=True),
        spacing=0,
        margin=4,
    )
