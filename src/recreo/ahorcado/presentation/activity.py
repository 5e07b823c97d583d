"""The activity that shows the menu, and a screen for each of the session's events."""

from dataclasses import replace
from functools import partial
from random import Random

from recreo.ahorcado import events, texts
from recreo.ahorcado.game import Game
from recreo.ahorcado.library import Library
from recreo.ahorcado.presentation.home import HomeScreen, ReadingScreen
from recreo.ahorcado.presentation.my_words import MyWordsScreen
from recreo.ahorcado.presentation.setup import SetupScreen
from recreo.ahorcado.presentation.statistics import GameStatisticsScreen, RoundStatisticsScreen
from recreo.ahorcado.presentation.two_players import TwoPlayers
from recreo.ahorcado.presentation.word_screen import WordScreen
from recreo.ahorcado.rounds import RoundOptions
from recreo.ahorcado.sharing import receive_lists
from recreo.ahorcado.statistics import GameStatistics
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
        # The lists arrive while the player finds their name. With no server, the last ones stay.
        Task(self, lambda _channel: _receive_lists(), self._offer_new_lists, lambda _cause: None)

    def _offer_new_lists(self, warning: str) -> None:
        if isinstance(self.current, HomeScreen):
            self.current.notice.say(warning, "note")
        if self._game:
            self._game.reload_themes()

    def may_leave(self) -> bool:
        """Shows the statistics first, if the window is closed in the middle of a game."""
        if self._game is None or not self._game.session.statistics.rounds:
            return True
        self._game.session.end()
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
        two_players = TwoPlayers(Library(self._database).playable())
        two_players.finished.connect(self._show_home)
        self.show_screen(two_players)

    def _ask_player(self) -> None:
        self.show_screen(PlayerScreen(Players(self._database), self._start_game, self._show_home))

    def _start_game(self, player: Player) -> None:
        with reporting(self):
            game = self._game = Game(self._database, player, self._random)
            # In this order, a failed save is told over an up-to-date word, before the next screen.
            game.session.subscribe(self._update_word)
            game.session.subscribe(partial(self._save, game))
            game.session.subscribe(partial(self._change_screen, game))
            unfinished = game.unfinished()
            answers = {False: _("Seguir jugando"), True: _("Empezar otro")}
            if unfinished and not ask(self, texts.resume_question(unfinished), answers):
                game.session.resume(unfinished)
            else:
                self._set_up_round(game)

    def _set_up_round(self, game: Game) -> None:
        themes = game.themes_to_choose()
        last = self._options or RoundOptions(themes[0], spelling=self._spelling)
        theme = next((each for each in themes if each.id == last.theme.id), themes[0])
        self.show_screen(
            SetupScreen(
                game.player.details.given_names,
                themes,
                replace(last, theme=theme),
                self._gallows,
                start=partial(self._start_round, game),
                my_words=lambda: self.cover_with(MyWordsScreen(game, self.uncover)),
                back=game.session.end,
            )
        )

    def _start_round(self, game: Game, options: RoundOptions, gallows: bool) -> None:
        self._options, self._gallows = options, gallows
        game.start_round(options)

    def _update_word(self, event: events.Event) -> None:
        if isinstance(self.current, WordScreen):
            self.current.draw_event(event)

    def _save(self, game: Game, event: events.Event) -> None:
        with self._saving(self):
            game.save(event)

    def _change_screen(self, game: Game, event: events.Event) -> None:
        match event:
            case events.WordStarted():
                self.show_screen(WordScreen(game.session, event, gallows=self._gallows))
            case events.RoundEnded(played=()):
                self._set_up_round(game)
            case events.RoundEnded(number, played):
                again = partial(self._set_up_round, game)
                self.show_screen(RoundStatisticsScreen(number, played, again, game.session.end))
            case events.GameEnded(statistics):
                self._leave_game(game, statistics)

    def _leave_game(self, game: Game, statistics: GameStatistics) -> None:
        self._game = None
        if statistics.rounds:
            self.show_screen(
                GameStatisticsScreen(game.player.name, statistics, self._show_home, self.leave)
            )
        else:
            self._show_home()


def _receive_lists() -> str:
    """Receives the class's lists, and returns a warning for the player or nothing."""
    try:
        if link := Link.current():
            receive_lists(link)
    except Refusal as refusal:
        if refusal.asks_to_rejoin:
            return _("El código de la clase cambió. Para recibir sus listas, ve a «Mi clase».")
    return ""
