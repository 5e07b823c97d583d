"""The stage editor's forms for the settings of the whole stage and of whatever is selected."""

from collections.abc import Sequence
from functools import partial
from pathlib import PureWindowsPath

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QWidget

from recreo.core.i18n import _
from recreo.maquinas.presentation.editor.editing import Editing
from recreo.maquinas.presentation.editor.form import Form
from recreo.maquinas.presentation.editor.gui import EditorState
from recreo.maquinas.presentation.editor.handler import StageEditorHandler
from recreo.maquinas.presentation.field_texts import FIELD_TEXTS
from recreo.maquinas.presentation.piece_texts import describe
from recreo.maquinas.presentation.toolbar import action, action_button
from recreo.maquinas.serialization.model import (
    Area,
    Element,
    ElementRef,
    GivenPiece,
    Kind,
    Stage,
    Vertex,
)
from recreo.maquinas.serialization.model.tag import Tag, choices_of, ranges_of
from recreo.ui.layouts import STRETCH, clear, column, grid, row, widget_with
from recreo.ui.widgets import label, set_role


class DetailPanel(QFrame):
    def __init__(self, editing: Editing, arrangements: Sequence[QAction]) -> None:
        super().__init__()
        set_role(self, "card")
        self._editing = editing
        self._subject: Kind | ElementRef | None = None
        self._form: Form | None = None
        self._title = label(role="section")
        self._content = column(spacing=4)
        self._vertex_title = label(role="small")
        self._vertex_form = Form(Vertex, ("posx", "posy"), editing.change_vertex)
        self._vertex = widget_with(column(self._vertex_title, self._vertex_form, spacing=4))
        self._arrange = widget_with(grid(map(action_button, arrangements), columns=4, spacing=4))
        self.setLayout(
            column(self._title, self._content, self._vertex, self._arrange, spacing=4, margin=10)
        )
        self.hide()

    def show_state(self, state: EditorState) -> None:
        count = len(state.selection)
        subject = state.piece or (next(iter(state.selection)) if count == 1 else None)
        if subject != self._subject:
            self._subject, self._form = subject, None
            clear(self._content)
        self._vertex.setVisible(state.vertex is not None)
        if subject is None:
            self._title.setText(_("{count} elementos").format(count=count))
        else:
            stage = state.stage
            tag = (
                stage.properties_of(subject)
                if isinstance(subject, Kind)
                else stage.elements[subject]
            )
            self._title.setText(subject.label)
            self._form = self._form or self._build(subject, tag)
            self._form.show_values(tag)
            if isinstance(tag, GivenPiece):
                self._form.set_row_visible("turn", tag.kind is Kind.WHEEL)
            if isinstance(tag, Area) and state.vertex is not None:
                text = _("Punto {number} de {count}")
                self._vertex_title.setText(
                    text.format(number=state.vertex + 1, count=len(tag.vertices))
                )
                self._vertex_form.show_values(tag.vertices[state.vertex])
        self._arrange.setVisible(count > 1)
        self.setVisible(subject is not None or count > 1)

    def show_dragged(self, element: Element) -> None:
        """Shows the coordinates of the selected element while it is dragged."""
        if (
            self._form
            and isinstance(self._subject, ElementRef)
            and self._subject.type is type(element)
        ):
            self._form.show_values(element)

    def point_at(self, attribute: str) -> None:
        if self._form:
            self._form.point_at(attribute)

    def _build(self, subject: Kind | ElementRef, tag: Tag) -> Form:
        if isinstance(subject, Kind):
            self._content.addWidget(label(describe(subject), "small"))
            change = partial(self._editing.change_piece, kind=subject)
        else:
            change = partial(self._editing.change_element, ref=subject)
        attributes = {*ranges_of(type(tag)), *choices_of(type(tag))}
        form = Form(type(tag), [name for name in FIELD_TEXTS if name in attributes], change)
        self._content.addWidget(form)
        return form


class StagePanel(QWidget):
    def __init__(self, handler: StageEditorHandler) -> None:
        super().__init__()
        groups = (
            ("name", "gravity", "maxtime"),
            ("setting",),
            ("hint", "hint2", "hint3", "idea"),
            ("author", "hold", "budget", "width", "height"),
        )
        self._forms = [Form(Stage, names, handler.editing.change_stage) for names in groups]
        basics, setting, hints, more = self._forms
        hints.put_captions_above()  # Sentences need the panel's whole width.
        self._background = label(role="small")
        choose = action(
            self, _("Elegir imagen…"), handler.choose_background, icon_name="image-outline"
        )
        self._remove = action(
            self, _("Quitar el fondo"), handler.remove_background, icon_name="close"
        )
        buttons = row(
            action_button(choose, named=True), action_button(self._remove), STRETCH, spacing=4
        )
        sections = (
            label(_("Fondo"), "section"),
            setting,
            buttons,
            self._background,
            label(_("Pistas e idea"), "section"),
            hints,
            label(_("Más opciones"), "section"),
        )
        self.setLayout(column(basics, *sections, more, STRETCH, spacing=5, margin=8))

    def show_state(self, state: EditorState) -> None:
        for form in self._forms:
            form.show_values(state.stage)
        name = PureWindowsPath(state.stage.background or "").name
        short = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, 220)
        self._background.setText(short or _("También puedes soltarla sobre el escenario."))
        self._remove.setEnabled(bool(name))
