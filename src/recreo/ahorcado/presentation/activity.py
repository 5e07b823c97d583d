"""Leads the player from screen to screen."""

from functools import partial
from random import Random

from recreo.ahorcado import texts
from recreo.ahorcado.history import record_word
from recreo.ahorcado.presentation.home import HomeScreen, ReadingScreen
from recreo.ahorcado.presentation.setup import SetupScreen
from recreo.ahorcado.presentation.statistics import GameStatisticsScreen, RoundStatisticsScreen
from recreo.ahorcado.presentation.word_screen import WordScreen
from recreo.ahorcado.puzzle import Puzzle
from recreo.ahorcado.rounds import Round, RoundOptions
from recreo.ahorcado.statistics import GameStatistics
from recreo.ahorcado.vocabulary import built_in_themes
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.players import Player, Players
from recreo.ui.dialogs import reporting
from recreo.ui.player_screen import PlayerScreen
from recreo.ui.window import Activity


class AhorcadoActivity(Activity):
    def __init__(self, seed: int | None = None, *, spelling: bool = False) -> None:
        super().__init__(_("Ahorcado") + " · Recreo")
        self._random = Random(seed)
        self._database = Database()
        self._themes = built_in_themes()
        self._options = RoundOptions(self._themes[0], spelling=spelling)
        self._gallows = True
        self._rounds: list[Round] = []
        self._show_home()

    def may_leave(self) -> bool:
        """Closing in the middle of a game shows its statistics first."""
        if not any(each.played for each in self._rounds):
            return True
        self._end_game()
        return False

    def _show_home(self) -> None:
        self.show_screen(
            HomeScreen(
                play=self._ask_player,
                how_to_play=partial(self._read, _("Cómo jugar"), texts.how_to_play()),
                purpose=partial(self._read, _("Para qué sirve"), texts.purpose()),
                leave=self.leave,
            )
        )

    def _read(self, title: str, paragraphs: texts.Paragraphs) -> None:
        self.show_screen(ReadingScreen(title, paragraphs, self._ask_player, self._show_home))

    def _ask_player(self) -> None:
        self.show_screen(PlayerScreen(Players(self._database), self._start_game, self._show_home))

    def _start_game(self, player: Player) -> None:
        self._player = player
        self._set_up_round()

    def _set_up_round(self) -> None:
        self.show_screen(
            SetupScreen(
                self._player.name,
                self._themes,
                self._options,
                self._gallows,
                start=self._start_round,
                back=self._end_game,
            )
        )

    def _start_round(self, options: RoundOptions, gallows: bool) -> None:
        self._options, self._gallows = options, gallows
        self._rounds.append(Round(options, self._random))
        self._next_word()

    def _next_word(self) -> None:
        round_ = self._rounds[-1]
        if puzzle := round_.next_puzzle:
            screen = WordScreen(round_, puzzle, self._gallows, self._next_word, self._end_round)
            screen.solved.connect(self._record)
            self.show_screen(screen)
        else:
            self._end_round()

    def _record(self, puzzle: Puzzle) -> None:
        with reporting(self):
            record_word(self._database, self._player, self._rounds[-1], puzzle)

    def _end_round(self) -> None:
        played = self._rounds[-1].played
        if played:
            number = len(self._rounds)
            self.show_screen(
                RoundStatisticsScreen(number, played, self._set_up_round, self._end_game)
            )
        else:
            self._rounds.pop()
            self._set_up_round()

    def _end_game(self) -> None:
        statistics = GameStatistics.of(each.played for each in self._rounds)
        self._rounds = []
        if statistics.rounds:
            name = self._player.name
            self.show_screen(GameStatisticsScreen(name, statistics, self._show_home, self.leave))
        else:
            self._show_home()
