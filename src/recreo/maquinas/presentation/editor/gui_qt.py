"""The editor's view in Qt: it lays out the toolbox, canvas and panels, and shows the dialogs."""

from collections.abc import Callable
from pathlib import Path

from PIL.Image import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.maquinas.presentation.editor.advice import advice_for
from recreo.maquinas.presentation.editor.canvas import EditorCanvas
from recreo.maquinas.presentation.editor.commands import Commands
from recreo.maquinas.presentation.editor.gestures import Preview, Selection
from recreo.maquinas.presentation.editor.gui import Answer, EditorState
from recreo.maquinas.presentation.editor.handler import StageEditorHandler
from recreo.maquinas.presentation.editor.idle_tasks import IdleTasks
from recreo.maquinas.presentation.editor.problem_list import ProblemList
from recreo.maquinas.presentation.editor.sidebar import Sidebar
from recreo.maquinas.presentation.editor.toolbox import Toolbox
from recreo.maquinas.presentation.stage_dialog import ask_stage_to_open
from recreo.maquinas.presentation.toolbar import action_button
from recreo.maquinas.serialization.model import ElementRef, Kind, Problem, Stage
from recreo.ui import dialogs, theme
from recreo.ui.file_dialogs import ask_file_to_open, ask_file_to_save
from recreo.ui.layouts import column, row, scrolling, scrolling_if_needed, widget_with
from recreo.ui.mute_button import MuteButton
from recreo.ui.widgets import Action, label


class StageEditorGuiQt(QWidget):
    def __init__(
        self,
        leave: Action,
        play: Callable[[Stage], object],
        search: Callable[[Stage], object],
        upload: Action,
    ) -> None:
        super().__init__()
        self._play = play
        self._search = search
        self._upload = upload
        self.handler = StageEditorHandler(self)
        editing = self.handler.editing
        self._canvas = EditorCanvas(editing)
        # It is queued, so that the file manager is not left waiting for our questions.
        self._canvas.dropped.connect(self._open_dropped, Qt.ConnectionType.QueuedConnection)
        self._toolbox = Toolbox(editing, self._canvas)
        self._commands = commands = Commands(self, self.handler, self._canvas, leave)
        self._sidebar = Sidebar(self.handler, commands)
        self._sidebar.elements.chosen.connect(self._select)
        self._problems = ProblemList(self._point_at)
        self._idle_tasks = IdleTasks(self, self.handler)
        self._advice = label(role="small")
        self._saved = label(role="small", wrap=False)
        if not theme.has_room():  # The window's title says it too.
            self._saved.hide()

        top = row(
            action_button(commands.leave, named=True),
            commands.menu_bar(),
            self._saved,
            action_button(commands.new),
            *([action_button(commands.new_project)] if theme.has_room() else []),
            action_button(commands.open),
            action_button(commands.save, named=True),
            action_button(commands.test, named=True),
            action_button(commands.upload, named=True),
            MuteButton(),
            spacing=6,
        )
        checks = row(self._problems, _large_button(commands.search), spacing=4)
        center = column(commands.manipulation_bar(), self._canvas, self._advice, checks, spacing=4)
        tools = scrolling(column(self._toolbox))
        properties = widget_with(scrolling_if_needed(column(self._sidebar)))
        widths = (theme.scaled(198), theme.scaled(276))
        if not theme.has_room():  # With large text, both sides use a single column.
            widths = (theme.scaled(96), 100 + theme.scaled(162))
        for side, width in zip((tools, properties), widths, strict=True):
            side.setFixedWidth(width)
        zones = row(tools, center, properties, spacing=8)
        self.setLayout(column(top, zones, spacing=6, margin=8))
        self.setFocusProxy(self._canvas)
        self.handler.refresh()

    def show_state(self, state: EditorState) -> None:
        for zone in (
            self._canvas,
            self._sidebar,
            self._toolbox,
            self._problems,
            self._commands,
            self._idle_tasks,
        ):
            zone.show_state(state)
        if state.dragged is None:  # A second line of advice would move the canvas in mid-drag.
            self._advice.setText(advice_for(state))
        name = state.path.name if state.path else state.stage.name or _("Escenario nuevo")
        mark = "" if state.is_saved else "• "
        self.setWindowTitle(f"{mark}{name} · {_('Editor')} · Recreo")
        saved = _("Guardado") if state.path else ""
        self._saved.setText(saved if state.is_saved else _("Sin guardar"))

    def show_preview(self, preview: Preview) -> None:
        self._canvas.show_preview(preview)
        if preview.element and self.handler.editing.gesture:
            self._sidebar.details.show_dragged(preview.element)

    def show_background(self, picture: Image | None) -> None:
        self._canvas.set_picture(picture)

    def show_whole_stage(self) -> None:
        self._canvas.fit()

    def play(self, stage: Stage) -> None:
        self._play(stage)

    def search(self, stage: Stage) -> None:
        self._search(stage)

    def upload(self) -> None:
        self._upload()

    def tell(self, message: str) -> None:
        dialogs.tell(self, message)

    def ask(self, question: str, yes: str, no: str | None, cancel: str) -> Answer:
        answers = zip(Answer, (yes, no, cancel), strict=True)
        return dialogs.ask(self, question, {answer: text for answer, text in answers if text})

    def ask_text(self, question: str) -> str | None:
        return dialogs.ask_text(self, question)

    def ask_stage_to_open(self) -> Path | None:
        return ask_stage_to_open(self)

    def ask_where_to_save(self, suggestion: Path) -> Path | None:
        kinds = f"{_('Escenarios')} (*{suggestion.suffix})"
        return ask_file_to_save(self, _("Guardar escenario"), kinds, suggestion)

    def ask_background(self) -> Path | None:
        kinds = _("Imágenes") + " (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.img)"
        return ask_file_to_open(self, _("Elegir la imagen de fondo"), kinds)

    def _open_dropped(self, path: Path) -> None:
        self.handler.open_dropped(path)

    def _select(self, refs: Selection) -> None:
        self.handler.editing.select(refs)
        if len(refs) == 1:
            self._canvas.reveal(self.handler.stage.elements[next(iter(refs))].center)

    def _point_at(self, problem: Problem) -> None:
        culprit = problem.culprit
        if isinstance(culprit, ElementRef):
            self._select(frozenset({culprit}))
            self._canvas.setFocus()
        elif isinstance(culprit, Kind):
            self.handler.editing.choose_piece(culprit)
            if problem.attribute:
                self._sidebar.details.point_at(problem.attribute)
        elif problem.attribute:
            self.handler.editing.select(frozenset())
            self._sidebar.point_at_vehicle(problem.attribute)


def _large_button(command: QAction) -> QWidget:
    button = action_button(command)
    button.setFixedHeight(theme.scaled_if_room(84))
    if theme.has_room():
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    return button
