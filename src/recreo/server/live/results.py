"""Stores a live game's results as an assignment, for the pupils' review and the teacher's grid."""

from datetime import UTC, datetime
from typing import cast
from uuid import UUID, uuid4

import sqlalchemy as sa

from recreo.ahorcado.tables import WORD_RESULTS
from recreo.assignments.choosing import content_columns
from recreo.assignments.content import Questions
from recreo.assignments.setting import name_not_among
from recreo.assignments.tables import ASSIGNMENTS, assignments
from recreo.core.edits import Row
from recreo.exercises.answers import TYPED_ANSWERS, PastAnswer, Way, answer_row
from recreo.live.match import Result
from recreo.pupils.player_table import players
from recreo.server.live.stored_game import StoredGame


def store_results(connection: sa.Connection, game: StoredGame) -> None:
    """Stores a live game's new answers as results of an assignment, which it creates if need be.

    The answers of players who are not on the roll are left out.
    """
    if not (results := [result for result in game.match.results if result.seat.pupil_id]):
        return
    change = {"id": game.id, **content_columns(_content(game))}
    ASSIGNMENTS.edit(connection, [change], defaults=_assignment(connection, game))
    if game.setup.plan.is_hangman:
        WORD_RESULTS.add(connection, [_word_result(game, result) for result in results])
    else:
        TYPED_ANSWERS.add(connection, [_answer(game, result) for result in results])


def _content(game: StoredGame) -> Questions:
    """Returns the game's questions as an assignment's content.

    It has only the questions that have closed, since pupils' computers can read their answers.
    """
    plan = game.setup.plan
    return Questions(
        kind="live",
        theme_id=plan.theme_id,
        theme_name=plan.theme_name,
        language=plan.language,
        questions=[plan.questions[place].question for place in game.match.state.tallies],
    )


def _assignment(connection: sa.Connection, game: StoredGame) -> Row:
    """Returns the columns of the assignment that will hold the game's results.

    Its name and number are chosen now, since another game may have taken them after this one
    opened.
    """
    setup = game.setup
    groups = sa.select(players.c.group_id).where(
        players.c.id.in_(game.roll), players.c.group_id.is_not(None)
    )
    group_id = connection.scalar(groups.limit(1)) if setup.group else None
    used = sa.select(assignments.c.name).filter_by(
        group_id=group_id, deleted=False, closed_year=None
    )
    last_number = connection.scalar(sa.select(sa.func.max(assignments.c.number))) or 0
    return {
        "name": name_not_among(setup.name, connection.scalars(used)),
        "group_id": group_id,
        "set_for": " ".join(sorted(id.hex for id in game.roll)),
        "closes_on": None,
        "accents_count": False,
        "scale": setup.scale,
        "number": max(setup.number, min(last_number + 1, 2**31 - 1)),
        "term": setup.term,
        "deleted": False,
    }


def _answer(game: StoredGame, result: Result) -> Row:
    plan, place = game.setup.plan, list(game.match.state.tallies).index(result.place)
    step = plan.questions[result.place]
    way = Way.AS_WRITTEN if step.asked.kind is step.question.kind else Way.CHOOSE_ANSWER
    judged = PastAnswer(plan.theme_id, step.question.id, way, result.is_right, datetime.now(UTC))
    return answer_row(cast(UUID, result.seat.pupil_id), game.id, place, result.given, judged)


def _word_result(game: StoredGame, result: Result) -> Row:
    word = game.setup.plan.questions[result.place].word
    return {
        "id": uuid4(),
        "player_id": result.seat.pupil_id,
        "round_id": game.id,
        "theme_id": game.setup.plan.theme_id,
        "word": word.text,
        "question_id": word.id,
        "guesses": word.text,
        "misses": int(not result.is_right),
        "attempts": 1,
        "hint_used": True,  # The whole class found it.
        "won": result.is_right,
        "played_at": datetime.now(UTC),
        "dictated": False,
        "abandoned": False,
    }
