"""Draws an expedition, a run of five duels: its map, its rivals, and the dice and items to win."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QLayout, QWidget

from recreo.combate.expedition.foes import Foe
from recreo.combate.expedition.gear import Charm
from recreo.combate.expedition.route import STOPS
from recreo.combate.expedition.session import Expedition
from recreo.combate.presentation.backdrop import draw_backdrop
from recreo.combate.presentation.duel.fighter_art import Pose, draw_fighter, draw_sign
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.art import Drawing, painted, pen
from recreo.ui.avatar import draw_svg
from recreo.ui.avatar_svg import Mood, head_svg
from recreo.ui.icons import draw_glyph
from recreo.ui.layouts import column, grid
from recreo.ui.shapes import disc
from recreo.ui.tween import Tween
from recreo.ui.widgets import label, picture_label

_STOP_WIDTH, _MAP_HEIGHT = 600, 300


class RouteMap(Drawing):
    """A map of the five rivals whom a pupil must duel in turn, marking how far the pupil has got.

    With `walks`, the pupil is animated walking up to the next rival.
    """

    def __init__(self, expedition: Expedition, *, walks: bool = False) -> None:
        super().__init__(_STOP_WIDTH * STOPS, _MAP_HEIGHT)
        self._trail, self._avatar = expedition.trail, expedition.fighter.avatar
        self.setAccessibleName(_("Mapa"))
        self.setAccessibleDescription(", ".join(foe.name for foe in self._trail.route.foes))
        self.setMinimumHeight(96)
        self.setMaximumHeight(130)
        self._walk = Tween(self, 900)
        if walks:
            self._walk.play()

    def draw(self, painter: QPainter) -> None:
        foes, reached = self._trail.route.foes, self._trail.stop
        for stop, foe in enumerate(foes):
            painter.save()
            painter.translate(stop * _STOP_WIDTH - 180, 0)
            draw_backdrop(painter, QRectF(186, 0, _STOP_WIDTH - 12, _MAP_HEIGHT), foe.setting)
            painter.restore()
        self._draw_path(painter)
        for stop, foe in enumerate(foes):
            x, is_beaten = stop * _STOP_WIDTH + 380, stop < reached
            painter.setOpacity(0.55 if is_beaten else 1)
            face = head_svg(foe.avatar, Mood.HURT if is_beaten else Mood.FIERCE)
            draw_svg(painter, QRectF(x - 150, 0, 290, 290), face)
            painter.setOpacity(1)
            if is_beaten:
                disc(painter, "#2E9E5B", x + 135, 215, 60)
                draw_glyph(painter, QRectF(x + 85, 165, 100, 100), "check-bold", "#FFFFFF")
            else:
                draw_sign(painter, foe.icon, QPointF(x + 135, 215), 56)
        place = min(reached - 1 + self._walk.progress, STOPS - 1) * _STOP_WIDTH + 30
        disc(painter, "#FFFFFF", place + 100, 190, 98)
        draw_svg(painter, QRectF(place, 80, 200, 200), head_svg(self._avatar, Mood.HAPPY))

    def _draw_path(self, painter: QPainter) -> None:
        path = QPainterPath(QPointF(60, 264))
        for stop in range(STOPS):
            x = (stop + 1) * _STOP_WIDTH - 60
            path.quadTo(QPointF(x - 300, 292 if stop % 2 else 236), QPointF(x, 264))
        dots = pen(QColor("#FFFFFF"), 14)
        dots.setStyle(Qt.PenStyle.DotLine)
        painter.strokePath(path, dots)


def map_with_rules(expedition: Expedition) -> QLayout:
    """Returns the map of a run of five duels, with each remaining rival's special rule below it.

    It helps the pupil to pick a prize that will be useful against them.
    """
    trail = expedition.trail
    rules = [
        label(_(foe.rule) if stop >= trail.stop else "", "small", centered=True)
        for stop, foe in enumerate(trail.route.foes)
    ]
    shown = rules if theme.has_room() else rules[trail.stop :]
    below = grid(shown, STOPS if theme.has_room() else 1, spacing=8)
    return column(RouteMap(expedition, walks=True), below, spacing=0)


class FoePicture(Drawing):
    """The picture of the next rival in their scenery, with an icon for their special rule."""

    def __init__(self, foe: Foe) -> None:
        super().__init__(520, 300)
        self._foe = foe
        self.setMinimumHeight(120)

    def draw(self, painter: QPainter) -> None:
        painter.translate(-220, 0)
        draw_backdrop(painter, self.frame.translated(220, 0), self._foe.setting)
        draw_sign(painter, self._foe.icon, QPointF(650, 110), 48)
        painter.translate(480, 282)
        painter.scale(-1, 1)
        draw_fighter(painter, self._foe.fighter, Pose(Mood.FIERCE))


def charm_picture(charm: Charm, size: int) -> QWidget:
    def draw(painter: QPainter, box: QRectF) -> None:
        draw_sign(painter, charm.icon, box.center(), box.width() * 0.44)

    return picture_label(painted(theme.scaled_if_room(size), draw))
