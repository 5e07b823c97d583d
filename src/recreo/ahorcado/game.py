"""One player's game: a session with their themes, their reviews and their saved moves."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from random import Random

from recreo.ahorcado import events, history
from recreo.ahorcado.album import Album
from recreo.ahorcado.choices import Choices
from recreo.ahorcado.daily_word import DailyWord
from recreo.ahorcado.meanings import MOST_AFTER_A_ROUND, MeaningGame
from recreo.ahorcado.path import Step, words_from
from recreo.ahorcado.placement import Placement, level_in, level_preference
from recreo.ahorcado.puzzle import GuessResult, Puzzle
from recreo.ahorcado.review import Play, ReviewSchedule
from recreo.ahorcado.rewards import Holdings
from recreo.ahorcado.rounds import Round, RoundOptions
from recreo.ahorcado.saved_game import load_rounds, store_rounds
from recreo.ahorcado.session import Session
from recreo.ahorcado.standing import standing_of
from recreo.core.avatar import Avatar
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.preferences import preferences_of, store_preferences
from recreo.questions.library import Library
from recreo.questions.vocabulary import Theme, Word


class Game:
    """A game whose client drives `session`, and subscribes `save` to it to store every move."""

    def __init__(self, database: Database, player: Player, random: Random) -> None:
        self.player = player
        self.session = Session(Library(database).playable())
        if not self.themes:
            raise RecreoError(_("No hay ningún tema visible. Se eligen en el área de docentes."))
        self.database = database
        self._random = random

    @property
    def themes(self) -> Sequence[Theme]:
        return self.session.themes

    def reload_themes(self) -> None:
        """Reads the themes again, but keeps the old ones if none is left to play."""
        self.session.themes = Library(self.database).playable() or self.themes

    def review_schedule(self) -> ReviewSchedule:
        return ReviewSchedule(self._plays(), datetime.now(UTC))

    def album(self) -> Album:
        return Album(self._plays())

    def holdings(self) -> Holdings:
        return Holdings(self.album(), standing_of(self.database, self.player))

    def _plays(self) -> list[Play]:
        with self.database.reading() as connection:
            return history.plays_of(connection, self.player, self.themes)

    def themes_to_choose(self) -> Sequence[Theme]:
        """Returns the themes, with Repaso first when something is due."""
        review = self.review_schedule().review_theme(self.themes)
        return [review, *self.themes] if review else self.themes

    def last_choices(self, themes: Sequence[Theme]) -> Choices:
        return Choices.from_preferences(self._preferences(), themes)

    def _preferences(self) -> dict[str, str]:
        return preferences_of(self.database, self.player)

    def avatar(self) -> Avatar:
        return Avatar.from_preferences(self._preferences())

    def level_in(self, theme: Theme) -> int:
        return level_in(theme, self._preferences())

    @property
    def is_newcomer(self) -> bool:
        """Says whether the player has neither played nor been asked for their level."""
        return level_preference("es") not in self._preferences() and not self._plays()

    def placement(self, language: str) -> Placement:
        return Placement(self.themes, language, self._random)

    def keep_level(self, placement: Placement) -> None:
        level = {level_preference(placement.language): str(placement.level)}
        store_preferences(self.database, self.player, level)

    def pays_for(self, puzzle: Puzzle) -> bool:
        with self.database.reading() as connection:
            return not history.was_played_today(connection, self.player, puzzle)

    def daily_word(self, day: date) -> DailyWord:
        return DailyWord(self.database, self.player, day)

    def remember(self, choices: Choices) -> None:
        store_preferences(self.database, self.player, choices.as_preferences())

    def start_round(self, options: RoundOptions) -> None:
        """Starts a round with the words that the player most needs."""
        words = self.review_schedule().pick_words(options.theme, options.length, self._random)
        self.session.start_round(options, words)

    def start_step(self, options: RoundOptions, step: Step) -> None:
        """Starts a round of the chosen length, with the words of the path from that step on."""
        words = words_from(step, options.theme, self.album(), options.length)
        self.session.start_round(options, self._random.sample(words, len(words)))

    def meanings_after(self, played: Sequence[Puzzle], *, accents_count: bool) -> MeaningGame:
        """Returns the game that ends a step. After a long round, it takes the least known words."""
        themes, album = {theme.id: theme for theme in self.themes}, self.album()
        words = [(themes[each.theme.id], each.word) for each in played if each.theme.id in themes]
        self._random.shuffle(words)
        words.sort(key=lambda pair: album.progress_in(pair[0])(pair[1]))
        return self._meanings(words[:MOST_AFTER_A_ROUND], True, accents_count)

    def review(self, options: RoundOptions) -> MeaningGame:
        """Returns Repaso, for as many of the words that are due as the options ask for."""
        due = self.review_schedule().pick_words(options.theme, options.length, self._random)
        words = [(options.theme.source_of(word), word) for word in due]
        return self._meanings(words, False, options.spelling)

    def _meanings(
        self, words: Sequence[tuple[Theme, Word]], warms_up: bool, accents_count: bool
    ) -> MeaningGame:
        return MeaningGame(
            self.database,
            self.player,
            words,
            self._random,
            warms_up=warms_up,
            accents_count=accents_count,
        )

    def save(self, event: events.Event) -> None:
        """Stores the game, if the event is one that changes it."""
        match event:
            case events.LetterGuessed(puzzle, GuessResult.RIGHT | GuessResult.WRONG):
                self._store(puzzle if puzzle.over else None)
            case events.WordRisked(puzzle, GuessResult.RIGHT | GuessResult.WRONG):
                self._store(puzzle if puzzle.over else None)
            case events.WordAbandoned(puzzle):
                self._store(puzzle)
            case (
                events.HintShown() | events.AdviceGiven() | events.RoundEnded() | events.GameEnded()
            ):
                self._store()

    def _store(self, ended: Puzzle | None = None) -> None:
        """Stores the move and, if it ended a word, that word's result: both or neither."""
        with self.database.transaction() as connection:
            store_rounds(connection, self.player, self.session.rounds)
            if ended:
                history.record_word(connection, self.player, self.session.rounds[-1], ended)

    def unfinished(self) -> list[Round]:
        """Returns the rounds of a game that was cut short, for `Session.resume` or `give_up`."""
        return load_rounds(self.database, self.player)

    def give_up(self, unfinished: Sequence[Round]) -> None:
        with self.database.transaction() as connection:
            store_rounds(connection, self.player, ())
            if puzzle := unfinished[-1].failing_puzzle:
                history.record_word(connection, self.player, unfinished[-1], puzzle)
