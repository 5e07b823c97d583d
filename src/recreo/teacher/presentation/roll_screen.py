"""The screen that previews importing a class list from a file: who is new, moves or is missing.

It also asks the teacher about whatever the file leaves unclear.
"""

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from recreo.assignments.closing_year import close_year, describe_closing
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, ngettext
from recreo.core.text import MAX_NAME_LENGTH, shortened
from recreo.importing.roll_columns import ROLE_NAMES, Role, Roles
from recreo.importing.roll_file import Columns, Roll, RollFile, UnclearColumns
from recreo.pupils.players import Enrolment, Players
from recreo.pupils.roll_plan import RollPlan, plan_roll
from recreo.pupils.texts import describe_enrolment, notes_on
from recreo.teacher.presentation.work.tick_list import TickList
from recreo.ui import theme
from recreo.ui.dialogs import ask_with, confirm_loss, reporting
from recreo.ui.layouts import (
    STRETCH,
    column,
    grid,
    side_by_side,
    stretched,
    widget_with,
    wrapping,
)
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Button, Notice, combo, label, text_field

_MOST_NOTES = 4
_MOST_COLUMNS_IN_SIGHT = 9
_MOST_OWN_GROUPS = 8  # A file with more is the whole school's, so it starts with none ticked.


class RollScreen(Screen):
    """Previews the import of a roll from a file, and does the import when the teacher agrees.

    It ends by calling `back` with a message about the import, which is empty if she cancelled.
    """

    title_role = "heading"

    def __init__(self, database: Database, file: RollFile, back: Callable[[str], object]) -> None:
        self._file = file
        super().__init__("", partial(back, ""), _("Cancelar"))
        self._database, self._players, self._back = database, Players(database), back
        self._roles: Roles | None = None
        self._roll, self._plan = Roll([], []), RollPlan([], {}, [], ())
        self._group = stretched(text_field(_("Grupo (opcional)"), longest=MAX_NAME_LENGTH))
        self._group.textChanged.connect(self._show_plan)
        self._asks_group = widget_with(
            wrapping(label(_("¿De qué grupo son?"), "section", wrap=False), self._group)
        )
        self._groups = TickList(_("Grupos"))
        self._groups.itemSelectionChanged.connect(self._show_plan)
        self._picks_groups = widget_with(
            column(label(_("Tus grupos"), "section"), self._groups, spacing=2)
        )
        titles = (_("Nombre"), _("Apellidos"), _("Grupo"), _("N.º"), _("Código"), _("Qué pasa"))
        self._table, self._notes, self._counts = Table(_("Lista"), titles), Notice(), Notice()
        self._columns = Button(_("Columnas…"), self._ask_columns)
        self._new_year = Button(_("Cerrar el año primero…"), self._close_year)
        self._import = Button(_("Importar"), self._store, "primary")
        tables = side_by_side(self._picks_groups, self._table, shares=(1, 5))
        body = column(self._asks_group, self._counts, self._notes, tables, spacing=6)
        self.fill(body, self._columns, self._new_year, self._import, width=1200)
        self._read()
        if self._roll.lacks_groups:
            self.setFocusProxy(self._group)
        elif not self._roll.pupils:
            self.setFocusProxy(self._columns)

    def _read(self) -> None:
        try:
            self._roll = self._file.read(self._roles)
        except UnclearColumns:
            self._roll = Roll([], [_("No está claro qué es cada columna. Dilo en «Columnas…».")])
        except RecreoError as error:
            self._roll = Roll([], [str(error)])
        count, groups = len(self._roll.pupils), self._roll.groups
        title = ngettext("Se encontró {count} nombre", "Se encontraron {count} nombres", count)
        self.title.setText(
            title.format(count=count) if count else _("Importar la lista de la clase")
        )
        self._asks_group.setVisible(self._roll.lacks_groups)
        self._picks_groups.setVisible(len(groups) > 1)
        with QSignalBlocker(self._groups):
            self._groups.show_lines(groups)
            self._groups.tick(range(len(groups)) if len(groups) <= _MOST_OWN_GROUPS else ())
        self._show_plan()

    def _show_plan(self) -> None:
        roll, only = self._roll, [self._roll.groups[place] for place in self._groups.ticked]
        self._plan = RollPlan([], {}, [], ())
        try:
            if roll.pupils and (only or roll.lacks_groups):
                lines = self._lines = roll.chosen(self._group.text(), only)
                self._plan = plan_roll(lines, self._players.with_removed())
        except RecreoError as error:
            self._counts.say(str(error))
        else:
            counts = describe_enrolment(Enrolment.of(self._plan))
            if self._plan.missing:
                counts += " " + _("Faltan: {count}.").format(count=len(self._plan.missing))
            waiting = _("Marca tus grupos.") * bool(roll.pupils)
            self._counts.say(counts if self._plan.lines else waiting, "good")
        plan = self._plan
        new_year = _(
            "Parece la lista de otro año. Cierra este primero, para empezar sin sus trabajos."
        )
        notes = [*[new_year] * plan.looks_like_a_new_year, *roll.notes, *notes_on(plan)]
        more = ["…"] if len(notes) > _MOST_NOTES else []
        self._notes.say("\n".join([*notes[:_MOST_NOTES], *more]), "note")
        self._notes.setToolTip(f"<qt>{escape(' '.join(notes))}</qt>" if more else "")
        self._table.set_rows(_rows_of(plan))
        self._new_year.setVisible(plan.looks_like_a_new_year)
        self._import.setEnabled(bool(plan.lines))

    def _ask_columns(self) -> None:
        columns = self._file.columns
        if roles := ask_roles(self, columns._replace(roles=self._roles or columns.roles)):
            self._roles = roles
            self._read()

    def _close_year(self) -> None:
        if ask_to_close_year(self, self._database):
            self._show_plan()

    def _store(self) -> None:
        with reporting(self):
            self._back(describe_enrolment(self._players.enrol(self._lines)))


def _rows_of(plan: RollPlan) -> list[tuple[object, ...]]:
    """Returns the table that previews importing a class list, with what happens to each pupil.

    It has a row for each pupil in the file, and for each known pupil whom the file lacks.
    """
    moves, leaving, listed = plan.moves, set(plan.leaving), []
    for place, line in enumerate(plan.lines):
        if place in moves:
            fate = _("Viene de {group}").format(group=moves[place].group or "—")
        elif pupil := plan.matches.get(place):
            fate = _("Vuelve") if pupil.is_removed else _("Sigue")
        else:
            fate = _("Nuevo")
        listed.append((line, fate))
    listed += [
        (pupil.details, _("Falta: se quita") if pupil in leaving else _("Falta: se queda"))
        for pupil in plan.missing
    ]
    return [
        (line.given_names, line.surnames, line.group, line.number, line.code, fate)
        for line, fate in listed
    ]


def ask_roles(parent: QWidget, columns: Columns) -> Roles | None:
    roles, boxes, cells = list(ROLE_NAMES), [], []
    for number, (sample, role) in enumerate(zip(columns.samples, columns.roles, strict=False), 1):
        boxes.append(
            box := combo(f"{number}: {shortened(sample, 18)}", map(_, ROLE_NAMES.values()))
        )
        box.setCurrentIndex(roles.index(role))
        cells.append(
            widget_with(column(label(box.accessibleName(), "name"), box, STRETCH, spacing=0))
        )

    def read() -> Roles:
        chosen = [roles[box.currentIndex()] for box in boxes]
        if not {Role.NAME, Role.SURNAME} & set(chosen):
            raise RecreoError(_("Di qué columna tiene los nombres."))
        return chosen

    content = grid(cells, 3 if theme.has_room() else 1)
    question = _("¿Qué es cada columna? Varias pueden ser «Nombre» o «Apellido».")
    scrolls = len(cells) > _MOST_COLUMNS_IN_SIGHT or not theme.has_room()
    return ask_with(parent, question, content, read, _("Aceptar"), scrolls=scrolls)


def ask_to_close_year(parent: QWidget, database: Database) -> str:
    """Asks the teacher to confirm closing the school year, and closes it.

    Returns a message about what was archived, or "" if the year was not closed.
    """
    question = _(
        "¿Cerrar el año? Todos los grupos del colegio y sus trabajos se archivan: sus notas se "
        "podrán consultar, pero ya no cambiar. Reúne antes los resultados que falten."
    )
    if confirm_loss(parent, question, _("Cerrar el año")):
        with reporting(parent):
            return describe_closing(close_year(database))
    return ""
