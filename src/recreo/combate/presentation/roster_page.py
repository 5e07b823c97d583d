"""The tab that creates, edits and deletes characters, using the database in the background."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from recreo.combate import texts
from recreo.combate.character import CLASS_NAMES, Character
from recreo.combate.roster import NEW, Roster
from recreo.combate.roster_file import export_roster, import_roster, read_roster_file
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.background import Task
from recreo.ui.dialogs import confirm_loss, tell
from recreo.ui.file_dialogs import Export, ask_file_to_open, ask_where_to_export
from recreo.ui.layouts import STRETCH, column, row, scrolling, side_by_side
from recreo.ui.table import Table
from recreo.ui.unclear_encoding import read_asking_for_encoding
from recreo.ui.widgets import Action, Button, combo, label, number_field, text_field


class RosterPage(QWidget):
    def __init__(self, roster: Roster, reload: Action) -> None:
        super().__init__()
        self._roster, self._reload = roster, reload
        self._listed: list[Character] = []
        self._id = NEW
        self._table = Table(_("Personajes"), [_("Nombre"), _("Clase"), _("Nivel"), _("Título")])
        self._table.setMinimumHeight(theme.scaled(130))
        self._table.selectionModel().selectionChanged.connect(self._show_selected)
        self._name, self._title = text_field(_("Nombre")), text_field(_("Título"))
        self._class = combo(_("Clase"), map(_, CLASS_NAMES.values()))
        # Any level can be typed, so that `Character.problems` explains the limits.
        self._level = number_field(_("Nivel"), -9999, 9999, 1)
        self._heading = label(role="section")
        fields = {
            "nombre": self._name,
            "titulo": self._title,
            "clase": self._class,
            "nivel": self._level,
        }
        self._problems = {name: label(role="bad") for name in fields}
        form = column(self._heading, spacing=3)
        for name, field in fields.items():
            for widget in (label(field.accessibleName(), "small"), field, self._problems[name]):
                form.addWidget(widget)
        form.addStretch(1)
        for line in (self._name, self._title):
            line.returnPressed.connect(self._save)
        self._delete = Button(_("Eliminar"), self._remove)
        editing = column(
            scrolling(form) if theme.has_room() else form,
            row(self._delete, Button(_("Guardar"), self._save, "primary")),
            spacing=6,
        )
        files = row(
            Button(_("Nuevo"), self._new),
            STRETCH,
            Button(_("Importar…"), self._import),
            Button(_("Exportar…"), self._export),
        )
        listing = column(self._table, files, spacing=6)
        self.setLayout(column(side_by_side(listing, editing, shares=(3, 2), spacing=16), margin=10))
        self._show_selected()

    def show_roster(self, characters: list[Character]) -> None:
        self._listed = characters
        rows = [
            (listed.nombre, listed.class_name, listed.nivel, listed.titulo) for listed in characters
        ]
        self._table.set_rows(
            rows, next((i for i, listed in enumerate(characters) if listed.id == self._id), None)
        )
        self._show_selected()

    def _new(self) -> None:
        self._table.clearSelection()
        self._show_selected()
        self._name.setFocus()

    def _show_selected(self) -> None:
        shown = next(
            (self._listed[i] for i in self._table.selected_rows()), Character(NEW, "", 1, 1)
        )
        self._id = shown.id
        self._heading.setText(
            _("Personaje nuevo") if shown.id == NEW else _("Personaje {id}").format(id=shown.id)
        )
        self._name.setText(shown.nombre)
        self._title.setText(shown.titulo or "")
        self._class.setCurrentIndex(shown.clase - 1 if shown.clase in CLASS_NAMES else -1)
        self._level.setValue(shown.nivel if isinstance(shown.nivel, int) else 0)
        self._delete.setEnabled(shown.id != NEW)
        self._show_problems({} if shown.id == NEW else shown.problems())

    def _show_problems(self, problems: dict[str, str]) -> None:
        for name, note in self._problems.items():
            note.setText(problems.get(name, ""))
            note.setVisible(name in problems)

    def _in_background(self, work: Callable[[], str | None]) -> None:
        """Runs `work` in the background with the page disabled, and then reloads the characters.

        If `work` returns a message or fails, the user is told in a dialog.
        """

        def finish(message: str | None) -> None:
            self.setEnabled(True)
            if message:
                tell(self, message)

        def succeed(message: str | None) -> None:
            self._reload()
            finish(message)

        self.setEnabled(False)
        Task(self, lambda _channel: work(), succeed, finish)

    def _save(self) -> None:
        character = Character(
            self._id,
            self._name.text(),
            self._level.value(),
            self._class.currentIndex() + 1,
            self._title.text(),
        )
        self._show_problems(character.problems())
        if not character.problems():
            self._in_background(partial(_save_character, self._roster, character))

    def _remove(self) -> None:
        question = _("¿Eliminar a «{name}»? Sus combates siguen en el historial.").format(
            name=self._name.text()
        )
        if confirm_loss(self, question, _("Eliminar")):
            self._in_background(partial(self._roster.remove, self._id))

    def _import(self) -> None:
        kinds = _("Listas") + " (*.csv *.tsv *.txt *.xlsx *.xls *.ods)"
        path = ask_file_to_open(self, _("Importar…"), kinds)
        if path and (file := read_asking_for_encoding(self, partial(read_roster_file, path))):
            self._in_background(lambda: texts.imported(*import_roster(self._roster, file)))

    def _export(self) -> None:
        if export := ask_where_to_export(self, _("Personajes"), {".xlsx": "Excel", ".csv": "CSV"}):
            self._in_background(partial(_export_roster, self._roster, export))


def _save_character(roster: Roster, character: Character) -> None:
    roster.save([character])


def _export_roster(roster: Roster, export: Export) -> str:
    export_roster(roster, export.path, semicolons=export.semicolons)
    return saved_to(export.path)
