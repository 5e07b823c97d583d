"""A read-only box for notes, such as what an import guessed, merged or left out."""

from collections.abc import Iterable

from PySide6.QtWidgets import QPlainTextEdit

from recreo.core.i18n import _


class NoteList(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Cómo se leyó el archivo"))
        self.setReadOnly(True)
        self.setTabChangesFocus(True)

    def show_notes(self, notes: Iterable[str]) -> None:
        self.setPlainText("\n\n".join(notes))
