"""Moves between the cards, the games, the teacher's area and the settings."""

from collections.abc import Callable
from functools import partial

from recreo.games import GameEntry, load
from recreo.launcher.home import LauncherScreen
from recreo.ui.window import Activity


class Launcher(Activity):
    def __init__(self) -> None:
        super().__init__("Recreo")
        self._show_home()

    def _show_home(self, last: GameEntry | None = None) -> None:
        self.setWindowTitle("Recreo")
        home = LauncherScreen(
            self._play, self._show_teacher_area, self._show_class, self._show_settings
        )
        self.show_screen(home)
        if last in home.cards:
            home.cards[last].setFocus()

    def _play(self, game: GameEntry) -> None:
        self._open_activity(game.create_activity, partial(self._show_home, game))

    def _show_teacher_area(self) -> None:
        self._open_activity(load("teacher.presentation.activity:TeacherActivity"), self._show_home)

    def _open_activity(
        self, create: Callable[[], Activity], come_back: Callable[[], object]
    ) -> None:
        from recreo.ui.dialogs import reporting
        from recreo.ui.recovery import create_with_recovery

        with reporting(self):
            activity = create_with_recovery(self, create)
            activity.finished.connect(come_back)
            activity.windowTitleChanged.connect(self.setWindowTitle)
            self.setWindowTitle(activity.windowTitle())
            self.show_screen(activity)

    def _show_class(self) -> None:
        from recreo.ui.dialogs import reporting
        from recreo.ui.join_screen import JoinScreen

        with reporting(self):
            self.show_screen(JoinScreen(self._show_home))

    def _show_settings(self, focused: str = "language") -> None:
        from recreo.launcher.settings_screen import SettingsScreen

        self.show_screen(SettingsScreen(self._show_home, self._show_settings, focused))
