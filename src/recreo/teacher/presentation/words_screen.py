"""One theme's words. Every change is saved at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QApplication, QLineEdit

from recreo.ahorcado import texts
from recreo.core.decoding import decode
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import spanish_order
from recreo.importing.listing import Listing
from recreo.importing.reading import read_text
from recreo.questions.library import Library
from recreo.questions.vocabulary import Theme, Word, checked_word
from recreo.ui.dialogs import confirm_loss, reporting
from recreo.ui.layouts import column, row
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, label, shortcut, text_field


class WordsScreen(Screen):
    def __init__(
        self,
        library: Library,
        theme: Theme,
        preview: Callable[[list[Listing], str], object],
        back: Action,
    ) -> None:
        super().__init__(theme.name, back)
        self._library, self._theme, self._preview = library, theme, preview
        self._words: list[Word] = []
        self._word, self._hint = text_field(_("Palabra")), text_field(_("Pista"))
        for field in (self._word, self._hint):
            field.returnPressed.connect(self._add)
            field.textEdited.connect(partial(self._catch_pasted_cells, field))
        self._count = label(role="muted")
        self._table = Table(_("Palabras"), [_("Palabra"), _("Pista")], self._change)
        entry = row(self._word, self._hint, Button(_("Agregar"), self._add, "primary"))
        entry.setStretch(0, 1)
        entry.setStretch(1, 2)
        shortcut(self, "Ctrl+V", self._paste)
        actions = (
            Button(_("Pegar desde una hoja de cálculo"), self._paste),
            Button(_("Eliminar"), self._remove),
        )
        self.fill(column(entry, self._count, self._table), *actions, width=1100)
        self.setFocusProxy(self._word)
        self.refresh()

    def refresh(self, focus: Word | None = None) -> None:
        self._theme = next(each for each in self._library.all() if each.id == self._theme.id)
        self._words = sorted(self._theme.words, key=lambda word: spanish_order(word.text))
        current = self._words.index(focus) if focus in self._words else None
        self._table.set_rows([(word.text, word.hint) for word in self._words], current)
        count = texts.word_count(len(self._words))
        self._count.setText(
            _("{words}. Haz doble clic en una casilla para cambiarla.").format(words=count)
        )

    def _store(self, word: Word, instead_of: Word | None = None) -> None:
        if any(each.key == word.key and each != instead_of for each in self._words):
            raise RecreoError(_("«{word}» ya está en este tema.").format(word=word.text))
        self._library.change_words(
            self._theme, remove=[instead_of] if instead_of else [], add=[word]
        )
        self.refresh(word)

    def _add(self) -> None:
        with reporting(self):
            self._store(checked_word(self._word.text(), self._hint.text()))
            self._word.clear()
            self._hint.clear()
            self._word.setFocus()

    def _change(self, place: int, cell: int, text: str) -> None:
        old = self._words[place]
        with reporting(self):
            new = checked_word(old.text, text) if cell else checked_word(text, old.hint)
            self._store(replace(old, text=new.text, hint=new.hint), old)

    def _remove(self) -> None:
        chosen = [self._words[index] for index in self._table.selected_rows()]
        question = _("¿Eliminar {words}?").format(words=texts.word_count(len(chosen)))
        if chosen and confirm_loss(self, question, _("Eliminar")):
            with reporting(self):
                self._library.change_words(self._theme, remove=chosen)
                self.refresh()

    def _catch_pasted_cells(self, field: QLineEdit, text: str) -> None:
        if "\t" in text or "\n" in text.strip():
            field.undo()
            self._paste()

    def _paste(self) -> None:
        with reporting(self):
            listings = read_text(
                decode(QApplication.clipboard().text().encode(errors="replace"), "utf-8").text
            )
            if not any(each.rows for each in listings):
                raise RecreoError(_("Primero copia las casillas con las palabras y sus pistas."))
            self._preview(listings, self._theme.name)
