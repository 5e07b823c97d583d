"""The zone of properties: the stage's, below those of the chosen piece or element."""

from functools import partial
from pathlib import PureWindowsPath

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from recreo.core.i18n import _
from recreo.maquinas.presentation.editor.editing import Editing
from recreo.maquinas.presentation.editor.field_texts import FIELD_TEXTS
from recreo.maquinas.presentation.editor.form import Form
from recreo.maquinas.presentation.editor.gui import EditorState
from recreo.maquinas.presentation.editor.handler import StageEditorHandler
from recreo.maquinas.presentation.piece_texts import describe
from recreo.maquinas.presentation.toolbar import action, action_button
from recreo.maquinas.serialization.model import ElementRef, Kind, Stage
from recreo.maquinas.serialization.model.tag import Tag, ranges_of
from recreo.ui.widgets import STRETCH, clear, column, label, row, set_role


class DetailPanel(QFrame):
    """The panel of a piece on sale, or of the one selected element."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        set_role(self, "card")
        self._editing = editing
        self._subject: Kind | ElementRef | None = None
        self._content = column(spacing=4, margin=10)
        self.setLayout(self._content)
        self.hide()

    def show_state(self, state: EditorState) -> bool:
        """Says whether the panel now shows something else."""
        subject = state.piece or (
            next(iter(state.selection)) if len(state.selection) == 1 else None
        )
        is_new = subject != self._subject
        self._subject = subject
        self.setVisible(subject is not None)
        if subject is not None:
            tag = (
                state.stage.properties_of(subject)
                if isinstance(subject, Kind)
                else state.stage.elements[subject]
            )
            if is_new:
                self._build(subject, tag)
            self.form.show_values(tag)
        return is_new

    def _build(self, subject: Kind | ElementRef, tag: Tag) -> None:
        clear(self._content)
        self._content.addWidget(label(subject.label, "section"))
        if isinstance(subject, Kind):
            self._content.addWidget(label(describe(subject), "small"))
            change = partial(self._editing.change_piece, kind=subject)
        else:
            change = partial(self._editing.change_element, ref=subject)
        names = [name for name in FIELD_TEXTS if name in ranges_of(type(tag))]
        self.form = Form(type(tag), names, change)
        self._content.addWidget(self.form)


class StagePanel(QFrame):
    def __init__(self, handler: StageEditorHandler) -> None:
        super().__init__()
        set_role(self, "card")
        groups = (
            ("name", "gravity", "maxtime"),
            ("a", "b", "c", "d"),
            ("author", "hint", "hold", "budget", "width", "height"),
        )
        self.forms = [Form(Stage, names, handler.editing.change_stage) for names in groups]
        basics, score, more = self.forms
        self._background = label(role="small")
        choose = action(
            self, _("Elegir imagen…"), handler.choose_background, icon_name="image-outline"
        )
        self._remove = action(
            self, _("Quitar el fondo"), handler.remove_background, icon_name="close"
        )
        self.setLayout(
            column(
                label(_("Escenario"), "section"),
                basics,
                label(_("Fondo"), "section"),
                row(
                    action_button(choose, named=True),
                    action_button(self._remove),
                    STRETCH,
                    spacing=4,
                ),
                self._background,
                label(_("Puntaje"), "section"),
                label(_("a / (construcción + b) + c / (prueba + d) − costo"), "small"),
                score,
                label(_("Más opciones"), "section"),
                more,
                spacing=5,
                margin=10,
            )
        )

    def show_stage(self, stage: Stage) -> None:
        for form in self.forms:
            form.show_values(stage)
        name = PureWindowsPath(stage.background or "").name
        self._background.setText(
            self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, 220)
        )
        self._background.setVisible(bool(name))
        self._remove.setEnabled(bool(name))
