"""One player's game, with a screen for each of the session's events."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from recreo.ahorcado import events, texts
from recreo.ahorcado.choices import Choices
from recreo.ahorcado.daily_word import daily_theme
from recreo.ahorcado.dictation import Dictation
from recreo.ahorcado.game import Game
from recreo.ahorcado.path import Step, path_of
from recreo.ahorcado.presentation.album_screen import AlbumScreen
from recreo.ahorcado.presentation.dictation_screen import DictationScreen
from recreo.ahorcado.presentation.game_end import GameEndScreen
from recreo.ahorcado.presentation.letters_screen import LettersScreen
from recreo.ahorcado.presentation.my_words import MyWordsScreen
from recreo.ahorcado.presentation.options import OptionsScreen
from recreo.ahorcado.presentation.round_end import RoundEndScreen
from recreo.ahorcado.presentation.setup import SetupScreen
from recreo.ahorcado.presentation.word_screen import WordScreen
from recreo.ahorcado.rewards import Rewards
from recreo.ahorcado.statistics import GameStatistics
from recreo.core.clock import today
from recreo.core.i18n import _
from recreo.ui.dialogs import ReportingOnce, ask
from recreo.ui.window import Activity


class GameActivity(Activity):
    """It finishes to go back to the menu, and calls `quit_game` to leave Ahorcado."""

    def __init__(self, game: Game, quit_game: Callable[[], object], *, spelling: bool) -> None:
        super().__init__("")
        self._game, self._quit_game = game, quit_game
        self._choices = game.last_choices(game.themes_to_choose())
        if spelling:
            self._choices = self._choices.with_options(spelling=True)
        self._step: Step | None = None
        self._holdings = game.holdings()
        self._saving = ReportingOnce()
        # In this order, a failed save is told over an up-to-date word, before the next screen.
        for subscriber in (self._update_word, self._save, self._change_screen):
            game.session.subscribe(subscriber)

    def begin(self, dialog_parent: QWidget) -> None:
        unfinished = self._game.unfinished()
        answers = {False: _("Seguir jugando"), True: _("Empezar otro")}
        if unfinished and not ask(dialog_parent, texts.resume_question(unfinished), answers):
            self._game.session.resume(unfinished)
            return
        if unfinished:
            self._game.give_up(unfinished)
        self._set_up_round()

    def may_leave(self) -> bool:
        """Shows the statistics first, if the window is closed in the middle of a game."""
        if not self._game.session.statistics.rounds:
            return True
        self._game.session.end()
        return False

    def _set_up_round(self) -> None:
        game = self._game
        themes, last = game.themes_to_choose(), self._choices.options.theme
        theme = next((each for each in themes if each.id == last.id), themes[0])
        daily = daily_theme(today())
        sticker = self._holdings.album.sticker_of(daily, daily.words[0])
        daily_name = f"✓ {daily.name}" if sticker and today() in sticker.days else daily.name

        def adopt(choices: Choices) -> None:
            self.uncover()
            screen.adopt(choices)

        screen = SetupScreen(
            game.player.details.given_names,
            themes,
            self._holdings.album,
            self._choices.with_options(theme=theme),
            start=self._start_round,
            show_options=lambda: self.cover_with(OptionsScreen(screen.choices, adopt)),
            pages={
                daily_name: lambda: self._play_daily_word(screen.choices),
                _("Álbum"): lambda: self._open_album(screen.choices),
                _("Mis palabras"): lambda: self.cover_with(MyWordsScreen(game, self.uncover)),
            },
            back=game.session.end,
        )
        self.show_screen(screen)

    def _open_album(self, choices: Choices) -> None:
        album, themes = self._holdings.album, self._game.themes
        self.cover_with(AlbumScreen(album, themes, choices.options.theme, self.uncover))

    def _play_daily_word(self, choices: Choices) -> None:
        self._choices, self._step = choices, None
        theme = daily_theme(today())
        self._game.start_round(replace(self._choices.options, theme=theme, dictation=False))

    def _start_round(self, choices: Choices, step: Step | None) -> None:
        self._choices, self._step = choices, step
        with self._saving(self):
            self._game.remember(choices)
        if step:
            self._game.start_step(choices.options, step)
        else:
            self._game.start_round(choices.options)

    def _update_word(self, event: events.Event) -> None:
        if isinstance(self.current, WordScreen):
            self.current.draw_event(event)

    def _save(self, event: events.Event) -> None:
        with self._saving(self):
            self._game.save(event)

    def _change_screen(self, event: events.Event) -> None:
        match event:
            case events.WordStarted(puzzle):
                kind = DictationScreen if isinstance(puzzle, Dictation) else LettersScreen
                self.show_screen(kind(self._game.session, event, self._choices.artwork))
            case events.RoundEnded(played=()):
                self._set_up_round()
            case events.RoundEnded():
                self._celebrate(event)
            case events.GameEnded(statistics):
                self._end(statistics)

    def _celebrate(self, ended: events.RoundEnded) -> None:
        before = self._holdings
        with self._saving(self):
            self._holdings = self._game.holdings()
        theme, album = self._choices.options.theme, self._holdings.album
        step = path_of(theme, album)[self._step.number - 1] if self._step else None
        self.show_screen(
            RoundEndScreen(
                ended.number,
                ended.played,
                Rewards(before, self._holdings, step),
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
