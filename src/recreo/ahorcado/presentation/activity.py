"""The entry point of Ahorcado's window, which shows the home screen and starts a game from it.

Later screens are imported when they are reached, so that the home screen appears sooner.
"""

from functools import partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from recreo.ahorcado import explanations
from recreo.ahorcado.presentation.home import HomeScreen
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.voices import installed_voices
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.ui.background import Task
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import reporting
from recreo.ui.window import Activity

if TYPE_CHECKING:
    from recreo.ahorcado.game import Game


class AhorcadoActivity(Activity):
    def __init__(self, seed: int | None = None, *, spelling: bool = False) -> None:
        super().__init__(_("Ahorcado") + " · Recreo")
        self._random = Random(seed)
        self._database = Database()
        self._spelling = spelling
        self._game: Game | None = None
        self._show_home()
        # Some systems take a second to list their voices, so they start on it now.
        Task(self, lambda _channel: installed_voices(), lambda _voices: None, lambda _cause: None)

    def _offer_new_lists(self) -> None:
        if self._game:
            self._game.reload_themes()

    def _show_home(self) -> None:
        self._game = None
        self._home = HomeScreen(
            Players(self._database),
            play=self._start_game,
            two_players=self._start_two_players,
            pages={title: partial(self._read, title) for title in explanations.pages()},
            leave=self.leave,
        )
        self.show_screen(self._home)

    def _read(self, title: str) -> None:
        from recreo.ahorcado.presentation.reading import ReadingScreen

        def play() -> None:
            self.uncover()
            if self._home.picker.has_name:
                self._home.picker.submit()

        self.cover_with(ReadingScreen(title, explanations.pages()[title], play, self.uncover))

    def _start_two_players(self) -> None:
        from recreo.ahorcado.presentation.two_players import TwoPlayers
        from recreo.questions.library import Library

        two_players = TwoPlayers(Library(self._database).playable())
        two_players.finished.connect(self._show_home)
        self.show_screen(two_players)

    def _start_game(self, player: Player) -> None:
        from recreo.ahorcado.game import Game
        from recreo.ahorcado.presentation.game_activity import GameActivity

        with reporting(self):
            self._game = Game(self._database, player, self._random)
            playing = GameActivity(self._game, self.leave, spelling=self._spelling)
            playing.finished.connect(self._show_home)
            ClassService.of(self).received.connect(
                self._offer_new_lists, Qt.ConnectionType.UniqueConnection
            )
            playing.begin(self)
            self.show_screen(playing)
