"""The shop of pieces and the bar of tools, with their keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.maquinas.play.workshop import Hand, Workshop
from recreo.maquinas.presentation.game.canvas import GameCanvas
from recreo.maquinas.presentation.piece_texts import describe, figures_of
from recreo.maquinas.presentation.toolbar import (
    PictureButton,
    action,
    action_button,
    piece_icon,
    zoom_actions,
)
from recreo.maquinas.serialization.model import Kind
from recreo.ui import theme
from recreo.ui.layouts import STRETCH, column, grid, row
from recreo.ui.widgets import shortcut

_TALLEST_SHOP = 5


class Shop(QWidget):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__()
        self._workshop = workshop
        self._buttons: dict[Kind, PictureButton] = {}
        for key, kind in enumerate(workshop.stage.offered, 1):
            price = workshop.stage.properties_of(kind).price
            tip = "\n".join([f"{describe(kind)} ({key})", *figures_of(kind, workshop.stage)])
            button = PictureButton(f"{kind.label}\n${price}", piece_icon(kind), tip)
            button.setAccessibleName(kind.label)
            button.clicked.connect(lambda _checked, kind=kind: workshop.choose(kind))
            shortcut(self, str(key), button.click)
            self._buttons[kind] = button
        columns = 1 if len(self._buttons) <= _TALLEST_SHOP or not theme.has_room() else 2
        self.setLayout(column(grid(self._buttons.values(), columns, spacing=4), STRETCH))

    def refresh(self) -> None:
        for kind, button in self._buttons.items():
            button.setChecked(self._workshop.tool is kind)
            button.set_badge(str(self._workshop.stock_of(kind)))


class ToolBar(QWidget):
    def __init__(
        self, workshop: Workshop, canvas: GameCanvas, start_afresh: Callable[[], object]
    ) -> None:
        super().__init__()
        self._workshop = workshop
        add = partial(action, self)
        self._hands = {
            Hand.MOVE: add(_("Mover"), partial(workshop.choose, Hand.MOVE), "V", "cursor-move"),
            Hand.ERASE: add(_("Borrar"), partial(workshop.choose, Hand.ERASE), "B", "eraser"),
        }
        self._undo = add(_("Deshacer"), workshop.undo, "Ctrl+Z", "undo")
        self._redo = add(_("Rehacer"), workshop.redo, "Ctrl+Y; Ctrl+Shift+Z", "redo")
        self._duplicate = add(_("Duplicar"), workshop.duplicate, "Ctrl+D", "content-copy")
        self._mirror = add(_("Reflejar"), workshop.mirror, "M", "flip-horizontal")
        self._grid = add(_("Cuadrícula"), workshop.toggle_grid, "G", "grid")
        self._grid.triggered.connect(canvas.redraw_still)
        afresh = add(_("Empezar de nuevo"), start_afresh, icon_name="restart")
        add(_("Copiar"), workshop.copy, "Ctrl+C")
        add(_("Pegar"), workshop.paste, "Ctrl+V")
        add(_("Seleccionar todo"), workshop.select_all, "Ctrl+A")
        add(_("Eliminar la selección"), workshop.delete, "Del; Backspace")
        named = list(self._hands.values())
        if Kind.WHEEL in workshop.stage.offered:
            named.append(add(_("Invertir"), workshop.reverse_wheels, "R", "rotate-3d-variant"))
        for command in (*self._hands.values(), self._grid):
            command.setCheckable(True)
        *_in_and_out, fit = zoom_actions(canvas, canvas)
        others = (self._undo, self._redo, self._duplicate, self._mirror, self._grid, fit, afresh)
        buttons = [action_button(each, named=True) for each in named]
        self.setLayout(row(*buttons, *map(action_button, others), STRETCH, spacing=4))

    def refresh(self) -> None:
        workshop = self._workshop
        for hand, command in self._hands.items():
            command.setChecked(workshop.tool is hand)
        self._grid.setChecked(workshop.grid)
        self._undo.setEnabled(workshop.history.undo_name is not None)
        self._redo.setEnabled(workshop.history.redo_name is not None)
        self._duplicate.setEnabled(bool(workshop.selection))
        self._mirror.setEnabled(bool(workshop.selection or workshop.draft))
