"""Turns the answers of pupils from the roll into rows for their review and the teacher's grid."""

from datetime import UTC, datetime
from uuid import uuid4

import sqlalchemy as sa

from recreo.ahorcado.tables import WORD_RESULTS
from recreo.assignments.content import Words
from recreo.assignments.tables import ASSIGNMENTS
from recreo.core.edits import Row
from recreo.live.match import Result
from recreo.pupils.player_table import players
from recreo.server.live.stored_game import StoredGame


def store_results(connection: sa.Connection, game: StoredGame) -> None:
    rows = [_word_result(game, result) for result in game.match.results if result.seat.pupil_id]
    if rows:
        change = {"id": game.id, "content": _content(game).model_dump_json()}
        ASSIGNMENTS.edit(connection, [change], defaults=_assignment(connection, game))
        WORD_RESULTS.add(connection, rows)


def _content(game: StoredGame) -> Words:
    """Lists only the words that are closed, since the group's computers can read it."""
    plan = game.setup.plan
    return Words(
        kind="live",
        theme_id=plan.theme_id,
        theme_name=plan.theme_name,
        language=plan.language,
        words=[plan.questions[place].word for place in game.match.state.tallies],
    )


def _assignment(connection: sa.Connection, game: StoredGame) -> Row:
    setup = game.setup
    group_id = sa.select(players.c.group_id).where(
        players.c.id.in_(game.roll), players.c.group_id.is_not(None)
    )
    return {
        "name": setup.name,
        "group_id": connection.scalar(group_id.limit(1)) if setup.group else None,
        "set_for": " ".join(sorted(id.hex for id in game.roll)),
        "closes_on": None,
        "accents_count": False,
        "scale": setup.scale,
        "number": setup.number,
        "deleted": False,
    }


def _word_result(game: StoredGame, result: Result) -> Row:
    plan = game.setup.plan
    question = plan.questions[result.place]
    return {
        "id": uuid4(),
        "player_id": result.seat.pupil_id,
        "round_id": game.id,
        "theme_id": plan.theme_id,
        "word": question.word.text,
        "guesses": question.word.text if plan.is_hangman else result.given,
        "misses": int(not result.is_right),
        "attempts": 1,
        # Picking a word, or finding it with the whole class, shows less than recalling it.
        "hint_used": plan.is_hangman or bool(question.options),
        "won": result.is_right,
        "played_at": datetime.now(UTC),
        "dictated": False,
        "abandoned": False,
    }
