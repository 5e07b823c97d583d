"""Shows the pupils' winning machines for a stage, and runs one or two of them for the class."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap

from recreo.assignments.board import Board
from recreo.assignments.content import Stages
from recreo.assignments.machines import WinningMachine, cheapest_machines
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.maquinas.play.run import require_engine
from recreo.maquinas.presentation.game.watch_screen import WatchScreen
from recreo.maquinas.presentation.machine_art import draw_at_rest
from recreo.maquinas.presentation.pictures import painting, picture_of
from recreo.teacher.presentation.fields import ChoiceBox
from recreo.ui import theme
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import STRETCH, clear, column, grid
from recreo.ui.screen import Screen
from recreo.ui.tile import Tile
from recreo.ui.widgets import Action, Button, label, picture_label, set_role
from recreo.ui.window import Activity

_PICTURE = QSize(208, 125)


class Gallery(Activity):
    def __init__(self, database: Database, board: Board, back: Action) -> None:
        super().__init__("")
        content = board.assignment.content
        stages = content.stages if isinstance(content, Stages) else []
        self._database, self._pupils = database, list(board.work)
        self._tiles: dict[WinningMachine, Tile] = {}
        self._chosen: list[WinningMachine] = []
        self._which = ChoiceBox(_("Escenario"), ((stage, stage.name) for stage in stages))
        self._which.setMinimumWidth(theme.scaled_if_room(300))
        self._which.currentIndexChanged.connect(self._show_stage)
        self._advice, self._cards = label(role="muted"), column()
        self._watch = Button("", self._show_running, "primary")
        screen = Screen(_("Sus máquinas"), back)
        screen.header.addWidget(self._which)
        screen.fill(column(self._advice, self._cards, STRETCH), self._watch, width=1100)
        self.show_screen(screen)
        self._show_stage()

    def _show_stage(self) -> None:
        listed = self._which.value
        self._stage, self._chosen = listed.open(self._database), []
        scenery = picture_of(self._stage, None, _PICTURE * 2, fill_room=True)
        clear(self._cards)
        self._tiles = {}
        for win in cheapest_machines(self._database, listed, self._pupils):
            image = scenery.copy()
            with painting(image, self._stage) as painter:
                draw_at_rest(painter, win.machine, self._stage)
            image.setDevicePixelRatio(2)
            picture = picture_label(QPixmap.fromImage(image))
            caption = label(_caption(win), "name", centered=True)
            self._tiles[win] = Tile(
                win.pupil.marked_name, partial(self._choose, win), picture, caption, margin=10
            )
        self._cards.addLayout(grid(self._tiles.values(), 4))
        self._advice.setText(
            _("Elige una máquina, o dos para compararlas.")
            if self._tiles
            else _("Nadie lo ha ganado todavía.")
        )
        self._show_choice()

    def _choose(self, win: WinningMachine) -> None:
        others = [other for other in self._chosen if other != win]
        self._chosen = others if win in self._chosen else [*others[-1:], win]
        self._show_choice()

    def _show_choice(self) -> None:
        for win, tile in self._tiles.items():
            set_role(tile, "due" if win in self._chosen else "card")
        self._watch.setEnabled(bool(self._chosen))
        self._watch.setText(_("Ver las dos") if len(self._chosen) == 2 else _("Ver su máquina"))

    def _show_running(self) -> None:
        with reporting(self):
            require_engine()
            machines = [(_caption(win), win.machine) for win in self._chosen]
            self.cover_with(WatchScreen(self._stage, machines, self.uncover))


def _caption(win: WinningMachine) -> str:
    return f"{shortened(win.pupil.marked_name, 26)} · ${win.cost}"
