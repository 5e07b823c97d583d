"""Runs one pupil's sitting of a test, for the window, the terminal and the browser alike."""

import json
import platform
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property, partial
from random import Random
from typing import Any
from uuid import UUID

from sqlalchemy import Connection, Table, bindparam, select

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import Questions, SealedTest
from recreo.assignments.counting import adopt_old_answers, rank_new_sittings
from recreo.assignments.finished_answers import after_storing
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import HAND_INS, SITTINGS, allowed_tries, hand_ins
from recreo.core.blobs import blobs
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.database_files import LINK_STATE
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.local_state import read_state
from recreo.core.text import printable
from recreo.exercises.answers import (
    LOCKED,
    TYPED_ANSWERS,
    PastAnswer,
    Way,
    answer_row,
    tidied,
    typed_answers,
)
from recreo.pupils.game_report import as_stored, owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.passwords import passwords_of
from recreo.pupils.roles import Role, role_in
from recreo.pupils.seals import new_sealed_id
from recreo.pupils.sign_in import SignIn
from recreo.questions.asking import Asking, asking_of
from recreo.questions.flaws import flaw_of
from recreo.questions.judge import Verdict, verdict_on
from recreo.questions.library import Library
from recreo.questions.question import Question
from recreo.questions.vocabulary import Theme


class AnswerSheet:
    """A test as one pupil sees it, with their answers so far.

    This class stores nothing, so it serves as the teacher's preview. `Sitting` adds the storing.
    `seed` fixes the order of the questions and their options. A question's `place` is its index in
    the test as the teacher set it.
    """

    def __init__(self, assignment: Assignment, seed: str) -> None:
        content = assignment.content
        test = SealedTest.of(content) if isinstance(content, Questions) else content
        if not isinstance(test, SealedTest):
            raise TypeError(content.kind)
        self.assignment, self.test, self._seed = assignment, test, seed
        self.order = list(range(len(test.questions)))  # The places, in this pupil's order.
        Random(seed).shuffle(self.order)
        self.given: dict[int, str] = {}
        self.is_handed_in = False

    def asking_at(self, place: int) -> Asking:
        """Returns the question at index `place`, with its options shuffled for this pupil."""
        return self.test.questions[place].shuffled(Random(f"{self._seed} {place}"))

    def places_left(self) -> list[int]:
        return (
            [] if self.is_handed_in else [place for place in self.order if place not in self.given]
        )

    def begin(self) -> None:
        """Called just before the pupil sees the test's questions. Here it does nothing.

        `Sitting` overrides it to store that the pupil has begun the test.
        """

    def answer(self, place: int, typed: str) -> None:
        """Gives or changes the answer to the question at index `place`. "" is "I don't know"."""
        self.given[place] = tidied(typed)

    def keep(self, place: int, typed: str) -> None:
        """Saves an answer that the pupil may still be writing, so that it is not lost.

        It counts for the mark like any other, but spaced review ignores it.
        """
        self.given[place] = tidied(typed)

    def hand_in(self) -> None:
        self.is_handed_in = True


class Sitting(AnswerSheet):
    """One pupil's stay at a test, from opening it to leaving it, which stores each answer at once.

    It starts with the answers that the pupil has already given in their present try.
    """

    def __init__(
        self,
        database: Database,
        assignment: Assignment,
        pupil: Player,
        sign_in: SignIn,
        earlier_try: int = 0,
    ) -> None:
        """Opens the test for the pupil, at their present try unless an `earlier_try` is given.

        Raises a `RecreoError` if this is a pupil's computer and the pupil is not signed in, or if
        the test's pictures or recordings have not arrived.
        """
        sign_in.require(pupil)
        self._database, self._pupil = database, pupil
        self._only_kept: set[int] = set()
        self._sign_in, proof = sign_in, sign_in.proof_of(pupil) or ""
        self._id, self._is_signed_in = new_sealed_id(assignment.id, proof), bool(proof)
        with database.reading() as connection:
            _require_known_password(connection, pupil)
            self.present_try = allowed_tries_of(connection, assignment.id, [pupil])[pupil]
            number = earlier_try if 0 < earlier_try < self.present_try else self.present_try
            super().__init__(assignment, f"{assignment.id} {pupil.id} {number}")
            self.try_number = number
            self._own = {"assignment_id": assignment.id, "try_number": number}
            self._revisions = self._read_earlier_answers(connection)
            digests = {digest for asking in self.test.questions for digest in asking.digests}
            here = connection.scalars(select(blobs.c.digest).where(blobs.c.digest.in_(digests)))
            is_missing = digests.difference(here)
        if is_missing or (self.test.is_spoken and not digests):
            raise RecreoError(
                _("Las imágenes o el sonido de esta prueba aún no han llegado a este equipo.")
            )

    def begin(self) -> None:
        with self._storing():
            pass

    def answer(self, place: int, typed: str) -> None:
        if self.given.get(place) != tidied(typed) or place in self._only_kept:
            self._store(self._row_of(place, typed))
            self._only_kept.discard(place)

    def keep(self, place: int, typed: str) -> None:
        if self.given.get(place) != tidied(typed):
            self._store({**self._row_of(place, typed), "is_right": None})
            self._only_kept.add(place)

    def _store(self, row: Row) -> None:
        with self._storing() as connection:
            TYPED_ANSWERS.add(connection, [row])
        self._revisions[row["place"]], self.given[row["place"]] = row["revision"], row["typed"]

    def hand_in(self) -> None:
        """Hands in the test, after which its answers cannot change.

        An empty answer is stored for each skipped question. If the pupil answered that question on
        another computer, the two clash, and the teacher is asked which counts.
        """
        blanks = [self._row_of(place, "") for place in self.places_left()]
        given = [self.given.get(place, "") for place in sorted(self.order)]
        own = {"sitting_id": self._id, "player_id": self._pupil.id, **self._own}
        with self._storing() as connection:
            TYPED_ANSWERS.add(connection, blanks)
            HAND_INS.add(connection, [{**own, "answers": json.dumps(given, ensure_ascii=False)}])
            after_storing(connection, HAND_INS, [own])
        super().hand_in()

    def _row_of(self, place: int, typed: str) -> Row:
        judged = self._judged_for_review(place, tidied(typed))
        answer = answer_row(self._pupil.id, self.assignment.id, place, typed, judged)
        revision = self._revisions.get(place, -1) + 1
        return {**answer, **self._own, "sitting_id": self._id, "revision": revision}

    @contextmanager
    def _storing(self) -> Iterator[Connection]:
        """Opens a transaction for storing test answers, first recording that the test was opened.

        Raises if the pupil's sign-in has ended, or the test is handed in or closed by the teacher.
        """
        self._sign_in.require(self._pupil)
        if self.is_handed_in:
            raise already_handed_in()
        self._require_open()
        with self._database.transaction() as connection:
            sitting = {"id": self._id, "player_id": self._pupil.id, "begun_on": today().isoformat()}
            self._record(connection, sitting | self._own)
            yield connection

    def _require_open(self) -> None:
        if (now := Assignments(self._database).as_now(self.assignment)).is_shut:
            now.require_open()

    def _record(self, connection: Connection, sitting: Row) -> None:
        """Records that the pupil has opened the test on this computer, unless already recorded."""
        adopt_old_answers(connection)
        if not SITTINGS.stored(connection, [sitting]):
            is_signed_in = None if role_in(connection) is Role.ALONE else self._is_signed_in
            where = {"computer": printable(platform.node()) or "?", "is_signed_in": is_signed_in}
            SITTINGS.add(connection, [sitting | where])
            rank_new_sittings(connection)

    def _read_earlier_answers(self, connection: Connection) -> dict[int, int]:
        """Loads the answers that the pupil has already given in this try at the test, to resume it.

        Returns each answer's latest revision number, which grows as it is changed, by question
        index. An answer that was locked before the teacher reopened the test must be given again.
        """
        columns, revisions = typed_answers.c, {}
        query = select(*columns["place", "revision", "typed"]).filter_by(**self._own)
        query = query.where(columns.player_id.in_(self._pupil.ids), columns.place.in_(self.order))
        for place, revision, typed in connection.execute(query.order_by(columns.revision)):
            self.given[place], revisions[place] = typed, revision or 0
            if typed.startswith(LOCKED):
                del self.given[place]
        progress = progress_in_tests(connection, self._pupil, self.assignment.id, self.try_number)
        self.is_handed_in = progress[self.assignment.id].is_handed_in(len(self.order))
        return revisions

    def _judged_for_review(self, place: int, typed: str) -> PastAnswer | None:
        """Judges an answer for the pupil's spaced review, or returns None if it cannot be judged.

        It uses the theme in this computer's library, and only if pupils can see that theme, so the
        verdict gives no answer away. The mark never depends on this verdict.
        """
        if not (theme := self._theme) or theme.hidden:
            return None
        asked, content = self.test.questions[place], self.assignment.content
        if isinstance(content, Questions):
            question = theme.by_id.get(content.questions[place].id)
        else:
            alike = (candidate for candidate in theme.questions if _is_asked_by(candidate, asked))
            question = min(alike, key=partial(_rank_of, theme, typed), default=None)
        if question is None:
            return None
        verdict = verdict_on(question, typed, theme.language, theme.questions)
        way = Way.HEAR if self.test.is_spoken else Way.AS_WRITTEN
        return PastAnswer(theme.id, question.id, way, verdict is Verdict.RIGHT, datetime.now(UTC))

    @cached_property
    def _theme(self) -> Theme | None:
        return Library(self._database).with_id(self.test.theme_id)


def _is_asked_by(question: Question, asked: Asking) -> bool:
    """Says whether `asked`, a test's question with no answer, was made from a theme's `question`.

    A spoken test adds its own recordings, so recordings are compared only when the question has
    nothing else to show.
    """
    if question.picture != asked.picture or flaw_of(question):
        return False
    own = asking_of(question)
    return own == asked if asked.is_only_heard else replace(own, recording=asked.recording) == asked


def _rank_of(theme: Theme, typed: str, question: Question) -> int:
    return verdict_on(question, typed, theme.language)


def _require_known_password(connection: Connection, pupil: Player) -> None:
    """Raises if this computer has joined a class but has not received the pupil's password.

    Until the first sync brings the passwords, anybody could sit a test under any name on the roll.
    """
    is_joined = role_in(connection) is Role.PUPIL and read_state(connection, LINK_STATE)
    if is_joined and pupil.details.on_roll and not passwords_of(connection, [pupil]):
        raise RecreoError(
            _(
                "Las claves de la clase aún no han llegado a este equipo. "
                "Pide a tu docente que comparta con la clase, o que reparta los trabajos otra vez."
            )
        )


_GRANTED_TRIES = select(*allowed_tries.c["player_id", "tries"]).filter_by(
    assignment_id=bindparam("test")
)


def allowed_tries_of(
    connection: Connection, assignment_id: UUID, pupils: Sequence[Player]
) -> dict[Player, int]:
    owners, allowed = owners_by_id(pupils), dict.fromkeys(pupils, 1)
    for id, count in connection.execute(_GRANTED_TRIES, {"test": assignment_id}):
        if id in owners:
            allowed[owners[id]] = max(allowed[owners[id]], count)
    return allowed


def already_handed_in() -> RecreoError:
    return RecreoError(_("Ya hiciste esta prueba. Tu docente puede darte otro intento."))


@dataclass
class Progress:
    """Which questions a pupil has answered in their current try at a test, and if it is handed in.

    Only the answers on this computer count.
    """

    answered: set[int] = field(default_factory=set)
    has_hand_in: bool = False
    needs_hand_in: bool = False  # Answers from Recreo 0.1.0 need none.

    def is_handed_in(self, total: int) -> bool:
        return self.has_hand_in or (not self.needs_hand_in and len(self.answered) >= total)


def progress_in_tests(
    connection: Connection, pupil: Player, only: UUID | None = None, try_number: int = 0
) -> defaultdict[UUID, Progress]:
    """Returns a pupil's progress in every test, or in `only` that one, by the test's id.

    It reads all the tests at once, since a year has hundreds. It is about each one's present try,
    unless a `try_number` is given.
    """

    def own(table: Table, *columns: Any) -> Sequence[Any]:
        query = select(as_stored(table.c.assignment_id), *columns)
        query = query.where(table.c.player_id.in_(pupil.ids))
        return connection.execute(
            query.where(table.c.assignment_id == only) if only else query
        ).all()

    allowed = dict(sorted(own(allowed_tries, allowed_tries.c.tries)))
    found = defaultdict[str, Progress](Progress)
    is_readable = ~typed_answers.c.typed.startswith(LOCKED)
    answers = own(typed_answers, *typed_answers.c["try_number", "place", "revision"], is_readable)
    for id, number, place, revision, is_shown in answers:
        if number == (try_number or max(allowed.get(id, 1), 1)):
            found[id].answered.update([place] if is_shown else [])
            found[id].needs_hand_in |= revision is not None
    for id, number in own(hand_ins, hand_ins.c.try_number):
        found[id].has_hand_in |= number == (try_number or max(allowed.get(id, 1), 1))
    return defaultdict(Progress, {UUID(id): progress for id, progress in found.items()})
