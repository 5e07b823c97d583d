"""The word of the day, which depends only on the date, and its result as a row of squares.

Everybody plays it once and by the same rules, so that classmates can compare. It does not count as
a round of the pupil's game, and stays out of that game's statistics.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from hashlib import sha256
from uuid import UUID, uuid5

from sqlalchemy import select

from recreo.ahorcado import events, history
from recreo.ahorcado.puzzle import Puzzle
from recreo.ahorcado.rounds import Round, RoundOptions
from recreo.ahorcado.session import Session
from recreo.ahorcado.tables import word_results
from recreo.core.database import Database
from recreo.core.i18n import _, format_day
from recreo.pupils.identity import Player
from recreo.pupils.preferences import preferences_of, store_preferences
from recreo.questions.vocabulary import Theme, Word, borrowing, built_in_themes

DAILY_ID = UUID(int=1)
# The preference that stores an unfinished word: its date, whether it had help, and the letters
# tried.
_SO_FAR = "ahorcado.daily"


def daily_theme(day: date) -> Theme:
    """Returns a theme that holds only the word of that day.

    No word is repeated until every built-in Spanish word has had its day.
    """
    words = _in_order_of_days()
    word, source = words[day.toordinal() % len(words)]
    return borrowing(DAILY_ID, _("Palabra del día"), "📅", {word: source})


@cache
def _in_order_of_days() -> list[tuple[Word, Theme]]:
    spanish = (theme for theme in built_in_themes() if theme.language == "es")
    by_key = {word.key: (word, theme) for theme in spanish for word in theme.words}
    return [by_key[key] for key in sorted(by_key, key=lambda key: sha256(key.encode()).digest())]


class DailyWord:
    """A pupil's hangman game on the word of the day, which is the same word for everybody.

    Creating it restores `puzzle` to where the pupil left it, on this computer or another.
    """

    def __init__(self, database: Database, pupil: Player, day: date) -> None:
        self.day, self._database, self._pupil = day, database, pupil
        theme = daily_theme(day)
        round_ = Round.of(RoundOptions(theme), theme.words)
        self._round = replace(round_, id=uuid5(DAILY_ID, day.isoformat()))
        self.puzzle = self._round.puzzles[0]
        self._replay()

    def start(self, session: Session) -> None:
        session.resume([self._round])

    def save(self, event: events.Event) -> None:
        """Stores the move that an event reports, so that leaving and coming back undoes nothing."""
        puzzle = self.puzzle
        if isinstance(event, events.WordFinished):
            with self._database.transaction() as connection:
                history.record_word(connection, self._pupil, self._round, puzzle)
        elif isinstance(event, events.LetterGuessed | events.HintShown | events.AdviceGiven):
            so_far = f"{self.day} {puzzle.hint_used} {puzzle.guesses}"
            store_preferences(self._database, self._pupil, {_SO_FAR: so_far})

    def _replay(self) -> None:
        """Restores the pupil's guesses at the word of the day, so that it cannot be played afresh.

        It uses the first game of it that they finished, or else the moves of their unfinished game.
        """
        results = word_results.c
        query = select(results.guesses, results.hint_used).where(
            results.player_id.in_(self._pupil.ids),
            results.round_id == self._round.id,
            results.word == self.puzzle.word.text,
        )
        with self._database.reading() as connection:
            finished = connection.execute(query.order_by("played_at", "id")).first()
        guesses, was_helped = finished or self._moves_so_far()
        letters, _line, risked = guesses.partition("\n")
        for letter in letters:
            self.puzzle.guess(letter)
        self.puzzle.risk(risked)
        self.puzzle.hint_used = was_helped

    def _moves_so_far(self) -> tuple[str, bool]:
        match preferences_of(self._database, self._pupil).get(_SO_FAR, "").split(" "):
            case [day, was_helped, guesses] if day == str(self.day):
                return guesses, was_helped == "True"
        return "", False


def squares_of(puzzle: Puzzle) -> Sequence[str]:
    """Returns an emoji for each move, so that a result can be shared without revealing letters.

    A right move is a green square and a wrong one is black. Risking the whole word and winning is a
    star.
    """
    squares = ["🟩" if is_right else "⬛" for is_right in puzzle.moves]
    return [*squares[:-1], "⭐"] if puzzle.was_risked_right else squares


def result_to_share(daily: DailyWord) -> str:
    heading = _("Palabra del día · {day}").format(day=format_day(daily.day))
    return f"{heading}\n{''.join(squares_of(daily.puzzle))}\n{score_of(daily.puzzle)}"


def score_of(puzzle: Puzzle) -> str:
    text = _("Fallos: {misses} de {attempts}").format(
        misses=puzzle.used_attempts, attempts=puzzle.total_attempts
    )
    return f"{text} · {_('con ayuda')}" if puzzle.hint_used else text
