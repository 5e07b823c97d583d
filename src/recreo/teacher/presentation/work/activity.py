"""Moves between the teacher's screens for assignments, starting at the group's gradebook.

The others set a new assignment, and show one's progress, marks and winning machines.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent

from recreo.assignments.assignment import Assignment
from recreo.assignments.board import Board
from recreo.assignments.presentation.test_activity import PreviewActivity
from recreo.core.database import Database
from recreo.pupils.identity import Player
from recreo.teacher.presentation.merge_review import review_merge
from recreo.teacher.presentation.stick import ask_files_to_merge
from recreo.teacher.presentation.work.board_screen import BoardScreen
from recreo.teacher.presentation.work.book_screen import BookScreen
from recreo.teacher.presentation.work.gallery import Gallery
from recreo.teacher.presentation.work.home_screen import HomeScreen
from recreo.teacher.presentation.work.marks_screen import MarksScreen
from recreo.teacher.presentation.work.new_work_screen import NewWorkScreen
from recreo.ui.class_service import ClassService
from recreo.ui.window import Activity


class WorkActivity(Activity):
    def __init__(self, database: Database, back: Callable[[], object]) -> None:
        super().__init__("")
        self._database, self._back = database, back
        self._is_listening = False
        self._show_book()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._is_listening:  # The service belongs to the window, which exists only now.
            self._is_listening = True
            ClassService.of(self).received.connect(self._refresh)
            ClassService.of(self).tried.connect(self._show_what_waits)
            ClassService.of(self).sync_now()

    def _refresh(self) -> None:
        if isinstance(self.current, BookScreen | BoardScreen):
            self.current.refresh()

    def _show_what_waits(self) -> None:
        if isinstance(self.current, BookScreen | BoardScreen):
            self.current.show_what_waits()

    def _show_book(self, group: str | None = None) -> None:
        self.show_screen(
            BookScreen(
                self._database,
                group,
                create=self._ask_for_new,
                open_work=self._show_board,
                collect=self._collect,
                back=self._back,
            )
        )

    def _ask_for_new(self, group: str) -> None:
        self.show_screen(
            NewWorkScreen(self._database, group, self._show_board, partial(self._show_book, group))
        )

    def _show_board(self, assignment: Assignment, chosen: Player | None = None) -> None:
        def show_results(board: Board) -> None:
            back = partial(self._show_board, assignment)
            if board.test:
                self.show_screen(MarksScreen(self._database, assignment, self._show_board, back))
            else:
                self.show_screen(Gallery(self._database, board, back))

        if assignment.content.kind == "paper":
            to_book = partial(self._show_book, assignment.group)
            self.show_screen(MarksScreen(self._database, assignment, self._show_board, to_book))
            return
        self.show_screen(
            BoardScreen(
                self._database,
                assignment,
                chosen=chosen,
                show_results=show_results,
                open_work=self._show_board,
                preview=self._preview,
                send_home=self._show_home,
                back=partial(self._show_book, assignment.group),
            )
        )

    def _show_home(self, assignment: Assignment) -> None:
        back = partial(self._show_board, assignment)
        self.show_screen(HomeScreen(self._database, assignment, back))

    def _preview(self, assignment: Assignment) -> None:
        self.cover_with(preview := PreviewActivity(self._database, assignment))
        preview.finished.connect(self.uncover)

    def _collect(self, group: str) -> None:
        back = partial(self._show_book, group)
        if review := review_merge(self, self._database, ask_files_to_merge(self), back):
            self.show_screen(review)
