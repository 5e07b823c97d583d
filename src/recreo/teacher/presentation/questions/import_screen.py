"""The screen that previews which questions an import will bring or skip, before storing any."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.core.text import MAX_NAME_LENGTH
from recreo.importing import texts
from recreo.importing.column_choice import (
    EVERY_CELL,
    EVERY_COLUMN,
    NO_COLUMN,
    Choices,
    describe_column,
)
from recreo.importing.extraction import Extraction, extract
from recreo.importing.listing import Listing
from recreo.importing.preview_edits import PreviewEdits, has_one_answer
from recreo.questions.library import Library
from recreo.questions.question import Question, is_digest
from recreo.questions.texts import solution_of
from recreo.questions.vocabulary import NewTheme
from recreo.teacher.presentation.fields import ChoiceBox, titled
from recreo.teacher.presentation.note_list import NoteList
from recreo.ui.background import Channel, Task
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import column, grid, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.theme import has_room
from recreo.ui.widgets import Action, Button, label, set_role, shortcut, text_field

_MOST_SKIPPED = 1000


class ImportScreen(Screen):
    """Previews the questions of an import, and lets the teacher correct or remove any of them.

    It gives the final themes to `take`. With no `library`, the questions are for the theme that she
    is editing.
    """

    def __init__(
        self,
        library: Library | None,
        listings: list[Listing],
        take: Callable[[list[NewTheme]], object],
        back: Action,
    ) -> None:
        super().__init__(_("Vista previa"), back, _("Cancelar"))
        self._library, self._listings, self._take = library, listings, take
        self._edits = PreviewEdits()
        self._shown: list[tuple[NewTheme, str]] = []
        self._found = Extraction()
        self._task: Task | None = None
        self._theme = text_field(_("Tema"), longest=MAX_NAME_LENGTH)
        self._theme.setPlaceholderText(_("El que diga el archivo"))
        self._theme.textChanged.connect(self._refresh)
        self._word = ChoiceBox[str | None](_("Columna de las respuestas"))
        self._hint = ChoiceBox[str | None](_("Columna de las preguntas o pistas"))
        self._example = ChoiceBox[str | None](_("Columna de los ejemplos"))
        self._list_columns()
        controls: list[QWidget] = [self._theme] if library else []
        if not all(listing.is_fixed for listing in listings):
            controls += [self._word, self._hint]
        if self._example.count() > 3:  # With two columns, there is none left for examples.
            controls.append(self._example)
        for box in (self._word, self._hint, self._example):
            box.currentIndexChanged.connect(self._refresh)
        fields = [titled(control, "small", spacing=2) for control in controls]
        self._summary = label(role="note")
        self._words = Table(
            _("Preguntas"),
            [_("Respuesta"), _("Tema"), _("Pregunta o pista"), _("Tipo")],
            self._correct,
            fixed=(1, 3),
        )
        self._words.setColumnHidden(1, library is None)
        shortcut(self._words, "Del", self._remove, only_with_focus=True)
        self._notes = NoteList()
        self._import = Button(_("Importar"), self._store, "primary")
        tables = side_by_side(self._words, self._notes, shares=(5, 3), spacing=12)
        self.fill(
            column(
                grid(fields, max(1, len(fields)) if has_room() else 2),
                self._summary,
                tables,
                spacing=8,
            ),
            Button(_("Quitar las elegidas"), self._remove),
            self._import,
            width=1100,
        )
        self._refresh()

    @property
    def _is_ambiguous(self) -> bool:
        return all(
            listing.word is None and not listing.has_theme_per_column for listing in self._listings
        )

    def _list_columns(self) -> None:
        """Fills the drop-down lists with the columns of the file's longest sheet."""
        open_to_choice = [listing for listing in self._listings if not listing.is_fixed]
        columns: dict[str | None, str] = {}
        if longest := max(open_to_choice, key=lambda listing: len(listing.rows), default=None):
            places = range(len(longest.columns))
            columns = {str(place + 1): describe_column(longest, place) for place in places}
        automatic: dict[str | None, str] = {None: _("Automática")}
        words = automatic | columns
        if self._is_ambiguous:
            words[None] = _("Elige una…")
        if len(columns) > 1 and not any(listing.is_typed for listing in open_to_choice):
            words[EVERY_COLUMN] = _("Un tema por columna")
            words[EVERY_CELL] = _("Todas las casillas")
        hints = {**automatic, NO_COLUMN: _("Ninguna"), **columns}
        self._word.offer(words.items())
        self._hint.offer(hints.items())
        self._example.offer((automatic | columns).items())

    def _refresh(self) -> None:
        if self._task:
            self._task.discard()
            self._task = None
        theme = self._theme.text().strip() or None
        choices = Choices(theme, self._word.value, self._hint.value, self._example.value)
        if self._is_ambiguous and not (choices.word_column or choices.hint_column):
            self._ask_for_the_column()
        else:
            self._found = Extraction()
            self._summary.setText(_("Leyendo…"))
            work = partial(_preview, self._library, self._listings, choices)
            self._task = Task(self, work, self._show, self._summary.setText)

    def _ask_for_the_column(self) -> None:
        self._show(Extraction(notes=[" | ".join(row.cells) for row in self._listings[0].rows[:8]]))
        self._summary.setText(
            _("El archivo no dice qué columna tiene las respuestas: elígela arriba.")
        )
        set_role(self._summary, "note")
        self.setFocusProxy(self._word)

    def _show(self, found: Extraction, current: int | None = None) -> None:
        self._found = found
        self._edits.apply_to(found)
        self._shown = [(theme, key) for theme in found.themes.values() for key in theme.questions]
        rows = [_cells(theme.name, theme.questions[key]) for theme, key in self._shown]
        self._words.set_rows(rows, current)
        self._notes.show_notes([*found.notes, *map(texts.skipped, found.skipped[:_MOST_SKIPPED])])
        advice = _("Haz doble clic en una casilla para corregirla.") if found.count else ""
        self._summary.setText(f"{texts.found(found)} {advice}".strip())
        set_role(self._summary, "note" if found.count else "bad")

    def _correct(self, row: int, column: int, text: str) -> None:
        theme, key = self._shown[row]
        with reporting(self):
            self._edits.correct(theme, key, **{"prompt" if column else "answer": text})
            self._show(self._found, row)

    def _remove(self) -> None:
        if rows := self._words.selected_rows():
            for row in rows:
                self._edits.remove(*self._shown[row])
            self._show(self._found, rows[0])

    def _store(self) -> None:
        if self._found.count:
            self._take([theme for theme in self._found.themes.values() if theme.questions])


def _cells(theme: str, question: Question) -> tuple[str, ...]:
    answer = question.answer if has_one_answer(question) else solution_of(question)
    media = [_("imagen")] * is_digest(question.picture) + [_("sonido")] * bool(question.recording)
    return answer, theme, question.prompt, " + ".join([question.kind.caption, *media])


def _preview(
    library: Library | None, listings: list[Listing], choices: Choices, channel: Channel
) -> Extraction:
    found = extract(listings, choices, lambda _share: channel.check())
    found.notes += library.notes_on_import(found.themes.values()) if library else []
    return found
