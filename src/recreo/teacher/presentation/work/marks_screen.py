"""A test's marks in roll order, to copy or to save."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from recreo.assignments.assignment import Assignments
from recreo.assignments.board import Board
from recreo.assignments.cells import State
from recreo.assignments.scales import SCALES
from recreo.assignments.texts import describe_flags
from recreo.core.database import Database
from recreo.core.files import saved_to
from recreo.core.i18n import _, format_number
from recreo.core.sheet_writer import as_pasted
from recreo.teacher.report_files import write_report
from recreo.ui.dialogs import reporting, tell
from recreo.ui.file_dialogs import ask_where_to_export
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, Notice, choice


class MarksScreen(Screen):
    title_role = "heading"

    def __init__(self, database: Database, board: Board, back: Action) -> None:
        super().__init__(board.assignment.name, back)
        self._database, self._board, self._scale = database, board, board.assignment.scale
        scales = {name: name.replace("-", "–") for name in SCALES}
        self.header.addWidget(choice(scales, self._scale, self._choose_scale))
        self._table = Table(_("Notas"), [*board.marks_sheet().header, ""])
        self._notice = Notice()
        self.fill(
            column(self._table, self._notice),
            Button(_("Guardar…"), self._save),
            Button(_("Copiar con los nombres"), lambda: self._copy(with_names=True)),
            Button(_("Copiar las notas"), lambda: self._copy(with_names=False), "primary"),
            width=1100,
        )
        self._show_marks()

    def _choose_scale(self, scale: str) -> None:
        self._scale = scale
        with reporting(self):
            Assignments(self._database).change(self._board.assignment, scale=scale)
        self._show_marks()

    def _show_marks(self) -> None:
        remarks = {State.NOT_STARTED: _("Sin empezar"), State.WORKING: _("Sin terminar")}
        pairs = zip(self._board.marks(self._scale), self._board.work.items(), strict=True)
        test = self._board.test
        self._table.set_rows(
            [
                (
                    name,
                    right,
                    total,
                    None if mark is None else format_number(mark, fixed=True),
                    (_("Tiene otro intento") if work.is_retry else remarks.get(work.state))
                    or (test and describe_flags(test.flags_of(pupil))),
                )
                for (name, right, total, mark), (pupil, work) in pairs
            ]
        )

    def _copy(self, *, with_names: bool) -> None:
        rows = [
            (each.name, each.mark) if with_names else (each.mark,)
            for each in self._board.marks(self._scale)
        ]
        has_comma = QLocale.system().decimalPoint() == ","  # The spreadsheet goes by the system's.
        QApplication.clipboard().setText(as_pasted(rows, decimal_comma=has_comma))
        self._notice.say(_("Copiadas, en el orden de la lista. Pégalas en tu planilla."), "good")

    def _save(self) -> None:
        name = self._board.assignment.name
        if export := ask_where_to_export(self, name, {".xlsx": "Excel", ".csv": "CSV"}):
            with reporting(self):
                write_report(
                    [self._board.marks_sheet(self._scale)],
                    name,
                    export.path,
                    semicolons=export.semicolons,
                )
                tell(self, saved_to(export.path))
