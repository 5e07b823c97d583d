"""The view in Qt: it lays out the four zones and asks the controller's questions."""

from collections.abc import Callable
from pathlib import Path

from PIL.Image import Image
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from recreo.core.i18n import _
from recreo.maquinas.presentation.editor.canvas import EditorCanvas
from recreo.maquinas.presentation.editor.commands import Commands
from recreo.maquinas.presentation.editor.gui import EditorState, Manipulation, Unsaved
from recreo.maquinas.presentation.editor.handler import StageEditorHandler
from recreo.maquinas.presentation.editor.panels import DetailPanel, StagePanel
from recreo.maquinas.presentation.editor.toolbox import Toolbox
from recreo.maquinas.presentation.toolbar import action_button
from recreo.maquinas.serialization.model import Stage
from recreo.ui import dialogs, theme
from recreo.ui.file_dialogs import ask_file_to_open, ask_file_to_save
from recreo.ui.widgets import STRETCH, column, label, row, scrolling, set_role

_MOST_ERRORS_LISTED = 8


class StageEditorGuiQt(QWidget):
    def __init__(self, leave: Callable[[], object], play: Callable[[Stage], object]) -> None:
        super().__init__()
        self._play = play
        self.handler = StageEditorHandler(self)
        editing = self.handler.editing
        self.canvas = EditorCanvas(editing)
        self.toolbox = Toolbox(editing, self.canvas)
        self.details = DetailPanel(editing)
        self.properties = StagePanel(self.handler)
        self.commands = commands = Commands(self, self.handler, self.canvas, leave)
        self._advice = label(role="small")
        self._status = label()
        self._saved = label(role="small", wrap=False)
        self._side = _sidebar(column(self.details, self.properties, STRETCH, spacing=8), 276)

        top = row(
            action_button(commands.leave, named=True),
            commands.menu_bar(),
            self._saved,
            action_button(commands.new),
            action_button(commands.open),
            action_button(commands.save, named=True),
            action_button(commands.test, named=True),
            spacing=6,
        )
        center = column(
            commands.manipulation_bar(), self.canvas, self._advice, self._status, spacing=6
        )
        zones = row(_sidebar(column(self.toolbox), 184), center, self._side, spacing=8)
        self.setLayout(column(top, zones, spacing=6, margin=8))
        self.setFocusProxy(self.canvas)
        self.handler.refresh()

    def show_state(self, state: EditorState) -> None:
        self.canvas.show_state(state)
        if self.details.show_state(state):
            self._side.verticalScrollBar().setValue(0)
        if state.is_dragging:
            return
        self.toolbox.show_state(state)
        self.properties.show_stage(state.stage)
        self.commands.show_state(state)
        self._advice.setText(_advice(state))
        errors = [problem.text for problem in state.problems if problem.is_error]
        self._status.setText(
            "✗ " + " ".join(errors[:2]) if errors else "✓ " + _("El escenario es válido.")
        )
        set_role(self._status, "bad" if errors else "good")
        name = state.path.name if state.path else _("Escenario nuevo")
        self.setWindowTitle(f"{'' if state.is_saved else '• '}{name} · {_('Editor')} · Recreo")
        saved = _("Guardado") if state.path else ""
        self._saved.setText(saved if state.is_saved else _("Cambios sin guardar"))

    def show_background(self, picture: Image | None) -> None:
        self.canvas.set_picture(picture)

    def show_whole_stage(self) -> None:
        self.canvas.fit()

    def play(self, stage: Stage) -> None:
        self._play(stage)

    def show_error(self, message: str) -> None:
        dialogs.tell(self, message)

    def ask_stage_to_open(self) -> Path | None:
        return ask_file_to_open(self, _("Abrir escenario"), _("Escenarios") + " (*.xml *.zip)")

    def ask_where_to_save(self, suggestion: Path) -> Path | None:
        return ask_file_to_save(
            self, _("Guardar escenario"), _("Escenarios") + " (*.xml)", suggestion
        )

    def ask_background(self) -> Path | None:
        kinds = _("Imágenes") + " (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.img)"
        return ask_file_to_open(self, _("Elegir la imagen de fondo"), kinds)

    def ask_about_unsaved_work(self) -> Unsaved:
        answers = {
            Unsaved.SAVE: _("Guardar"),
            Unsaved.DISCARD: _("Descartar los cambios"),
            Unsaved.CANCEL: _("Cancelar"),
        }
        return dialogs.ask(
            self, _("El escenario tiene cambios sin guardar. ¿Qué quieres hacer?"), answers
        )

    def offer_draft(self, errors: list[str]) -> bool:
        lines = [
            _("El escenario aún no se puede jugar:"),
            *(f"• {error}" for error in errors[:_MOST_ERRORS_LISTED]),
            "",
            _("Puedes guardarlo como borrador y terminarlo después."),
        ]
        return dialogs.ask(
            self, "\n".join(lines), {True: _("Guardar borrador"), False: _("Seguir editando")}
        )


def _sidebar(content: QLayout, width: int) -> QScrollArea:
    area = scrolling(content)
    area.setFixedWidth(theme.scaled(width) if theme.has_room() else round(width * 1.25))
    return area


def _advice(state: EditorState) -> str:
    match state.tool:
        case Manipulation.MOVE if not state.stage.elements:
            return _("Empieza por arrastrar la pelota y una salida hasta el escenario.")
        case Manipulation.MOVE:
            return _("Arrastra un elemento para moverlo, o su cuadrito para cambiar el tamaño.")
        case Manipulation.RESIZE:
            return _("Arrastra un elemento para cambiar su tamaño.")
        case Manipulation.DELETE:
            return _("Haz clic en un elemento para borrarlo.")
        case _:
            return _("Haz clic donde quieras colocarlo. Con Mayús puedes colocar varios.")
