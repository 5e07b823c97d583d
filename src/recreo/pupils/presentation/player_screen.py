"""The screen that asks who is playing."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from recreo.core.avatar import ANIMALS
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.pupils.presentation.player_picker import PlayerPicker
from recreo.ui import theme
from recreo.ui.art import Drawing
from recreo.ui.avatar import draw_avatar
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button


class _Animals(Drawing):
    def __init__(self) -> None:
        super().__init__(300, 390)

    def draw(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.colors().accent_soft))
        painter.drawRoundedRect(self.frame, 22, 22)
        for place, animal in enumerate(ANIMALS):
            down, across = divmod(place, 3)
            draw_avatar(painter, QRectF(18 + 91 * across, 18 + 91 * down, 82, 82), "", animal)


class PlayerScreen(Screen):
    """The screen that asks who is playing: a pupil types their name or picks it from a list.

    It then calls `chosen` with that pupil. `PlayerPicker` explains the other arguments.
    """

    def __init__(
        self,
        players: Players,
        chosen: Callable[[Player], object],
        back: Action,
        question: str = "",
        suggestion: str | None = None,
        *,
        is_guest: bool = False,
        offers_avatar: bool = True,
        picture: QWidget | None = None,
    ) -> None:
        super().__init__(question or _("¿Quién juega?"), back)
        picker = PlayerPicker(
            players,
            chosen,
            picture or _Animals(),
            suggestion,
            is_guest=is_guest,
            offers_avatar=offers_avatar,
        )
        go_on = Button(_("Continuar"), picker.submit, "primary")
        self.fill(column(picker), picker.someone_else, go_on, width=1200, height=560)
        self.setFocusProxy(picker)
