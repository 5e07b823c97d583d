"""Recreo's main menu, which opens the games, the teacher's area and the settings."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from recreo.core.i18n import _
from recreo.games import AHORCADO, GameEntry
from recreo.launcher.home import LauncherScreen
from recreo.launcher.pupil_bar import PupilActions, PupilBar
from recreo.pupils.recent_pupils import RecentPupil, recent_pupils, store_recent
from recreo.pupils.role import Role, likely_role
from recreo.ui.window import Activity

if TYPE_CHECKING:
    from recreo.launcher.class_work import ClassWork
    from recreo.launcher.profile import Profile
    from recreo.launcher.services import ClassSync
    from recreo.ui.background import Task

_LIMIT_MILLISECONDS = 60_000


class Launcher(Activity):
    def __init__(self) -> None:
        super().__init__("Recreo")
        self._profile: Profile | None = None
        self._loading: Task | None = None
        self._show_home()

    def _show_home(self, last: GameEntry | None = None) -> None:
        self.setWindowTitle("Recreo")
        self._shown_pupils, self._shown_role = recent_pupils(), likely_role()
        self.after_next_paint(self._fill_in)  # The stars can wait until the cards are on show.
        actions = PupilActions(
            self._choose_name, self._switch_to, self._open_shop, self._show_medals
        )
        home = LauncherScreen(
            self._play,
            None if self._shown_role is Role.PUPIL else self._show_teacher_area,
            self._show_class,
            self._show_settings,
            PupilBar(self._shown_pupils, actions),
        )
        self.show_screen(home)
        if last in home.cards:
            home.cards[last].setFocus()

    def _fill_in(self) -> None:
        """Loads the slower parts of the home screen, which are left out so that it appears sooner.

        They are whether results wait to be sent to the teacher, and the pupil's stars and
        assignments.
        """
        from recreo.launcher.services import awaits_its_role

        self._show_status()
        # The profile opens the database, and only then does an older class's computer get its role.
        if self._shown_pupils or awaits_its_role():
            self._load_profile()

    def uncover(self) -> None:
        """Returns to the menu of games, and reloads the pupil's details and the sync status."""
        super().uncover()
        self._fill_in()

    @cached_property
    def _class_sync(self) -> "ClassSync":
        from recreo.launcher.services import ClassSync

        service = ClassSync.of(self)
        service.tried.connect(self._show_status)
        service.received.connect(self._fill_in)
        return service

    def _show_status(self) -> None:
        status = self._class_sync.status
        if isinstance(home := self.current, LauncherScreen) and status:
            if likely_role() is not self._shown_role:
                self._show_home()
            elif status.role is Role.PUPIL:
                text = status.describe() if status.waiting or status.problem else ""
                home.show_what_waits(text, has_results=bool(status.waiting))

    def _load_profile(self) -> None:
        from recreo.ui.background import Task

        def load(_channel: object) -> "Profile | None":
            from recreo.launcher.profile import refreshed_profile

            return refreshed_profile()

        self._stop_loading()
        if isinstance(self.current, LauncherScreen):
            # Trouble with the database is told when a game or the medals are opened.
            self._loading = Task(
                self,
                load,
                self._show_profile,
                lambda _cause: None,
            )

    def _stop_loading(self) -> None:
        """Waits for the thread that loads the pupil's profile, and discards its result.

        It must run before importing a screen, since importing the games on two threads at once can
        fail.
        """
        if self._loading:
            self._loading.wait()
            self._loading.discard()
            self._loading = None

    def _show_profile(self, profile: "Profile | None") -> None:
        from recreo.ui import sound
        from recreo.ui.confetti import throw_confetti
        from recreo.ui.medals import announcement

        if not isinstance(home := self.current, LauncherScreen):
            return
        if (recent_pupils(), likely_role()) != (self._shown_pupils, self._shown_role):
            self._show_home()
        elif profile:
            home.show_standings(profile.standings, profile.sweets)
            if new := profile.medals_since(self._profile):
                home.show_news(announcement(new))
                throw_confetti(home)
                sound.play(sound.MEDAL)
            self._profile = profile
            self._class_work.show_on(home, profile)
            if profile.is_limited:  # The limit ends by itself.
                self._limit_timer.start(_LIMIT_MILLISECONDS)

    @cached_property
    def _limit_timer(self) -> QTimer:
        timer = QTimer(self)
        timer.setSingleShot(True)
        timer.timeout.connect(self._fill_in)
        return timer

    @cached_property
    def _class_work(self) -> "ClassWork":
        from recreo.launcher.class_work import ClassWork

        return ClassWork(self, self._show_home, self._open_activity)

    def _opening(self) -> AbstractContextManager[None]:
        """Returns a context manager for opening a screen, which shows the user any RecreoError.

        It first stops the background loading of the pupil's details, since importing the games on
        two threads at once can fail.
        """
        self._stop_loading()
        from recreo.ui.dialogs import reporting

        return reporting(self)

    def _choose_name(self) -> None:
        with self._opening():
            from recreo.core.database import Database
            from recreo.pupils.players import Players
            from recreo.pupils.presentation.player_screen import PlayerScreen

            players = Players(Database())
            self.show_screen(
                PlayerScreen(players, lambda _pupil: self._show_home(), self._show_home, "", "")
            )

    def _switch_to(self, pupil: RecentPupil) -> None:
        self._stop_loading()
        store_recent([pupil, *self._shown_pupils])
        self._show_home()

    def _open_shop(self) -> None:
        with self._opening():
            from recreo.launcher.profile import current_shop
            from recreo.pupils.presentation.shop_screen import ShopScreen

            if shop := current_shop():
                self.show_screen(ShopScreen(shop, self._show_home))

    def _show_medals(self) -> None:
        with self._opening():
            from recreo.launcher.medals_screen import MedalsScreen
            from recreo.launcher.profile import refreshed_profile

            if profile := refreshed_profile():
                self.show_screen(MedalsScreen(profile, self._show_home))

    def _play(self, game: GameEntry) -> None:
        self._stop_loading()
        if self._shown_role is Role.PUPIL:  # A quick click may come before the profile does.
            from recreo.launcher.profile import is_limited_now

            if is_limited_now():
                self._fill_in()
                return
        if game is AHORCADO and self._shown_pupils:
            from recreo.launcher.profile import is_in_a_test_on_playable_words
            from recreo.ui.dialogs import tell

            if is_in_a_test_on_playable_words():
                tell(self, _("Tienes una prueba a medias. Entrégala antes de jugar al Ahorcado."))
                return
        options = {"asks_name": False} if game.skips_name else {}
        self._open_activity(partial(game.create_activity, **options), game)

    def _show_teacher_area(self) -> None:
        self._stop_loading()
        from recreo.teacher.presentation.activity import TeacherActivity

        self._open_activity(TeacherActivity)

    def _open_activity(self, create: Callable[[], Activity], game: GameEntry | None = None) -> None:
        """Opens a game or another part of Recreo in this window, and returns to the menu after it.

        The menu's button for `game` then gets the focus.
        """
        with self._opening():
            from recreo.ui.recovery import create_with_recovery

            activity = create_with_recovery(self, create)
            activity.finished.connect(partial(self._show_home, game))
            activity.windowTitleChanged.connect(self.setWindowTitle)
            self.setWindowTitle(activity.windowTitle())
            self.show_screen(activity)

    def _show_class(self) -> None:
        with self._opening():
            self.show_screen(self._class_sync.joining_screen(self._show_home))

    def _show_settings(self, focused: str = "language") -> None:
        from recreo.launcher.settings_screen import SettingsScreen

        self.show_screen(SettingsScreen(self._show_home, self._show_settings, focused))
