"""A pupil taking a test. The window and the terminal are its clients, and it knows no answers."""

import platform
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from random import Random
from uuid import UUID, uuid4

from sqlalchemy import Connection, func, select

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import SealedTest, Words
from recreo.assignments.counting import adopt_old_answers, rank_new_sittings
from recreo.assignments.seals import new_sitting_id
from recreo.assignments.tables import SITTINGS, TYPED_ANSWERS, allowed_tries, typed_answers
from recreo.core.blobs import read_blob
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.database_files import LINK_STATE
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.local_state import read_state
from recreo.core.text import printable, tidy
from recreo.pupils.game_report import as_stored, owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.passwords import passwords_of
from recreo.pupils.roles import Role, role_in
from recreo.pupils.sign_in import SignIn
from recreo.questions.vocabulary import MAX_WORD_LENGTH

LONGEST_ANSWER = 2 * MAX_WORD_LENGTH


class Sitting:
    """Asks what the pupil's present try still lacks, and stores each answer at once."""

    def __init__(
        self, database: Database, assignment: Assignment, pupil: Player, sign_in: SignIn
    ) -> None:
        """Refuses on a pupil's computer unless that pupil has given their pictures."""
        sign_in.require(pupil)
        content = assignment.content
        test = SealedTest.of(content) if isinstance(content, Words) else content
        if not isinstance(test, SealedTest):
            raise TypeError(content.kind)
        self.test = test
        self._database, self._assignment, self._pupil = database, assignment, pupil
        self._sign_in, proof = sign_in, sign_in.proof_of(pupil) or ""
        self._id, self._is_signed_in = new_sitting_id(assignment.id, proof), bool(proof)
        with database.reading() as connection:
            _require_known_password(connection, pupil)
            self._try_number = allowed_tries_of(connection, assignment.id, [pupil])[pupil]
            found = [read_blob(connection, digest) for digest in assignment.blobs]
        self.recordings = [recording for recording in found if recording]
        if test.is_spoken and len(self.recordings) != len(test.questions):
            raise RecreoError(_("El sonido de esta prueba aún no ha llegado a este equipo."))

    def places_left(self) -> list[int]:
        """Returns the questions still to answer, in an order that is the pupil's own."""
        with self._database.reading() as connection:
            answered = answered_places(
                connection, self._assignment.id, self._pupil, self._try_number
            )
        places = list(range(len(self.test.questions)))
        Random(f"{self._assignment.id} {self._pupil.id} {self._try_number}").shuffle(places)
        return [place for place in places if place not in answered]

    def answer(self, place: int, typed: str) -> None:
        self._sign_in.require(self._pupil)
        own = {
            "player_id": self._pupil.id,
            "assignment_id": self._assignment.id,
            "try_number": self._try_number,
        }
        answer = {
            "id": uuid4(),
            "sitting_id": self._id,
            "place": place,
            "typed": printable(tidy(typed))[:LONGEST_ANSWER],
            "answered_at": datetime.now(UTC),
        }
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
            TYPED_ANSWERS.add(connection, [own | answer])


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
