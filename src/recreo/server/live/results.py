"""Turns the answers of pupils from the roll into rows for their review and the teacher's grid."""

import json
from datetime import UTC, datetime
from uuid import uuid4

import sqlalchemy as sa

from recreo.ahorcado.tables import word_results
from recreo.assignments.content import Words
from recreo.assignments.tables import ASSIGNMENTS
from recreo.core.replicated_table import UNDATED, Row
from recreo.live.match import Result
from recreo.server.live.stored_game import StoredGame
from recreo.server.shared_rows import Incoming, store_rows
from recreo.sync.shared_tables import SHARED


def store_results(connection: sa.Connection, game: StoredGame) -> None:
    rows = [
        Incoming(SHARED[word_results.name], _word_result(game, result))
        for result in game.match.results
        if result.seat.pupil_id
    ]
    if rows:
        store_rows(connection, [Incoming(ASSIGNMENTS, _assignment(game)), *rows])


def _assignment(game: StoredGame) -> Row:
    """Lists only the words that are closed, since every computer of the class can read it."""
    setup, plan = game.setup, game.setup.plan
    words = [plan.questions[place].word for place in game.match.state.tallies]
    content = Words(
        kind="live",
        theme_id=plan.theme_id,
        theme_name=plan.theme_name,
        language=plan.language,
        words=words,
    )
    return {
        "id": game.id,
        "name": setup.name,
        "group_name": setup.group,
        "content": content.model_dump_json(),
        "closes_on": None,
        "accents_count": False,
        "scale": setup.scale,
        "number": setup.number,
        "deleted": False,
        "changed_at": UNDATED,
        "edits": json.dumps({"content": len(words)}),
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
