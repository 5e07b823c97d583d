"""Reads the answers in a code, and stores them as a sitting that was made at home."""

import hashlib
import json
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from uuid import UUID, uuid5

from sqlalchemy import Connection

from recreo.assignments.content import Questions
from recreo.assignments.counting import adopt_old_answers, rank_new_sittings
from recreo.assignments.sitting import allowed_tries_of
from recreo.assignments.tables import AT_HOME, HAND_INS, SITTINGS
from recreo.core.clock import today
from recreo.core.edits import Row
from recreo.exercises.answers import NO_TRY, TYPED_ANSWERS, PastAnswer, Way, answer_row, tidied
from recreo.pupils.identity import Player
from recreo.pupils.seals import new_sealed_id
from recreo.questions.asking import Asking, asking_of
from recreo.questions.judge import Verdict, verdict_on
from recreo.questions.question import QuestionKind

_RUN_LENGTH, MARK_LENGTH = 6, 8


class HomeAnswers(NamedTuple):
    """One pupil's go at a file, from its first question to a code."""

    run: bytes  # It is random, and the same in every code that the go gives.
    given: list[str]  # A practice sends only those that were right.
    misses: list[int]


def mark_of(contents: bytes) -> bytes:
    """Returns what the id of the code's sitting begins with, on any teacher's computer."""
    return hashlib.sha256(contents).digest()[:MARK_LENGTH]


def answers_in(contents: bytes, content: Questions) -> HomeAnswers:
    """Raises ValueError for what the work's page cannot have written.

    Each question has a line, in which an option is a letter. In a practice, a digit for the misses
    comes first.
    """
    lines = contents[_RUN_LENGTH:].decode().split("\n")
    misses = [0] * len(lines)
    if content.kind == "practice":
        misses, lines = [int(line[:1]) for line in lines], [line[1:] for line in lines]
    askings = map(asking_of, content.questions)
    given = [tidied(_written_out(*each)) for each in zip(askings, lines, strict=True)]
    return HomeAnswers(contents[:_RUN_LENGTH], given, misses)


def _written_out(asking: Asking, line: str) -> str:
    if not asking.options:
        return line
    options = {chr(ord("a") + place): option for place, option in enumerate(asking.options)}
    if not set(line) <= options.keys():
        raise ValueError(line)
    return "\n".join(options[letter] for letter in line)


class HomeSitting(NamedTuple):
    work_id: UUID
    content: Questions
    pupil: Player
    proof: str  # This is the pupil's, as a sign-in keeps it.
    has_given_pictures: bool
    mark: bytes
    answers: HomeAnswers

    def store(self, connection: Connection, *, is_theme_shown: bool) -> None:
        """A test joins the pupil's present try, as one from another computer would.

        Its verdicts are kept for the review only if pupils can see the theme's answers anyway.
        """
        id, day = new_sealed_id(self.work_id, self.proof, self.mark), today().isoformat()
        own = {"player_id": self.pupil.id, "assignment_id": self.work_id, "try_number": NO_TRY}
        if self.content.kind == "test":
            own["try_number"] = allowed_tries_of(connection, self.work_id, [self.pupil])[self.pupil]
        sitting = {"id": id, "computer": AT_HOME, "is_signed_in": self.has_given_pictures or None}
        adopt_old_answers(connection)
        SITTINGS.add(connection, [{**own, **sitting, "begun_on": day, "received_on": day}])
        rank_new_sittings(connection)
        if self.content.kind == "practice":
            TYPED_ANSWERS.add(connection, self._practice_rows())
            return
        own["sitting_id"], rows = id, []
        for place, given in enumerate(self.answers.given):
            judged = self._judged(place, given) if is_theme_shown and given else None
            row = answer_row(self.pupil.id, self.work_id, place, given, judged)
            rows.append({**row, **own, "id": uuid5(id, str(place)), "revision": 0})
        TYPED_ANSWERS.add(connection, rows)
        handed_in = json.dumps(self.answers.given, ensure_ascii=False)
        HAND_INS.add(connection, [{**own, "answers": handed_in}])

    def _practice_rows(self) -> Iterator[Row]:
        """A later code of the same go repeats the earlier one's rows, under the same ids."""
        go, now = uuid5(self.pupil.id, self.work_id.hex + self.answers.run.hex()), datetime.now(UTC)
        for place, given in enumerate(self.answers.given):
            tries = dict.fromkeys(range(self.answers.misses[place]), "")
            for turn, text in (tries | ({10: given} if given else {})).items():
                judged = self._judged(place, text)
                row = answer_row(self.pupil.id, self.work_id, place, text, judged)
                moment = now + timedelta(microseconds=turn)
                yield {**row, "id": uuid5(go, f"{place} {turn}"), "answered_at": moment}

    def _judged(self, place: int, given: str) -> PastAnswer:
        content, question = self.content, self.content.questions[place]
        others = content.questions if question.kind is QuestionKind.WORD and given else ()
        is_right = verdict_on(question, given, content.language, others) is Verdict.RIGHT
        way = Way.HEAR if content.is_spoken else Way.AS_WRITTEN
        return PastAnswer(content.theme_id, question.id, way, is_right, datetime.now(UTC))
