"""Leads one player through a game of Ahorcado, changing screens as the session's events arrive."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from recreo.ahorcado import events, texts
from recreo.ahorcado.choices import Choices
from recreo.ahorcado.dictation import Dictation
from recreo.ahorcado.game import Game
from recreo.ahorcado.meanings import MeaningGame
from recreo.ahorcado.path import Step, path_of
from recreo.ahorcado.presentation.dictation_screen import DictationScreen
from recreo.ahorcado.presentation.game_end import GameEndScreen
from recreo.ahorcado.presentation.letters_screen import LettersScreen
from recreo.ahorcado.presentation.lobby import Lobby
from recreo.ahorcado.presentation.meaning_activity import MeaningActivity
from recreo.ahorcado.presentation.round_end import RoundEndScreen, RoundResult
from recreo.ahorcado.presentation.word_screen import Pay, Setting, WordScreen
from recreo.ahorcado.rewards import Rewards
from recreo.ahorcado.rounds import streaks
from recreo.ahorcado.statistics import GameStatistics
from recreo.core.i18n import _
from recreo.ui.dialogs import ReportingOnce, ask
from recreo.ui.widgets import Action
from recreo.ui.window import Activity


class GameActivity(Activity):
    """The screens of one player's game, from choosing a theme to the final statistics.

    It emits `finished` to return to Ahorcado's home screen, and calls `quit_game` to leave Ahorcado
    altogether.
    """

    def __init__(self, game: Game, quit_game: Callable[[], object], *, spelling: bool) -> None:
        super().__init__("")
        self._game, self._quit_game = game, quit_game
        self._choices = game.last_choices(game.themes_to_choose())
        if spelling:
            self._choices = self._choices.with_options(spelling=True)
        self._step: Step | None = None
        self._asks_meanings, self._round_length = not self._choices.options.is_free, 0
        self._holdings = game.holdings()
        self._saving = ReportingOnce()
        # With this order, a failed save is reported after the move is drawn, and before the screen
        # changes.
        for subscriber in (self._update_word, self._save, self._change_screen):
            game.session.subscribe(subscriber)

    def begin(self, dialog_parent: QWidget) -> None:
        """Offers to resume an interrupted game if there is one, or else shows the theme screen."""
        unfinished = self._game.unfinished()
        answers = {False: _("Seguir jugando"), True: _("Empezar otro")}
        if unfinished and not ask(dialog_parent, texts.resume_question(unfinished), answers):
            self._game.session.resume(unfinished)
            return
        if unfinished:
            self._game.give_up(unfinished)
        self._set_up_round()

    def may_leave(self) -> bool:
        """Tells whether the window may close now.

        If a round has been played, it ends the game and shows its statistics instead, and returns
        False.
        """
        if not super().may_leave():
            return False
        if not self._game.session.statistics.rounds:
            return True
        self._game.session.end()
        return False

    def _set_up_round(self) -> None:
        self.show_screen(
            Lobby(self._game, self._choices, self._start_round, self._game.session.end)
        )

    def _start_round(self, choices: Choices, step: Step | None) -> None:
        self._choices, self._step = choices, step
        self._asks_meanings = step is not None
        with self._saving(self):
            self._game.remember(choices)
            self._holdings = self._game.holdings()
        if choices.options.theme.source_themes:
            self._review()
        elif step:
            self._game.start_step(choices.options, step)
        else:
            self._game.start_round(choices.options)

    def _review(self) -> None:
        review = self._game.review(self._choices.options)

        def finish() -> None:
            asked = (pair for pair in review.words.values() if pair[1] in review.results)
            if words := [(theme, word, review.results[word]) for theme, word in asked]:
                title = _("Resultados del repaso")
                self._celebrate(RoundResult(title, words, review.results, is_round=False))
            else:
                self._set_up_round()

        self._ask_meanings(_("Repaso"), review, _("Terminar"), finish)

    def _ask_meanings(self, title: str, game: MeaningGame, leave_text: str, then: Action) -> None:
        if game.exercise is None:
            then()
            return
        activity = MeaningActivity(title, game, leave_text)
        activity.finished.connect(then)
        self.show_screen(activity)

    def _update_word(self, event: events.Event) -> None:
        if isinstance(self.current, WordScreen):
            self.current.draw_event(event)

    def _save(self, event: events.Event) -> None:
        with self._saving(self):
            self._game.save(event)

    def _change_screen(self, event: events.Event) -> None:
        match event:
            case events.WordStarted(puzzle):
                self._round_length = event.total
                kind = DictationScreen if isinstance(puzzle, Dictation) else LettersScreen
                onwards = _("¡Ahora, sus significados!") if self._asks_meanings else ""
                setting = Setting(self._choices.artwork, Pay.ALREADY, onwards)
                with self._saving(self):
                    setting = setting.paying(self._game.pays_for(puzzle))
                self.show_screen(kind(self._game.session, event, setting))
            case events.RoundEnded(played=()):
                self._set_up_round()
            case events.RoundEnded():
                self._end_round(event)
            case events.GameEnded(statistics):
                self._end(statistics)

    def _end_round(self, ended: events.RoundEnded) -> None:
        """Shows a hangman round's results, in some cases after a quiz on its words' meanings.

        The quiz comes if the round was started from a step, one of the theme's sets of about five
        words, and the player did not end it early.
        """
        result = RoundResult(
            _("Resultados de la ronda {number}").format(number=ended.number),
            [(puzzle.theme, puzzle.word, puzzle.won) for puzzle in ended.played],
            {},
            max(streaks(ended.played)),
        )
        if not self._asks_meanings or len(ended.played) < self._round_length:
            self._celebrate(result)
            return
        game = self._game.meanings_after(ended.played, accents_count=self._choices.options.spelling)
        finish = partial(self._celebrate, result._replace(recalled=game.results))
        self._ask_meanings(_("¿Qué significan?"), game, _("Saltar"), finish)

    def _celebrate(self, result: RoundResult) -> None:
        before = self._holdings
        with self._saving(self):
            self._holdings = self._game.holdings()
        theme, album = self._choices.options.theme, self._holdings.album
        step = path_of(theme, album)[self._step.number - 1] if self._step else None
        self.show_screen(
            RoundEndScreen(
                result,
                Rewards(before, self._holdings, step),
                self._game.avatar(),
                again=self._set_up_round,
                finish=self._game.session.end,
            )
        )

    def _end(self, statistics: GameStatistics) -> None:
        if not statistics.rounds:
            self.leave()
            return
        self.show_screen(
            GameEndScreen(
                self._game.player.details.given_names,
                statistics,
                again=self.leave,
                leave=self._quit_game,
            )
        )
