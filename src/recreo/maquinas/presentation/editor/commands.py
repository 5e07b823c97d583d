"""The editor's commands with their shortcuts, its menus, and the buttons above the canvas."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QLayout, QMenu, QMenuBar, QWidget

from recreo.core.i18n import _
from recreo.maquinas.presentation.editor.arranging import Arrangement
from recreo.maquinas.presentation.editor.canvas import EditorCanvas
from recreo.maquinas.presentation.editor.gui import EditorState, Manipulation
from recreo.maquinas.presentation.editor.handler import StageEditorHandler
from recreo.maquinas.presentation.editor.recent_files import recent_files
from recreo.maquinas.presentation.toolbar import action, action_button, zoom_actions
from recreo.ui import theme
from recreo.ui.layouts import STRETCH, wrapping


def confirm_typing() -> None:
    """Makes the field that has the focus apply what was typed in it, before a command runs."""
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
        self.leave = add(_("Salir"), leave, "Ctrl+W", "chevron-left")
        self.new = add(_("Nuevo escenario"), handler.new, "Ctrl+N", "file-outline")
        self.new_project = add(_("Nuevo proyecto"), handler.new_project, "Ctrl+Shift+N", "bridge")
        self.open = add(_("Abrir escenario…"), handler.open, "Ctrl+O", "folder-open-outline")
        self.save = add(_("Guardar"), handler.save, "Ctrl+S", "content-save-outline")
        save_as = add(_("Guardar como…"), partial(handler.save, ask_where=True), "Ctrl+Shift+S")
        draft = add(_("Guardar borrador"), partial(handler.save, draft=True))
        export = add(_("Exportar paquete .zip…"), handler.export_bundle, "Ctrl+E")
        self.upload = add(_("Subir al servidor"), handler.upload, "Ctrl+U", "cloud-upload-outline")
        self.test = add(_("Probar"), handler.test, "F5", "play")
        self.search = add(_("Buscar solución"), handler.search, "F6", "auto-fix")
        give = add(_("Dar las piezas de la última prueba"), handler.give_last_tried)
        self.undo = add(_("Deshacer"), editing.undo, "Ctrl+Z", "undo")
        self.redo = add(_("Rehacer"), editing.redo, "Ctrl+Y; Ctrl+Shift+Z", "redo")
        paste = add(_("Pegar"), editing.paste, "Ctrl+V")
        self._on_selection = [
            add(_("Cortar"), editing.cut, "Ctrl+X"),
            add(_("Copiar"), editing.copy, "Ctrl+C"),
            add(_("Duplicar"), editing.duplicate, "Ctrl+D"),
            add(_("Eliminar la selección"), editing.delete_selection, "Del; Backspace"),
        ]
        everything = add(_("Seleccionar todo"), editing.select_all, "Ctrl+A")
        self.arrangements = [
            add(text, partial(editing.arrange, text, arrangement), icon=icon)
            for arrangement, text, icon in (
                (Arrangement.LEFT, _("Alinear a la izquierda"), "align-horizontal-left"),
                (Arrangement.CENTER, _("Centrar en una columna"), "align-horizontal-center"),
                (Arrangement.RIGHT, _("Alinear a la derecha"), "align-horizontal-right"),
                (
                    Arrangement.SPREAD_ACROSS,
                    _("Repartir a lo ancho"),
                    "align-horizontal-distribute",
                ),
                (Arrangement.TOP, _("Alinear arriba"), "align-vertical-top"),
                (Arrangement.MIDDLE, _("Centrar en una fila"), "align-vertical-center"),
                (Arrangement.BOTTOM, _("Alinear abajo"), "align-vertical-bottom"),
                (Arrangement.SPREAD_DOWN, _("Repartir a lo alto"), "align-vertical-distribute"),
            )
        ]
        self._grid = add(_("Cuadrícula"), editing.toggle_grid, "G", "grid")
        copies = self._submenu(_("Nuevo desde la campaña"), handler.campaign, handler.new_from)
        recent = self._submenu(
            _("Recientes"), lambda: {path: str(path) for path in recent_files()}, handler.open
        )
        deselect = add(_("Quitar la selección"), partial(editing.select, frozenset()), "Esc")
        self.tools = {
            tool: add(text, partial(editing.choose_tool, tool), key, icon)
            for tool, text, key, icon in (
                (Manipulation.MOVE, _("Mover"), "V", "cursor-move"),
                (Manipulation.RESIZE, _("Tamaño"), "T", "resize"),
                (Manipulation.DELETE, _("Borrar"), "B", "eraser"),
            )
        }
        for command in (*self.tools.values(), self._grid):
            command.setCheckable(True)
        self.view = [self._grid, *zoom_actions(owner, canvas)]
        self._menus: dict[str, list[QAction | None]] = {
            _("&Archivo"): [
                self.new,
                self.new_project,
                copies,
                self.open,
                recent,
                None,
                self.save,
                save_as,
                draft,
                export,
                self.upload,
                None,
                self.test,
                self.search,
                None,
                self.leave,
            ],
            _("&Editar"): [
                self.undo,
                self.redo,
                None,
                *self._on_selection,
                paste,
                None,
                everything,
                deselect,
                None,
                give,
            ],
            _("&Organizar"): [*self.tools.values(), None, *self.arrangements],
            _("&Ver"): [*self.view],
        }

    def _add(self, text: str, run: Callable[[], object], keys: str = "", icon: str = "") -> QAction:
        def command() -> None:
            confirm_typing()
            run()

        return action(self._owner, text, command, keys, icon)

    def _submenu(
        self, title: str, files: Callable[[], dict[Path, str]], choose: Callable[[Path], object]
    ) -> QAction:
        """Returns a submenu of files, which asks `files` for its entries whenever it opens."""
        menu = QMenu(title, self._owner)

        def fill() -> None:
            confirm_typing()
            menu.clear()
            for path, text in files().items():
                menu.addAction(text.replace("&", "&&"), partial(choose, path))
            if menu.isEmpty():
                menu.addAction(_("Aún no hay ninguno")).setEnabled(False)

        menu.aboutToShow.connect(fill)
        return menu.menuAction()

    def menu_bar(self) -> QMenuBar:
        bar = QMenuBar()
        bar.setNativeMenuBar(False)  # It belongs to the editor, not to the whole window.
        for title, commands in self._menus.items():
            menu = bar.addMenu(title)
            for command in commands:
                if command is None:
                    menu.addSeparator()
                else:
                    menu.addAction(command)
        return bar

    def manipulation_bar(self) -> QLayout:
        tools = (action_button(command, named=True) for command in self.tools.values())
        grid, *_zooms, fit = self.view
        view = self.view if theme.has_room() else (grid, fit)
        others = map(action_button, (self.undo, self.redo, *view))
        return wrapping(*tools, STRETCH, *others, spacing=4)

    def show_state(self, state: EditorState) -> None:
        for command, verb, step in (
            (self.undo, _("Deshacer"), state.undo_name),
            (self.redo, _("Rehacer"), state.redo_name),
        ):
            command.setEnabled(step is not None)
            command.setText(f"{verb}: {step}" if step else verb)
            command.setToolTip(command.text())
        for command in self._on_selection:
            command.setEnabled(bool(state.selection))
        for command in self.arrangements:
            command.setEnabled(len(state.selection) > 1)
        self._grid.setChecked(state.grid)
        for tool, command in self.tools.items():
            command.setChecked(state.tool is tool)
