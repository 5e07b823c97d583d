"""The menu screen of Combate, the fighting game, with a button for each way to play it.

They are a run of five dice duels (the expedition), a single duel, the probability lessons, and an
automatic fight to watch (the classic fight).
"""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from recreo.combate.duel.fighters import Fighter
from recreo.combate.duel.rules import Kind
from recreo.combate.presentation.backdrop import draw_backdrop
from recreo.combate.presentation.dice import draw_faces
from recreo.combate.presentation.duel.fighter_art import Pose, draw_fighter
from recreo.core.avatar import Avatar
from recreo.core.i18n import _
from recreo.ui.art import Drawing
from recreo.ui.avatar_svg import Mood
from recreo.ui.layouts import column, grid, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.tile import Tile, icon_tile
from recreo.ui.widgets import Action, Button, label


class _Poster(Drawing):
    def __init__(self) -> None:
        super().__init__(520, 300)

    def draw(self, painter: QPainter) -> None:
        painter.translate(-220, 0)
        draw_backdrop(painter, self.frame.translated(220, 0), "jungle")
        for x, y, face, look in (
            (366, 14, 18, "lottery"),
            (440, 84, 39, "thunder"),
            (514, 14, 5, "fives"),
        ):
            draw_faces(painter, QRectF(x, y, 86, 86), [face], look)
        warrior = Fighter("", Kind.GUERRERO)
        wizard = Fighter("", Kind.HECHICERO, Avatar("dark", "teal", "braids"))
        for x, facing, fighter, mood in (
            (310, 1, warrior, Mood.FIERCE),
            (655, -1, wizard, Mood.CALM),
        ):
            painter.save()
            painter.translate(x, 282)
            painter.scale(facing, 1)
            draw_fighter(painter, fighter, Pose(mood))
            painter.restore()


class MenuScreen(Screen):
    def __init__(
        self,
        *,
        expedition: Action,
        duel: Action,
        two_players: Action,
        lessons: Action,
        classic: Action,
        back: Action,
    ) -> None:
        super().__init__(_("Combate"), back, _("Salir"))
        main = Tile(
            _("Expedición"),
            expedition,
            _Poster(),
            label(_("Expedición"), "hero", centered=True),
            label(_("Junta dados raros. Cada rival cambia las reglas."), "lead", centered=True),
            margin=20,
        )
        others: list[QWidget] = [
            icon_tile(_("Duelo"), _("Nueve rivales, cada uno con su manía."), "sword", duel),
            icon_tile(_("Dos jugadores"), _("Un duelo, por turnos."), "sword-cross", two_players),
            icon_tile(_("Lecciones"), _("Predice, tira y descubre."), "dice-multiple", lessons),
        ]
        beside = column(grid(others, 1, spacing=12), Button(_("Combate clásico"), classic))
        self.fill(side_by_side(main, beside, shares=(5, 4)), width=1200)
        self.setFocusProxy(main)
