"""Leads the player from screen to screen."""

from dataclasses import replace
from functools import partial
from random import Random

from recreo.ahorcado import texts
from recreo.ahorcado.game import Game
from recreo.ahorcado.library import Library
from recreo.ahorcado.presentation.home import HomeScreen, ReadingScreen
from recreo.ahorcado.presentation.my_words import MyWordsScreen
from recreo.ahorcado.presentation.setup import SetupScreen
from recreo.ahorcado.presentation.statistics import GameStatisticsScreen, RoundStatisticsScreen
from recreo.ahorcado.presentation.two_players import TwoPlayers
from recreo.ahorcado.presentation.word_screen import WordScreen
from recreo.ahorcado.puzzle import Puzzle
from recreo.ahorcado.rounds import RoundOptions
from recreo.ahorcado.sharing import receive_lists
from recreo.classroom.errors import Refusal
from recreo.classroom.link import Link
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.players import Player, Players
from recreo.ui.background import Task
from recreo.ui.dialogs import ReportingOnce, ask, reporting
from recreo.ui.player_screen import PlayerScreen
from recreo.ui.window import Activity


class AhorcadoActivity(Activity):
    def __init__(self, seed: int | None = None, *, spelling: bool = False) -> None:
        super().__init__(_("Ahorcado") + " · Recreo")
        self._random = Random(seed)
        self._database = Database()
        self._spelling = spelling
        self._options: RoundOptions | None = None
        self._gallows = True
        self._game: Game | None = None
        self._saving = ReportingOnce()
        self._show_home()
        # While the player finds their name. With no server, the last lists received stay.
        Task(self, lambda _channel: _receive_lists(), self._offer_new_lists, lambda _cause: None)

    def _offer_new_lists(self, warning: str) -> None:
        if isinstance(self.current, HomeScreen):
            self.current.notice.say(warning, "note")
        if self._game:
            self._game.themes = Library(self._database).playable() or self._game.themes

    def may_leave(self) -> bool:
        """Closing in the middle of a game shows its statistics first."""
        if self._game is None or not self._game.statistics.rounds:
            return True
        self._end_game(self._game)
        return False

    def _show_home(self) -> None:
        self.show_screen(
            HomeScreen(
                {
                    _("Jugar"): self._ask_player,
                    _("Dos jugadores"): self._start_two_players,
                    _("Cómo jugar"): partial(self._read, _("Cómo jugar"), texts.how_to_play()),
                    _("Para qué sirve"): partial(self._read, _("Para qué sirve"), texts.purpose()),
                },
                self.leave,
            )
        )

    def _read(self, title: str, paragraphs: texts.Paragraphs) -> None:
        self.show_screen(ReadingScreen(title, paragraphs, self._ask_player, self._show_home))

    def _start_two_players(self) -> None:
        pair = TwoPlayers(Library(self._database).playable())
        pair.finished.connect(self._show_home)
        self.show_screen(pair)

    def _ask_player(self) -> None:
        self.show_screen(PlayerScreen(Players(self._database), self._start_game, self._show_home))

    def _start_game(self, player: Player) -> None:
        with reporting(self):
            game = self._game = Game(self._database, player, self._random)
            unfinished = game.unfinished()
            answers = {False: _("Seguir jugando"), True: _("Empezar otro")}
            if unfinished and not ask(self, texts.resume_question(unfinished), answers):
                game.rounds = unfinished
                self._next_word(game)
            else:
                self._set_up_round(game)

    def _set_up_round(self, game: Game) -> None:
        themes = game.themes_to_choose()
        last = self._options or RoundOptions(themes[0], spelling=self._spelling)
        theme = next((each for each in themes if each.id == last.theme.id), themes[0])
        self.show_screen(
            SetupScreen(
                game.player.name,
                themes,
                replace(last, theme=theme),
                self._gallows,
                start=partial(self._start_round, game),
                my_words=lambda: self.cover_with(MyWordsScreen(game, self.uncover)),
                back=partial(self._end_game, game),
            )
        )

    def _start_round(self, game: Game, options: RoundOptions, gallows: bool) -> None:
        self._options, self._gallows = options, gallows
        game.start_round(options)
        self._next_word(game)

    def _next_word(self, game: Game) -> None:
        round_ = game.rounds[-1]
        if puzzle := round_.next_puzzle:
            go_on, end_round = partial(self._next_word, game), partial(self._end_round, game)
            screen = WordScreen(round_, puzzle, game.themes, self._gallows, go_on, end_round)
            screen.moved.connect(partial(self._save_move, game, puzzle))
            self.show_screen(screen)
        else:
            self._end_round(game)

    def _save_move(self, game: Game, puzzle: Puzzle) -> None:
        with self._saving(self):
            game.save(puzzle if puzzle.over else None)

    def _end_round(self, game: Game) -> None:
        with self._saving(self):
            game.end_round()
        again = partial(self._set_up_round, game)
        if played := game.rounds[-1].played:
            number = len(game.statistics.rounds)
            self.show_screen(
                RoundStatisticsScreen(number, played, again, partial(self._end_game, game))
            )
        else:
            again()

    def _end_game(self, game: Game) -> None:
        statistics = game.statistics
        self._game = None
        with self._saving(self):
            game.end()
        if statistics.rounds:
            self.show_screen(
                GameStatisticsScreen(game.player.name, statistics, self._show_home, self.leave)
            )
        else:
            self._show_home()


def _receive_lists() -> str:
    """Returns what the player should be told."""
    try:
        if link := Link.current():
            receive_lists(link)
    except Refusal as refusal:
        if refusal.asks_to_rejoin:
            return _("El código de la clase cambió. Para recibir sus listas, ve a «Mi clase».")
    return ""
