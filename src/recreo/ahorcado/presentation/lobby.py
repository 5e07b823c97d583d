"""Shows hangman's screens between rounds: choice of theme, sticker album, shop and more."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from recreo.ahorcado import explanations
from recreo.ahorcado.choices import Choices
from recreo.ahorcado.game import Game
from recreo.ahorcado.path import Step
from recreo.ahorcado.presentation.album_screen import AlbumScreen
from recreo.ahorcado.presentation.daily_activity import DailyActivity
from recreo.ahorcado.presentation.my_words import MyWordsScreen
from recreo.ahorcado.presentation.options import OptionsScreen
from recreo.ahorcado.presentation.placement_activity import PlacementActivity
from recreo.ahorcado.presentation.reading import ReadingScreen
from recreo.ahorcado.presentation.setup import SetupActions, SetupScreen
from recreo.ahorcado.presentation.theme_list import ThemeListScreen
from recreo.ahorcado.presentation.word_screen import Setting
from recreo.core.clock import today
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.games import shop_of
from recreo.pupils.presentation.shop_screen import ShopScreen
from recreo.questions.vocabulary import Theme
from recreo.ui import theme as ui_theme
from recreo.ui.avatar import avatar
from recreo.ui.dialogs import reporting
from recreo.ui.sweets import sweets_text
from recreo.ui.widgets import Action, Button
from recreo.ui.window import Activity


class Lobby(Activity):
    """Shows the screens between rounds: the choice of theme, and pages such as the album and shop.

    To begin a round it calls `start` with the player's choices and the step, a set of about five of
    the theme's words, if they picked one. To end the game it calls `back`. A new player first gets
    the quiz that finds their level.
    """

    def __init__(
        self,
        game: Game,
        choices: Choices,
        start: Callable[[Choices, Step | None], object],
        back: Action,
    ) -> None:
        super().__init__("")
        self._game, self._start, self._back = game, start, back
        if game.is_newcomer:
            self._find_level(choices, "es")
        else:
            self._show_setup(choices)

    def _show_setup(self, choices: Choices) -> None:
        game = self._game
        self._themes, self._album = game.themes_to_choose(), game.album()
        wanted = choices.options.theme.id
        theme = next((theme for theme in self._themes if theme.id == wanted), self._themes[0])
        is_done = game.daily_word(today()).puzzle.over
        actions = SetupActions(
            self._start,
            self._show_all_themes,
            self._show_options,
            {title: partial(self._read, title) for title in explanations.pages()},
            self._back,
        )
        self._setup = SetupScreen(
            game.player.details.given_names,
            self._themes,
            self._album,
            choices.with_options(theme=theme),
            game.level_in,
            actions,
            Button("✓ " * is_done + _("Palabra del día"), self._open_daily_word),
            Button(_("Álbum"), self._open_album),
            self._shop_button(),
        )
        self.show_screen(self._setup)

    def _shop_button(self) -> QWidget:
        game, side = self._game, ui_theme.scaled_if_room(36)
        button = Button("", self._open_shop, "face")
        with suppress(RecreoError):  # Opening the shop will report the error.
            button.setText(sweets_text(shop_of(game.database, game.player).sweets))
        button.setIcon(avatar(game.player.name, side, game.avatar().code))
        button.setIconSize(QSize(side, side))
        button.setAccessibleName(_("Mi personaje"))
        button.setToolTip(button.accessibleName())
        return button

    def _open_shop(self) -> None:
        with reporting(self):
            shop = shop_of(self._game.database, self._game.player)
            self.show_screen(ShopScreen(shop, partial(self._show_setup, self._setup.choices)))

    def _show_all_themes(self) -> None:
        choices = self._setup.choices

        def choose(theme: Theme) -> None:
            self._show_setup(choices.with_options(theme=theme))

        back = partial(self._show_setup, choices)
        self.show_screen(ThemeListScreen(self._game.themes, self._album, choose, back))

    def _show_options(self) -> None:
        def find_level(choices: Choices) -> None:
            self._find_level(choices, choices.options.theme.language)

        self.show_screen(OptionsScreen(self._setup.choices, self._show_setup, find_level))

    def _find_level(self, choices: Choices, language: str) -> None:
        placement, is_newcomer = self._game.placement(language), self._game.is_newcomer

        def finish() -> None:
            # A newcomer who skips it starts at the level reached, and is not asked again.
            if is_newcomer or placement.question is None:
                with reporting(self):
                    self._game.keep_level(placement)
            self._show_setup(choices)

        if placement.question is None:  # The teacher has hidden the built-in themes.
            self._show_setup(choices)
            return
        activity = PlacementActivity(placement)
        activity.finished.connect(finish)
        self.show_screen(activity)

    def _read(self, title: str) -> None:
        points = explanations.pages()[title]
        self.cover_with(ReadingScreen(title, points, self.uncover, self.uncover))

    def _open_album(self) -> None:
        def show_my_words() -> None:
            self.cover_with(MyWordsScreen(self._game, self.uncover))

        theme, themes = self._setup.choices.options.theme, self._game.themes
        self.cover_with(AlbumScreen(self._album, themes, theme, show_my_words, self.uncover))

    def _open_daily_word(self) -> None:
        choices = self._setup.choices
        activity = DailyActivity(self._game, Setting(choices.artwork))
        activity.finished.connect(partial(self._show_setup, choices))
        self.show_screen(activity)
