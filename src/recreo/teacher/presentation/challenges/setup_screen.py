"""The screen where the teacher picks a challenge's group, stage and time, or reopens an old one."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.maquinas.challenges.challenge import Challenge, all_challenges, set_challenge
from recreo.maquinas.class_stages import open_bundle, shared_stages
from recreo.maquinas.play.campaign import CHAPTERS
from recreo.maquinas.play.projects import project_stages
from recreo.maquinas.presentation.stage_poster import StagePoster
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.tables import CHALLENGE_MINUTES
from recreo.pupils.groups import group_named, read_groups
from recreo.pupils.players import Players
from recreo.teacher.presentation.fields import ChoiceBox, titled
from recreo.teacher.presentation.work.group_box import group_box
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import STRETCH, clear, column, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, card, label, number_field

_USUAL_MINUTES = 10


_Choices = list[tuple[Callable[[], Stage], str]]  # Each stage's opener comes with its name.


class ChallengeSetupScreen(Screen):
    def __init__(
        self,
        database: Database,
        project: Callable[[Challenge], object],
        show_class_stages: Action,
        back: Action,
    ) -> None:
        super().__init__(_("Desafío"), back)
        self._database, self._project = database, project
        self._chosen: Stage | None = None
        self._group = group_box(Players(database).all())
        self._source = ChoiceBox(_("Colección"), _sources_of_stages(database))
        self._stage = ChoiceBox[Callable[[], Stage]](_("Escenario"))
        self._minutes = number_field(
            _("Minutos"), CHALLENGE_MINUTES[0], CHALLENGE_MINUTES[-1], _USUAL_MINUTES
        )
        self._poster = column()
        self._earlier = all_challenges(database)
        self._table = Table(_("Desafíos"), [_("Desafío"), _("Grupo"), _("Estado")])
        fields = (self._group, self._minutes, self._source, self._stage)
        group, minutes, source, stage = (titled(field, "small") for field in fields)
        rules = _(
            "Todo el grupo construye a la vez, y gana la máquina más barata. "
            "El tiempo de cada quien corre desde que empieza."
        )
        form = card(side_by_side(group, minutes), source, stage, STRETCH, label(rules, "muted"))
        beside = column(self._poster)
        actions = [Button(_("Lanzar el desafío"), self._launch, "primary")]
        if self._earlier:
            self._list_earlier()
            beside.addWidget(self._table, 1)
            beside.setStretch(0, 1)
            actions.insert(0, Button(_("Abrir el de la lista"), self._reopen))
        self.header.addWidget(Button(_("Escenarios de la clase"), show_class_stages))
        self.fill(side_by_side(form, beside, spacing=20), *actions, width=1200, height=520)
        self._source.currentIndexChanged.connect(self._list_stages)
        self._stage.currentIndexChanged.connect(self._show_stage)
        self._list_stages()

    def _list_earlier(self) -> None:
        with self._database.reading() as connection:
            names: dict[object, str] = {
                id: group.name for id, group in read_groups(connection).items()
            }
        rows = [
            (
                _(challenge.name),
                names.get(challenge.group_id, _("Toda la clase")),
                _("Cerrado") if challenge.is_closed else _("Abierto"),
            )
            for challenge in self._earlier
        ]
        self._table.set_rows(rows, 0)
        self._table.activated.connect(self._reopen)

    def _list_stages(self) -> None:
        self._stage.offer([])
        with reporting(self):
            self._stage.offer(self._source.value())
        self._show_stage()

    def _show_stage(self) -> None:
        clear(self._poster)
        self._chosen = None
        if self._stage.count():
            with reporting(self):
                self._chosen = self._stage.value()
                self._poster.addWidget(StagePoster(self._chosen))

    def _launch(self) -> None:
        database, name = self._database, self._group.value
        if self._chosen:
            with reporting(self):
                group = group_named(database, name, Players(database).all()).id if name else None
                challenge = set_challenge(database, group, self._chosen, self._minutes.value())
                ClassService.of(self).sync_now()
                self._project(challenge)

    def _reopen(self) -> None:
        for place in self._table.selected_rows()[:1]:
            self._project(self._earlier[place])


def _sources_of_stages(database: Database) -> Iterator[tuple[Callable[[], _Choices], str]]:
    """Yields, for each chapter or collection, a function that lists its stages, and its name."""
    for number, chapter in enumerate(CHAPTERS, 1):
        if chapter.stages:
            yield partial(_choices_in, chapter.stages), f"{number}. {_(chapter.title)}"
    if projects := project_stages():
        yield partial(_choices_in, projects), _("Proyectos")
    if shared := shared_stages(database):
        choices: _Choices = [
            (partial(open_bundle, database, stage.digest, stage.name, stage.par), stage.name)
            for stage in shared
        ]
        yield lambda: choices, _("Escenarios de la clase")


def _choices_in(paths: list[Path]) -> _Choices:
    openers = [partial(BusinessDelegate().open_stage, path) for path in paths]
    return [(open_stage, _(str(open_stage().name))) for open_stage in openers]
