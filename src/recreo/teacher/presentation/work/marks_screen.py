"""The screen with one assignment's marks in roll order, to type, copy or save."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from recreo.assignments.assignment import Assignment
from recreo.assignments.board import pupils_for
from recreo.assignments.cells import State
from recreo.assignments.marks import Marks, name_in
from recreo.assignments.texts import describe_flags, with_its_place
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import some_of
from recreo.pupils.identity import Player
from recreo.teacher.presentation.sheet_output import copy_cells, save_sheets
from recreo.teacher.presentation.work.work_screen import WorkScreen
from recreo.ui.layouts import column
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, Notice, is_enter, label

_MARK_COLUMN = 1


class MarksScreen(WorkScreen):
    def __init__(
        self,
        database: Database,
        assignment: Assignment,
        open_work: Callable[[Assignment], object],
        back: Action,
    ) -> None:
        super().__init__(database, assignment, open_work, back)
        if is_on_paper := assignment.content.kind == "paper":  # It has no grid for these buttons.
            for button in self._for_the_header:
                self.header.addWidget(button)
        titles = [_("Nombre"), _("Nota"), *([] if is_on_paper else [_("Aciertos")]), _("Avisos")]
        edit = self._type_mark if assignment.closed_year is None else None
        self._table = Table(_("Notas"), titles, edit, fixed=(0, 2, 3))
        self._refused: dict[Player, str] = {}  # The error for each invalid mark that was typed.
        self._advice, self._notice = label(role="muted"), Notice()
        self.fill(
            column(self._advice, self._table, self._notice, spacing=6),
            Button(
                _("Guardar…"),
                lambda: save_sheets(self, self._assignment.name, [self._marks.sheet()]),
            ),
            Button(_("Copiar con los nombres"), lambda: self._copy(with_names=True)),
            Button(_("Copiar las notas"), lambda: self._copy(with_names=False), "primary"),
            width=1100,
        )
        if is_on_paper:
            self._show_buttons()
        self.setFocusProxy(self._table)
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._store(
                self._table.currentIndex().row(), QApplication.clipboard().text().splitlines()
            )
        elif not is_enter(event):  # Enter ends a mark, and must not press a button too.
            super().keyPressEvent(event)

    def refresh(self, row: int = 0) -> None:
        super().refresh()
        work = self._assignment
        marks = self._marks = Marks(self._database, work, pupils_for(self._database, work))

        advice = _(
            "Escala {scale}. Escribe una nota y Enter, o pega una columna. Con x, no cuenta."
        )
        if work.closed_year is not None:
            advice = _("Escala {scale}. Es de un año cerrado.")
        self._advice.setText(advice.format(scale=marks.scale.name))
        self._table.set_rows(list(map(self._row_of, marks.pupils)))
        self._table.setCurrentIndex(
            self._table.model().index(min(row, len(marks.pupils) - 1), _MARK_COLUMN)
        )

    def _row_of(self, pupil: Player) -> tuple[object, ...]:
        marks, mark = self._marks, self._marks.of(pupil)
        start = (name_in(self._assignment, pupil), marks.caption_of(pupil))
        if refusal := self._refused.get(pupil):
            return *start, *[""] * (marks.test is not None), f"⚠ {refusal}"
        if marks.test is None:
            return *start, ""
        work = marks.test.work_of(pupil)
        remarks = {State.NOT_STARTED: _("Sin empezar"), State.WORKING: _("Sin terminar")}
        remark = _("Tiene otro intento") if work.is_retry else remarks.get(work.state)
        remark = _("Escrita a mano") if mark.is_typed else remark
        right = "" if mark.right is None else f"{mark.right}/{marks.total}"
        remark = remark or describe_flags(marks.test.flags_of(pupil))
        return *start, right, with_its_place(remark, work)

    def _type_mark(self, row: int, _column: int, text: str) -> None:
        self._store(row, [text])

    def _store(self, first_row: int, texts: list[str]) -> None:
        """Stores typed or pasted marks, one for each pupil from `first_row` down.

        An invalid mark is flagged in its row and skipped, so that the next marks still reach the
        right pupils.
        """
        pupils = self._marks.pupils[max(first_row, 0) :]
        if len(texts) > len(pupils):
            message = _("Copiaste {count} notas, y desde esa fila hay {pupils} estudiantes.")
            self._notice.say(message.format(count=len(texts), pupils=len(pupils)))
            return
        for pupil, text in zip(pupils, texts, strict=False):
            self._refused.pop(pupil, None)
            try:
                self._marks.enter(pupil, text)
            except RecreoError as error:
                self._refused[pupil] = str(error)
        names = some_of([pupil.marked_name for pupil in self._refused])
        self._notice.say(names and _("No se guardó la nota de: {names}.").format(names=names))
        self.refresh(first_row + len(texts))

    def _copy(self, *, with_names: bool) -> None:
        rows = self._marks.rows()
        copy_cells([(row.name, row.mark) if with_names else (row.mark,) for row in rows])
        self._notice.say(_("Copiadas, en el orden de la lista. Pégalas en tu planilla."), "good")
