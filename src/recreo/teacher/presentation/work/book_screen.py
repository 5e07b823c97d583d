"""A group's whole year: its pupils by its assignments, with the newest first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from recreo.assignments.assignment import Assignment, Assignments
from recreo.assignments.board import Board
from recreo.assignments.cells import Outcome, State
from recreo.assignments.texts import progress_of
from recreo.core.database import Database
from recreo.core.i18n import _, format_number
from recreo.pupils.identity import Player
from recreo.pupils.name_search import in_group
from recreo.pupils.players import Players
from recreo.teacher.presentation.stick import save_handout
from recreo.teacher.presentation.work.group_box import GroupBox
from recreo.teacher.presentation.work.tones import STATE_TONES
from recreo.ui.art import CLASSROOM, Illustration
from recreo.ui.color_grid import ColorGrid, Toned
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, label

_COLUMNS_AT_ONCE = 20  # A year has many more, and the screen refreshes while a class works.


class BookScreen(Screen):
    def __init__(
        self,
        database: Database,
        group: str | None,
        *,
        create: Callable[[str], object],
        open_work: Callable[[Assignment], object],
        collect: Callable[[str], object],
        back: Action,
    ) -> None:
        super().__init__(_("Trabajos y notas"), back)
        self._database, self._open_work = database, open_work
        self._shown: list[Assignment] = []
        self._columns = _COLUMNS_AT_ONCE
        if group is None:
            group = next((each.group for each in Assignments(database).all()), None)
        self._groups = GroupBox(Players(database).all(), group)
        self._groups.currentIndexChanged.connect(self.refresh)
        self.header.addWidget(self._groups)
        self._grid = ColorGrid(_("Trabajos"))
        self._grid.activated.connect(self._open_chosen)
        self._grid.horizontalHeader().sectionClicked.connect(
            lambda place: open_work(self._shown[place])
        )
        self._grid.horizontalScrollBar().valueChanged.connect(self._load_more_at_the_end)
        self._invitation = label(role="lead", centered=True)
        self._picture = Illustration(CLASSROOM)
        self._open = Button(_("Abrir"), self._open_chosen)
        self.fill(
            column(self._grid, self._picture, self._invitation),
            Button(_("Repartir en una memoria…"), partial(save_handout, self)),
            Button(_("Unir archivos…"), lambda: collect(self._groups.group)),
            self._open,
            Button(_("Nuevo trabajo"), lambda: create(self._groups.group), "primary"),
        )
        self.refresh()

    def refresh(self) -> None:
        everyone, group = Players(self._database).all(), self._groups.group
        pupils = in_group(group, everyone) if group else everyone
        self._shown = [
            each for each in Assignments(self._database).all() if any(map(each.is_for, pupils))
        ]
        boards = [Board(self._database, each, pupils) for each in self._shown[: self._columns]]
        self._grid.show_cells(
            list(map(_title_of, boards)),
            [pupil.marked_name if group else pupil.caption for pupil in pupils],
            [[_cell(board, pupil) for board in boards] for pupil in pupils],
        )
        for widget in (self._grid, self._open):
            widget.setVisible(bool(boards))
        for hint in (self._picture, self._invitation):
            hint.setVisible(not boards)
        if everyone:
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

    def _load_more_at_the_end(self, position: int) -> None:
        is_at_the_end = position == self._grid.horizontalScrollBar().maximum()
        if is_at_the_end and self._columns < len(self._shown):
            self._columns += _COLUMNS_AT_ONCE
            QTimer.singleShot(0, self, self.refresh)

    def _open_chosen(self) -> None:
        if chosen := self._grid.chosen:
            self._open_work(self._shown[chosen[1]])


def _title_of(board: Board) -> str:
    done = f"{board.count(State.DONE)}/{len(board.work)}"
    return f"{board.assignment.name}\n{board.assignment.kind_name} · {done}"


def _cell(board: Board, pupil: Player) -> Toned:
    if (work := board.work.get(pupil)) is None:
        return Toned()
    if board.test and work.state is State.DONE:
        mark = format_number(board.mark_of(pupil).mark or 0, fixed=True)
        return Toned(mark, "good" if 2 * work.right >= len(work.cells) else "bad")
    if board.assignment.content.kind == "live":
        answered = sum(cell.outcome is not Outcome.EMPTY for cell in work.cells)
        if not answered:
            return Toned(_("Sin respuestas"))
        text = _("{right} bien de {answered}").format(right=work.right, answered=answered)
        return Toned(text, "good" if 2 * work.right >= answered else "bad")
    return Toned(progress_of(work), STATE_TONES[work.state])
