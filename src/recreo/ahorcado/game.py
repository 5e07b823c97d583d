"""One player's game: a session with their themes, their reviews and their saved moves."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from random import Random
from typing import Any
from uuid import UUID

from sqlalchemy import JSON, Column, ForeignKey, Table, Uuid, select

from recreo.ahorcado import events, history
from recreo.ahorcado.letters import Alphabet
from recreo.ahorcado.library import Library
from recreo.ahorcado.puzzle import Difficulty, GuessResult, Puzzle
from recreo.ahorcado.review import ReviewSchedule
from recreo.ahorcado.rounds import Round, RoundOptions
from recreo.ahorcado.session import Session
from recreo.ahorcado.vocabulary import Theme, Word
from recreo.core.database import Database, metadata
from recreo.core.errors import RecreoError, too_new
from recreo.core.i18n import _
from recreo.core.player_table import players
from recreo.core.players import Player

FORMAT = 1

saved_games = Table(
    "saved_games",
    metadata,
    Column("player_id", Uuid, ForeignKey(players.c.id), primary_key=True),
    Column("state", JSON, nullable=False),
)


class Game:
    """A client drives `session`, and subscribes `save` to it to put every move on disk at once."""

    def __init__(self, database: Database, player: Player, random: Random) -> None:
        self.player = player
        self.session = Session(Library(database).playable())
        if not self.themes:
            raise RecreoError(_("No hay ningún tema visible. Se eligen en el área de docentes."))
        self._database = database
        self._random = random
        self._own_row = saved_games.c.player_id.in_(player.ids)

    @property
    def themes(self) -> Sequence[Theme]:
        return self.session.themes

    def reload_themes(self) -> None:
        """Reads the themes again, but keeps the old ones if none is left to play."""
        self.session.themes = Library(self._database).playable() or self.themes

    def review_schedule(self) -> ReviewSchedule:
        with self._database.reading() as connection:
            plays = history.plays_of(connection, self.player, self.themes)
        return ReviewSchedule(plays, datetime.now(UTC))

    def themes_to_choose(self) -> Sequence[Theme]:
        """Returns the themes, with Repaso first when something is due."""
        review = self.review_schedule().review_theme(self.themes)
        return [review, *self.themes] if review else self.themes

    def start_round(self, options: RoundOptions) -> None:
        """Starts a round with the words that the player most needs."""
        words = self.review_schedule().pick_words(options.theme, options.length, self._random)
        self.session.start_round(options, words)

    def save(self, event: events.Event) -> None:
        """Stores the game, if the event is one that changes it."""
        match event:
            case events.LetterGuessed(puzzle, GuessResult.RIGHT | GuessResult.WRONG):
                self._store(puzzle if puzzle.over else None)
            case (
                events.HintShown() | events.AdviceGiven() | events.RoundEnded() | events.GameEnded()
            ):
                self._store()

    def _store(self, finished: Puzzle | None = None) -> None:
        """Stores the move and, if it ended a word, that word's result: both or neither."""
        state = {
            "format": FORMAT,
            "rounds": [_round_state(each) for each in self.session.rounds if each.puzzles],
        }
        with self._database.transaction() as connection:
            connection.execute(saved_games.delete().where(self._own_row))
            if state["rounds"]:
                connection.execute(
                    saved_games.insert().values(player_id=self.player.id, state=state)
                )
            if finished:
                history.record_word(connection, self.player, self.session.rounds[-1], finished)

    def unfinished(self) -> list[Round]:
        """Returns the rounds of a game that was cut short, for `Session.resume`."""
        with self._database.reading() as connection:
            state = connection.scalar(select(saved_games.c.state).where(self._own_row))
        if state and state["format"] > FORMAT:
            raise too_new(self._database.path)
        return [_round_from(each) for each in state["rounds"]] if state else []


def _round_state(round_: Round) -> dict[str, Any]:
    """Returns the whole round, so that it resumes even if its theme is changed or deleted."""
    puzzles = [
        {
            "word": asdict(puzzle.word),
            "theme": [str(puzzle.theme.id), puzzle.theme.name, puzzle.theme.language],
            "keys": "".join(puzzle.alphabet.keys),
            "spelling": puzzle.alphabet.spelling,
            "attempts": puzzle.total_attempts,
            "tried": "".join(puzzle.tried),
            "hint_used": puzzle.hint_used,
        }
        for puzzle in round_.puzzles
    ]
    return {"id": str(round_.id), "title": round_.title, "puzzles": puzzles}


def _round_from(state: dict[str, Any]) -> Round:
    puzzles = []
    for each in state["puzzles"]:
        id, name, language = each["theme"]
        alphabet = Alphabet(tuple(each["keys"]), each["spelling"])
        puzzle = Puzzle(
            Word(**each["word"]),
            Theme(UUID(id), name, (), language),
            alphabet,
            Difficulty(each["attempts"]),
        )
        puzzle.tried, puzzle.hint_used = list(each["tried"]), each["hint_used"]
        puzzles.append(puzzle)
    return Round(state["title"], puzzles, UUID(state["id"]))
