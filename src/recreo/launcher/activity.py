"""Moves between the cards, the games, the teacher's area and the settings."""

from functools import partial

from recreo.launcher.catalogue import Entry
from recreo.launcher.home import HomeScreen
from recreo.ui.window import Activity


class Launcher(Activity):
    def __init__(self) -> None:
        super().__init__("Recreo")
        self._show_home()

    def _show_home(self, last: Entry | None = None) -> None:
        self.setWindowTitle("Recreo")
        home = HomeScreen(self._play, self._show_class, self._show_settings)
        self.show_screen(home)
        if last in home.cards:
            home.cards[last].setFocus()

    def _play(self, entry: Entry) -> None:
        from recreo.ui.dialogs import reporting
        from recreo.ui.recovery import create_recovering

        with reporting(self):
            game = create_recovering(self, entry.create)
            game.finished.connect(partial(self._show_home, entry))
            game.windowTitleChanged.connect(self.setWindowTitle)
            self.setWindowTitle(game.windowTitle())
            self.show_screen(game)

    def _show_class(self) -> None:
        from recreo.ui.dialogs import reporting
        from recreo.ui.join_screen import JoinScreen

        with reporting(self):
            self.show_screen(JoinScreen(self._show_home))

    def _show_settings(self, focused: str = "language") -> None:
        from recreo.launcher.settings_screen import SettingsScreen

        self.show_screen(SettingsScreen(self._show_home, self._show_settings, focused))
