"""Stores and reads the result of every word that a player has played.

A word has a result once it is finished, or abandoned after a miss or help. Rows are only ever
added.
"""

from collections.abc import Iterable
from datetime import UTC, datetime, time
from uuid import uuid4

from sqlalchemy import Connection, select

from recreo.ahorcado.corrections import Corrections
from recreo.ahorcado.dictation import Dictation
from recreo.ahorcado.puzzle import Puzzle
from recreo.ahorcado.review import Play
from recreo.ahorcado.rounds import Round
from recreo.ahorcado.tables import WORD_RESULTS, word_results
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.exercises.answers import Way, past_answers, secret_answers
from recreo.exercises.review import Encounter, Memory, encounter_of
from recreo.pupils.identity import Player
from recreo.questions.vocabulary import Theme


def record_word(connection: Connection, player: Player, round_: Round, puzzle: Puzzle) -> None:
    result = {
        "id": uuid4(),
        "player_id": player.id,
        "round_id": round_.id,
        "theme_id": puzzle.theme.id,
        "word": puzzle.word.text,
        "question_id": puzzle.word.id,
        "guesses": puzzle.guesses,
        "misses": puzzle.used_attempts,
        "attempts": puzzle.total_attempts,
        "hint_used": puzzle.hint_used,
        "won": puzzle.won,
        "played_at": datetime.now(UTC),
        "dictated": isinstance(puzzle, Dictation),
        "abandoned": not puzzle.over,
    }
    WORD_RESULTS.add(connection, [result])


def was_played_today(connection: Connection, player: Player, puzzle: Puzzle) -> bool:
    results = word_results.c
    query = select(results.id).where(
        results.player_id.in_(player.ids),
        results.played_at >= datetime.combine(today(), time()).astimezone(UTC),
    )
    query = query.filter_by(theme_id=puzzle.theme.id, word=puzzle.word.text)
    return connection.scalar(query.limit(1)) is not None


def plays_of(connection: Connection, player: Player, themes: Iterable[Theme]) -> list[Play]:
    """Returns every time that the player met a word, in Ahorcado or in an exercise, oldest first.

    Each play has its word as the themes spell it now.
    """
    corrections = Corrections(connection, themes)
    plays = _games_of(connection, player, corrections)
    for answer in past_answers(connection, player):
        theme_id, id, way, is_right, answered_at = answer
        for word in corrections.words_with_id(theme_id, id):
            is_aided = way != Way.AS_WRITTEN
            play = Play(theme_id, word.text, is_right, int(not is_right), 1, is_aided, answered_at)
            is_recall = is_right and not is_aided
            plays.append(play._replace(question_id=id, is_recall=is_recall, way=way))
    return sorted(plays, key=lambda play: play.played_at)


def memory_of(
    database: Database, player: Player, themes: Iterable[Theme], *, hides_marks: bool = False
) -> Memory:
    """Returns how well the player remembers each word and question, and when to review it next.

    It is worked out as of today, from their past exercises and games of Ahorcado. With
    `hides_marks` it ignores how their tests went, as a pupil's computer must, so that what is due
    does not tell a mark.
    """
    with database.reading() as connection:
        games = _games_of(connection, player, Corrections(connection, themes))
        answers = map(encounter_of, past_answers(connection, player, with_tests=not hides_marks))
        secret = secret_answers(connection, player, all_tests=hides_marks)
        tested = (Encounter(*about, None) for about in secret)
        return Memory([*(game.encounter for game in games), *answers, *tested], today())


def _games_of(connection: Connection, player: Player, corrections: Corrections) -> list[Play]:
    columns = word_results.c[Play._fields[: Play._fields.index("is_recall")]]
    query = select(*columns).where(word_results.c.player_id.in_(player.ids))
    games = []
    for theme_id, played, *rest, id, guesses in connection.execute(
        query.order_by("played_at", "id")
    ):
        word = corrections.current_word(theme_id, played, id)
        game = Play(theme_id, word.text, *rest)
        games.append(game._replace(question_id=word.id, guesses=guesses, is_old=id is None))
    return games
