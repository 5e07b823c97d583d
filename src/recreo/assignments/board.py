"""An assignment's grid of pupils by questions or stages, and the marks that follow."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from recreo.assignments import game_work
from recreo.assignments.assignment import Assignment, Assignments
from recreo.assignments.cells import Cell, Outcome, State, Work, work_of
from recreo.assignments.content import (
    Questions,
    SealedTest,
    SetLesson,
    Stages,
    unknown_lesson_notice,
)
from recreo.assignments.marking import Marking
from recreo.assignments.practice_work import live_work, practice_work
from recreo.assignments.scales import mark_for
from recreo.assignments.sitting import allowed_tries_of, answered_in_every_test, answered_places
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.sheet_writer import Sheet
from recreo.pupils.identity import Player
from recreo.questions.texts import title_of


class Mark(NamedTuple):
    """`right` and `mark` are None for who has not taken the test."""

    name: str
    right: int | None
    total: int
    mark: float | None


class Board:
    def __init__(
        self, database: Database, assignment: Assignment, pupils: Sequence[Player]
    ) -> None:
        """Keeps those of the pupils whom the assignment is for, and any who has sat it.

        Those who have left its group go last, so that the rest are in the order of her register.
        """
        self.assignment, content = assignment, assignment.content
        self.test: Marking | None = None
        everyone = sorted(pupils, key=lambda each: assignment.group_id not in (None, each.group_id))
        pupils = list(filter(assignment.is_for, everyone))
        match content:
            case Questions(kind="test"):
                test = self.test = Marking(database, assignment, content, everyone)
                listed = {*pupils, *test.papers}
                self.titles = _texts_of(content)
                self.work = {pupil: test.work_of(pupil) for pupil in everyone if pupil in listed}
            case SealedTest():
                self.titles = [question.clue for question in content.questions]
                self.work = _unjudged_work(database, assignment, len(self.titles), pupils)
            case Questions(kind="live"):
                self.titles = _texts_of(content)
                self.work = live_work(database, assignment.id, content, pupils)
            case Questions():
                self.titles = _texts_of(content)
                self.work = practice_work(database, assignment.id, content, pupils)
            case Stages():
                self.titles = [stage.name for stage in content.stages]
                self.work = game_work.stages_work(database, content, pupils)
            case SetLesson(is_known=False):  # A refusal here would hide all the other work.
                self.titles = [unknown_lesson_notice()]
                self.work = dict.fromkeys(pupils, work_of([Cell()], 0))
            case SetLesson():
                self.titles = [each.question for each in content.lesson.experiments]
                self.work = game_work.lesson_work(database, content, pupils)

    def count(self, state: State) -> int:
        return sum(work.state is state for work in self.work.values())

    def missed(self) -> dict[int, int]:
        """Returns the places that a quarter or more of those who tried have missed, worst first."""
        counts = {}
        for place in range(len(self.titles)):
            outcomes = [work.cells[place].outcome for work in self.work.values()]
            tried = len(outcomes) - outcomes.count(Outcome.EMPTY)
            misses = outcomes.count(Outcome.WRONG) + outcomes.count(Outcome.SHAKY)
            if misses and 4 * misses >= tried:
                counts[place] = misses
        return dict(sorted(counts.items(), key=lambda pair: -pair[1]))

    def name_of(self, pupil: Player) -> str:
        is_in_group = self.assignment.group_id and self.assignment.group_id == pupil.group_id
        return pupil.marked_name if is_in_group else pupil.caption

    def mark_of(self, pupil: Player, scale: str = "") -> Mark:
        work, total = self.work[pupil], len(self.titles)
        name = self.name_of(pupil)
        if work.state is State.NOT_STARTED:
            return Mark(name, None, total, None)
        mark = mark_for(work.right, total, scale or self.assignment.scale)
        return Mark(name, work.right, total, mark)

    def marks(self, scale: str = "") -> list[Mark]:
        """Returns the marks in roll order."""
        if isinstance(self.assignment.content, SealedTest):
            message = _("Este equipo no tiene las respuestas de «{name}»: llegó como trabajo.")
            raise RecreoError(message.format(name=self.assignment.name))
        if not self.test:
            message = _("«{name}» no es una prueba, y solo las pruebas tienen nota.")
            raise RecreoError(message.format(name=self.assignment.name))
        return [self.mark_of(pupil, scale) for pupil in self.work]

    def marks_sheet(self, scale: str = "") -> Sheet:
        header = (_("Nombre"), _("Aciertos"), _("Preguntas"), _("Nota"))
        return Sheet(self.assignment.name, header, self.marks(scale))


class OwnWork(NamedTuple):
    assignment: Assignment
    work: Work


def work_for(database: Database, pupil: Player, today: date) -> list[OwnWork]:
    """Lists a pupil's assignments: first those to do, then the done and the closed ones."""
    theirs = (each for each in Assignments(database).concerning([pupil]) if each.is_for(pupil))
    own = (each for each in theirs if each.content.kind != "live")
    with database.reading() as connection:
        answered = answered_in_every_test(connection, pupil)  # A year has hundreds of tests.

    def work_on(assignment: Assignment) -> Work:
        if isinstance(test := assignment.content, SealedTest):
            return _how_far(answered.get(assignment.id, set()), len(test.questions))
        return Board(database, assignment, [pupil]).work[pupil]

    found = [OwnWork(each, work_on(each)) for each in own]
    return sorted(
        found, key=lambda each: (each.assignment.is_closed(today), each.work.state is State.DONE)
    )


def set_missed_again(database: Database, board: Board) -> Assignment:
    """Sets the questions that the class missed as practice."""
    assignment, stored = board.assignment, Assignments(database)
    content, places = assignment.content, board.missed()
    if not (isinstance(content, Questions) and places):
        raise RecreoError(_("No hay preguntas falladas que repetir."))
    missed = [content.questions[place] for place in places]
    again = Questions(
        **{**dict(content), "kind": "practice", "questions": missed, "is_spoken": False}
    )
    name = _("Repaso de {name}").format(name=assignment.name[:24])
    return stored.create(stored.unused_name(name, assignment.group), assignment.group, again)


def _unjudged_work(
    database: Database, assignment: Assignment, total: int, pupils: Sequence[Player]
) -> dict[Player, Work]:
    """Says only how far each pupil is with a test, whose answers this computer does not have."""
    work = {}
    with database.reading() as connection:
        for pupil, number in allowed_tries_of(connection, assignment.id, pupils).items():
            work[pupil] = _how_far(answered_places(connection, assignment.id, pupil, number), total)
    return work


def _how_far(answered: set[int], total: int) -> Work:
    cells = [Cell(Outcome.SHAKY if n in answered else Outcome.EMPTY) for n in range(total)]
    return work_of(cells, total - cells.count(Cell()))


def _texts_of(content: Questions) -> list[str]:
    return list(map(title_of, content.questions))
