"""Sets up a player's hangman game from the database, and stores their moves and choices in it."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from random import Random

from recreo.ahorcado import events, history
from recreo.ahorcado.album import Album
from recreo.ahorcado.choices import Choices
from recreo.ahorcado.daily_word import DailyWord
from recreo.ahorcado.kept_stars import kept_stars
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
    """One player's game of Ahorcado: it picks their words, and stores their moves and choices.

    The window or the terminal sends moves to `session`, and subscribes `save` to it so that every
    move is stored.
    """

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
        """Reads the themes from the database again. If none is playable now, the old ones stay."""
        self.session.themes = Library(self.database).playable() or self.themes

    def review_schedule(self) -> ReviewSchedule:
        return ReviewSchedule(self._plays(), datetime.now(UTC))

    def album(self) -> Album:
        return Album(self._plays(), kept_stars(self._preferences()))

    def holdings(self) -> Holdings:
        return Holdings(self.album(), standing_of(self.database, self.player))

    def _plays(self) -> list[Play]:
        with self.database.reading() as connection:
            return history.plays_of(connection, self.player, self.themes)

    def themes_to_choose(self) -> Sequence[Theme]:
        """Returns the themes to offer, headed by Repaso (the review) if any word is due."""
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
        """Whether the player has never played, nor been offered the quiz that finds their level."""
        return level_preference("es") not in self._preferences() and not self._plays()

    def placement(self, language: str) -> Placement:
        return Placement(self.themes, language, self._random)

    def keep_level(self, placement: Placement) -> None:
        level = {level_preference(placement.language): str(placement.level)}
        store_preferences(self.database, self.player, level)

    def pays_for(self, puzzle: Puzzle) -> bool:
        """Tells whether guessing this word can earn sweets, the currency of the game's shop.

        It cannot if the player has already played the same word today.
        """
        with self.database.reading() as connection:
            return not history.was_played_today(connection, self.player, puzzle)

    def daily_word(self, day: date) -> DailyWord:
        return DailyWord(self.database, self.player, day)

    def remember(self, choices: Choices) -> None:
        store_preferences(self.database, self.player, choices.as_preferences())

    def start_round(self, options: RoundOptions) -> None:
        """Starts a round with the theme's words that the player most needs to practise."""
        words = self.review_schedule().pick_words(options.theme, options.length, self._random)
        self.session.start_round(options, words)

    def start_step(self, options: RoundOptions, step: Step) -> None:
        """Starts a round with a step's words: one of the sets of about five that make up a theme.

        If the options ask for more words than the step has, the rest come from the following steps.
        """
        words = words_from(step, options.theme, self.album(), options.length)
        self.session.start_round(options, self._random.sample(words, len(words)))

    def meanings_after(self, played: Sequence[Puzzle], *, accents_count: bool) -> MeaningGame:
        """Returns the quiz that asks for a finished round's words by their meanings.

        After a long round, it asks only for the eight words that the player knows least.
        """
        themes, album = {theme.id: theme for theme in self.themes}, self.album()
        words = [
            (themes[puzzle.theme.id], puzzle.word) for puzzle in played if puzzle.theme.id in themes
        ]
        self._random.shuffle(words)
        words.sort(key=lambda pair: album.progress_in(pair[0])(pair[1]))
        return self._meanings(words[:MOST_AFTER_A_ROUND], True, accents_count)

    def review(self, options: RoundOptions) -> MeaningGame:
        """Returns the review quiz ("Repaso"), in which the pupil sees a meaning and types its word.

        It asks the words that are due for spaced review, up to the number that the options give.
        """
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
        """Stores the game in progress, if the session's event has changed it."""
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
        """Stores the rounds and, in the same transaction, the result of a word that has `ended`."""
        with self.database.transaction() as connection:
            store_rounds(connection, self.player, self.session.rounds)
            if ended:
                history.record_word(connection, self.player, self.session.rounds[-1], ended)

    def unfinished(self) -> list[Round]:
        """Returns the saved rounds of a game that was interrupted, or an empty list.

        Pass them to `Session.resume` to go on, or to `give_up` to discard them.
        """
        return load_rounds(self.database, self.player)

    def give_up(self, unfinished: Sequence[Round]) -> None:
        """Discards an interrupted game. A word that had a miss or help is recorded as abandoned."""
        with self.database.transaction() as connection:
            store_rounds(connection, self.player, ())
            if puzzle := unfinished[-1].failing_puzzle:
                history.record_word(connection, self.player, unfinished[-1], puzzle)
