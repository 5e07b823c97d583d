"""The menu of the teacher's area, with a tile for each page and advice on which to open next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import N_, _
from recreo.teacher.presentation.challenges.activity import ChallengesActivity
from recreo.teacher.presentation.live.activity import LiveActivity
from recreo.teacher.presentation.next_step import NextStep, Page
from recreo.teacher.presentation.print_screen import PrintScreen
from recreo.teacher.presentation.pupils import PupilsActivity
from recreo.teacher.presentation.questions.themes import Themes
from recreo.teacher.presentation.reports_screen import ReportsScreen
from recreo.teacher.presentation.share_screen import ShareScreen
from recreo.teacher.presentation.transfer import Transfer
from recreo.teacher.presentation.work.activity import WorkActivity
from recreo.ui import theme
from recreo.ui.art import painted
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column, grid, row, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.tile import Tile
from recreo.ui.widgets import Action, Button, label, picture_label, set_role


class _Entry(NamedTuple):
    name: str
    description: str
    icon: str


_ENTRIES: dict[Page, _Entry] = {
    PupilsActivity: _Entry(
        N_("Estudiantes y grupos"), N_("Organiza la clase o importa su lista."), "account-group"
    ),
    Themes: _Entry(
        N_("Temas y preguntas"),
        N_("Crea tus listas, impórtalas y elige cuáles se ven."),
        "book-open-variant",
    ),
    ShareScreen: _Entry(
        N_("Clase en red"), N_("Conecta los equipos del salón, sin internet."), "lan"
    ),
    WorkActivity: _Entry(
        N_("Trabajos y notas"),
        N_("Pon una práctica o una prueba, y mira quién sabe qué."),
        "clipboard-check",
    ),
    LiveActivity: _Entry(
        N_("Clase en vivo"),
        N_("Un concurso para todo el salón, con teléfonos o sin ellos."),
        "cellphone-play",
    ),
    ChallengesActivity: _Entry(
        N_("Desafío"), N_("Máquinas contra reloj, con desfile final."), "timer"
    ),
    PrintScreen: _Entry(
        N_("Fichas en papel"),
        N_("Crucigramas, sopas de letras, tarjetas y cuestionarios."),
        "printer",
    ),
    ReportsScreen: _Entry(
        N_("Informes"), N_("Mira cómo va cada estudiante y cada grupo."), "chart-bar"
    ),
    Transfer: _Entry(
        N_("Copias y memoria USB"),
        N_("Reúne el progreso de varios equipos, o respáldalo."),
        "usb-flash-drive",
    ),
}
_COLUMNS: tuple[tuple[str, str, tuple[Page, ...]], ...] = (
    (N_("1. Prepara"), "#1F5FBF", (PupilsActivity, Themes, ShareScreen)),
    (N_("2. Enseña"), "#BC4412", (WorkActivity, LiveActivity, ChallengesActivity, PrintScreen)),
    (N_("3. Revisa"), "#1B6E4B", (ReportsScreen, Transfer)),
)


class MenuScreen(Screen):
    def __init__(
        self,
        step: NextStep,
        open_page: Callable[[Page], object],
        switches: list[Button],
        leave: Action,
    ) -> None:
        """Lays out the pages' tiles, and highlights the one that `step` advises.

        `switches` are buttons for this computer's settings, such as the PIN. They go under the last
        column.
        """
        super().__init__(_("Área de docentes"), leave, _("Salir"))
        self.tiles: dict[Page, Tile] = {}
        columns = []
        for title, color, pages in _COLUMNS:
            for page in pages:
                self.tiles[page] = _tile(_ENTRIES[page], color, partial(open_page, page))
            cells: list[QWidget] = [self.tiles[page] for page in pages]
            stack = grid(cells, 1, spacing=8)
            for place in range(max(3, len(pages))):
                stack.setRowStretch(place, 1)
            columns.append(column(label(_(title), "heading"), stack, spacing=4))
            columns[-1].setStretch(1, 1)
        stack.addLayout(column(STRETCH, *switches, spacing=6), len(pages), 0)
        set_role(self.tiles[step.page], "due")
        body = column(label(step.advice, "note"), side_by_side(*columns, spacing=14), spacing=6)
        body.setStretch(1, 1)
        self.fill(body, width=1200, height=600)
        self.setFocusProxy(self.tiles[step.page])


def _tile(entry: _Entry, color: str, action: Action) -> Tile:
    name, description = _(entry.name), _(entry.description)
    words = column(STRETCH, label(name, "heading"), label(description, "small"), STRETCH, spacing=0)
    content = row(picture_label(_badge(entry.icon, color)), words, spacing=10)
    content.setStretch(1, 1)
    tile = Tile(name, action, content, margin=12)
    tile.setAccessibleDescription(description)
    return tile


def _badge(icon: str, color: str) -> QPixmap:
    size = theme.scaled_if_room(56)

    def draw(painter: QPainter, box: QRectF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(color))
        painter.drawRoundedRect(box, size / 4, size / 4)
        painter.drawPixmap(size // 8, size // 8, glyph(icon, "#FFFFFF", size * 3 // 4))

    return painted(size, draw)
