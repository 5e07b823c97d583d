"""The editor of one theme: its questions, the open one's form, and what the pupil will see.

Every change is saved within a moment, so there is nothing to confirm on leaving.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QComboBox, QLayout, QLineEdit, QWidget

from recreo.core.database import Database
from recreo.core.decoding import decode
from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _
from recreo.exercises.presentation.pictures import stored_blob
from recreo.importing.listing import Listing
from recreo.importing.reading import read_text
from recreo.questions.flaws import warning_about
from recreo.questions.library import Library
from recreo.questions.question import Question, QuestionKind
from recreo.questions.texts import question_count, summary_of
from recreo.questions.theme_editing import ThemeEditing, is_blank
from recreo.questions.vocabulary import NewTheme, Theme
from recreo.replication.catalogue import delete_unused_blobs
from recreo.teacher.presentation.fields import ChoiceBox
from recreo.teacher.presentation.questions.preview import Preview
from recreo.teacher.presentation.questions.question_form import QuestionForm
from recreo.ui.dialogs import confirm_loss, reporting
from recreo.ui.layouts import STRETCH, column, row, scrolling_list, side_by_side, widget_with
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.tile import icon_button
from recreo.ui.widgets import Action, Button, Notice, card, label, shortcut

_SAVE_MILLISECONDS, _PREVIEW_MILLISECONDS = 600, 80
_LANGUAGES = {
    "es": N_("Español"),
    "en": N_("Inglés"),
    "fr": N_("Francés"),
    "pt": N_("Portugués"),
    "de": N_("Alemán"),
    "it": N_("Italiano"),
}

Insert = Callable[[Sequence[NewTheme]], object]


class EditorScreen(Screen):
    title_role = "heading"

    def __init__(
        self,
        database: Database,
        theme: Theme,
        *,
        preview: Callable[[list[Listing], Insert], object],
        generate: Callable[[Insert], object],
        back: Action,
    ) -> None:
        super().__init__(theme.name, lambda: self.finish() and back())
        self._database, self._preview_pasted = database, preview
        self.editing = ThemeEditing(Library(database), theme)
        self._saving, self._previewing = self._timer(self._save), self._timer(self._show_preview)
        self._undo = Button(_("Deshacer"), self._acting(self.editing.undo))
        self._undo.setToolTip("Ctrl+Z")
        for widget in (
            self._language_box(theme),
            Button(_("Generar…"), lambda: generate(self._insert)),
            Button(_("Pegar celdas"), self._paste_cells),
            self._undo,
        ):
            self.header.addWidget(widget)
        self._list = Table(_("Preguntas"), [_("Preguntas")])
        self._list.horizontalHeader().hide()
        self._list.selectionModel().currentRowChanged.connect(lambda index: self._open(index.row()))
        self._form = QuestionForm(self.editing.keep, self._blob)
        self._form.edited.connect(self._edit)
        self._form.kind_chosen.connect(self._change_kind)
        self._form.finished.connect(self._acting(self._go_on))
        self._list.activated.connect(lambda _index: self._form.setFocus())
        self._preview, self._flaw, self._unsaved = Preview(self._blob), Notice(), Notice()
        self._count = label(role="section")
        left = column(self._count, self._list, self._list_buttons(), spacing=4)
        keys = _(
            "Enter: seguir, y al final otra pregunta.\nCtrl+1 a Ctrl+7: el tipo.\n"
            "Ctrl+V: pegar una imagen o celdas."
        )
        right = column(
            *(label(self._preview.accessibleName(), "section"), self._preview),
            *(self._flaw, self._unsaved, label(keys, "small"), STRETCH),
            spacing=4,
        )
        form = card(scrolling_list(column(self._form)), margin=10)
        panels = (widget_with(left), form, widget_with(right))
        self.fill(side_by_side(*panels, shares=(24, 45, 31)))
        self.setFocusProxy(self._form)
        self.setAcceptDrops(True)
        shortcut(self, "Ctrl+Z", self._undo.click)
        for redo in ("Ctrl+Y", "Ctrl+Shift+Z"):
            shortcut(self, redo, self._acting(self.editing.redo))
        for key, steps in (("PgUp", -1), ("PgDown", 1)):
            shortcut(self, key, self._acting(partial(self._step, steps)))
        shortcut(self._list, "Del", self._acting(self._remove, self._list), only_with_focus=True)
        self._show_all()

    def finish(self) -> bool:
        """Saves the theme before the editor closes, and says whether it may close.

        If saving fails, it asks the teacher. Otherwise it deletes the pictures and recordings that
        no question uses any more.
        """
        self._form.media.stop_recording()
        if not self._save():
            return confirm_loss(self, self._unsaved.text(), _("Salir sin guardar"))
        with reporting(self), self._database.transaction() as connection:
            delete_unused_blobs(connection, self.editing.digests_seen)
        return True

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._form.media.take(event.mimeData())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.matches(QKeySequence.StandardKey.Paste) and self._paste()):
            super().keyPressEvent(event)

    def eventFilter(self, _field: QObject, event: QEvent) -> bool:
        """Takes undo, redo and pasted cells away from the text fields, for the editor to handle."""
        if not isinstance(event, QKeyEvent):
            return False
        keys = QKeySequence.StandardKey
        if event.type() == QEvent.Type.ShortcutOverride:
            return event.matches(keys.Undo) or event.matches(keys.Redo)
        return event.type() == QEvent.Type.KeyPress and event.matches(keys.Paste) and self._paste()

    def _timer(self, action: Action) -> QTimer:
        timer = QTimer(self)
        timer.setSingleShot(True)
        timer.timeout.connect(action)
        return timer

    def _language_box(self, theme: Theme) -> QComboBox:
        names = {code: _(_LANGUAGES.get(code, code)) for code in (*_LANGUAGES, theme.language)}
        box = ChoiceBox(_("Idioma de las respuestas"), names.items(), letters=7)
        box.setToolTip(box.accessibleName())
        box.choose(lambda code: code == theme.language)

        def choose(_place: int) -> None:
            with reporting(self):
                Library(self._database).set_language(theme, box.value)

        box.activated.connect(choose)
        return box

    def _list_buttons(self) -> QLayout:
        editing = self.editing
        new = Button(_("Nueva"), self._acting(editing.add), "face")
        buttons = {new: "Ctrl+N"}
        for icon, purpose, keys, action in (
            ("arrow-up", _("Subir"), "Alt+Up", partial(editing.move, -1)),
            ("arrow-down", _("Bajar"), "Alt+Down", partial(editing.move, 1)),
            ("content-copy", _("Duplicar"), "Ctrl+D", lambda: editing.add(editing.current)),
            ("delete-outline", _("Eliminar"), "Ctrl+E", self._remove),
        ):
            buttons[icon_button(icon, purpose, self._acting(action))] = keys
        for button, keys in buttons.items():
            shortcut(self, keys, button.click)
            shown = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
            button.setToolTip(f"{button.accessibleName() or button.text()} ({shown})")
        return row(*buttons, spacing=3)

    def _acting(self, action: Action, focus: QWidget | None = None) -> Action:
        """Returns an action that runs `action` and then redraws the list of questions and the form.

        The keyboard then goes to `focus`, or else to the form.
        """

        def act() -> None:
            self._form.media.stop_recording()
            with reporting(self):
                action()
            self._show_all()
            (focus or self._form).setFocus()

        return act

    def _go_on(self) -> None:
        if self.editing.place == len(self.editing.questions) - 1:
            self.editing.add()
        else:
            self._step(1)

    def _step(self, steps: int) -> None:
        self.editing.open(min(max(self.editing.place + steps, 0), len(self.editing.questions) - 1))

    def _remove(self) -> None:
        self.editing.remove({*self._list.selected_rows()} or {self.editing.place})

    def _open(self, place: int) -> None:
        if place >= 0 and place != self.editing.place:
            self._form.media.stop_recording()
            self.editing.open(place)
            self._show_form()

    def _edit(self, control: object, changes: dict[str, Any]) -> None:
        # Qt turns a tuple into a list on its way through a signal.
        changes |= {name: tuple(new) for name, new in changes.items() if isinstance(new, list)}
        with reporting(self):
            self.editing.edit(self.editing.current._replace(**changes), control)
        self._form.media.show_for(self.editing.current)
        self._list.viewport().update()
        self._note_change()

    def _change_kind(self, kind: QuestionKind) -> None:
        if kind != self.editing.current.kind:
            self._acting(partial(self.editing.change_kind, QuestionKind(kind)))()

    def _paste(self) -> bool:
        """Pastes a picture, a sound or spreadsheet cells, and says whether the clipboard had one.

        A single line of text is left for the field that has the focus.
        """
        data = QApplication.clipboard().mimeData()
        if data is None:
            return False
        # A spreadsheet also offers its cells as a picture.
        if data.hasUrls() or not data.text().strip():
            return self._form.media.take(data)
        if has_cells := "\t" in data.text() or "\n" in data.text().strip():
            self._paste_cells()
        return has_cells

    def _paste_cells(self) -> None:
        with reporting(self):
            text = QApplication.clipboard().text().encode(errors="replace")
            listings = read_text(decode(text, "utf-8"))
            if not any(listing.rows or listing.entries for listing in listings):
                raise RecreoError(_("Primero copia las celdas con las preguntas y sus respuestas."))
            self._preview_pasted(listings, self._insert)

    def _insert(self, themes: Sequence[NewTheme]) -> None:
        for theme in themes:
            self.editing.media |= theme.media
        questions = (question for theme in themes for question in theme.questions.values())
        self._acting(partial(self.editing.insert, questions))()

    def _blob(self, digest: str) -> bytes | None:
        return self.editing.media.get(digest) or stored_blob(digest)

    def _show_all(self) -> None:
        with QSignalBlocker(self._list.selectionModel()):
            self._list.set_rows(_Lines(self.editing), self.editing.place)
        self._list.scrollTo(self._list.currentIndex())
        self._show_form()

    def _show_form(self) -> None:
        self._form.show_question(self.editing.current)
        fields: Iterable[QLineEdit] = self._form.findChildren(QLineEdit)
        for field in fields:
            field.installEventFilter(self)
        self._note_change()

    def _note_change(self) -> None:
        question, editing = self.editing.current, self.editing
        flaw = "" if is_blank(question) else warning_about(question)
        self._flaw.say(flaw and f"⚠ {flaw}", "note")
        self._count.setText(
            question_count(len(editing.questions) - is_blank(editing.questions[-1]))
        )
        self._undo.setEnabled(editing.can_undo)
        self._previewing.start(_PREVIEW_MILLISECONDS)
        if not self._saving.isActive():
            self._saving.start(_SAVE_MILLISECONDS)

    def _show_preview(self) -> None:
        self._preview.show_question(self.editing.current)

    def _save(self) -> bool:
        try:
            self.editing.save()
        except RecreoError as error:
            self._unsaved.say(_("No se pudo guardar. {cause}").format(cause=error))
            return False
        self._unsaved.say("")
        return True


class _Lines(Sequence[Sequence[object]]):
    """The rows of the editor's list. Each is made only when shown, as a theme may be long."""

    def __init__(self, editing: ThemeEditing) -> None:
        self._editing, self._count = editing, len(editing.questions)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, place: Any) -> Any:
        question: Question = self._editing.questions[min(place, len(self._editing.questions) - 1)]
        if is_blank(question):
            return [f"{place + 1}. …"]
        return [f"{place + 1}. {'⚠ ' * bool(warning_about(question))}{summary_of(question)}"]
