"""A test: each word is typed once, from its definition. Marks come from these alone."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from random import Random
from uuid import uuid4

from sqlalchemy import Connection, select

from recreo.ahorcado.dictation import spelling_of
from recreo.assignments.assignment import Assignment
from recreo.assignments.cells import Cell, Outcome, Work, work_of
from recreo.assignments.content import Words
from recreo.assignments.tables import (
    ACCEPTED_ANSWERS,
    ALLOWED_TRIES,
    accepted_answers,
    allowed_tries,
    typed_answers,
)
from recreo.core.database import Database
from recreo.core.text import fold, printable, tidy
from recreo.pupils.game_report import as_stored, owners_by_id
from recreo.pupils.identity import Player
from recreo.questions.vocabulary import MAX_WORD_LENGTH

LONGEST_ANSWER = 2 * MAX_WORD_LENGTH
Try = dict[int, str]  # This is what was typed for each word's place.


class WordTest:
    def __init__(self, database: Database, assignment: Assignment, content: Words) -> None:
        self._database, self._assignment, self._words = database, assignment, content.words

    def places_left(self, pupil: Player) -> list[int]:
        """Returns the words still to answer, in an order that is the pupil's own."""
        number, answered = self._present_try(pupil)
        places = list(range(len(self._words)))
        Random(f"{self._assignment.id} {pupil.id} {number}").shuffle(places)
        return [place for place in places if place not in answered]

    def answer(self, pupil: Player, place: int, typed: str) -> None:
        row = {
            "id": uuid4(),
            "player_id": pupil.id,
            "assignment_id": self._assignment.id,
            "try_number": self._present_try(pupil)[0],
            "place": place,
            "typed": printable(tidy(typed))[:LONGEST_ANSWER],
            "answered_at": datetime.now(UTC),
        }
        with self._database.transaction() as connection:
            connection.execute(typed_answers.insert(), row)

    def allow_another_try(self, pupil: Player) -> None:
        number, answered = self._present_try(pupil)
        if answered:
            change = {"player_id": pupil.id, "assignment_id": self._assignment.id}
            with self._database.transaction() as connection:
                ALLOWED_TRIES.edit(connection, [{**change, "tries": number + 1}])

    def toggle_acceptance(self, place: int, typed: str) -> None:
        """Accepts that answer from whoever gave it, or takes that back."""
        answer = _answer_key(place, typed)
        with self._database.transaction() as connection:
            change = {"answer": answer, "is_accepted": answer not in self._accepted(connection)}
            ACCEPTED_ANSWERS.edit(connection, [{"assignment_id": self._assignment.id, **change}])

    def is_spelt_right(self, place: int, typed: str) -> bool:
        counts = self._assignment.accents_count
        return _compared(typed, counts) == _compared(self._words[place].text, counts)

    def work(self, pupils: Sequence[Player]) -> dict[Player, Work]:
        """Shows each pupil's best try, and how far they are with the present one."""
        with self._database.reading() as connection:
            tries, accepted = self._tries(connection, pupils), self._accepted(connection)

        @cache
        def cell(place: int, typed: str | None) -> Cell:
            if typed is None:
                return Cell()
            is_right = self.is_spelt_right(place, typed) or _answer_key(place, typed) in accepted
            return Cell(Outcome.RIGHT if is_right else Outcome.WRONG, typed)

        def best_of(own: dict[int, Try]) -> Work:
            places, finished = range(len(self._words)), len(own[max(own)])
            each_try = (
                work_of([cell(place, own[number].get(place)) for place in places], finished)
                for number in sorted(own)
            )
            return max(each_try, key=lambda work: work.right)

        return {pupil: best_of(tries[pupil]) for pupil in pupils}

    def _present_try(self, pupil: Player) -> tuple[int, Try]:
        with self._database.reading() as connection:
            tries = self._tries(connection, [pupil])[pupil]
        return max(tries), tries[max(tries)]

    def _tries(
        self, connection: Connection, pupils: Sequence[Player]
    ) -> dict[Player, dict[int, Try]]:
        """Includes the last try allowed, even if empty. A word's first answer is the one kept."""
        owners, allowed = owners_by_id(pupils), dict.fromkeys(pupils, 1)
        grants = select(*allowed_tries.c["player_id", "tries"])
        for id, count in connection.execute(grants.filter_by(assignment_id=self._assignment.id)):
            if id in owners:
                allowed[owners[id]] = max(allowed[owners[id]], count)
        tries = {pupil: defaultdict[int, Try](dict, {allowed[pupil]: {}}) for pupil in pupils}
        query = select(
            as_stored(typed_answers.c.player_id), *typed_answers.c["try_number", "place", "typed"]
        )
        query = query.where(typed_answers.c.assignment_id == self._assignment.id)
        by_id = {id.hex: (tries[pupil], allowed[pupil]) for id, pupil in owners.items()}
        answers = connection.execute(query.order_by("answered_at", "id")).all()
        for id, number, place, typed in answers:
            if id in by_id and 0 <= place < len(self._words):
                own, last_allowed = by_id[id]
                if number <= last_allowed:
                    own[number].setdefault(place, typed)
        return dict(tries)

    def _accepted(self, connection: Connection) -> set[str]:
        query = select(accepted_answers.c.answer).filter_by(is_accepted=True)
        return set(connection.scalars(query.filter_by(assignment_id=self._assignment.id)))


@lru_cache(10_000)
def _compared(text: str, accents_count: bool) -> str:
    """Case and punctuation never count, and Ñ always does."""
    return spelling_of(text) if accents_count else fold(spelling_of(text))


def _answer_key(place: int, typed: str) -> str:
    return f"{place} {_compared(typed, True)}"
