"""The teacher's screen for saving a backup, and for importing other computers' .recreo files."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from recreo.core import backups
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.teacher.presentation.merge_review import review_merge
from recreo.teacher.presentation.stick import ask_files_to_merge, save_backup
from recreo.ui import theme
from recreo.ui.art import Illustration
from recreo.ui.background import Task
from recreo.ui.layouts import STRETCH, column, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, card, label
from recreo.ui.window import Activity


class Transfer(Activity):
    def __init__(self, database: Database, back: Action) -> None:
        super().__init__("")
        self._database = database
        export = Button(_("Guardar el progreso…"), partial(save_backup, self, database), "primary")
        cards = (
            _step(
                "to-stick.svg",
                _("Guardar una copia"),
                _(
                    "Un archivo con todo lo de este equipo: estudiantes, claves, listas, "
                    "trabajos y notas. No se lo des a tus estudiantes."
                ),
                export,
            ),
            _step(
                "from-stick.svg",
                _("Unir archivos"),
                _(
                    "Elige a la vez los resultados de cada equipo. No importa el orden ni si "
                    "repites alguno. Así se restaura también una copia."
                ),
                Button(_("Unir archivos…"), self._merge, "primary"),
            ),
        )
        automatic = _(
            "Recreo guarda además una copia en este equipo cada vez que se abre o se cierra."
        )
        note = label(automatic, "muted")
        Task(  # It reads the whole backup, to be sure that it is healthy.
            self,
            lambda _channel: f"{automatic} {backups.describe_latest(database.path)}",
            note.setText,
            note.setText,
        )
        screen = Screen(_("Copias y memoria USB"), back)
        screen.fill(column(STRETCH, side_by_side(*cards, spacing=16), note, STRETCH), width=1100)
        screen.setFocusProxy(export)
        self.show_screen(screen)

    def _merge(self) -> None:
        if review := review_merge(self, self._database, ask_files_to_merge(self), self.uncover):
            self.cover_with(review)


def _step(picture: str, title: str, text: str, action: Button) -> QWidget:
    drawing = Illustration(Path(__file__).with_name(picture))
    drawing.setFixedHeight(theme.scaled_if_room(170))
    words = column(label(title, "heading"), label(text, "lead"))
    words.addStretch(0)
    return card(drawing, words, action, spacing=14, margin=22)
