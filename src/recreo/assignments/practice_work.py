"""Reads pupils' progress in an assigned practice, and their answers in a live game."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import select

from recreo.ahorcado.tables import word_results
from recreo.assignments.cells import Cell, Outcome, Work, work_of
from recreo.assignments.content import Questions
from recreo.assignments.tables import AT_HOME, sittings
from recreo.core.database import Database
from recreo.exercises.answers import LAST_WAYS, Way, typed_answers
from recreo.exercises.practice import Item
from recreo.pupils.game_report import as_stored
from recreo.pupils.identity import Player

STUCK_AFTER_MISSES = 3


class _Result(NamedTuple):
    way: str | None
    is_right: bool
    given: str


Results = dict[Player, dict[int, list[_Result]]]  # The inner keys are the questions' indexes.


def practice_work(
    database: Database, assignment_id: UUID, content: Questions, pupils: Sequence[Player]
) -> dict[Player, Work]:
    def work(own: dict[int, list[_Result]]) -> Work:
        results = [own.get(place, []) for place in range(len(content.questions))]
        states = [
            (sum(not result.is_right for result in attempts), _is_done(attempts), bool(attempts))
            for attempts in results
        ]
        is_stuck = any(
            misses >= STUCK_AFTER_MISSES and not is_done for misses, is_done, _is_begun in states
        )
        finished = sum(is_done for _misses, is_done, _is_begun in states)
        return work_of([_practice_cell(*state) for state in states], finished, is_stuck=is_stuck)

    found = _results_of(database, assignment_id, content, pupils)
    senders = select(sittings.c.player_id).filter_by(assignment_id=assignment_id, computer=AT_HOME)
    with database.reading() as connection:
        at_home = set(connection.scalars(senders))
    return {
        pupil: work(own)._replace(is_from_home=bool(at_home & pupil.ids))
        for pupil, own in found.items()
    }


def items_left(
    database: Database, assignment_id: UUID, content: Questions, pupil: Player
) -> list[Item]:
    """Returns the questions of an assigned practice that the pupil has yet to finish.

    Each notes which of its exercises the pupil has passed. A pupil who has finished them all gets
    them all again.
    """
    results = _results_of(database, assignment_id, content, [pupil])[pupil]
    items = [
        Item(content.theme, question, place) for place, question in enumerate(content.questions)
    ]
    left = [item for item in items if not _is_done(results[item.place])]
    for item in left:
        item.passed = {
            result.way for result in results[item.place] if result.is_right and result.way
        }
    return left or items


def live_work(
    database: Database, assignment_id: UUID, content: Questions, pupils: Sequence[Player]
) -> dict[Player, Work]:
    """Returns each pupil's row for a live game, with their last answer to each question.

    A pupil who answered anything counts as done, since a live game cannot be finished later.
    """

    def work(own: dict[int, list[_Result]]) -> Work:
        cells = [Cell()] * len(content.questions)
        for place in own.keys() & range(len(cells)):
            _way, is_right, given = own[place][-1]
            cells[place] = Cell(Outcome.RIGHT if is_right else Outcome.WRONG, given)
        return work_of(cells, len(cells) if own else 0)

    found = _results_of(database, assignment_id, content, pupils)
    return {pupil: work(own) for pupil, own in found.items()}


def _results_of(
    database: Database, assignment_id: UUID, content: Questions, pupils: Sequence[Player]
) -> Results:
    """Reads each pupil's answers in an assignment, and their Ahorcado games with its words.

    A win in Ahorcado counts as passing the word's easiest exercise. In Recreo 0.1.0, Ahorcado was
    the whole practice, so a win from that version finishes its word.
    """
    found: Results = {pupil: defaultdict(list) for pupil in pupils}
    by_id = {id.hex: results for pupil, results in found.items() for id in pupil.ids}
    by_text = {question.answer: place for place, question in enumerate(content.questions)}
    places = {question.id: place for place, question in enumerate(content.questions)}
    games = select(
        as_stored(word_results.c.player_id),
        *word_results.c["word", "question_id", "won", "guesses"],
    )
    answers = select(
        as_stored(typed_answers.c.player_id), *typed_answers.c["place", "way", "is_right", "typed"]
    )
    with database.reading() as connection:
        games = games.where(word_results.c.round_id == assignment_id)
        for id, word, question_id, has_won, guesses in connection.execute(games).all():
            place = places.get(question_id) if question_id else by_text.get(word)
            if id in by_id and place is not None:
                way = Way.CHOOSE_ANSWER if question_id else Way.AS_WRITTEN
                by_id[id][place].append(_Result(way, has_won, guesses))
        answers = answers.where(typed_answers.c.assignment_id == assignment_id)
        for id, place, way, is_right, given in connection.execute(answers).all():
            if id in by_id:
                by_id[id][place].append(_Result(way, bool(is_right), given))
    return found


def _is_done(results: Sequence[_Result]) -> bool:
    return any(result.is_right and result.way in LAST_WAYS for result in results)


@lru_cache
def _practice_cell(misses: int, is_done: bool, is_begun: bool) -> Cell:
    crosses = "✗" * misses if misses < 4 else f"✗×{misses}"
    if is_done:
        return Cell(Outcome.SHAKY if misses else Outcome.RIGHT, crosses + "✓")
    if misses:
        return Cell(Outcome.WRONG, crosses)
    return Cell(Outcome.BEGUN, "…") if is_begun else Cell()
