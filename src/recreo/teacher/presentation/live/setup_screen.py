"""The screen where the teacher sets up a live game, and starts it with or without phones."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QCheckBox, QWidget

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.live import plan as plans
from recreo.live.plan import Game, Plan, Rules
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.texts import left_out_as_no_words
from recreo.teacher.presentation.fields import ChoiceBox, titled
from recreo.teacher.presentation.live.posters import QuizPoster, TeamsPoster
from recreo.teacher.presentation.work.group_box import group_box
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import STRETCH, column, row, side_by_side, stretched
from recreo.ui.screen import Screen
from recreo.ui.tile import Option
from recreo.ui.widgets import Action, Button, Notice, card, label, number_field


class LiveSetupScreen(Screen):
    def __init__(
        self,
        database: Database,
        *,
        with_phones: Callable[[Plan, str], object],
        by_turns: Callable[[Plan], object],
        reopen: Action,
        back: Action,
    ) -> None:
        super().__init__(_("Clase en vivo"), back)
        themes = Library(database).with_questions()
        self._is_hangman = False
        ways = {
            Game.CHOOSE: _("Elegir entre opciones"),
            Game.TYPE: _("Escribir la respuesta"),
            Game.MIXED: _("Las dos cosas"),
        }
        self._theme = ChoiceBox(_("Tema"), ((theme, theme.name) for theme in themes))
        self._group = group_box(Players(database).all())
        self._way = ChoiceBox(_("Respuestas"), ways.items())
        self._count = number_field(_("Preguntas"), 1, plans.MOST_QUESTIONS, 1)
        self._seconds = number_field(
            _("Segundos para responder"),
            plans.LEAST_SECONDS,
            plans.MOST_SECONDS,
            plans.USUAL_SECONDS,
        )
        self._teams = number_field(_("Equipos"), 2, len(plans.TEAMS), plans.USUAL_TEAMS)
        self._speed = QCheckBox(_("La rapidez da puntos"))
        self._speed.setChecked(True)
        self.notice = Notice()
        self.reopen = Button(_("Volver a la última partida"), reopen)
        self.header.addWidget(self.reopen)
        self._games = QButtonGroup(self)
        quiz = self._game_tile(
            Game.CHOOSE,
            QuizPoster(),
            _("Sale una pregunta. Responde cada quien en su teléfono, o cada equipo en papel."),
        )
        hangman = self._game_tile(
            Game.HANGMAN,
            TeamsPoster(),
            _("Una palabra para toda la clase. Cada equipo vota su letra, o la dice por turnos."),
        )
        words = _fields(self._theme, self._count, self._way)
        play = _fields(self._group, self._teams, self._seconds)
        play.addWidget(self._speed)
        body = column(
            self.notice,
            side_by_side(quiz, hangman),
            card(side_by_side(column(words, STRETCH), play, spacing=28), margin=12),
            spacing=10,
        )
        body.setStretch(1, 1)
        self.fill(
            body,
            Button(_("Jugar sin teléfonos"), partial(self._start, by_turns, takes_turns=True)),
            Button(
                _("Jugar con teléfonos"),
                partial(self._start, lambda plan: with_phones(plan, self._group.value)),
                "primary",
            ),
            width=1200,
            height=560,
        )
        self._theme.currentIndexChanged.connect(self._say_what_is_left_out)
        self._choose_game(False)

    @property
    def _game(self) -> Game:
        return Game.HANGMAN if self._is_hangman else self._way.value

    def _game_tile(self, game: Game, poster: QWidget, about: str) -> Option:
        is_hangman = game is Game.HANGMAN
        tile = Option(
            game.title_text,
            self._games,
            partial(self._choose_game, is_hangman),
            poster,
            label(game.title_text, "heading", centered=True),
            label(about, "muted", centered=True),
            is_chosen=not is_hangman,
        )
        tile.setAccessibleDescription(about)
        return tile

    def _choose_game(self, is_hangman: bool) -> None:
        self._is_hangman = is_hangman
        self._count.setValue(self._game.usual_words)
        self._way.setEnabled(not is_hangman)
        self._speed.setEnabled(not is_hangman)
        self._say_what_is_left_out()

    def _say_what_is_left_out(self) -> None:
        count = self._theme.value.count_without_words() if self._is_hangman else 0
        self.notice.say(left_out_as_no_words(count), "note")

    def _start(self, play: Callable[[Plan], object], *, takes_turns: bool = False) -> None:
        rules = Rules(
            game=self._game,
            seconds=self._seconds.value(),
            counts_speed=self._speed.isChecked(),
            teams=self._teams.value(),
            takes_turns=takes_turns,
        )
        self.notice.say("")
        with reporting(self):
            play(plans.make_plan(self._theme.value, rules, self._count.value(), Random()))


def _fields(first: QWidget, *others: QWidget) -> QBoxLayout:
    """Returns the first field on a line of its own, and the others side by side."""
    top = row(label(first.accessibleName(), "section", wrap=False), stretched(first))
    return column(top, side_by_side(*(titled(field, "small") for field in others)), spacing=4)
