"""Lets a pupil play an assignment's Máquinas stages, one after another."""

from functools import partial

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import Stages
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.exercises.presentation.done_screen import DoneScreen
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.play.run import require_engine, require_playable
from recreo.maquinas.presentation.game.stage_activity import Mode, StageActivity
from recreo.maquinas.presentation.game.stage_list import StageList
from recreo.maquinas.serialization.model import Stage
from recreo.pupils.identity import Player
from recreo.ui.window import Activity


class StagesActivity(Activity):
    def __init__(
        self, database: Database, pupil: Player, assignment: Assignment, content: Stages
    ) -> None:
        require_engine()
        super().__init__("")
        self._name = assignment.name
        self._stages = [stage.open(database) for stage in content.stages]
        for stage in self._stages:
            require_playable(stage)
        self._progress_on = partial(Progress, database, pupil)
        if left := self._stages_left():
            self._play(left[0])
        else:
            self._show_list()

    def _stages_left(self) -> list[Stage]:
        return [stage for stage in self._stages if not self._progress_on(stage).best().stars]

    def _show_list(self) -> None:
        cards = [(stage, self._progress_on(stage).best()) for stage in self._stages]
        self.show_screen(StageList(self._name, cards, self._play, self.leave))

    def _play(self, stage: Stage) -> None:
        progress = self._progress_on(stage)
        playing = StageActivity(
            progress.resume(),
            _("Escenarios"),
            progress=progress,
            after_win=(_("Siguiente"), self._go_on),
            mode=Mode.CAMPAIGN,
        )
        playing.finished.connect(self._show_list)
        self.show_screen(playing)

    def _go_on(self) -> None:
        if left := self._stages_left():
            self._play(left[0])
        else:
            self.show_screen(DoneScreen(self._name, _("Ganaste todos los escenarios."), self.leave))
