"""The choice between the parts of Combate."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from recreo.combate.duel.fighters import Fighter
from recreo.combate.duel.rules import Kind
from recreo.combate.presentation.dice import draw_dice
from recreo.combate.presentation.duel.fighter_art import Pose, draw_fighter
from recreo.core.avatar import Avatar
from recreo.core.i18n import _
from recreo.ui.art import Drawing
from recreo.ui.avatar_svg import Mood
from recreo.ui.layouts import grid, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.tile import Tile, icon_tile
from recreo.ui.widgets import Action, label


class _Poster(Drawing):
    def __init__(self) -> None:
        super().__init__(420, 380)

    def draw(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#5B4794"))
        painter.drawRoundedRect(self.frame, 26, 26)
        draw_dice(painter, QRectF(100, 14, 220, 116), (6, 1))
        warrior = Fighter("", Kind.GUERRERO)
        wizard = Fighter("", Kind.HECHICERO, Avatar("dark", "teal", "braids"))
        for x, facing, fighter, mood in (
            (95, 1, warrior, Mood.FIERCE),
            (325, -1, wizard, Mood.CALM),
        ):
            painter.save()
            painter.translate(x, 356)
            painter.scale(facing, 1)
            draw_fighter(painter, fighter, Pose(mood))
            painter.restore()


class MenuScreen(Screen):
    def __init__(
        self,
        *,
        duel: Action,
        two_players: Action,
        lessons: Action,
        classic: Action,
        back: Action,
    ) -> None:
        super().__init__(_("Combate"), back, _("Salir"))
        main = Tile(
            _("Duelo"),
            duel,
            _Poster(),
            label(_("Duelo"), "hero", centered=True),
            label(_("¿Otro dado, o golpeas ya? Vence a nueve rivales."), "lead", centered=True),
            margin=20,
        )
        others: list[QWidget] = [
            icon_tile(_("Dos jugadores"), _("Un duelo, por turnos."), "sword-cross", two_players),
            icon_tile(_("Lecciones"), _("Predice, tira y descubre."), "dice-multiple", lessons),
            icon_tile(
                _("Combate clásico"),
                _("Adivina quién gana, y estudia sus probabilidades."),
                "eye",
                classic,
            ),
        ]
        self.fill(side_by_side(main, grid(others, 1, spacing=12), shares=(5, 4)), width=1200)
        self.setFocusProxy(main)
