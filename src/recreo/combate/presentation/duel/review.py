"""After a duel: how much was luck, how much was skill, and what it earned."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.combate.duel import texts
from recreo.combate.duel.analysis import Analysis, analyse
from recreo.combate.duel.match import Corner
from recreo.combate.duel.results import Rung
from recreo.combate.duel.rules import Duel
from recreo.combate.presentation.chance_line import ChanceLine
from recreo.combate.presentation.duel.fighter_art import portrait
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.ui import theme
from recreo.ui.avatar_svg import Mood
from recreo.ui.layouts import (
    STRETCH,
    clear,
    column,
    grid,
    row,
    side_by_side,
    stretched,
    widget_with,
)
from recreo.ui.screen import Screen
from recreo.ui.stars import Stars
from recreo.ui.widgets import Action, Button, card, choice, label, picture_label

if TYPE_CHECKING:
    from recreo.combate.duel.best_play import BestPlay


class ReviewScreen(Screen):
    title_role = "heading"

    def __init__(
        self,
        corners: Sequence[Corner],
        duel: Duel,
        best_play: "BestPlay",
        *,
        earned: Sequence[QWidget],
        actions: Sequence[Button],
        back: Action,
    ) -> None:
        super().__init__("", back)
        self._corners, self._duel, self._best_play = corners, duel, best_play
        sides = {side: shortened(each.name, 14) for side, each in enumerate(corners) if each.pupil}
        first = duel.position.winner if duel.position.winner in sides else min(sides)
        if len(sides) > 1:
            self.header.addWidget(choice(sides, first, self._show_side))
        self._analysis = column(spacing=8)
        if earned:
            body = side_by_side(
                self._analysis, card(STRETCH, *earned, STRETCH, spacing=4, margin=12), shares=(7, 3)
            )
        else:
            body = self._analysis
        self.fill(body, *actions, width=1200)
        self._show_side(first)

    def _show_side(self, side: int) -> None:
        analysis = analyse(self._duel, side, self._best_play)
        self.title.setText(texts.verdict(analysis))
        clear(self._analysis)
        figures = (_figure(*each) for each in texts.figures(analysis))
        self._analysis.addWidget(card(self._line(side, analysis), margin=8), 1)
        self._analysis.addLayout(grid(figures, 5 if theme.has_room() else 3, spacing=6))
        mark = "◯ " if analysis.worst else ""
        self._analysis.addWidget(label(mark + texts.second_look(analysis.worst), "note"))

    def _line(self, side: int, analysis: Analysis) -> ChanceLine:
        moves = self._duel.moves
        line = ChanceLine(_("Tu probabilidad de ganar a un rival perfecto, jugada a jugada"))
        line.name, line.chances = self._corners[side].name, analysis.chances
        told = (texts.told(move, self._corners[move.side].name) for move in moves)
        line.remarks = [_("Antes de la primera jugada."), *told]
        if analysis.worst:
            line.marked = next(i for i, move in enumerate(moves) if move is analysis.worst.move)
        line.setMinimumHeight(theme.scaled(130))
        line.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        return line


def _figure(name: str, points: str) -> QWidget:
    return card(
        label(name, "small", centered=True),
        label(points, "title", centered=True),
        spacing=0,
        margin=4,
    )


def rung_summary(rung: Rung, *, has_won: bool) -> list[QWidget]:
    """Returns the rival's face, the stars won against them, and their habit once it is known."""
    rival, stars = rung.rival, Stars(rung.stars, 40)
    stars.award()
    face = portrait(rival.fighter, theme.scaled_if_room(76), Mood.HURT if has_won else Mood.HAPPY)
    name = stretched(label(rival.fighter.name, "heading"))
    habit = _(rival.secret) if rung.is_beaten else _("Tiene una manía. ¿La descubres?")
    return [
        widget_with(row(picture_label(face), name, spacing=4)),
        label(habit),
        stars,
        label(texts.star_goals(rung), "small"),
    ]
