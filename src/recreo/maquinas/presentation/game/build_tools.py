"""The buttons and shortcuts for building a machine: the shop of pieces, and the toolbar."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QWidget

from recreo.core.i18n import _
from recreo.maquinas.piece import LINEAR
from recreo.maquinas.play.builder import EditTool, MachineBuilder
from recreo.maquinas.play.progress import DESIGNS
from recreo.maquinas.presentation.game.canvas import GameCanvas
from recreo.maquinas.presentation.piece_texts import describe, figures_of
from recreo.maquinas.presentation.toolbar import (
    CarryButton,
    PictureButton,
    action,
    action_button,
    piece_icon,
    zoom_actions,
)
from recreo.maquinas.serialization.model import Kind, Stage
from recreo.ui import theme
from recreo.ui.layouts import STRETCH, column, grid, row
from recreo.ui.widgets import Action, Button, shortcut

_MOST_IN_ONE_COLUMN = 5
_LARGE_STOCK = 30


class Designs(NamedTuple):
    """What the toolbar needs to switch between a player's alternative machines for one stage.

    `current` is the number of the save slot that is open, and `switch` opens another.
    """

    current: int
    switch: Callable[[int], object]


def is_large(stage: Stage) -> bool:
    """Returns whether the stage sells enough bars, platforms, ropes and tapes for a large machine.

    Such a stage gets extra building tools, such as the one that repeats a section of a bridge.
    """
    return sum(stage.properties_of(kind).number for kind in LINEAR) >= _LARGE_STOCK


class Shop(QWidget):
    """A button for each kind of piece on sale, with its price and how many are left."""

    def __init__(self, builder: MachineBuilder, canvas: GameCanvas, *, is_wide: bool) -> None:
        super().__init__()
        self._builder = builder
        self._buttons: dict[Kind, PictureButton] = {}
        for key, kind in enumerate(builder.stage.offered, 1):
            price, by_metre = (
                builder.stage.properties_of(kind).price,
                builder.stage.metreprice_of(kind),
            )
            prices = " + ".join([f"${price}"] * bool(price) + [f"${by_metre}/m"] * bool(by_metre))
            tip = "\n".join([f"{describe(kind)} ({key})", *figures_of(kind, builder.stage)])
            button = CarryButton(
                f"{kind.label}\n{prices}".strip(), piece_icon(kind, builder.stage), tip, canvas
            )
            button.pressed.connect(canvas.pressed_while_watching)
            button.carried.connect(lambda pointer, kind=kind: builder.carry(kind, pointer))
            button.dropped.connect(builder.release)
            button.withdrawn.connect(lambda: builder.select(frozenset()))
            button.setAccessibleName(kind.label)
            button.clicked.connect(lambda _checked, kind=kind: builder.choose(kind))
            shortcut(self, str(key), button.click)
            self._buttons[kind] = button
        columns = 1 if len(self._buttons) <= _MOST_IN_ONE_COLUMN or not theme.has_room() else 2
        buttons = grid(self._buttons.values(), 3 if is_wide else columns, spacing=4)
        self.setLayout(column(buttons, STRETCH))

    def refresh(self) -> None:
        for kind, button in self._buttons.items():
            button.setChecked(self._builder.tool is kind)
            button.set_badge(str(self._builder.stock_of(kind)))


class ToolBar(QWidget):
    """The buttons for editing a machine, such as move, erase, undo and mirror."""

    def __init__(
        self,
        builder: MachineBuilder,
        canvas: GameCanvas,
        start_afresh: Action,
        designs: Designs | None,
    ) -> None:
        super().__init__()
        self._builder = builder
        add = partial(action, self)
        self._edit_tools = {
            EditTool.MOVE: add(
                _("Mover"), partial(builder.choose, EditTool.MOVE), "V", "cursor-move"
            ),
            EditTool.ERASE: add(
                _("Borrar"), partial(builder.choose, EditTool.ERASE), "B", "eraser"
            ),
        }
        self._undo = add(_("Deshacer"), builder.undo, "Ctrl+Z", "undo")
        self._redo = add(_("Rehacer"), builder.redo, "Ctrl+Y; Ctrl+Shift+Z", "redo")
        self._duplicate = add(_("Duplicar"), builder.duplicate, "Ctrl+D", "content-copy")
        self._mirror = add(_("Reflejar"), builder.mirror, "M", "flip-horizontal")
        self._grid = add(_("Cuadrícula"), builder.toggle_grid, "G", "grid")
        self._grid.triggered.connect(canvas.redraw_still)
        afresh = add(_("Empezar de nuevo"), start_afresh, icon_name="restart")
        add(_("Copiar"), builder.copy, "Ctrl+C")
        add(_("Pegar"), builder.paste, "Ctrl+V")
        add(_("Seleccionar todo"), builder.select_all, "Ctrl+A")
        add(_("Eliminar la selección"), builder.delete, "Del; Backspace")
        named = list(self._edit_tools.values())
        if Kind.WHEEL in builder.stage.offered:
            named.append(add(_("Invertir"), builder.reverse_wheels, "R", "rotate-3d-variant"))
        self._arcs = add(_("Arco"), builder.toggle_arcs, "A", "vector-curve")
        patterns = (
            add(_("Repetir el tramo"), builder.repeat, "T", "table-column-plus-after"),
            add(_("Completar en espejo"), builder.complete, "E", "reflect-horizontal"),
            self._arcs,
        )
        for command in (*self._edit_tools.values(), self._grid, self._arcs):
            command.setCheckable(True)
        *_in_and_out, fit = zoom_actions(canvas, canvas)
        # The keys work everywhere, but a stage has buttons only for the tools that suit its size.
        copying = patterns if is_large(builder.stage) else (self._duplicate, self._mirror)
        others = (self._undo, self._redo, *copying, self._grid, fit, afresh)
        buttons = [action_button(command, named=True) for command in named]
        self.setLayout(
            row(
                *buttons,
                *map(action_button, others),
                *self._design_buttons(designs),
                STRETCH,
                spacing=4,
            )
        )

    def _design_buttons(self, designs: Designs | None) -> Iterator[QWidget]:
        group = QButtonGroup(self)
        for number in DESIGNS:
            if designs:
                button = Button("ABC"[number - 1], partial(designs.switch, number), "swatch")
                button.setAccessibleName(_("Diseño {name}").format(name=button.text()))
                button.setToolTip(button.accessibleName())
                button.setFixedSize(theme.scaled_if_room(34), theme.scaled_if_room(34))
                button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                button.setCheckable(True)
                button.setChecked(number == designs.current)
                group.addButton(button)
                yield button

    def refresh(self) -> None:
        builder = self._builder
        for tool, command in self._edit_tools.items():
            command.setChecked(builder.tool is tool)
        self._grid.setChecked(builder.grid)
        self._arcs.setChecked(builder.draws_arcs)
        self._undo.setEnabled(builder.history.undo_name is not None)
        self._redo.setEnabled(builder.history.redo_name is not None)
        self._duplicate.setEnabled(bool(builder.selection))
        self._mirror.setEnabled(bool(builder.selection or builder.draft))
