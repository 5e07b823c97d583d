"""Shows what an import would bring and what it would skip, before anything is stored."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox

from recreo.ahorcado import texts
from recreo.ahorcado.library import Library
from recreo.ahorcado.wordlists.extraction import Choices, Extraction, describe_column, extract
from recreo.ahorcado.wordlists.listing import Listing
from recreo.core.i18n import _
from recreo.core.text import MAX_NAME_LENGTH
from recreo.ui import theme as look
from recreo.ui.background import Task
from recreo.ui.dialogs import tell
from recreo.ui.layouts import column, grid, widget_with
from recreo.ui.progress import run_with_progress
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Button, combo, label, set_role, text_field


class ImportScreen(Screen):
    def __init__(
        self, library: Library, listings: list[Listing], theme: str, back: Callable[[], object]
    ) -> None:
        super().__init__(_("Vista previa"), back, _("Cancelar"))
        self._library, self._listings, self._back = library, listings, back
        self._found = Extraction()
        self._task: Task | None = None
        self._is_ambiguous = any(listing.word is None for listing in listings)
        self._theme = text_field(_("Tema"), longest=MAX_NAME_LENGTH)
        self._theme.setPlaceholderText(_("El que diga el archivo"))
        self._theme.setText(theme)
        self._theme.textChanged.connect(self._refresh)
        self._word = self._chooser(
            _("Columna de las palabras"), {} if self._is_ambiguous else {None: _("Automática")}
        )
        self._hint = self._chooser(
            _("Columna de las pistas"), {None: _("Automática"), "0": _("Ninguna")}
        )
        fields = (
            widget_with(column(label(each.accessibleName(), "small"), each, spacing=2))
            for each in (self._theme, self._word, self._hint)
        )
        self._summary = label(role="note")
        self._words = Table(_("Palabras"), [_("Palabra"), _("Tema"), _("Pista")])
        self._skipped = Table(_("Omitidas"), [_("Línea"), _("Se omite porque")])
        self._skipped.setMaximumHeight(look.scaled(120))
        self._import = Button(_("Importar"), self._store, "primary")
        self.fill(
            column(grid(fields, 3), self._summary, self._words, self._skipped, spacing=8),
            self._import,
            width=1100,
        )
        self._refresh()

    def _chooser(self, name: str, special: dict[str | None, str]) -> QComboBox:
        listing = min(self._listings, key=lambda each: len(each.columns))
        columns = {str(n + 1): describe_column(listing, n) for n in range(len(listing.columns))}
        box = combo(name)
        for value, text in (*special.items(), *columns.items()):
            box.addItem(text, value)
        box.currentIndexChanged.connect(self._refresh)
        return box

    def _refresh(self) -> None:
        if self._task:
            self._task.cancel()
        choices = Choices(
            self._theme.text().strip() or None, self._word.currentData(), self._hint.currentData()
        )
        listings = self._listings
        self._found = Extraction()
        self._summary.setText(_("Leyendo…"))
        self._task = Task(
            self,
            lambda channel: extract(listings, choices, lambda _share: channel.check()),
            self._show,
            self._summary.setText,
        )

    def _show(self, found: Extraction) -> None:
        self._found = found
        self._words.set_rows(
            [
                (word.text, each.name, word.hint)
                for each in found.themes.values()
                for word in each.words.values()
            ]
        )
        self._skipped.set_rows(found.skipped)
        self._skipped.setVisible(bool(found.skipped))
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
            if (changed := run_with_progress(self, _("Importando"), work)) is not None:
                tell(self, texts.imported(changed))
                self._back()
