"""The screen where a teacher sends an assignment home, and receives the pupils' answers.

She saves it as an HTML file, and pastes the text codes in which the answers come back.
"""

from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from recreo.assignments.assignment import Assignment
from recreo.assignments.board import Board, pupils_for
from recreo.assignments.cells import State
from recreo.assignments.home.finding import read_chat
from recreo.assignments.home.receiving import receive_codes
from recreo.assignments.home.sending import save_for_home
from recreo.core.database import Database
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.text import file_name
from recreo.teacher.presentation.note_list import NoteList
from recreo.ui import theme
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import reporting
from recreo.ui.file_dialogs import ask_file_to_open, ask_file_to_save
from recreo.ui.icons import glyph
from recreo.ui.layouts import (
    STRETCH,
    clear,
    column,
    grid,
    row,
    scrolling_list,
    side_by_side,
    stretched,
    wrapping,
)
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, card, label, picture_label, set_role, shortcut


class HomeScreen(Screen):
    title_role = "heading"

    def __init__(self, database: Database, assignment: Assignment, back: Action) -> None:
        title = _("«{name}» en casa").format(name=assignment.name)
        super().__init__(" · ".join(filter(None, (title, assignment.group))), back)
        self._database, self._assignment = database, assignment
        self._has_saved = False
        self._save_button = Button(_("Guardar el archivo…"), self._save)
        self._paste_button = Button(_("Pegar los códigos"), self._paste)
        steps = side_by_side(
            _step(
                "file-send-outline",
                _("1. Envía el archivo"),
                _("Guárdalo, y mándalo por el chat de las familias."),
                self._save_button,
            ),
            _step(
                "cellphone-check",
                _("2. Lo hacen en casa"),
                _("Se abre en el teléfono, sin internet, y al terminar da un código."),
            ),
            _step(
                "message-check-outline",
                _("3. Recibe los códigos"),
                _("Copia un código o el chat entero, y pégalo aquí. Nada cuenta dos veces."),
                self._paste_button,
                Button(_("Abrir un chat…"), self._open_chat),
            ),
            shares=(5, 5, 7),
        )
        self._summary, self._details = Notice(), NoteList()
        self._details.setAccessibleName(_("Detalles"))
        self._details.hide()
        self._count, self._pupils = label(role="section"), column()
        self._roll = card(self._count, scrolling_list(self._pupils), spacing=6, margin=12)
        self._roll.setMinimumHeight(theme.scaled(130))
        body = column(steps, self._summary, side_by_side(self._roll, self._details), spacing=10)
        body.setStretch(2, 1)
        self.fill(body, Button(_("Ver los resultados"), back), width=1200)
        shortcut(self, "Ctrl+V", self._paste)
        self._show_progress()

    def _show_progress(self) -> None:
        """Lists who has finished and who has not, and highlights the button of the next step."""
        work = self._assignment
        board = Board(self._database, work, pupils_for(self._database, work))
        done = [pupil for pupil, own in board.work.items() if own.state is State.DONE]
        count = _("Terminaron: {count} de {total}")
        self._count.setText(count.format(count=len(done), total=len(board.work)))
        names = [
            label(board.name_of(pupil), "pending") for pupil in board.work if pupil not in done
        ]
        names += [label(f"✓ {board.name_of(pupil)}", "good") for pupil in done]
        clear(self._pupils)
        is_wide = theme.has_room() and self._details.isHidden()
        self._pupils.addLayout(grid(names, 4 if is_wide else 2, spacing=6))
        is_sent = self._has_saved or any(own.is_from_home for own in board.work.values())
        following = self._paste_button if is_sent else self._save_button
        for button in (self._save_button, self._paste_button):
            set_role(button, "primary" if button is following else "")
        self.setFocusProxy(following)

    def _save(self) -> None:
        work = self._assignment
        suggestion = Path(file_name(f"{work.name} {work.group}") + ".html")
        if path := ask_file_to_save(self, _("Guardar el archivo…"), "HTML (*.html)", suggestion):
            with reporting(self):
                self._details.show_notes(save_for_home(self._database, work, path))
                self._summary.say(saved_to(path), "good")
                self._has_saved = True
                self._details.show()
                self._show_progress()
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
        self._details.setVisible(bool(receipt.lines))
        self._show_progress()
        ClassService.of(self).sync_now()


def _step(icon: str, title: str, text: str, *buttons: Button) -> QWidget:
    picture = picture_label(glyph(icon, theme.colors().accent, 36))
    heading = row(picture, stretched(label(title, "heading")), spacing=4)
    return card(heading, label(text), STRETCH, wrapping(*buttons, spacing=8), spacing=6, margin=12)
