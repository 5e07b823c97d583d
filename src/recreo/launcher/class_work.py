"""Shows and opens, in the launcher, a pupil's assignments and timed puzzle contests."""

from collections.abc import Callable, Collection
from functools import partial
from uuid import UUID

from recreo.ahorcado.history import memory_of
from recreo.assignments.assignment import Assignment
from recreo.assignments.presentation.activity import activity_for
from recreo.assignments.presentation.work_list import WorkListScreen, work_bar
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.exercises.presentation.free_practice import FreePractice
from recreo.launcher.home import LauncherScreen
from recreo.launcher.profile import Profile
from recreo.maquinas.challenges.challenge import Challenge
from recreo.maquinas.presentation.game.challenge_tile import challenge_tile
from recreo.pupils.identity import Player
from recreo.pupils.presentation.sign_in_screen import once_signed_in
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import reporting
from recreo.ui.progress import wait_for
from recreo.ui.widgets import Action
from recreo.ui.window import Activity


class ClassWork:
    def __init__(
        self,
        launcher: Activity,
        show_home: Action,
        open_activity: Callable[[Callable[[], Activity]], object],
    ) -> None:
        self._launcher, self._show_home, self._open = launcher, show_home, open_activity
        self._synced_for: Player | None = None

    def show_on(self, home: LauncherScreen, profile: Profile) -> None:
        pupil, service = profile.pupil, ClassService.of(self._launcher)
        start = partial(self._start, pupil)

        def show_all() -> None:
            self._launcher.show_screen(WorkListScreen(profile.work, start, self._show_home))

        def sign_in() -> None:
            with reporting(self._launcher):
                once_signed_in(self._launcher, Database(), pupil, self._welcome)

        exercises = partial(self._open, partial(_free_practice, pupil, profile.themes_in_a_test))
        challenges = [
            challenge_tile(challenge, countdown, partial(self._take_up, pupil, challenge))
            for challenge, countdown in profile.challenges.items()
        ]
        has_work = profile.work or challenges
        home.show_work(work_bar(profile.work, start, show_all, challenges) if has_work else None)
        has_exercises = profile.has_exercises and not profile.is_limited
        home.pupil_bar.offer_exercises(exercises if has_exercises else None, profile.due_count)
        home.limit_to_work(profile.is_limited)
        # With a server, the pictures also bring what the pupil has done on other computers.
        home.offer_sign_in(sign_in if profile.needs_pictures and service.has_server else None)
        if pupil != self._synced_for:
            self._synced_for = pupil
            service.sync_now()

    def _welcome(self) -> None:
        ClassService.of(self._launcher).sync_now()
        self._show_home()

    def _start(self, pupil: Player, assignment: Assignment) -> None:
        is_private = assignment.is_released or not assignment.is_closed()
        if assignment.content.kind == "test" and is_private:
            with reporting(self._launcher):
                once_signed_in(
                    self._launcher, Database(), pupil, partial(self._sit, pupil, assignment)
                )
        else:
            self._open(partial(activity_for, assignment, pupil))

    def _sit(self, pupil: Player, assignment: Assignment) -> None:
        """Opens a test for a pupil who has signed in.

        It syncs first, so that the pupil goes on from any answers that they gave on another
        computer.
        """
        if ClassService.of(self._launcher).has_server:
            from recreo.launcher.class_calls import catch_up

            wait_for(self._launcher, _("Conectando…"), catch_up)
        self._open(lambda: activity_for(Assignments(Database()).as_now(assignment), pupil))

    def _take_up(self, pupil: Player, challenge: Challenge) -> None:
        def create() -> Activity:
            from recreo.maquinas.presentation.game.challenge_activity import ChallengeActivity

            return ChallengeActivity(Database(), pupil, challenge)

        self._open(create)


def _free_practice(pupil: Player, left_out: Collection[UUID]) -> Activity:
    return FreePractice(
        database := Database(), pupil, partial(memory_of, database, pupil), left_out
    )
