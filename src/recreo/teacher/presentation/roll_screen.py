"""Shows a roll as it was read, before it is imported."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from recreo.core.i18n import _, ngettext
from recreo.core.text import MAX_NAME_LENGTH
from recreo.importing.roll_file import read_roll
from recreo.pupils.players import Players
from recreo.pupils.texts import describe_enrolment
from recreo.teacher.presentation.encoding_box import encoding_box
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import STRETCH, column, row
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Button, Notice, label, text_field

_MOST_NOTES = 4


class RollScreen(Screen):
    """`back` is given what to tell the teacher."""

    def __init__(self, players: Players, path: Path, back: Callable[[str], object]) -> None:
        roll = read_roll(path)
        count = len(roll.pupils)
        title = ngettext("Se encontró {count} nombre", "Se encontraron {count} nombres", count)
        super().__init__(title.format(count=count), partial(back, ""), _("Cancelar"))
        self._players, self._roll, self._back = players, roll, back
        self._group = text_field(_("Grupo (opcional)"), longest=MAX_NAME_LENGTH)
        self._group.textChanged.connect(self._show_pupils)
        self._table = Table(
            _("Lista"), (_("Nombre"), _("Apellidos"), _("Grupo"), _("N.º"), _("Código"))
        )
        self._notes = Notice()
        body = column(self._notes, self._table)
        self.fill(body, Button(_("Importar"), self._import, "primary"), width=1100)
        if roll.is_text:
            encoding = encoding_box()
            encoding.currentIndexChanged.connect(lambda: self._reread(path, encoding.currentData()))
            body.addLayout(row(label(encoding.accessibleName(), wrap=False), encoding, STRETCH))
        if roll.lacks_groups:
            body.insertLayout(
                0, row(label(_("¿De qué grupo son?"), "section", wrap=False), self._group)
            )
            self.setFocusProxy(self._group)
        self._show_pupils()

    def _reread(self, path: Path, encoding: str | None) -> None:
        with reporting(self):
            self._roll = read_roll(path, encoding)
            self._show_pupils()

    def _show_pupils(self) -> None:
        notes = self._roll.notes
        more = ["…"] if len(notes) > _MOST_NOTES else []
        self._notes.say("\n".join([*notes[:_MOST_NOTES], *more]), "note")
        pupils = self._roll.in_group(self._group.text())
        self._table.set_rows(
            [
                (each.given_names, each.surnames, each.group, each.number, each.code)
                for each in pupils
            ]
        )

    def _import(self) -> None:
        with reporting(self):
            enrolment = self._players.enrol(self._roll.in_group(self._group.text()))
            self._back(describe_enrolment(enrolment))
