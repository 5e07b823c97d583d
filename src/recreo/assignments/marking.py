"""The teacher's side of a test: each pupil's marked paper, and her decisions about them."""

from collections.abc import Sequence
from enum import Enum, auto

from recreo.assignments.answer_key import AnswerKey
from recreo.assignments.assignment import Assignment
from recreo.assignments.cells import Cell, Outcome, State, Work, work_of
from recreo.assignments.content import Questions
from recreo.assignments.counting import Paper, count_paper, papers_of
from recreo.assignments.sitting import allowed_tries_of
from recreo.assignments.tables import ALLOWED_TRIES
from recreo.core.database import Database
from recreo.pupils.identity import Player
from recreo.pupils.passwords import passwords_of


class Flag(Enum):
    """Something about a pupil's test that the teacher should know."""

    SAT_AGAIN = auto()  # There is another paper, and she has not said which counts.
    UNSIGNED = auto()
    FROM_OLDER_RECREO = auto()  # That one kept no proof of who sat it.
    LATE = auto()
    AFTER_CLOSING = auto()


class Marking:
    """A test's answers as they were when this was made."""

    def __init__(
        self, database: Database, assignment: Assignment, test: Questions, pupils: Sequence[Player]
    ) -> None:
        self._database, self._assignment, self._questions = database, assignment, test.questions
        with database.reading() as connection:
            self.papers = papers_of(connection, assignment.id, pupils)
            self._allowed = allowed_tries_of(connection, assignment.id, pupils)
            self.key = AnswerKey(connection, assignment, test)
            unsigned = [p for p, own in self.papers.items() if any(x.is_unsigned for x in own)]
            passwords = passwords_of(connection, unsigned) if unsigned else {}
        self._need_no_password = {pupil for pupil, each in passwords.items() if not each.is_asked}

    def work_of(self, pupil: Player) -> Work:
        """Shows the pupil's best try, and how far they are with the present one."""
        counted = self._counted(pupil)
        present = counted.get(self._allowed[pupil], Paper(0))
        finished = sum(place in present.typed for place in range(len(self._questions)))
        cells = self.cells_of(marked := self.marked_paper(pupil))
        work = work_of(cells, finished, is_handed_in=present.is_finished(len(cells)))
        has_earlier_try = min(counted, default=self._allowed[pupil]) < self._allowed[pupil]
        is_retry = has_earlier_try and work.state is State.WORKING
        return work._replace(is_retry=is_retry, is_from_home=marked.is_from_home)

    def marked_paper(self, pupil: Player) -> Paper:
        """Returns the paper that the pupil's mark comes from, which may be empty."""
        papers = list(self._counted(pupil).values()) or [Paper(0)]
        return max(papers, key=self.right_in) if papers[1:] else papers[0]

    def cells_of(self, paper: Paper) -> list[Cell]:
        return [self._cell(paper, place) for place in range(len(self._questions))]

    def right_in(self, paper: Paper) -> int:
        return self.key.count_right(paper.typed.items(), paper.old_places)

    def rival_papers(self, pupil: Player) -> list[Paper]:
        """Returns the papers of a try that was sat more than once, with the counted one first."""
        papers = self.papers.get(pupil, [])
        tries = ([each for each in papers if each.try_number == n] for n in self._counted(pupil))
        repeated = [same_try for same_try in tries if len(same_try) > 1]
        repeated.sort(key=lambda same_try: all(paper.is_reviewed for paper in same_try))
        return repeated[0] if repeated else []

    def flags_of(self, pupil: Player) -> list[Flag]:
        paper = self.marked_paper(pupil)
        is_doubtful = paper.is_unsigned and pupil not in self._need_no_password
        is_late = paper.is_late(self._assignment.closes_on)
        raised = {
            Flag.SAT_AGAIN: not all(each.is_reviewed for each in self.rival_papers(pupil)),
            Flag.UNSIGNED: is_doubtful and not paper.is_from_older_recreo,
            Flag.FROM_OLDER_RECREO: is_doubtful and paper.is_from_older_recreo,
            Flag.LATE: is_late,
            Flag.AFTER_CLOSING: not is_late and paper.came_after(self._assignment.closed_after),
        }
        return [flag for flag, is_raised in raised.items() if is_raised]

    def count(self, pupil: Player, paper: Paper) -> None:
        """Makes that one of the pupil's rival papers the one that counts."""
        others = (each for each in self.rival_papers(pupil) if each is not paper)
        with self._database.transaction() as connection:
            count_paper(connection, paper, others)

    def allow_another_try(self, pupil: Player) -> None:
        if (number := self._allowed[pupil]) in self._counted(pupil):
            change = {"player_id": pupil.id, "assignment_id": self._assignment.id}
            with self._database.transaction() as connection:
                ALLOWED_TRIES.edit(connection, [{**change, "tries": number + 1}])

    def decide(self, place: int, typed: str, *, is_right: bool) -> None:
        """Accepts or rejects that answer, from whoever gave it."""
        with self._database.transaction() as connection:
            self.key.decide(connection, place, typed, is_right=is_right)

    def _counted(self, pupil: Player) -> dict[int, Paper]:
        """Returns the first paper of each try that the pupil was allowed, in the tries' order."""
        counted: dict[int, Paper] = {}
        for paper in sorted(self.papers.get(pupil, []), key=lambda paper: paper.try_number):
            if 1 <= paper.try_number <= self._allowed[pupil]:
                counted.setdefault(paper.try_number, paper)
        return counted

    def _cell(self, paper: Paper, place: int) -> Cell:
        if (typed := paper.typed.get(place)) is None:
            return Cell()
        is_right = self.key.is_right(place, typed, is_old=place in paper.old_places)
        return Cell(Outcome.RIGHT if is_right else Outcome.WRONG, typed)
