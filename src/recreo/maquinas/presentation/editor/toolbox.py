"""The stage editor's buttons for placing scenery and goals, and for the pieces sold to players."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.maquinas.presentation.editor.canvas import EditorCanvas
from recreo.maquinas.presentation.editor.editing import Editing
from recreo.maquinas.presentation.editor.gui import EditorState, Manipulation
from recreo.maquinas.presentation.toolbar import (
    CarryButton,
    PictureButton,
    element_icon,
    piece_icon,
)
from recreo.maquinas.serialization.model import (
    Ball,
    Checkpoint,
    Element,
    ExitArea,
    FixedPoint,
    GivenPiece,
    Kind,
    Obstacle,
    Terrain,
    Zone,
)
from recreo.ui import theme
from recreo.ui.layouts import STRETCH, column, grid
from recreo.ui.widgets import label


def _element_button(kind: type[Element], editing: Editing, canvas: EditorCanvas) -> CarryButton:
    tip = _("Haz clic aquí y luego en el escenario, o arrástralo hasta allí.")
    button = CarryButton(_(kind.label), element_icon(kind), tip, canvas)
    button.clicked.connect(lambda: editing.choose_tool(kind))
    button.carried.connect(lambda pointer: editing.drag_in(kind, pointer))
    button.dropped.connect(editing.release)
    button.withdrawn.connect(lambda: editing.choose_tool(Manipulation.MOVE))
    return button


class Toolbox(QWidget):
    def __init__(self, editing: Editing, canvas: EditorCanvas) -> None:
        super().__init__()
        kinds: tuple[type[Element], ...] = (
            Ball,
            ExitArea,
            Obstacle,
            FixedPoint,
            Terrain,
            Zone,
            Checkpoint,
            GivenPiece,
        )
        self.elements = {kind: _element_button(kind, editing, canvas) for kind in kinds}
        tip = _("Decide cuántas puede comprar quien juega, y a qué precio.")
        self.pieces = {kind: PictureButton(kind.label, piece_icon(kind), tip) for kind in Kind}
        for kind, button in self.pieces.items():
            button.pressed.connect(lambda kind=kind: editing.choose_piece(kind))
        for button in (*self.elements.values(), *self.pieces.values()):
            # Taking the focus confirms what was being typed, while its panel is still there.
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        columns = 2 if theme.has_room() else 1
        self.setLayout(
            column(
                label(_("Elementos fijos"), "section"),
                grid(self.elements.values(), columns, spacing=4),
                label(_("Piezas a la venta"), "section"),
                grid(self.pieces.values(), columns, spacing=4),
                STRETCH,
                spacing=4,
            )
        )

    def show_state(self, state: EditorState) -> None:
        for kind, button in self.elements.items():
            button.setChecked(state.tool is kind)
        for piece, panel_button in self.pieces.items():
            panel_button.setChecked(state.piece is piece)
            panel_button.set_badge(str(state.stage.properties_of(piece).number))
