"""Every word that a player has finished, or left after a miss. Rows are only ever added."""

from collections.abc import Iterable
from datetime import UTC, datetime
from uuid import uuid4

from sqlalchemy import Connection, select

from recreo.ahorcado.corrections import Corrections
from recreo.ahorcado.dictation import Dictation
from recreo.ahorcado.puzzle import Puzzle
from recreo.ahorcado.review import Play
from recreo.ahorcado.rounds import Round
from recreo.ahorcado.tables import word_results
from recreo.pupils.identity import Player
from recreo.questions.vocabulary import Theme


def record_word(connection: Connection, player: Player, round_: Round, puzzle: Puzzle) -> None:
    result = word_results.insert().values(
        id=uuid4(),
        player_id=player.id,
        round_id=round_.id,
        theme_id=puzzle.theme.id,
        word=puzzle.word.text,
        guesses=puzzle.guesses,
        misses=puzzle.used_attempts,
        attempts=puzzle.total_attempts,
        hint_used=puzzle.hint_used,
        won=puzzle.won,
        played_at=datetime.now(UTC),
        dictated=isinstance(puzzle, Dictation),
        abandoned=not puzzle.over,
    )
    connection.execute(result)


def plays_of(connection: Connection, player: Player, themes: Iterable[Theme]) -> list[Play]:
    """Returns the plays in order of time, each with its word as the themes spell it now."""
    corrections = Corrections(connection, themes)
    query = select(*word_results.c[Play._fields]).where(word_results.c.player_id.in_(player.ids))
    return [
        Play(theme_id, corrections.current_text(theme_id, word), *rest)
        for theme_id, word, *rest in connection.execute(query.order_by("played_at", "id"))
    ]
