"""The screen that celebrates winning every stage of the campaign, with a parade of vehicles."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from recreo.core.avatar import Avatar
from recreo.core.i18n import _
from recreo.core.standing import Standing
from recreo.core.text import shortened
from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.play.frame import Mood
from recreo.maquinas.play.workshop import RIDES
from recreo.maquinas.presentation.backdrop import draw_backdrop
from recreo.maquinas.presentation.ball_art import draw_ball
from recreo.maquinas.presentation.vehicle_art import ride_picture
from recreo.maquinas.serialization.model import Setting
from recreo.ui import sound
from recreo.ui.art import Drawing
from recreo.ui.avatar import draw_avatar
from recreo.ui.confetti import COLORS, throw_confetti
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.shapes import disc
from recreo.ui.tween import Tween
from recreo.ui.widgets import Action, Button, label

_WIDTH, _HEIGHT, _ROAD = 1000, 340, 300


class _Parade(Drawing):
    """All the vehicles drive in under fireworks, and stop before the player's character."""

    def __init__(self, name: str, avatar: Avatar) -> None:
        super().__init__(_WIDTH, _HEIGHT)
        self._name, self._avatar = name, avatar
        self._rides = [ride_picture(kind, 170) for kind in RIDES if kind]
        self._tween = Tween(self, 5000)
        self._tween.play()

    def draw(self, painter: QPainter) -> None:
        progress, box = self._tween.progress, Box(0, 0, _WIDTH, _HEIGHT)
        painter.setClipRect(self.frame)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        draw_backdrop(painter, box, box, Setting.SUNSET)
        for number in range(7):
            burst = min(1, max(0, progress * 3 - number * 0.3))
            center = Point(90 + number * 135, 60 + number * 47 % 70)
            for spark in range(14 if burst else 0):
                at = center.at_angle(spark * 360 / 14, 48 * math.sqrt(burst))
                disc(painter, COLORS[number % len(COLORS)], *at, 4)
        painter.fillRect(QRectF(0, _ROAD, _WIDTH, _HEIGHT), "#4A4458")
        for number, picture in enumerate(self._rides):
            left = 630 - number * 158 - (1 - progress) * 820
            painter.drawPixmap(QRectF(left, _ROAD - 130, 170, 170), picture, QRectF(picture.rect()))
        hop = 24 * abs(math.sin(progress * 7 * math.pi))
        draw_avatar(
            painter, QRectF(820, _ROAD - 150 - hop, 150, 150), self._name, self._avatar.code
        )
        draw_ball(painter, Point(975, _ROAD - 20 - hop), 20, mood=Mood.HAPPY)


class FinaleScreen(Screen):
    def __init__(self, name: str, avatar: Avatar, standing: Standing, go_on: Action) -> None:
        super().__init__(_("¡Campaña completa!"), go_on)
        cheer = _("¡Lo lograste, {name}!").format(name=shortened(name, 24))
        feat = _("Ganaste los 60 escenarios, y llevas {count} estrellas.").format(
            count=standing.stars
        )
        onwards = _("Te esperan los proyectos, el taller y el editor, para retar a tu clase.")
        body = column(
            label(cheer, "hero", centered=True),
            _Parade(name, avatar),
            label(f"{feat} {onwards}", "lead", centered=True),
        )
        body.setStretch(1, 1)
        self.fill(body, Button(_("Seguir"), go_on, "primary"), width=1200)
        throw_confetti(self)
        sound.play(sound.FANFARE)
