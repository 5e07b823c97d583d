"""Shows what an import would bring and what it would skip, before anything is stored."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from recreo.ahorcado import texts
from recreo.core.i18n import _
from recreo.core.text import MAX_NAME_LENGTH
from recreo.importing.column_choice import (
    EVERY_CELL,
    EVERY_COLUMN,
    NO_COLUMN,
    Choices,
    describe_column,
)
from recreo.importing.extraction import Extraction, extract
from recreo.importing.listing import Listing
from recreo.importing.reading import ListFile, read_list
from recreo.questions.library import Library
from recreo.teacher.presentation.encoding_box import encoding_box
from recreo.teacher.presentation.note_list import NoteList
from recreo.ui.background import Channel, Task
from recreo.ui.dialogs import tell
from recreo.ui.layouts import column, grid, side_by_side, widget_with
from recreo.ui.progress import run_with_progress
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.theme import has_room
from recreo.ui.widgets import Action, Button, combo, label, set_role, text_field

T = TypeVar("T")

_MOST_SKIPPED = 1000


class ImportScreen(Screen):
    """With a `text_file`, it offers to read that again in another encoding."""

    def __init__(
        self,
        library: Library,
        listings: list[Listing],
        theme: str,
        back: Action,
        text_file: Path | None = None,
    ) -> None:
        super().__init__(_("Vista previa"), back, _("Cancelar"))
        self._library, self._listings, self._back = library, listings, back
        self._found = Extraction()
        self._task: Task | None = None
        self._theme = text_field(_("Tema"), longest=MAX_NAME_LENGTH)
        self._theme.setPlaceholderText(_("El que diga el archivo"))
        self._theme.setText(theme)
        self._theme.textChanged.connect(self._refresh)
        self._word = combo(_("Columna de las palabras"))
        self._hint = combo(_("Columna de las pistas"))
        self._list_columns()
        controls: list[QWidget] = [self._theme]
        if not all(listing.is_fixed for listing in listings):
            controls += [self._word, self._hint]
        for box in (self._word, self._hint):
            box.currentIndexChanged.connect(self._refresh)
        if text_file:
            encoding = encoding_box()
            encoding.currentIndexChanged.connect(
                lambda: self._reread(text_file, encoding.currentData())
            )
            controls.append(encoding)
        fields = [
            widget_with(column(label(each.accessibleName(), "small"), each, spacing=2))
            for each in controls
        ]
        self._summary = label(role="note")
        self._words = Table(_("Palabras"), [_("Palabra"), _("Tema"), _("Pista")])
        self._notes = NoteList()
        self._import = Button(_("Importar"), self._store, "primary")
        tables = side_by_side(self._words, self._notes, shares=(5, 3), spacing=12)
        self.fill(
            column(
                grid(fields, len(fields) if has_room() else 2), self._summary, tables, spacing=8
            ),
            self._import,
            width=1100,
        )
        self._refresh()

    @property
    def _is_ambiguous(self) -> bool:
        return all(each.word is None and not each.has_theme_per_column for each in self._listings)

    def _list_columns(self) -> None:
        """Offers the columns of the longest sheet."""
        open_to_choice = [each for each in self._listings if not each.is_fixed]
        columns: dict[str | None, str] = {}
        if longest := max(open_to_choice, key=lambda each: len(each.rows), default=None):
            places = range(len(longest.columns))
            columns = {str(place + 1): describe_column(longest, place) for place in places}
        automatic: dict[str | None, str] = {None: _("Automática")}
        words = {**({} if self._is_ambiguous else automatic), **columns}
        if len(columns) > 1 and not any(each.is_typed for each in open_to_choice):
            words[EVERY_COLUMN] = _("Un tema por columna")
            words[EVERY_CELL] = _("Todas las casillas")
        hints = {**automatic, NO_COLUMN: _("Ninguna"), **columns}
        for box, options in ((self._word, words), (self._hint, hints)):
            with QSignalBlocker(box):
                chosen = box.currentData()
                box.clear()
                for value, text in options.items():
                    box.addItem(text, value)
                box.setCurrentIndex(max(0, box.findData(chosen)))

    def _reread(self, path: Path, encoding: str | None) -> None:
        self._start(lambda _channel: read_list(path, encoding), self._use_file)

    def _use_file(self, file: ListFile) -> None:
        self._listings = file.listings
        self._list_columns()
        self._refresh()

    def _start(self, work: Callable[[Channel], T], done: Callable[[T], object]) -> None:
        if self._task:
            self._task.discard()
        self._found = Extraction()
        self._summary.setText(_("Leyendo…"))
        self._task = Task(self, work, done, self._summary.setText)

    def _refresh(self) -> None:
        choices = Choices(
            self._theme.text().strip() or None, self._word.currentData(), self._hint.currentData()
        )
        self._start(partial(_preview, self._library, self._listings, choices), self._show)

    def _show(self, found: Extraction) -> None:
        self._found = found
        self._words.set_rows(
            [
                (word.text, each.name, word.hint)
                for each in found.themes.values()
                for word in each.words.values()
            ]
        )
        self._notes.show_notes([*found.notes, *map(texts.skipped, found.skipped[:_MOST_SKIPPED])])
        summary = texts.found(found)
        if self._is_ambiguous:
            summary += " " + _(
                "El archivo no dice qué columna tiene las palabras: revísalo arriba."
            )
        self._summary.setText(summary)
        set_role(self._summary, "note" if found.count else "bad")

    def _store(self) -> None:
        if self._found.count:
            work = partial(self._library.import_themes, list(self._found.themes.values()))
            if (changed := run_with_progress(self, _("Importando…"), work)) is not None:
                tell(self, texts.imported(changed))
                self._back()


def _preview(
    library: Library, listings: list[Listing], choices: Choices, channel: Channel
) -> Extraction:
    found = extract(listings, choices, lambda _share: channel.check())
    found.notes += library.notes_on_import(found.themes.values())
    return found
