"""Marks each pupil's answers to a test, and stores the teacher's decisions about them."""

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
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.passwords import passwords_of


class Flag(Enum):
    """A warning to the teacher about how or when a pupil sat a test."""

    SAT_AGAIN = auto()  # The pupil has several papers, and the teacher has not chosen one.
    AFTER_RELEASE = auto()  # The same, and one of them came after the marks were released.
    UNSIGNED = auto()  # It was sat without the pupil's picture password.
    FROM_OLDER_RECREO = auto()  # Recreo 0.1.0 kept no proof of who sat a test.
    LATE = auto()
    COLLECTED_LATE = auto()  # It arrived late, but was begun in time by its computer's clock.
    AFTER_CLOSING = auto()

    @property
    def needs_a_choice(self) -> bool:
        return self in (Flag.SAT_AGAIN, Flag.AFTER_RELEASE)

    @property
    def caption(self) -> str:
        return {
            Flag.SAT_AGAIN: _("la hizo más de una vez"),
            Flag.AFTER_RELEASE: _("llegaron respuestas después de publicar las notas"),
            Flag.UNSIGNED: _("sin sus dibujos"),
            Flag.FROM_OLDER_RECREO: _("hecha con un Recreo anterior, que no guardaba quién entró"),
            Flag.LATE: _("llegó después del último día"),
            Flag.COLLECTED_LATE: _("llegó después del último día (a tiempo, según su equipo)"),
            Flag.AFTER_CLOSING: _("llegó después de cerrarla"),
        }[self]


class Marking:
    """Marks the pupils' answers to one test, and stores the teacher's decisions about them.

    The answers are read once, so make a new `Marking` to see later answers or decisions. A *paper*
    is one set of a pupil's answers, as `counting.py` explains.
    """

    def __init__(
        self, database: Database, assignment: Assignment, test: Questions, pupils: Sequence[Player]
    ) -> None:
        self._database, self._assignment, self._questions = database, assignment, test.questions
        with database.reading() as connection:
            self.papers = papers_of(connection, assignment.id, pupils)
            self._allowed = allowed_tries_of(connection, assignment.id, pupils)
            self.key = AnswerKey(connection, assignment, test)
            unsigned = [
                pupil
                for pupil, papers in self.papers.items()
                if any(paper.is_unsigned for paper in papers)
            ]
            passwords = passwords_of(connection, unsigned) if unsigned else {}
        self._need_no_password = {
            pupil for pupil, password in passwords.items() if not password.is_asked
        }

    def work_of(self, pupil: Player) -> Work:
        """Returns the pupil's row in the teacher's grid for this test: a cell for each question.

        If the teacher has let the pupil retake the test, the cells show their best try, while the
        state (such as finished) and the number of questions answered are those of the try now
        allowed.
        """
        counted = self._counted(pupil)
        present = counted.get(self._allowed[pupil], Paper(0))
        finished = sum(place in present.typed for place in range(len(self._questions)))
        cells = self.cells_of(marked := self.marked_paper(pupil))
        work = work_of(cells, finished, is_handed_in=present.is_finished(len(cells)))
        has_earlier_try = min(counted, default=self._allowed[pupil]) < self._allowed[pupil]
        is_retry = has_earlier_try and work.state is State.WORKING
        return work._replace(is_retry=is_retry, is_from_home=marked.is_from_home)

    def marked_paper(self, pupil: Player) -> Paper:
        """Returns the answers that give the pupil's mark: the best try's, or an empty `Paper`."""
        papers = list(self._counted(pupil).values()) or [Paper(0)]
        return max(papers, key=self.right_in) if papers[1:] else papers[0]

    def cells_of(self, paper: Paper) -> list[Cell]:
        return [self._cell(paper, place) for place in range(len(self._questions))]

    def right_in(self, paper: Paper) -> int:
        return self.key.count_right(paper.typed.items(), paper.old_places)

    def rival_papers(self, pupil: Player) -> list[Paper]:
        """Returns the sets of answers that compete for a pupil's mark, for the teacher to pick one.

        They arise when a pupil answers a test twice in one allowed try, as on two computers. The
        set that counts now comes first. If that happened in several tries, one that the teacher has
        not reviewed is preferred. If it never happened, the list is empty.
        """
        papers = self.papers.get(pupil, [])
        tries = ([paper for paper in papers if paper.try_number == n] for n in self._counted(pupil))
        repeated = [same_try for same_try in tries if len(same_try) > 1]
        repeated.sort(key=lambda same_try: all(paper.is_reviewed for paper in same_try))
        return repeated[0] if repeated else []

    def flags_of(self, pupil: Player) -> list[Flag]:
        paper = self.marked_paper(pupil)
        is_doubtful = paper.is_unsigned and pupil not in self._need_no_password
        is_late = paper.is_late(self._assignment.closes_on)
        claims_in_time = not paper.is_from_home and paper.was_begun_by(self._assignment.closes_on)
        unseen = [rival for rival in self.rival_papers(pupil) if not rival.is_reviewed]
        is_after_release = any(rival.is_after_release for rival in unseen)
        raised = {
            Flag.SAT_AGAIN: bool(unseen) and not is_after_release,
            Flag.AFTER_RELEASE: is_after_release,
            Flag.UNSIGNED: is_doubtful and not paper.is_from_older_recreo,
            Flag.FROM_OLDER_RECREO: is_doubtful and paper.is_from_older_recreo,
            Flag.LATE: is_late and not claims_in_time,
            Flag.COLLECTED_LATE: is_late and claims_in_time,
            Flag.AFTER_CLOSING: not is_late and paper.came_after(self._assignment.closed_after),
        }
        return [flag for flag, is_raised in raised.items() if is_raised]

    def count(self, pupil: Player, paper: Paper) -> None:
        """Stores which set of answers the teacher chose to mark, for a pupil who sat a test twice.

        `paper` must be one of those that `rival_papers` returns.
        """
        others = (rival for rival in self.rival_papers(pupil) if rival is not paper)
        with self._database.transaction() as connection:
            count_paper(connection, paper, others)

    def allow_another_try(self, pupil: Player) -> None:
        if (number := self._allowed[pupil]) in self._counted(pupil):
            change = {"player_id": pupil.id, "assignment_id": self._assignment.id}
            with self._database.transaction() as connection:
                ALLOWED_TRIES.edit(connection, [{**change, "tries": number + 1}])

    def decide(self, place: int, typed: str, *, is_right: bool) -> None:
        """Accepts or rejects an answer to the question at index `place`, for all who gave it."""
        with self._database.transaction() as connection:
            self.key.decide(connection, place, typed, is_right=is_right)

    def _counted(self, pupil: Player) -> dict[int, Paper]:
        """Returns the set of answers that is marked in each of the pupil's tries at the test.

        The keys are the tries' numbers, from 1. Tries that the teacher did not allow are left out.
        """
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
