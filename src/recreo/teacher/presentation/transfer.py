"""Exports this computer's progress, and merges that of others."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from recreo.core import backups
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.teacher.presentation.merge_review import MergeReview
from recreo.teacher.presentation.stick import merge_files, save_progress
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
        export = Button(_("Guardar el progreso…"), partial(save_progress, self), "primary")
        cards = (
            _step(
                "to-stick.svg",
                _("1. En cada equipo"),
                _(
                    "Guarda en la memoria un archivo con sus estudiantes, su progreso y sus "
                    "listas. Ese archivo es también su copia de seguridad."
                ),
                export,
            ),
            _step(
                "from-stick.svg",
                _("2. En el tuyo"),
                _(
                    "Elige todos esos archivos a la vez. No importa el orden ni si repites "
                    "alguno. Así se restaura también una copia."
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
        if summary := merge_files(self, self._database):
            self.cover_with(MergeReview(self._database, summary, self.uncover))


def _step(picture: str, title: str, text: str, action: Button) -> QWidget:
    drawing = Illustration(Path(__file__).with_name(picture))
    drawing.setFixedHeight(theme.scaled_if_room(170))
    words = column(label(title, "heading"), label(text, "lead"))
    words.addStretch(0)
    return card(drawing, words, action, spacing=14, margin=22)
