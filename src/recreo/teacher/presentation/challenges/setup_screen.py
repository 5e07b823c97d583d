"""Chooses a challenge's group, stage and time, or one that was set before."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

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
from recreo.teacher.presentation.work.group_box import GroupBox
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import STRETCH, clear, column, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, card, combo, label, number_field

_USUAL_MINUTES = 10


class _Choice(NamedTuple):
    name: str
    open: Callable[[], Stage]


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
        self._sources, self._choices = _sources_of_stages(database), list[_Choice]()
        self._chosen: Stage | None = None
        self._group = GroupBox(Players(database).all(), None)
        self._source, self._stage = combo(_("Colección"), self._sources), combo(_("Escenario"))
        self._minutes = number_field(
            _("Minutos"), CHALLENGE_MINUTES[0], CHALLENGE_MINUTES[-1], _USUAL_MINUTES
        )
        self._poster = column()
        self._earlier = all_challenges(database)
        self._table = Table(_("Desafíos"), [_("Desafío"), _("Grupo"), _("Estado")])
        group, minutes, source, stage = (
            column(label(field.accessibleName(), "small"), field, spacing=0)
            for field in (self._group, self._minutes, self._source, self._stage)
        )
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
            groups = read_groups(connection)
        rows = [
            (
                _(each.name),
                groups[each.group_id].name if each.group_id in groups else _("Toda la clase"),
                _("Cerrado") if each.is_closed else _("Abierto"),
            )
            for each in self._earlier
        ]
        self._table.set_rows(rows, 0)
        self._table.activated.connect(self._reopen)

    def _list_stages(self) -> None:
        self._stage.clear()
        with reporting(self):
            self._choices = self._sources[self._source.currentText()]()
            self._stage.addItems([choice.name for choice in self._choices])

    def _show_stage(self, place: int) -> None:
        clear(self._poster)
        self._chosen = None
        if place >= 0:
            with reporting(self):
                self._chosen = self._choices[place].open()
                self._poster.addWidget(StagePoster(self._chosen))

    def _launch(self) -> None:
        database, name = self._database, self._group.group
        if self._chosen:
            with reporting(self):
                group = group_named(database, name, Players(database).all()).id if name else None
                challenge = set_challenge(database, group, self._chosen, self._minutes.value())
                ClassService.of(self).sync_now()
                self._project(challenge)

    def _reopen(self) -> None:
        for place in self._table.selected_rows()[:1]:
            self._project(self._earlier[place])


def _sources_of_stages(database: Database) -> dict[str, Callable[[], list[_Choice]]]:
    """Returns what lists the stages of each chapter or collection, under its name."""
    folders = {f"{n}. {_(each.title)}": each.stages for n, each in enumerate(CHAPTERS, 1)}
    folders[_("Proyectos")] = project_stages()
    sources: dict[str, Callable[[], list[_Choice]]] = {
        name: partial(_choices_in, paths) for name, paths in folders.items() if paths
    }
    if shared := shared_stages(database):
        sources[_("Escenarios de la clase")] = lambda: [
            _Choice(each.name, partial(open_bundle, database, each.digest, each.name, each.par))
            for each in shared
        ]
    return sources


def _choices_in(paths: list[Path]) -> list[_Choice]:
    openers = [partial(BusinessDelegate().open_stage, path) for path in paths]
    return [_Choice(_(str(open_stage().name)), open_stage) for open_stage in openers]
