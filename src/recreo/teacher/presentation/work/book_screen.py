"""A group's gradebook: a row for each pupil, with their average and their assignments."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox

from recreo.assignments.assignment import Assignment
from recreo.assignments.board import Board
from recreo.assignments.gradebook import Book, register_of
from recreo.assignments.setting import Assignments
from recreo.assignments.texts import describe, describe_flags, server_is_silent
from recreo.core.bulk import in_bulk
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.pupils.groups import closed_groups
from recreo.pupils.identity import Player
from recreo.pupils.lesson_limit import limit_of, set_limit
from recreo.pupils.players import Players
from recreo.pupils.roles import Role, role_of
from recreo.replication.status import status_of
from recreo.teacher.presentation.clashes import ClashBanner
from recreo.teacher.presentation.host import advice_to_share
from recreo.teacher.presentation.sheet_output import copy_cells, save_sheets
from recreo.teacher.presentation.stick import save_handout
from recreo.teacher.presentation.work.book_cells import (
    average_cell,
    flags_of,
    heading_of,
    work_cell,
)
from recreo.teacher.presentation.work.book_filters import BookFilters
from recreo.teacher.presentation.work.group_box import group_box
from recreo.teacher.presentation.work.scale_dialog import ask_scale
from recreo.ui.art import CLASSROOM, Illustration
from recreo.ui.class_service import ClassService
from recreo.ui.color_grid import ColorGrid
from recreo.ui.dialogs import ask_one_of, reporting
from recreo.ui.layouts import STRETCH, column, wrapping
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, label

_COLUMNS_AT_ONCE = 20  # A year has many more, and the screen refreshes while a class works.


class BookScreen(Screen):
    def __init__(
        self,
        database: Database,
        group: str | None,
        *,
        create: Callable[[str], object],
        open_work: Callable[[Assignment, Player | None], object],
        collect: Callable[[str], object],
        back: Action,
    ) -> None:
        super().__init__(_("Trabajos y notas"), back)
        self._database, self._open_work = database, open_work
        self._shown: list[Assignment] = []
        self._columns, self._book = _COLUMNS_AT_ONCE, Book(database)
        if group is None:
            group = next((newest.group for newest in Assignments(database).all(limit=1)), None)
        closed = (past.name for past in closed_groups(database))
        self._groups = group_box(Players(database).all(), group, closed)
        self._groups.currentIndexChanged.connect(self.refresh)
        self.header.addWidget(self._groups)
        self._filters = BookFilters(self.refresh)
        self._scale = Button("", self._choose_scale)
        self._copy = Button(_("Copiar"), self._copy_marks)
        self._export = Button(_("Exportar…"), self._save_marks)
        self._limit = QCheckBox(_("Solo trabajos"))
        self._limit.setToolTip(_("Durante una hora, sus equipos no ofrecen los juegos."))
        self._limit.clicked.connect(self._set_limit)
        self._rule = label(role="small")
        tools = wrapping(
            self._filters, self._limit, STRETCH, self._scale, self._copy, self._export, spacing=8
        )
        self._grid = ColorGrid(_("Trabajos"))
        self._grid.activated.connect(self._open_chosen)
        self._grid.horizontalHeader().sectionClicked.connect(
            lambda place: self._open_column(place, None)
        )
        self._grid.horizontalScrollBar().valueChanged.connect(self._load_more_at_the_end)
        self._invitation = label(role="lead", centered=True)
        self._picture = Illustration(CLASSROOM)
        self._waiting, self._flags = Notice(), Notice()
        self._clashes = ClashBanner(database, self.refresh)
        self._flagged: dict[tuple[int, int] | None, str] = {}
        self._grid.selectionModel().currentChanged.connect(self._explain_flags)
        self._bin = Button(_("Papelera…"), self._take_from_the_bin)
        self.header.addWidget(self._bin)
        self._open = Button(_("Abrir"), self._open_chosen)
        self._for_this_year = (
            Button(
                _("Repartir en una memoria…"),
                lambda: save_handout(self, database, self._groups.value),
            ),
            Button(_("Unir archivos…"), lambda: collect(self._groups.value)),
            Button(_("Nuevo trabajo"), lambda: create(self._groups.value), "primary"),
        )
        self.fill(
            column(
                self._clashes,
                tools,
                self._grid,
                self._rule,
                self._picture,
                self._invitation,
                self._flags,
                self._waiting,
                spacing=6,
            ),
            *self._for_this_year[:2],
            self._open,
            self._for_this_year[2],
        )
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.show_what_waits()

    def refresh(self) -> None:
        with in_bulk():
            self._show_the_group()
        self._clashes.refresh()

    def _show_the_group(self) -> None:
        group = self._groups.value
        register = self._register = register_of(self._database, group)
        pupils = register.pupils
        self._shown = self._filters.applied_to(register)
        # A whole school's marks are no one's gradebook, and would take long.
        is_one_class = bool(group) or len({pupil.group for pupil in pupils}) <= 1
        gradebook = self._gradebook = self._book.gradebook(register, self._shown * is_one_class)
        marks = {column.assignment.id: column for column in gradebook.columns}
        boards = [
            Board(self._database, shown, pupils, marks.get(shown.id))
            for shown in self._shown[: self._columns]
        ]
        self._first = int(bool(marks))  # The averages come before the work.
        self._grid.show_cells(
            [
                *[_("Promedio")] * self._first,
                *(heading_of(board, gradebook.scale) for board in boards),
            ],
            [pupil.marked_name if group else pupil.caption for pupil in pupils],
            [
                [
                    *[average_cell(gradebook, pupil)] * self._first,
                    *(work_cell(board, pupil) for board in boards),
                ]
                for pupil in pupils
            ],
        )
        self._show_tools(has_marks=bool(marks))
        self._flagged = {
            (row, place): f"{pupil.marked_name} · {board.assignment.name}: {describe_flags(flags)}"
            for row, pupil in enumerate(pupils)
            for place, board in enumerate(boards, self._first)
            if (flags := flags_of(board, pupil))
        }
        self._explain_flags()
        for widget in (self._grid, self._open):
            widget.setVisible(bool(boards))
        for hint in (self._picture, self._invitation):
            hint.setVisible(not boards)
        if pupils:
            self._invitation.setText(
                _(
                    "Pon el primer trabajo. "
                    "Cada estudiante lo verá al abrir Recreo, y aquí verás cómo va."
                )
            )
        else:
            self._invitation.setText(
                _("Empieza por importar la lista de la clase, en «Estudiantes y grupos».")
            )

    def _show_tools(self, *, has_marks: bool) -> None:
        group, database = self._register.group, self._database
        is_current = not (group and group.is_closed)
        for button in (*self._for_this_year, self._scale):
            button.setVisible(is_current)
        self._bin.setVisible(is_current and bool(Assignments(database).in_the_bin()))
        for widget in (self._copy, self._export, self._rule):
            widget.setVisible(has_marks)
        self._rule.setText(self._gradebook.rule)
        self._scale.setText(_("Escala {scale}…").format(scale=self._gradebook.scale.name))
        self._limit.setVisible(is_current and bool(group) and role_of(database) is Role.TEACHER)
        self._limit.setChecked(bool(group and limit_of(database, group.id)))

    def _set_limit(self, is_limited: bool) -> None:
        if group := self._register.group:
            with reporting(self):
                set_limit(self._database, group.id, is_limited=is_limited)
            ClassService.of(self).sync_now()

    def _choose_scale(self) -> None:
        ask_scale(self, self._database)
        self.refresh()

    def _copy_marks(self) -> None:
        sheet = self._gradebook.sheet("")
        copy_cells([sheet.header, *sheet.rows])
        self._flags.say(_("Copiadas, en el orden de la lista. Pégalas en tu planilla."), "good")

    def _save_marks(self) -> None:
        name = f"{self._groups.currentText()} · {self._filters.caption}"
        title = " · ".join(
            filter(None, (self._register.settings.name, f"{name}. {self._gradebook.rule}"))
        )
        save_sheets(self, name, [self._gradebook.sheet(name)], title)

    def _explain_flags(self) -> None:
        advice = _("Elige una casilla con ⚠ para ver por qué.") if self._flagged else ""
        self._flags.say(self._flagged.get(self._grid.chosen, advice), "note")

    def show_what_waits(self) -> None:
        status = status_of(self._database)
        waiting = status.describe() if status.waiting else ""
        warning = advice_to_share(self, self._database) or f"{server_is_silent()} {waiting}".strip()
        self._waiting.say(warning if status.problem else "", "note")

    def _take_from_the_bin(self) -> None:
        stored = Assignments(self._database)
        options = {binned: describe(binned) for binned in stored.in_the_bin()}
        question = _("¿Cuál quieres recuperar? Vuelve con sus notas.")
        if chosen := ask_one_of(self, question, options, _("Recuperar")):
            with reporting(self):
                stored.take_from_the_bin(chosen)
                self._open_work(stored.as_now(chosen), None)

    def _load_more_at_the_end(self, position: int) -> None:
        is_at_the_end = position == self._grid.horizontalScrollBar().maximum()
        if is_at_the_end and self._columns < len(self._shown):
            self._columns += _COLUMNS_AT_ONCE
            QTimer.singleShot(0, self, self.refresh)

    def _open_chosen(self) -> None:
        if chosen := self._grid.chosen:
            self._open_column(chosen[1], self._register.pupils[chosen[0]])

    def _open_column(self, place: int, pupil: Player | None) -> None:
        """Opens the assignment of a column. The column of averages opens the newest assignment."""
        self._open_work(self._shown[max(place - self._first, 0)], pupil)
