"""A pupil taking a test. The window and the terminal are its clients, and it knows no answers."""

import platform
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property, partial
from random import Random
from uuid import UUID

from sqlalchemy import Connection, func, select

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import Questions, SealedTest
from recreo.assignments.counting import adopt_old_answers, rank_new_sittings
from recreo.assignments.seals import new_sitting_id
from recreo.assignments.tables import SITTINGS, allowed_tries
from recreo.core.blobs import blobs
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.database_files import LINK_STATE
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.local_state import read_state
from recreo.core.text import printable
from recreo.exercises.answers import (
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
from recreo.pupils.sign_in import SignIn
from recreo.questions.asking import Asking, asking_of
from recreo.questions.flaws import flaw_of
from recreo.questions.judge import Verdict, verdict_on
from recreo.questions.library import Library
from recreo.questions.question import Question
from recreo.questions.vocabulary import Theme


class Sitting:
    """Asks what the pupil's present try still lacks, and stores each answer at once."""

    def __init__(
        self, database: Database, assignment: Assignment, pupil: Player, sign_in: SignIn
    ) -> None:
        """Refuses on a pupil's computer unless that pupil has given their pictures."""
        sign_in.require(pupil)
        content = assignment.content
        test = SealedTest.of(content) if isinstance(content, Questions) else content
        if not isinstance(test, SealedTest):
            raise TypeError(content.kind)
        self.test = test
        self._database, self._assignment, self._pupil = database, assignment, pupil
        self._sign_in, proof = sign_in, sign_in.proof_of(pupil) or ""
        self._id, self._is_signed_in = new_sitting_id(assignment.id, proof), bool(proof)
        with database.reading() as connection:
            _require_known_password(connection, pupil)
            self._try_number = allowed_tries_of(connection, assignment.id, [pupil])[pupil]
            self._seed = f"{assignment.id} {pupil.id} {self._try_number}"
            digests = {digest for asking in test.questions for digest in asking.digests}
            here = connection.scalars(select(blobs.c.digest).where(blobs.c.digest.in_(digests)))
            is_missing = digests.difference(here)
        if is_missing or (test.is_spoken and not digests):
            raise RecreoError(
                _("Las imágenes o el sonido de esta prueba aún no han llegado a este equipo.")
            )

    def asking_at(self, place: int) -> Asking:
        """Returns the question, with its options in an order that is the pupil's own."""
        return self.test.questions[place].shuffled(Random(f"{self._seed} {place}"))

    def places_left(self) -> list[int]:
        """Returns the questions still to answer, in an order that is the pupil's own."""
        with self._database.reading() as connection:
            answered = answered_places(
                connection, self._assignment.id, self._pupil, self._try_number
            )
        places = list(range(len(self.test.questions)))
        Random(self._seed).shuffle(places)
        return [place for place in places if place not in answered]

    def answer(self, place: int, typed: str) -> None:
        self._sign_in.require(self._pupil)
        own = {
            "player_id": self._pupil.id,
            "assignment_id": self._assignment.id,
            "try_number": self._try_number,
        }
        judged = self._judged_for_review(place, tidied(typed))
        answer = answer_row(self._pupil.id, self._assignment.id, place, typed, judged)
        with self._database.transaction() as connection:
            role = role_in(connection)
            sitting = {
                "id": self._id,
                "computer": printable(platform.node()) or "?",
                "is_signed_in": None if role is Role.ALONE else self._is_signed_in,
                "begun_on": today().isoformat(),
            }
            adopt_old_answers(connection)
            if not SITTINGS.stored(connection, [sitting]):
                SITTINGS.add(connection, [own | sitting])
                rank_new_sittings(connection)
            TYPED_ANSWERS.add(connection, [answer | own | {"sitting_id": self._id}])

    def _judged_for_review(self, place: int, typed: str) -> PastAnswer | None:
        """Judges by the theme, if pupils here can see it anyway. So it gives no answer away."""
        if not (theme := self._theme) or theme.hidden:
            return None
        asked, content = self.test.questions[place], self._assignment.content
        if isinstance(content, Questions):
            question = theme.by_id.get(content.questions[place].id)
        else:
            alike = (each for each in theme.questions if _is_asked_by(each, asked))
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
    """A spoken test adds its own recordings, so they count only where nothing else is asked."""
    if question.picture != asked.picture or flaw_of(question):
        return False
    own = asking_of(question)
    return own == asked if asked.is_only_heard else replace(own, recording=asked.recording) == asked


def _rank_of(theme: Theme, typed: str, question: Question) -> int:
    return int(verdict_on(question, typed, theme.language).value)


def _require_known_password(connection: Connection, pupil: Player) -> None:
    """Keeps a joined computer that has not had its first sync from letting anybody be anybody."""
    is_joined = role_in(connection) is Role.PUPIL and read_state(connection, LINK_STATE)
    if is_joined and pupil.details.on_roll and not passwords_of(connection, [pupil]):
        raise RecreoError(
            _(
                "Las claves de la clase aún no han llegado a este equipo. "
                "Pide a tu docente que comparta con la clase, o que reparta los trabajos otra vez."
            )
        )


def allowed_tries_of(
    connection: Connection, assignment_id: UUID, pupils: Sequence[Player]
) -> dict[Player, int]:
    owners, allowed = owners_by_id(pupils), dict.fromkeys(pupils, 1)
    grants = select(*allowed_tries.c["player_id", "tries"]).filter_by(assignment_id=assignment_id)
    for id, count in connection.execute(grants):
        if id in owners:
            allowed[owners[id]] = max(allowed[owners[id]], count)
    return allowed


def answered_places(
    connection: Connection, assignment_id: UUID, pupil: Player, try_number: int
) -> set[int]:
    query = select(typed_answers.c.place).where(typed_answers.c.player_id.in_(pupil.ids))
    return set(
        connection.scalars(query.filter_by(assignment_id=assignment_id, try_number=try_number))
    )


def answered_in_every_test(connection: Connection, pupil: Player) -> dict[UUID, set[int]]:
    """Returns `answered_places` for the pupil's present try at each test, all in two queries."""
    grants = select(allowed_tries.c.assignment_id, func.max(allowed_tries.c.tries))
    grants = grants.where(allowed_tries.c.player_id.in_(pupil.ids)).group_by("assignment_id")
    allowed = {id.hex: max(count, 1) for id, count in connection.execute(grants)}
    query = select(
        as_stored(typed_answers.c.assignment_id), *typed_answers.c["try_number", "place"]
    )
    answered = defaultdict[str, set[int]](set)
    for id, number, place in connection.execute(
        query.where(typed_answers.c.player_id.in_(pupil.ids))
    ):
        if number == allowed.get(id, 1):
            answered[id].add(place)
    return {UUID(id): places for id, places in answered.items()}
