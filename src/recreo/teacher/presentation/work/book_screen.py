"""A group's whole year: its pupils by its assignments, with the newest first."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from recreo.assignments.assignment import Assignment, Assignments
from recreo.assignments.board import Board
from recreo.assignments.cells import Outcome, State
from recreo.assignments.marking import Flag
from recreo.assignments.texts import describe, describe_flags, progress_of, server_is_silent
from recreo.core.database import Database
from recreo.core.i18n import _, format_number
from recreo.pupils.identity import Player
from recreo.pupils.name_search import in_group
from recreo.pupils.players import Players
from recreo.replication.status import status_of
from recreo.teacher.presentation.stick import save_handout
from recreo.teacher.presentation.work.group_box import GroupBox
from recreo.teacher.presentation.work.tones import STATE_TONES
from recreo.ui.art import CLASSROOM, Illustration
from recreo.ui.color_grid import ColorGrid, Toned
from recreo.ui.dialogs import ask_one_of, reporting
from recreo.ui.layouts import column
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
        self._columns = _COLUMNS_AT_ONCE
        if group is None:
            group = next((each.group for each in Assignments(database).all(limit=1)), None)
        self._groups = GroupBox(Players(database).all(), group)
        self._groups.currentIndexChanged.connect(self.refresh)
        self.header.addWidget(self._groups)
        self._grid = ColorGrid(_("Trabajos"))
        self._grid.activated.connect(self._open_chosen)
        self._grid.horizontalHeader().sectionClicked.connect(
            lambda place: open_work(self._shown[place], None)
        )
        self._grid.horizontalScrollBar().valueChanged.connect(self._load_more_at_the_end)
        self._invitation = label(role="lead", centered=True)
        self._picture = Illustration(CLASSROOM)
        self._waiting, self._flags = Notice(), Notice()
        self._flagged: dict[tuple[int, int] | None, str] = {}
        self._grid.selectionModel().currentChanged.connect(self._explain_flags)
        self._bin = Button(_("Papelera…"), self._take_from_the_bin)
        self.header.addWidget(self._bin)
        self._open = Button(_("Abrir"), self._open_chosen)
        self.fill(
            column(
                self._grid, self._picture, self._invitation, self._flags, self._waiting, spacing=6
            ),
            Button(
                _("Repartir en una memoria…"),
                lambda: save_handout(self, database, self._groups.group),
            ),
            Button(_("Unir archivos…"), lambda: collect(self._groups.group)),
            self._open,
            Button(_("Nuevo trabajo"), lambda: create(self._groups.group), "primary"),
        )
        self.refresh()
        self.show_what_waits()

    def refresh(self) -> None:
        everyone, group = Players(self._database).all(), self._groups.group
        pupils = self._pupils = in_group(group, everyone) if group else everyone
        stored = Assignments(self._database)
        self._shown = stored.concerning(pupils) if group else stored.all()
        # What a pupil did in an earlier group goes after the group's own work.
        self._shown.sort(key=lambda each: bool(group) and each.group not in ("", group))
        self._bin.setVisible(bool(stored.in_the_bin()))
        boards = [Board(self._database, each, pupils) for each in self._shown[: self._columns]]
        self._grid.show_cells(
            list(map(_title_of, boards)),
            [pupil.marked_name if group else pupil.caption for pupil in pupils],
            [[_cell(board, pupil) for board in boards] for pupil in pupils],
        )
        self._flagged = {
            (row, place): f"{pupil.marked_name} · {board.assignment.name}: {describe_flags(flags)}"
            for row, pupil in enumerate(pupils)
            for place, board in enumerate(boards)
            if (flags := _flags_of(board, pupil))
        }
        self._explain_flags()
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

    def _explain_flags(self) -> None:
        advice = _("Elige una casilla con ⚠ para ver por qué.") if self._flagged else ""
        self._flags.say(self._flagged.get(self._grid.chosen, advice), "note")

    def show_what_waits(self) -> None:
        status = status_of(self._database)
        waiting = status.describe() if status.waiting else ""
        self._waiting.say(
            f"{server_is_silent()} {waiting}".strip() if status.problem else "", "note"
        )

    def _take_from_the_bin(self) -> None:
        stored = Assignments(self._database)
        options = {each: describe(each) for each in stored.in_the_bin()}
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
            self._open_work(self._shown[chosen[1]], self._pupils[chosen[0]])


def _title_of(board: Board) -> str:
    done = f"{board.count(State.DONE)}/{len(board.work)}"
    return f"{board.assignment.name}\n{board.assignment.kind_name} · {done}"


def _flags_of(board: Board, pupil: Player) -> list[Flag]:
    return board.test.flags_of(pupil) if board.test and pupil in board.work else []


def _cell(board: Board, pupil: Player) -> Toned:
    if (work := board.work.get(pupil)) is None:
        return Toned()
    has_mark = board.test and (work.state is State.DONE or work.is_retry)
    if has_mark:
        mark = format_number(board.mark_of(pupil).mark or 0, fixed=True)
        text = _("{mark} · puede repetir").format(mark=mark) if work.is_retry else mark
    else:
        text = progress_of(work)
    if flags := _flags_of(board, pupil):
        return Toned(f"{text} {_('⚠ Revisar') if Flag.SAT_AGAIN in flags else '⚠'}", "accent")
    if has_mark:
        return Toned(text, "good" if 2 * work.right >= len(work.cells) else "bad")
    if board.assignment.content.kind == "live":
        answered = sum(cell.outcome is not Outcome.EMPTY for cell in work.cells)
        if not answered:
            return Toned(_("Sin respuestas"))
        text = _("{right} bien de {answered}").format(right=work.right, answered=answered)
        return Toned(text, "good" if 2 * work.right >= answered else "bad")
    return Toned(text, STATE_TONES[work.state])
