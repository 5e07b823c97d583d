"""Moves between the screens of a challenge, in which a group races to win one Máquinas stage.

They are its set-up, its progress for the projector, and the list of the class's shared stages.
"""

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.maquinas.challenges.challenge import Challenge
from recreo.maquinas.play.run import require_engine
from recreo.replication.stages_by_stick import check_what_came_by_stick
from recreo.teacher.presentation.challenges.projector import Projector
from recreo.teacher.presentation.challenges.setup_screen import ChallengeSetupScreen
from recreo.teacher.presentation.shared_stages import SharedStages
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import column
from recreo.ui.progress import succeeds
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action
from recreo.ui.window import Activity


class ChallengesActivity(Activity):
    def __init__(self, database: Database, back: Action) -> None:
        require_engine()
        super().__init__("")
        self._database, self._back = database, back
        self._show_setup()

    def _show_setup(self) -> None:
        self.show_screen(
            ChallengeSetupScreen(self._database, self._project, self._show_stages, self._back)
        )

    def _project(self, challenge: Challenge) -> None:
        with reporting(self):
            self.show_screen(Projector(self._database, challenge, self._show_setup))

    def _show_stages(self) -> None:
        """Shows the stages shared with the class, after checking those that came by USB stick.

        The teacher can remove any of them before her next file of assignments takes it to the
        pupils.
        """
        if succeeds(self, _("Revisando…"), lambda: check_what_came_by_stick(self._database)):
            screen, stages = Screen(_("Desafío"), self._show_setup), SharedStages(self._database)
            screen.fill(column(stages), width=1100)
            stages.refresh()
            self.show_screen(screen)
