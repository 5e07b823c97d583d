"""The screen where a teacher sends an assignment home, and receives the pupils' answers.

She saves it as an HTML file, and pastes the text codes in which the answers come back.
"""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from recreo.assignments.assignment import Assignment
from recreo.assignments.home.finding import read_chat
from recreo.assignments.home.receiving import receive_codes
from recreo.assignments.home.sending import save_for_home
from recreo.core.database import Database
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.text import file_name
from recreo.teacher.presentation.note_list import NoteList
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import reporting
from recreo.ui.file_dialogs import ask_file_to_open, ask_file_to_save
from recreo.ui.layouts import STRETCH, column, side_by_side, wrapping
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, card, label, shortcut


class HomeScreen(Screen):
    title_role = "heading"

    def __init__(self, database: Database, assignment: Assignment, back: Action) -> None:
        title = _("«{name}» en casa").format(name=assignment.name)
        super().__init__(" · ".join(filter(None, (title, assignment.group))), back)
        self._database, self._assignment = database, assignment
        sending = card(
            label(_("1. Envía el archivo"), "section"),
            label(_("Se abre en el teléfono, sin internet, y al terminar da un código.")),
            STRETCH,
            wrapping(Button(_("Guardar el archivo…"), self._save), STRETCH),
        )
        paste = Button(_("Pegar los códigos"), self._paste, "primary")
        receiving = card(
            label(_("2. Recibe los códigos"), "section"),
            label(_("Copia un código o el chat entero, y pégalo aquí. Nada cuenta dos veces.")),
            STRETCH,
            wrapping(paste, Button(_("Abrir un chat…"), self._open_chat), STRETCH),
        )
        self._summary, self._details = Notice(), NoteList()
        self._details.setAccessibleName(_("Detalles"))
        self._details.setPlaceholderText(_("Aquí verás de quién es cada código."))
        body = column(side_by_side(sending, receiving), self._summary, self._details)
        body.setStretch(2, 1)
        self.fill(body, Button(_("Ver los resultados"), back))
        self.setFocusProxy(paste)
        shortcut(self, "Ctrl+V", self._paste)

    def _save(self) -> None:
        work = self._assignment
        suggestion = Path(file_name(f"{work.name} {work.group}") + ".html")
        if path := ask_file_to_save(self, _("Guardar el archivo…"), "HTML (*.html)", suggestion):
            with reporting(self):
                self._details.show_notes(save_for_home(self._database, work, path))
                self._summary.say(saved_to(path), "good")
                ClassService.of(self).sync_now()

    def _paste(self) -> None:
        with reporting(self):
            self._receive(QApplication.clipboard().text())

    def _open_chat(self) -> None:
        kinds = f"{_('Chat exportado')} (*.txt *.zip *.html *.json);;{_('Todos los archivos')} (*)"
        if path := ask_file_to_open(self, _("Abrir un chat…"), kinds):
            with reporting(self):
                self._receive(read_chat(path))

    def _receive(self, text: str) -> None:
        receipt = receive_codes(self._database, text)
        is_good = receipt.received and not receipt.refused
        self._summary.say(receipt.summary, "good" if is_good else "note")
        self._details.setPlainText("\n".join(receipt.lines))
        ClassService.of(self).sync_now()
