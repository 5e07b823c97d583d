"""The animated picture of a duel: two fighters, their dice, and the damage built up this turn."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from recreo.combate.duel.match import Match
from recreo.combate.duel.rules import FAIL, LIFE, MOST_DICE, Kind, Move, Position
from recreo.combate.presentation.backdrop import draw_backdrop
from recreo.combate.presentation.dice import UNTHROWN, draw_dice, draw_faces
from recreo.combate.presentation.duel import poses
from recreo.combate.presentation.duel.fighter_art import (
    Pose,
    draw_fighter,
    draw_outlined_text,
    draw_sign,
)
from recreo.core.i18n import _
from recreo.ui.art import Drawing
from recreo.ui.shapes import INK, disc, polygon, stroke
from recreo.ui.tween import Tween

THROW_MILLISECONDS, OUTCOME_MILLISECONDS = 500, 1300
_PLACES, _FLOOR = (170, 790), 282
_DICE = QRectF(335, 55, 290, 160)
_TURN_SO_FAR = QRectF(290, 240, 380, 46)
_BREATHS = 8  # Then the fighters keep still, so that an idle window uses no processor time.


class DuelScene(Drawing):
    def __init__(self, match: Match, position: Position) -> None:
        super().__init__(960, 300)
        self.setAccessibleName(_("Arena"))
        self.setMinimumHeight(150)
        self._duelists, self._setting, self._position = match.duelists, match.setting, position
        self._dice: Sequence[int] = ()
        self._turn_so_far: list[int] = []
        self._ended_turn: Move | None = None
        self._winner: int | None = None
        self._throw = Tween(self, THROW_MILLISECONDS, slows_down=False)
        self._outcome = Tween(self, OUTCOME_MILLISECONDS, slows_down=False)
        self._breathing = Tween(self, 2500 * _BREATHS, slows_down=False)

    def begin_turn(self, position: Position) -> None:
        self._position, self._ended_turn, self._turn_so_far = position, None, []
        self.hold(1)
        self._breathing.play()

    def hold(self, count: int) -> None:
        """Shows that many dice with question marks, ready to be thrown."""
        self._dice = [UNTHROWN] * count
        self.update()

    def throw(self, dice: Sequence[int]) -> None:
        self._dice = dice
        self._throw.play()

    def show_outcome(self, move: Move) -> None:
        if move.before.kind is Kind.GUERRERO:
            self._turn_so_far += move.dice
        if move.after.turn == move.side:
            self._position = move.after
        else:
            self._ended_turn, self._dice = move, move.dice
        self._outcome.play()

    def show_winner(self, side: int) -> None:
        self._winner, self._ended_turn, self._dice, self._turn_so_far = side, None, (), []
        self._outcome.play()

    def draw(self, painter: QPainter) -> None:
        draw_backdrop(painter, self.frame, self._setting)
        painter.setClipRect(self.frame)
        self._draw_dice(painter, _DICE, self._dice, self._throw.progress)
        self._draw_dice(painter, _TURN_SO_FAR, self._turn_so_far, 1)
        turn = self._position.turn
        for side in (1 - turn, turn):
            painter.save()
            painter.translate(_PLACES[side], _FLOOR)
            painter.scale(-1 if side else 1, 1)
            draw_fighter(painter, self._duelists[side].fighter, self._pose_of(side))
            painter.restore()
            if sign := self._duelists[side].sign:
                place = QPointF(_PLACES[side] + (112 if side else -112), 96)
                draw_sign(painter, sign.icon, place, 32)
        if self._ended_turn:
            self._draw_end_of_turn(painter, self._ended_turn)
        elif self._winner is None:
            x = _PLACES[turn]
            polygon(painter, "#FFD45E", (x - 16, 14), (x + 16, 14), (x, 34))
            if charge := self._position.charge:
                _draw_charge(painter, _charge_place(turn), charge, self._swelling)

    def _draw_dice(
        self, painter: QPainter, box: QRectF, dice: Sequence[int], progress: float
    ) -> None:
        position = self._position
        if position.is_plain:
            draw_dice(painter, box, dice, progress)
        else:
            numbers = [face for face in position.mover.faces if face != FAIL] or [FAIL]
            draw_faces(painter, box, dice, self._duelists[position.turn].look, progress, numbers)

    @property
    def _swelling(self) -> float:
        return 1 + 0.25 * math.sin(min(1, 4 * self._outcome.progress) * math.pi)

    def _pose_of(self, side: int) -> Pose:
        progress, position = self._outcome.progress, self._position
        if self._winner is not None:
            return poses.ending(progress, has_won=side == self._winner)
        if move := self._ended_turn:
            return (poses.acting if side == move.side else poses.receiving)(move, progress)
        is_wizard = position.kind is Kind.HECHICERO
        power = len(self._dice) / MOST_DICE if is_wizard else min(1, 2 * position.charge / LIFE)
        breath = math.sin(self._breathing.progress * _BREATHS * math.tau + side)
        return poses.waiting(power if side == position.turn else 0)._replace(breath=breath)

    def _draw_end_of_turn(self, painter: QPainter, move: Move) -> None:
        progress, source = self._outcome.progress, _charge_place(move.side)
        target = QPointF(_PLACES[1 - move.side], _FLOOR - 110)
        if move.failed:
            _draw_smoke(painter, source, progress)
            draw_outlined_text(painter, source, "0", 54, "#FFFFFF")
            for side, lost in ((move.side, move.hurt), (1 - move.side, move.damage)):
                if lost:
                    over_head = QPointF(_PLACES[side], 60 - 24 * progress)
                    draw_outlined_text(painter, over_head, f"−{lost}", 54, "#FFD45E")
        elif progress < poses.IMPACT:
            _draw_charge(
                painter, QLineF(source, target).pointAt(progress / poses.IMPACT), move.damage
            )
        else:
            since = (progress - poses.IMPACT) / (1 - poses.IMPACT)
            painter.setOpacity(1 - since)
            for ray in range(10):
                spark = QLineF.fromPolar(50 + 110 * since, ray * 36).translated(target)
                stroke(painter, "#FFD45E", 9, QLineF(spark.p2(), spark.p1()), 0.35)
            painter.setOpacity(1)
            above = QPointF(_charge_place(1 - move.side).x(), 90 - 40 * since)
            draw_outlined_text(
                painter, above, f"−{move.damage}" if move.damage else "0", 64, "#FFD45E"
            )


def _charge_place(side: int) -> QPointF:
    return QPointF(_PLACES[side] + (-112 if side else 112), 82)


def _draw_charge(painter: QPainter, center: QPointF, charge: int, swelling: float = 1) -> None:
    radius = (14 + 6 * math.sqrt(min(charge, LIFE))) * swelling
    glow = QRadialGradient(center, radius * 1.5)
    glow.setColorAt(0.6, QColor("#FFB02E"))
    glow.setColorAt(1, QColor(255, 120, 40, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.drawEllipse(center, radius * 1.5, radius * 1.5)
    disc(painter, "#FFE680", center.x(), center.y(), radius)
    draw_outlined_text(painter, center, str(charge), radius * 1.15, INK, edge="#FFE680")


def _draw_smoke(painter: QPainter, center: QPointF, progress: float) -> None:
    painter.setOpacity(0.9 * (1 - progress))
    for puff in range(7):
        at = center + QLineF.fromPolar(18 + 40 * progress, puff * 51).p2()
        disc(painter, "#B9B2C4", at.x(), at.y(), 20 + 8 * progress)
    painter.setOpacity(1)
