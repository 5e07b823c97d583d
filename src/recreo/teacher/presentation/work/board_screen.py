"""The grid of one assignment, with a row for each pupil. It fills in as the pupils answer."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent

from recreo.assignments.assignment import Assignment
from recreo.assignments.board import Board, pupils_for, set_missed_again
from recreo.assignments.cells import Cell, Outcome, State
from recreo.assignments.content import Questions, SealedTest, Stages
from recreo.assignments.home.sending import can_go_home
from recreo.assignments.texts import (
    describe_flags,
    describe_open_choices,
    describe_paper,
    describe_stays,
    progress_of,
    server_is_silent,
    standing_of,
    state_counts,
    with_its_place,
)
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.text import some_of
from recreo.pupils.identity import Player
from recreo.questions.library import Library
from recreo.questions.texts import in_words
from recreo.replication.link import link_of
from recreo.replication.status import last_problem
from recreo.teacher.presentation.host import advice_to_share
from recreo.teacher.presentation.work.book_cells import flags_of
from recreo.teacher.presentation.work.tones import OUTCOME_TONES, STATE_TONES
from recreo.teacher.presentation.work.work_screen import WorkScreen
from recreo.ui.color_grid import ColorGrid, Toned
from recreo.ui.dialogs import ask_one_of, reporting
from recreo.ui.layouts import column, stretched, wrapping
from recreo.ui.widgets import Action, Button, Notice, label, set_role


class BoardScreen(WorkScreen):
    def __init__(
        self,
        database: Database,
        assignment: Assignment,
        *,
        chosen: Player | None = None,
        show_results: Callable[[Board], object],
        open_work: Callable[[Assignment], object],
        preview: Callable[[Assignment], object],
        send_home: Callable[[Assignment], object],
        back: Action,
    ) -> None:
        super().__init__(database, assignment, open_work, back)
        if can_go_home(assignment):
            self.header.addWidget(Button(_("Para casa…"), lambda: send_home(self._assignment)))
        for button in self._for_the_header:
            self.header.addWidget(button)
        self._standing = label(role="section", wrap=False)
        self._preview = Button(_("Ver como estudiante"), lambda: preview(self._assignment))
        name = _("Notas") if assignment.content.kind == "test" else _("Sus máquinas")
        self._results = Button(name, lambda: show_results(self._board), "primary")
        self._counts, self._detail = stretched(label(role="muted")), stretched(label())
        self._missed = Notice()
        self._again = Button(_("Ponerlas de práctica"), self._set_missed_again)
        self._accept = Button("", self._toggle_acceptance)
        self._for_good = Button(_("Aceptarla siempre"), self._accept_for_good)
        self._retry = Button(_("Darle otro intento"), self._allow_another_try)
        self._choose = Button(_("Elegir cuál cuenta…"), self._settle_next_question, "primary")
        self._choose_again = Button(_("Cambiar cuál cuenta…"), self._change_counted_paper)
        self._sat_again, self._incomplete = Notice(), Notice()
        self._grid = ColorGrid(_("Resultados"))
        body = column(
            wrapping(self._standing, self._counts),
            wrapping(stretched(self._sat_again), self._choose),
            self._grid,
            wrapping(
                self._detail,
                self._choose_again,
                self._for_good,
                self._accept,
                self._retry,
                spacing=6,
            ),
            self._missed,
            self._incomplete,
            spacing=6,
        )
        body.setStretch(2, 1)
        actions = (self._preview, self._again, self._switch, self._releasing)
        self.fill(body, *actions, self._results, width=1900)
        self.setFocusProxy(self._grid)
        self.refresh()
        self._grid.selectionModel().currentChanged.connect(self._show_chosen)
        if chosen and chosen in self._board.work:
            row = list(self._board.work).index(chosen)
            self._grid.setCurrentIndex(self._grid.model().index(row, 0))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.show_what_waits()

    def show_what_waits(self) -> None:
        """Warns if the grid may be incomplete: the server is silent, or the test's answers are not
        here.
        """
        if isinstance(self._assignment.content, SealedTest):
            reason = _("Este equipo no tiene las respuestas de esta prueba, y no puede corregirla.")
        else:
            warning = advice_to_share(self, self._database) or server_is_silent()
            with self._database.reading() as connection:
                reason = warning if last_problem(connection) else ""
        self._incomplete.say(reason, "note")

    def refresh(self) -> None:
        super().refresh()
        assignment, pupils = self._assignment, pupils_for(self._database, self._assignment)
        board = self._board = Board(self._database, assignment, pupils)
        has_begun = board.count(State.NOT_STARTED) < len(board.work) or bool(
            board.test and board.test.papers
        )
        self._standing.setText(standing_of(assignment))
        self._counts.setText(
            state_counts(board) if has_begun else _how_it_travels(self._database, assignment)
        )
        self._in_question = [
            pupil
            for pupil in board.work
            if any(flag.needs_a_choice for flag in flags_of(board, pupil))
        ]
        open_choices = describe_open_choices(board, self._in_question)
        awaited = [
            board.name_of(pupil)
            for pupil, work in board.work.items()
            if board.test and work.state is not State.DONE
        ]
        self._show_buttons(has_answers=has_begun, awaited=awaited, open_choices=open_choices)
        self._preview.setVisible(board.test is not None)
        self._grid.show_cells(
            [_("Estado"), *(self._title_of(place) for place in range(len(board.titles)))],
            [board.name_of(pupil) for pupil in board.work],
            [
                [
                    self._state_of(pupil),
                    *(self._toned(*pair) for pair in enumerate(work.cells)),
                ]
                for pupil, work in board.work.items()
            ],
        )
        missed = board.missed() if isinstance(assignment.content, Questions) else {}
        names = some_of([f"{board.titles[place]} ({count})" for place, count in missed.items()], 6)
        self._missed.say(
            _("Las que más fallaron: {words}.").format(words=names) if missed else "", "note"
        )
        self._again.setVisible(bool(missed) and assignment.closed_year is None)
        self._sat_again.say(open_choices)
        self._choose.setVisible(bool(self._in_question))
        # The marks can wait until she has said which ones count.
        set_role(self._results, "" if self._in_question else "primary")
        has_results = board.test is not None or isinstance(assignment.content, Stages)
        self._results.setVisible(has_results and assignment.has_opened())
        self._show_chosen()

    def _state_of(self, pupil: Player) -> Toned:
        work = self._board.work[pupil]
        returns = self._returns_of(pupil)
        text = progress_of(work) + (" · " + _("salió y volvió")) * bool(returns)
        text = with_its_place(text, work)
        if flags_of(self._board, pupil):
            return Toned(f"{text} ⚠", "accent")
        return Toned(text, STATE_TONES[work.state])

    def _returns_of(self, pupil: Player) -> int:
        return self._board.test.marked_paper(pupil).returns if self._board.test else 0

    def _settle_next_question(self) -> None:
        """Asks the teacher which set of answers to mark, for a pupil who sat the test twice.

        It asks about the selected pupil if they did so, and otherwise about the first who did.
        """
        if (chosen := self._chosen) and chosen[0] in self._in_question:
            self._choose_paper(chosen[0])
        else:
            self._choose_paper(self._in_question[0])

    def _change_counted_paper(self) -> None:
        if chosen := self._chosen:
            self._choose_paper(chosen[0])

    def _choose_paper(self, pupil: Player) -> None:
        if not (test := self._board.test):
            return
        papers = test.rival_papers(pupil)
        options = {place: describe_paper(test, paper) for place, paper in enumerate(papers)}
        options[0] = f"{options[0]}\n{_('Es la que cuenta ahora.')}"
        question = _("{name} hizo esta prueba más de una vez. ¿Cuál cuenta? Todas se guardan.")
        if any(paper.is_after_release for paper in papers):
            question = _(
                "El navegador de {name} envió respuestas después de publicar las notas. Pudieron "
                "esperar sin red, o escribirse tras ver las correctas. ¿Qué cuenta?"
            )
        place = ask_one_of(self, question.format(name=pupil.marked_name), options, _("Contar esta"))
        if place is not None:
            with reporting(self):
                test.count(pupil, papers[place])
            self.refresh()

    def _title_of(self, place: int) -> str:
        outcomes = [work.cells[place].outcome for work in self._board.work.values()]
        tried = len(outcomes) - outcomes.count(Outcome.EMPTY) - outcomes.count(Outcome.BEGUN)
        is_judged = not isinstance(self._assignment.content, SealedTest)
        is_lesson = self._assignment.content.kind == "lesson"
        title = f"{_('Pregunta')} {place + 1}" if is_lesson else self._board.titles[place]
        return (
            f"{title}\n✓ {outcomes.count(Outcome.RIGHT)}/{tried}" if tried and is_judged else title
        )

    def _toned(self, place: int, cell: Cell) -> Toned:
        text = self._in_words(place, cell)
        if isinstance(self._assignment.content, SealedTest):
            return Toned("" if cell.outcome is Outcome.EMPTY else _("Respondida"))
        if (
            self._assignment.content.kind in ("test", "live", "lesson")
            and cell.outcome is not Outcome.EMPTY
        ):
            is_plain = text == self._board.titles[place]
            sign = "✓" if cell.outcome is Outcome.RIGHT else "✗"
            text = sign if is_plain else f"{sign} {text}".strip()
        return Toned(text, OUTCOME_TONES[cell.outcome])

    @property
    def _chosen(self) -> tuple[Player, int] | None:
        """Returns the selected cell's pupil and question number, or None if no cell is selected.

        Questions count from 0, and the column of states is -1.
        """
        chosen, pupils = self._grid.chosen, list(self._board.work)
        return (pupils[chosen[0]], chosen[1] - 1) if chosen and chosen[0] < len(pupils) else None

    @property
    def _is_markable(self) -> bool:
        return self._assignment.closed_year is None and self._assignment.has_opened()

    def _show_chosen(self) -> None:
        board, test = self._board, self._board.test
        for button in (self._accept, self._retry):
            button.setVisible(test is not None and self._is_markable)
            button.setEnabled(False)
        self._accept.setText(_("Aceptar esta respuesta"))
        self._choose_again.hide()
        self._for_good.hide()
        if (chosen := self._chosen) is None:
            return
        pupil, place = chosen
        work = board.work[pupil]
        self._retry.setEnabled(work.finished > 0 and not self._assignment.is_closed())
        if (
            test
            and self._is_markable
            and test.rival_papers(pupil)
            and pupil not in self._in_question
        ):
            self._choose_again.show()
        if place < 0:
            remarks = (
                with_its_place(progress_of(work), work),
                describe_stays(self._returns_of(pupil)),
                describe_flags(flags_of(board, pupil)),
            )
            self._detail.setText(f"{pupil.marked_name}: {' · '.join(filter(None, remarks))}")
            return
        cell = work.cells[place]
        self._detail.setText(
            f"{pupil.marked_name} · {board.titles[place]} → {self._in_words(place, cell) or '—'}"
        )
        if test and cell.text and not test.key.is_the_answer_itself(place, cell.text):
            self._accept.setEnabled(True)
            if cell.outcome is Outcome.RIGHT:
                self._accept.setText(_("Darla por mala"))
                self._for_good.setVisible(test.key.could_be_added(place, cell.text))

    def _toggle_acceptance(self) -> None:
        if (test := self._board.test) and (chosen := self._chosen):
            pupil, place = chosen
            cell = self._board.work[pupil].cells[place]
            with reporting(self):
                test.decide(place, cell.text, is_right=cell.outcome is not Outcome.RIGHT)
            self.refresh()
            self._grid.setFocus()

    def _accept_for_good(self) -> None:
        if isinstance(test := self._assignment.content, Questions) and (chosen := self._chosen):
            typed = self._board.work[chosen[0]].cells[chosen[1]].text
            with reporting(self):
                id = test.questions[chosen[1]].id
                Library(self._database).accept_for_good(test.theme_id, id, typed)
                self._for_good.hide()
                done = _("«{answer}» queda en el tema, y valdrá en los próximos trabajos.")
                self._detail.setText(done.format(answer=typed))

    def _in_words(self, place: int, cell: Cell) -> str:
        content = self._assignment.content
        if isinstance(content, Questions) and content.kind != "practice":
            return in_words(content.questions[place], cell.text)
        return cell.text

    def _allow_another_try(self) -> None:
        if (test := self._board.test) and (chosen := self._chosen):
            with reporting(self):
                test.allow_another_try(chosen[0])
            self.refresh()
            self._detail.setText(
                _("{name} puede repetirla. Cuenta su mejor intento.").format(
                    name=chosen[0].marked_name
                )
            )

    def _set_missed_again(self) -> None:
        with reporting(self):
            self._open_work(set_missed_again(self._database, self._board))


def _how_it_travels(database: Database, assignment: Assignment) -> str:
    if assignment.is_draft:
        return _("Nadie lo ve hasta que lo abras.")
    if assignment.is_test_for_later:
        return _("Nadie la ve antes. Con memoria o para casa, repártela cuando se abra.")
    if link_of(database):
        return _("Nadie ha empezado. Llega solo a los equipos mientras «Clase en red» esté activa.")
    return _("Nadie ha empezado. Para llevarlo a otros equipos, usa «Clase en red» o una memoria.")
