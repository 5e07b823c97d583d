"""Reads and stores the answers that a pupil sent from home, once their text code is decrypted."""

import hashlib
import json
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple
from uuid import UUID, uuid5

from sqlalchemy import Connection

from recreo.assignments.content import Questions
from recreo.assignments.counting import adopt_old_answers, rank_new_sittings
from recreo.assignments.sitting import allowed_tries_of
from recreo.assignments.tables import AT_HOME, HAND_INS, SITTINGS
from recreo.core.edits import Row
from recreo.exercises.answers import NO_TRY, TYPED_ANSWERS, PastAnswer, Way, answer_row, tidied
from recreo.pupils.identity import Player
from recreo.pupils.seals import new_sealed_id
from recreo.questions.asking import Asking, asking_of, clue_of
from recreo.questions.judge import Verdict, verdict_on
from recreo.questions.question import Question, QuestionKind

_RUN_LENGTH, DIGEST_LENGTH = 6, 8
_MOST_MISSES = 10  # A code counts misses with one digit, so there are always fewer.


class HomeAnswers(NamedTuple):
    """The answers that a pupil sent from home. Each list has an item for each question."""

    run: bytes  # A random id, shared by every code from one pupil's run through the file.
    given: list[str]  # In a practice, an answer is empty until the last step has been passed.
    easy_misses: list[int]  # A practice's misses in the easier steps.
    misses: list[int]  # A practice's misses in the last step.


def digest_of_answers(contents: bytes) -> bytes:
    """Returns a short hash of the answers that a pupil sent from home, to spot them if sent twice.

    The id under which they are stored begins with this hash, on every teacher's computer.
    """
    return hashlib.sha256(contents).digest()[:DIGEST_LENGTH]


def answers_in(contents: bytes, content: Questions) -> HomeAnswers:
    """Parses the decrypted answers that a pupil sent from home.

    After a random id, each question has one line, in which a picked option is a letter. In a
    practice the line starts with two digits: the wrong tries in the question's easier exercises,
    and in its final one. It raises ValueError if the lines do not fit the questions.
    """
    lines = contents[_RUN_LENGTH:].decode().split("\n")
    easy_misses = misses = [0] * len(lines)
    if content.kind == "practice":
        easy_misses, misses = [int(line[:1]) for line in lines], [int(line[1:2]) for line in lines]
        lines = [line[2:] for line in lines]
    pairs = zip(map(asking_of, content.questions), lines, strict=True)
    given = [tidied(_written_out(asking, line)) for asking, line in pairs]
    return HomeAnswers(contents[:_RUN_LENGTH], given, easy_misses, misses)


def _written_out(asking: Asking, line: str) -> str:
    """Expands one answer sent from home, in which picked options are shortened to "a", "b"…

    It returns those options' texts, one on each line. A typed answer stays as it is.
    """
    if not asking.options:
        return line
    options = {chr(ord("a") + place): option for place, option in enumerate(asking.options)}
    if not set(line) <= options.keys():
        raise ValueError(line)
    return "\n".join(options[letter] for letter in line)


class HomeSitting(NamedTuple):
    """The answers that a pupil sent from home, with the pupil identified, ready to be stored."""

    assignment_id: UUID
    content: Questions
    pupil: Player
    proof: str  # The proof of the pupil's pictures, in the form that seals a sitting's id.
    has_given_pictures: bool
    digest: bytes  # The result of `digest_of_answers`.
    answers: HomeAnswers

    def store(self, connection: Connection, sent_on: date, *, is_theme_shown: bool) -> None:
        """Stores the answers that a pupil sent from home.

        In a test that the teacher has let the pupil take again, they go into the latest try.
        They are dated `sent_on` and have no day of arrival, so they are not late just because the
        teacher pasted them late. Whether a test's answers were right is kept for the pupil's later
        review only if `is_theme_shown`, since it would give away the answers of a theme that is
        hidden from pupils.
        """
        id = new_sealed_id(self.assignment_id, self.proof, self.digest)
        own = {
            "player_id": self.pupil.id,
            "assignment_id": self.assignment_id,
            "try_number": NO_TRY,
        }
        if self.content.kind == "test":
            tries = allowed_tries_of(connection, self.assignment_id, [self.pupil])
            own["try_number"] = tries[self.pupil]
        sitting = {"id": id, "computer": AT_HOME, "is_signed_in": self.has_given_pictures or None}
        adopt_old_answers(connection)
        SITTINGS.add(connection, [{**own, **sitting, "begun_on": sent_on.isoformat()}])
        rank_new_sittings(connection)
        if self.content.kind == "practice":
            TYPED_ANSWERS.add(connection, self._practice_rows())
            return
        own["sitting_id"], rows = id, []
        way = Way.HEAR if self.content.is_spoken else Way.AS_WRITTEN
        for place, given in enumerate(self.answers.given):
            judged = self._judged(place, given, way) if is_theme_shown and given else None
            row = answer_row(self.pupil.id, self.assignment_id, place, given, judged)
            rows.append({**row, **own, "id": uuid5(id, str(place)), "revision": 0})
        TYPED_ANSWERS.add(connection, rows)
        handed_in = json.dumps(self.answers.given, ensure_ascii=False)
        HAND_INS.add(connection, [{**own, "answers": handed_in}])

    def _practice_rows(self) -> Iterator[Row]:
        """Yields a database row for each wrong and each right answer in a practice done at home.

        A pupil may send their progress, carry on, and send it again. The earlier answers then get
        the same ids, so they count once.
        """
        answers, now = self.answers, datetime.now(UTC)
        run = uuid5(self.pupil.id, self.assignment_id.hex + answers.run.hex())
        for place, given in enumerate(answers.given):
            last_way = _last_way_of(self.content.questions[place])
            turns = [(turn, Way.CHOOSE_ANSWER, "") for turn in range(answers.easy_misses[place])]
            turns += [(_MOST_MISSES + turn, last_way, "") for turn in range(answers.misses[place])]
            turns += [(2 * _MOST_MISSES, last_way, given)] if given else []
            for turn, way, text in turns:
                judged = self._judged(place, text, way)
                row = answer_row(self.pupil.id, self.assignment_id, place, text, judged)
                moment = now + timedelta(microseconds=turn)
                yield {**row, "id": uuid5(run, f"{place} {turn}"), "answered_at": moment}

    def _judged(self, place: int, given: str, way: Way) -> PastAnswer:
        content, question = self.content, self.content.questions[place]
        others = content.questions if question.kind is QuestionKind.WORD and given else ()
        is_right = verdict_on(question, given, content.language, others) is Verdict.RIGHT
        return PastAnswer(content.theme_id, question.id, way, is_right, datetime.now(UTC))


def _last_way_of(question: Question) -> Way:
    """Returns how a practice at home asks a question in its final and hardest exercise.

    That is as the teacher wrote it, except that a word with no clue or picture is scrambled.
    """
    is_bare_word = question.kind is QuestionKind.WORD and not (
        clue_of(question) or question.picture
    )
    return Way.UNSCRAMBLE if is_bare_word else Way.AS_WRITTEN
