"""The editor's commands, its menus, and the zone of buttons that manipulate the canvas."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMenuBar, QWidget

from recreo.core.i18n import _
from recreo.maquinas.presentation.editor.canvas import EditorCanvas
from recreo.maquinas.presentation.editor.gui import EditorState, Manipulation
from recreo.maquinas.presentation.editor.handler import StageEditorHandler
from recreo.maquinas.presentation.toolbar import action, action_button, zoom_actions
from recreo.ui.widgets import STRETCH, row


def confirm_typing() -> None:
    """A value that is still being typed counts before any command runs."""
    if field := QApplication.focusWidget():
        field.clearFocus()
        field.setFocus()


class Commands:
    def __init__(
        self,
        owner: QWidget,
        handler: StageEditorHandler,
        canvas: EditorCanvas,
        leave: Callable[[], object],
    ) -> None:
        self._owner = owner
        editing, add = handler.editing, self._add
        self.leave = add(_("Salir"), leave, "Ctrl+W", "arrow-left")
        self.new = add(_("Nuevo escenario"), handler.new, "Ctrl+N", "file-outline")
        self.open = add(_("Abrir escenario…"), handler.open, "Ctrl+O", "folder-open-outline")
        self.save = add(_("Guardar"), handler.save, "Ctrl+S", "content-save-outline")
        save_as = add(_("Guardar como…"), partial(handler.save, ask_where=True), "Ctrl+Shift+S")
        draft = add(_("Guardar borrador"), partial(handler.save, draft=True))
        self.test = add(_("Probar"), handler.test, "F5", "play")
        self.undo = add(_("Deshacer"), editing.undo, "Ctrl+Z", "undo")
        self.redo = add(_("Rehacer"), editing.redo, "Ctrl+Y; Ctrl+Shift+Z", "redo")
        self.delete = add(_("Eliminar la selección"), editing.delete_selection, "Del")
        deselect = add(_("Quitar la selección"), partial(editing.select, frozenset()), "Esc")
        self.tools = {
            tool: add(text, partial(editing.choose_tool, tool), key, icon)
            for tool, text, key, icon in (
                (Manipulation.MOVE, _("Mover"), "V", "cursor-move"),
                (Manipulation.RESIZE, _("Tamaño"), "T", "resize"),
                (Manipulation.DELETE, _("Borrar"), "B", "eraser"),
            )
        }
        for command in self.tools.values():
            command.setCheckable(True)
        self.view = zoom_actions(owner, canvas)
        self._menus: dict[str, list[QAction | None]] = {
            _("&Archivo"): [
                self.new,
                self.open,
                None,
                self.save,
                save_as,
                draft,
                None,
                self.test,
                None,
                self.leave,
            ],
            _("&Editar"): [
                self.undo,
                self.redo,
                None,
                self.delete,
                deselect,
                None,
                *self.tools.values(),
            ],
            _("&Ver"): [*self.view],
        }

    def _add(self, text: str, run: Callable[[], object], keys: str = "", icon: str = "") -> QAction:
        def command() -> None:
            confirm_typing()
            run()

        return action(self._owner, text, command, keys, icon)

    def menu_bar(self) -> QMenuBar:
        bar = QMenuBar()
        bar.setNativeMenuBar(False)  # it belongs to the editor, not to the whole window
        for title, commands in self._menus.items():
            menu = bar.addMenu(title)
            for command in commands:
                if command is None:
                    menu.addSeparator()
                else:
                    menu.addAction(command)
        return bar

    def manipulation_bar(self) -> QHBoxLayout:
        tools = (action_button(command, named=True) for command in self.tools.values())
        others = map(action_button, (self.undo, self.redo, *self.view))
        return row(*tools, STRETCH, *others, spacing=4)

    def show_state(self, state: EditorState) -> None:
        for command, verb, step in (
            (self.undo, _("Deshacer"), state.undo_name),
            (self.redo, _("Rehacer"), state.redo_name),
        ):
            command.setEnabled(step is not None)
            command.setText(f"{verb}: {step}" if step else verb)
            command.setToolTip(command.text())
        self.delete.setEnabled(bool(state.selection))
        for tool, command in self.tools.items():
            command.setChecked(state.tool is tool)
