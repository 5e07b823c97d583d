"""The large preview of a pupil's avatar, in the shop where they try on and buy items for it."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from recreo.core.avatar import Avatar
from recreo.core.i18n import _
from recreo.ui.art import Drawing
from recreo.ui.avatar import draw_svg
from recreo.ui.avatar_svg import Mood, badge_svg
from recreo.ui.tween import Tween


class Mirror(Drawing):
    """Draws a pupil's character, which jumps for joy whenever its outfit changes."""

    def __init__(self, avatar: Avatar) -> None:
        super().__init__(100, 108)
        self._avatar, self._jump = avatar, Tween(self, 600, slows_down=False)
        self.setAccessibleName(_("Mi personaje"))

    def change_to(self, avatar: Avatar) -> None:
        self._avatar = avatar
        self._jump.play()

    def draw(self, painter: QPainter) -> None:
        progress = self._jump.progress
        picture = badge_svg(self._avatar, Mood.HAPPY if progress < 1 else Mood.CALM)
        draw_svg(painter, QRectF(0, 8 - 8 * math.sin(progress * math.pi), 100, 100), picture)
