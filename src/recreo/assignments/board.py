"""Works out pupils' progress in assignments, for the teacher's grid and the pupil's own list."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select

from recreo.assignments import game_work
from recreo.assignments.assignment import Assignment
from recreo.assignments.cells import Cell, Outcome, State, Work, work_of
from recreo.assignments.content import (
    OnPaper,
    Questions,
    SealedTest,
    SetLesson,
    Stages,
    unknown_lesson_notice,
)
from recreo.assignments.marking import Marking
from recreo.assignments.marks import Marks, in_register_order, name_in
from recreo.assignments.practice_work import live_work, practice_work
from recreo.assignments.setting import Assignments
from recreo.assignments.sitting import Progress, progress_in_tests
from recreo.assignments.tables import released_results
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.pupils.groups import closed_groups, members_of
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.questions.texts import title_of


class Board:
    """The teacher's grid for one assignment: a row per pupil, and a column per question or stage.

    `titles` has the columns' headings, and `work` has each pupil's row. `marks` is set for a test
    or an assignment on paper, and `test` only for a test. Both are None where this computer lacks
    the test's answers.
    """

    def __init__(
        self,
        database: Database,
        assignment: Assignment,
        pupils: Sequence[Player],
        marks: Marks | None = None,
    ) -> None:
        """Reads the progress of the `pupils` who have the assignment or a mark in it.

        Pass those pupils' `marks` if they are already worked out, to save doing it again.
        """
        self.assignment, content = assignment, assignment.content
        self.marks: Marks | None = None
        self.test: Marking | None = None
        self.work: dict[Player, Work] = {}
        everyone = pupils
        pupils = in_register_order(assignment, list(filter(assignment.is_for, pupils)))
        match content:
            case Questions(kind="test") | OnPaper():
                marks = self.marks = marks or Marks(database, assignment, everyone)
                self.test = marks.test
                self.titles = _texts_of(content) if isinstance(content, Questions) else [_("Nota")]
                self.work = {pupil: _marked_work(marks, pupil) for pupil in marks.pupils}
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
                self.titles = [experiment.question for experiment in content.lesson.experiments]
                self.work = game_work.lesson_work(database, content, pupils)

    def count(self, state: State) -> int:
        return sum(work.state is state for work in self.work.values())

    def missed(self) -> dict[int, int]:
        """Returns how many pupils missed each of the hard questions, by index and worst first.

        A question is hard if a quarter or more of the pupils who tried it have missed it.
        """
        counts = {}
        for place in range(len(self.titles)):
            outcomes = [work.cells[place].outcome for work in self.work.values()]
            tried = len(outcomes) - outcomes.count(Outcome.EMPTY)
            misses = outcomes.count(Outcome.WRONG) + outcomes.count(Outcome.SHAKY)
            if misses and 4 * misses >= tried:
                counts[place] = misses
        return dict(sorted(counts.items(), key=lambda pair: -pair[1]))

    def name_of(self, pupil: Player) -> str:
        return name_in(self.assignment, pupil)


def pupils_for(database: Database, assignment: Assignment) -> list[Player]:
    """Returns the pupils to consider when building an assignment's `Board`.

    For this year's assignments, that is every pupil. For a closed year's, it is the pupils who had
    the assignment or were in its group, even if they have left the school since.
    """
    if assignment.closed_year is None:
        return Players(database).all()
    everyone = Players(database).with_removed()
    own = (group for group in closed_groups(database) if group.id == assignment.group_id)
    members = [pupil for group in own for pupil in members_of(group, everyone)]
    return list(dict.fromkeys([*members, *filter(assignment.is_for, everyone)]))


class OwnWork(NamedTuple):
    """One entry in a pupil's list of assignments, with how far the pupil has got in it."""

    assignment: Assignment
    work: Work
    has_results: bool = False  # The teacher has released the pupil's mark.

    @property
    def is_due(self) -> bool:
        return not (self.work.state is State.DONE or self.assignment.is_closed())


def work_for(database: Database, pupil: Player, *, judges: bool = True) -> list[OwnWork]:
    """Lists a pupil's assignments that have opened, with the pupil's progress in each.

    Those still to do come first, then tests with released marks, then finished assignments, and
    last the closed ones. With `judges=False`, a test's cells say only which questions are answered,
    and not which are right, even if this computer has the answers.
    """
    visible = (
        assignment
        for assignment in Assignments(database).concerning([pupil])
        if assignment.is_for(pupil)
        and assignment.content.kind != "live"
        and assignment.has_opened()
    )
    with database.reading() as connection:
        progress = progress_in_tests(connection, pupil)
        query = select(released_results.c.assignment_id).where(released_results.c.locked != "")
        released = set(connection.scalars(query.where(released_results.c.player_id.in_(pupil.ids))))

    def own_work(assignment: Assignment) -> OwnWork:
        work = work_on(assignment)
        has_mark = assignment.id in released or work.state is not State.NOT_STARTED
        return OwnWork(assignment, work, assignment.is_released and has_mark)

    def work_on(assignment: Assignment) -> Work:
        test = assignment.content
        is_unjudged = not judges and test.kind == "test"
        if isinstance(test, SealedTest) or (is_unjudged and isinstance(test, Questions)):
            return _how_far(progress[assignment.id], len(test.questions))
        return Board(database, assignment, [pupil]).work[pupil]

    return sorted(map(own_work, visible), key=_urgency_of)


def _urgency_of(own: OwnWork) -> int:
    is_closed, is_done = own.assignment.is_closed(), own.work.state is State.DONE
    if own.has_results:
        return 1
    return 3 if is_closed else 2 if is_done else 0


def set_missed_again(database: Database, board: Board) -> Assignment:
    """Creates a practice of the questions that the class missed most, and returns it."""
    assignment, stored = board.assignment, Assignments(database)
    content, places = assignment.content, board.missed()
    if not (isinstance(content, Questions) and places):
        raise RecreoError(_("No hay preguntas falladas que repetir."))
    missed = [content.questions[place] for place in places]
    again = Questions(
        **{**dict(content), "kind": "practice", "questions": missed, "is_spoken": False}
    )
    name = _("Repaso de {name}").format(name=assignment.name[:24])
    recipients = {assignment.group: list(board.work) if assignment.is_for_some else None}
    name = stored.unused_name(name, assignment.group)
    return stored.create_for(name, recipients, again, subject=assignment.subject)[0]


def _unjudged_work(
    database: Database, assignment: Assignment, total: int, pupils: Sequence[Player]
) -> dict[Player, Work]:
    """Returns which questions of a test each pupil has answered, without marking them.

    This is for a computer that does not have the test's answers.
    """
    with database.reading() as connection:
        return {
            pupil: _how_far(
                progress_in_tests(connection, pupil, assignment.id)[assignment.id], total
            )
            for pupil in pupils
        }


def _how_far(progress: Progress, total: int) -> Work:
    is_handed_in = progress.is_handed_in(total)
    answered = range(total) if is_handed_in else progress.answered
    cells = [Cell(Outcome.SHAKY if n in answered else Outcome.EMPTY) for n in range(total)]
    return work_of(cells, total - cells.count(Cell()), is_handed_in=is_handed_in)


def _marked_work(marks: Marks, pupil: Player) -> Work:
    if marks.test:
        return marks.test.work_of(pupil)
    has_mark = not marks.of(pupil).is_missing
    return work_of([Cell(Outcome.SHAKY if has_mark else Outcome.EMPTY)], int(has_mark))


def _texts_of(content: Questions) -> list[str]:
    return list(map(title_of, content.questions))
