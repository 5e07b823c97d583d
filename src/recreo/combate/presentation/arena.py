"""The animated picture of a fight that the pupil watches, in which two characters trade blows."""

import math
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from recreo.combate.duel.fighters import Fighter, standard_fighter
from recreo.combate.duel.rules import Kind
from recreo.combate.personaje import Guerrero, Personaje
from recreo.combate.presentation.backdrop import draw_backdrop
from recreo.combate.presentation.duel import poses
from recreo.combate.presentation.duel.fighter_art import Pose, draw_fighter, draw_outlined_text
from recreo.core.i18n import _
from recreo.ui import sound
from recreo.ui.art import Drawing, pen
from recreo.ui.avatar_svg import Mood
from recreo.ui.shapes import disc
from recreo.ui.tween import Tween

_PLACES, _FLOOR = (220, 740), 282
_GAP = _PLACES[1] - _PLACES[0]
_REACH = 150  # A sword lands from this far away.
_CHEST = -110
_GOLD, _MAGIC = "#FFD45E", "#8FE8F0"


class _Blow(NamedTuple):
    target: int  # The side that receives the blow.
    damage: int


class Arena(Drawing):
    def __init__(self) -> None:
        super().__init__(960, 300)
        self.setAccessibleName(_("Arena"))
        self.setMinimumHeight(130)
        self._fighters: list[Fighter] = []
        self._blow: _Blow | None = None
        self._winner: int | None = None
        self._striking = Tween(self, 600, slows_down=False)
        self._ending = Tween(self, 1300, slows_down=False)

    def show_fighters(self, personajes: list[Personaje]) -> None:
        self._fighters = list(map(_fighter_for, personajes))
        self._blow = self._winner = None
        self.update()

    def show_hit(self, side: int, damage: int) -> None:
        self._blow = _Blow(side, damage)
        self._striking.play()
        self.play(sound.BLOW if damage else sound.BLOCK)

    def play(self, effect: sound.Effect) -> None:
        """Plays a sound effect, unless the arena is hidden behind another tab."""
        if self.isVisible():
            sound.play(effect)

    def show_winner(self, side: int) -> None:
        self._winner, self._blow = side, None
        self._ending.play()

    def draw(self, painter: QPainter) -> None:
        draw_backdrop(painter, self.frame)
        painter.setClipRect(self.frame)
        for side, fighter in enumerate(self._fighters):
            painter.save()
            _stand_at(painter, side)
            draw_fighter(painter, fighter, self._pose_of(side))
            painter.restore()
        if self._winner is not None:
            _write_above(painter, self._winner, _("¡Victoria!"), _GOLD)
        elif blow := self._blow:
            self._draw_blow(painter, blow)
            words = f"−{blow.damage}" if blow.damage else _("¡Bloqueado!")
            _write_above(painter, blow.target, words, "#FFFDF8")

    def _pose_of(self, side: int) -> Pose:
        if self._winner is not None:
            return poses.ending(self._ending.progress, has_won=side == self._winner)
        progress = self._striking.progress
        if self._blow is None or progress == 1:
            return Pose()
        if side == self._blow.target:
            return _defending(self._blow.damage, progress)
        return _attacking(self._fighters[side].kind, progress)

    def _draw_blow(self, painter: QPainter, blow: _Blow) -> None:
        """Draws a spell in flight, and then sparks if the blow lands or a shield if it does not."""
        progress = self._striking.progress
        since = _since_impact(progress)
        painter.save()
        _stand_at(painter, blow.target)
        painter.translate(0, _CHEST)
        painter.setOpacity(1 - since**3)
        painter.setPen(pen(_GOLD if blow.damage else _MAGIC, 9))
        if progress < poses.IMPACT:
            if self._fighters[1 - blow.target].kind is Kind.HECHICERO:
                disc(painter, _MAGIC, (_GAP - 90) * (1 - progress / poses.IMPACT), 0, 20)
        elif blow.damage:
            for ray in range(10):
                spark = QLineF.fromPolar(50 + 90 * since, ray * 36)
                painter.drawLine(spark.pointAt(0.65), spark.p2())
        else:
            painter.drawArc(QRectF(-115, -115, 230, 230), -55 * 16, 110 * 16)
        painter.restore()


def _fighter_for(personaje: Personaje) -> Fighter:
    kind = Kind.GUERRERO if isinstance(personaje, Guerrero) else Kind.HECHICERO
    return standard_fighter(personaje.nombre, kind)


def _stand_at(painter: QPainter, side: int) -> None:
    """Moves the painter's origin to that fighter's feet, with x growing towards the opponent."""
    painter.translate(_PLACES[side], _FLOOR)
    painter.scale(-1 if side else 1, 1)


def _since_impact(progress: float) -> float:
    return max(0, progress - poses.IMPACT) / (1 - poses.IMPACT)


def _attacking(kind: Kind, progress: float) -> Pose:
    out = min(progress / poses.IMPACT, 1 - _since_impact(progress))
    if kind is Kind.HECHICERO:
        return Pose(Mood.FIERCE, lean=12 * out, arm=45 * out)
    return Pose(Mood.FIERCE, advance=(_GAP - _REACH) * out, lean=14 * out, arm=70 * out)


def _defending(damage: int, progress: float) -> Pose:
    knock = math.sin(_since_impact(progress) * math.pi)
    if not damage:
        return Pose(Mood.FIERCE, lean=-6 * knock, arm=-25 * knock)
    mood = Mood.HURT if knock else Mood.SHOCKED
    return Pose(mood, advance=-40 * knock, lean=-20 * knock, arm=40 * knock)


def _write_above(painter: QPainter, side: int, text: str, color: str) -> None:
    draw_outlined_text(painter, QPointF(_PLACES[side], 32), text, 40, color)
