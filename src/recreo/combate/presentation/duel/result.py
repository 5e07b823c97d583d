"""The screen that follows a duel, with the winner and the stars earned.

The analysis of luck and skill is one click further, in `review.py`.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from recreo.combate.duel import texts
from recreo.combate.duel.analysis import analyse
from recreo.combate.duel.match import Match
from recreo.combate.presentation.backdrop import draw_backdrop
from recreo.combate.presentation.duel import poses
from recreo.combate.presentation.duel.fighter_art import draw_fighter
from recreo.combate.presentation.duel.review import ReviewScreen
from recreo.core.avatar import ITEMS
from recreo.core.i18n import _
from recreo.core.standing import Standing
from recreo.core.text import shortened
from recreo.ui.art import Drawing
from recreo.ui.layouts import STRETCH, column, side_by_side
from recreo.ui.medals import announcement
from recreo.ui.screen import Screen
from recreo.ui.tween import Tween
from recreo.ui.widgets import Action, Button, card, label
from recreo.ui.window import Activity

if TYPE_CHECKING:
    from recreo.combate.duel.best_play import BestPlay


class _Podium(Drawing):
    """The picture of a duel's end: the winner jumps for joy, and the loser lies on the floor."""

    def __init__(self, match: Match) -> None:
        super().__init__(560, 300)
        self._match = match
        self._jumps = Tween(self, 1800, slows_down=False)
        self._jumps.play()
        self.setMinimumHeight(150)

    def draw(self, painter: QPainter) -> None:
        painter.setClipRect(self.frame)
        painter.translate(-200, 0)
        draw_backdrop(painter, self.frame.translated(200, 0), self._match.setting)
        for side, duelist in enumerate(self._match.duelists):
            has_won = side == self._match.winner
            painter.save()
            painter.translate(600 if side else 360, 282)
            painter.scale(-1 if side else 1, 1)
            pose = poses.ending(self._jumps.progress if has_won else 1, has_won=has_won)
            draw_fighter(painter, duelist.fighter, pose)
            painter.restore()


class ResultScreen(Screen):
    def __init__(
        self,
        match: Match,
        best_play: "BestPlay",
        *,
        earned: Sequence[QWidget],
        actions: Sequence[Button],
        back: Action,
    ) -> None:
        super().__init__(_headline(match), back)
        self._match, self._best_play = match, best_play
        picture = column(_Podium(match), spacing=6)
        picture.setStretch(0, 1)
        if match.duelists[1].rival:
            verdict = texts.verdict(analyse(match.duel, 0, best_play))
            if match.duelists[0].was_coached:
                verdict = _("Con consejo no se gana la estrella de las decisiones difíciles.")
            picture.addWidget(label(verdict, "lead", centered=True))
        prizes = [card(STRETCH, *earned, STRETCH, spacing=8, margin=14)] if earned else []
        body = side_by_side(picture, *prizes, shares=(6, 5)[: 1 + len(prizes)])
        self.fill(body, Button(_("¿Por qué?"), self._explain), *actions, width=1200, height=620)

    def _explain(self) -> None:
        activity = Activity.around(self)
        activity.cover_with(ReviewScreen(self._match, self._best_play, activity.uncover))


def _headline(match: Match) -> str:
    if match.duelists[1].rival and match.winner == 0:
        return _("¡Ganaste!")
    return _("¡Gana {name}!").format(name=shortened(match.duelists[match.winner or 0].name, 28))


def news_since(before: Standing, after: Standing) -> list[QWidget]:
    """Returns widgets that announce the hats and medals that a pupil has just unlocked.

    `before` and `after` are the pupil's stars and medals before and after playing.
    """
    news: list[QWidget] = [
        label(_("¡Ya puedes ponerte esto: {hat}!").format(hat=_(hat.name)), "good")
        for hat in ITEMS["hat"].values()
        if before.stars < hat.duel_stars <= after.stars
    ]
    medals = after.medals_since(before)
    return [*news, announcement(medals)] if medals else news
