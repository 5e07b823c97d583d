"""The launcher's part in a class: a pupil's assignments, their picture password and the stick."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from recreo.assignments.assignment import Assignment
from recreo.assignments.presentation.activity import activity_for
from recreo.assignments.presentation.work_list import WorkListScreen, work_bar
from recreo.classroom.link import Link
from recreo.core.i18n import _
from recreo.games import load
from recreo.launcher.home import LauncherScreen
from recreo.launcher.profile import Profile
from recreo.pupils.identity import Player
from recreo.ui.background import Task
from recreo.ui.class_sync import ClassSync
from recreo.ui.widgets import Action, Button
from recreo.ui.window import Activity

if TYPE_CHECKING:
    from recreo.classroom.wire import Password


class ClassWork:
    def __init__(
        self,
        launcher: Activity,
        show_home: Action,
        open_activity: Callable[[Callable[[], Activity]], object],
    ) -> None:
        self._launcher, self._show_home, self._open = launcher, show_home, open_activity
        self._put_off: Player | None = None
        self._synced_for: Player | None = None

    def show_on(self, home: LauncherScreen, profile: Profile) -> None:
        """With no server to check the pictures, the work stays on show."""
        start = partial(self._start, profile.pupil)

        def show_all() -> None:
            self._launcher.show_screen(WorkListScreen(profile.work, start, self._show_home))

        home.show_work(work_bar(profile.work, start, show_all) if profile.work else None)
        link = Link.current()
        if link and not link.teacher_token:
            if profile.pupil != self._synced_for:
                self._synced_for = profile.pupil
                ClassSync.of(home).now()
            ask = load("classroom.signing_in:password_to_ask")
            offer = partial(self._offer_sign_in, home, link, profile.pupil)
            Task(home, lambda _channel: ask(link, profile.pupil), offer, lambda _cause: None)

    def _start(self, pupil: Player, assignment: Assignment) -> None:
        self._open(partial(activity_for, assignment, pupil))

    def _offer_sign_in(
        self, home: LauncherScreen, link: Link, pupil: Player, state: "Password | None"
    ) -> None:
        def finish() -> None:
            ClassSync.of(self._launcher).now()
            self._show_home()

        def ask() -> None:
            self._put_off = pupil
            screen = load("launcher.sign_in_screen:SignInScreen")
            self._launcher.show_screen(screen(link, pupil, state, finish, self._show_home))

        if state and self._launcher.current is home:
            if self._put_off == pupil:
                home.show_work(
                    Button(_("Entra con tus dibujos para ver tus trabajos"), ask, "primary")
                )
            else:
                ask()
