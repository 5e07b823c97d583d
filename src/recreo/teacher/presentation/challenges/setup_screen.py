"""The screen where the teacher picks a challenge's group, stage and time, or reopens an old one."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.maquinas.challenges.challenge import Challenge, all_challenges, set_challenge
from recreo.maquinas.class_stages import open_bundle, shared_stages
from recreo.maquinas.play.campaign import CHAPTERS
from recreo.maquinas.play.projects import project_stages
from recreo.maquinas.presentation.game.campaign_cards import Thumbnail
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.tables import CHALLENGE_MINUTES
from recreo.pupils.groups import group_named, read_groups
from recreo.pupils.players import Players
from recreo.teacher.presentation.fields import ChoiceBox, titled
from recreo.teacher.presentation.work.group_box import group_box
from recreo.ui import theme
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import reporting
from recreo.ui.icons import glyph
from recreo.ui.layouts import (
    STRETCH,
    clear,
    column,
    grid,
    row,
    scrolling_list,
    side_by_side,
    stretched,
)
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.tile import Option
from recreo.ui.widgets import Action, Button, card, label, number_field, picture_label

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
        self._chosen: Callable[[], Stage] | None = None
        self._group = group_box(Players(database).all())
        self._source = ChoiceBox(_("Colección"), _sources_of_stages(database))
        self._minutes = number_field(
            _("Minutos"), CHALLENGE_MINUTES[0], CHALLENGE_MINUTES[-1], _USUAL_MINUTES
        )
        self._stages, self._options = column(), QButtonGroup(self)
        self._earlier = all_challenges(database)
        self._table = Table(_("Desafíos"), [_("Desafío"), _("Grupo"), _("Estado")])
        heading = side_by_side(label(_("1. Elige el escenario"), "heading"), self._source)
        gallery = scrolling_list(self._stages) if theme.has_room() else self._stages
        rules = _(
            "Todo el grupo construye a la vez, y gana la máquina más barata. "
            "El tiempo de cada quien corre desde que empieza."
        )
        fields = side_by_side(titled(self._group), titled(self._minutes), shares=(3, 2))
        beside = column(
            card(label(_("2. Grupo y tiempo"), "heading"), fields, label(rules, "muted"))
        )
        if self._earlier:
            self._list_earlier()
            reopen = Button(_("Abrir el de la lista"), self._reopen)
            earlier = label(_("Desafíos anteriores"), "section")
            beside.addWidget(card(earlier, self._table, reopen, spacing=6, margin=12), 1)
        else:
            beside.addWidget(_what_follows(), 1)
        self.header.addWidget(Button(_("Escenarios de la clase"), show_class_stages))
        self.fill(
            side_by_side(card(heading, gallery), beside, shares=(3, 2)),
            Button(_("Lanzar el desafío"), self._launch, "primary"),
            width=1200,
            height=560,
        )
        self._source.currentIndexChanged.connect(self._list_stages)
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
        self._table.setMinimumHeight(theme.scaled(104))
        takes_the_rest = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        takes_the_rest.setVerticalStretch(1)
        self._table.setSizePolicy(takes_the_rest)
        self._table.activated.connect(self._reopen)

    def _list_stages(self) -> None:
        clear(self._stages)
        self._chosen, choices = None, []
        with reporting(self):
            choices = self._source.value()
        tiles = [self._stage_tile(open_stage, name) for open_stage, name in choices]
        self._stages.addLayout(grid(tiles, 3 if theme.has_room() else 2, spacing=8))
        # Qt would put the new buttons last in the order of Tab.
        for earlier, later in pairwise((self._source, *tiles)):
            self.setTabOrder(earlier, later)
        if tiles:
            tiles[0].setChecked(True)

    def _stage_tile(self, open_stage: Callable[[], Stage], name: str) -> Option:
        def choose() -> None:
            self._chosen = open_stage

        picture: QWidget
        try:
            picture = Thumbnail(open_stage())
        except RecreoError:  # Launching the challenge tells the cause.
            picture = picture_label(glyph("image-off-outline", theme.colors().muted, 48))
        picture.setMinimumHeight(theme.scaled_if_room(120))
        caption = label(shortened(name, 40), "name", centered=True)
        caption.setMinimumHeight(theme.scaled(46))
        return Option(name, self._options, choose, picture, caption, is_chosen=False, margin=8)

    def _launch(self) -> None:
        database, name = self._database, self._group.value
        if self._chosen:
            with reporting(self):
                group = group_named(database, name, Players(database).all()).id if name else None
                challenge = set_challenge(database, group, self._chosen(), self._minutes.value())
                ClassService.of(self).sync_now()
                self._project(challenge)

    def _reopen(self) -> None:
        for place in self._table.selected_rows()[:1]:
            self._project(self._earlier[place])


def _what_follows() -> QWidget:
    steps = (
        ("projector-screen-outline", _("Proyecta cuántos tienen ya una máquina que gana.")),
        ("trophy-outline", _("Al final hay un desfile de máquinas, y un podio.")),
    )
    lines = (
        row(picture_label(glyph(icon, theme.colors().accent, 44)), stretched(label(text)))
        for icon, text in steps
    )
    return card(label(_("3. Lánzalo"), "heading"), *lines, STRETCH)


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
