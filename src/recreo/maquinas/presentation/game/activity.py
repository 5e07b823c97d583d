"""Leads the player through the game's screens: choosing a name, the map, and each stage.

Each screen is imported when it is reached, so that the first one shows sooner.
"""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.games import MAQUINAS
from recreo.maquinas.play.run import require_engine, require_playable
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage, VehicleKind
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.pupils.presentation.player_screen import PlayerScreen
from recreo.ui.art import Illustration
from recreo.ui.dialogs import reporting
from recreo.ui.widgets import choice
from recreo.ui.window import Activity

if TYPE_CHECKING:
    from recreo.maquinas.contest import Contest
    from recreo.maquinas.play.progress import Best


class MaquinasActivity(Activity):
    """The whole game of Máquinas, as shown in the window.

    Given the `path` of a stage, it opens that stage instead of the map.
    """

    def __init__(self, path: Path | None = None, *, asks_name: bool = True) -> None:
        require_engine()
        super().__init__(_("Máquinas") + " · Recreo")
        self._first_stage = path
        self._database = Database()
        players = Players(self._database)
        if not asks_name and (current := players.current()):
            self._begin(path, current)
        else:
            begin, picture = partial(self._begin, path), Illustration(MAQUINAS.picture)
            self.show_screen(PlayerScreen(players, begin, self.leave, picture=picture))

    def check_arguments(self) -> None:
        """Raises a RecreoError if the game was started with a stage file that cannot be played."""
        if self._first_stage:
            require_playable(BusinessDelegate().open_stage(self._first_stage))

    def _begin(self, path: Path | None, player: Player) -> None:
        from recreo.maquinas.play.progress import Progress

        self._player = player
        self._progress_on = partial(Progress, self._database, player)
        if path:
            self._play(path)
        else:
            self._pick()

    def _pick(self, last: Path | None = None) -> None:
        from recreo.maquinas.presentation.game.campaign_map import CampaignMap

        self.show_screen(
            CampaignMap(
                self._best_on,
                last,
                tabs=self._tabs("campaign"),
                play=self._play,
                open_workshop=self._open_workshop,
                open_lab=self._open_lab,
                open_other=self._open_other,
                back=self.leave,
            )
        )

    def _pick_from_class(self) -> None:
        from recreo.maquinas.presentation.game.class_picker import ClassPicker
        from recreo.ui.class_service import ClassService

        service = ClassService.of(self)
        self.show_screen(
            ClassPicker(
                self,
                self._database,
                self._player,
                self._best_on,
                tabs=self._tabs("class"),
                play=self._compete,
                join=lambda: self.show_screen(service.joining_screen(self._pick_from_class)),
                open_own_stages=self._pick_kept,
                back=self.leave,
            )
        )

    def _pick_kept(self) -> None:
        from recreo.maquinas.presentation.game.shelf_activity import ShelfActivity

        tabs = partial(self._tabs, "files")
        shelf = ShelfActivity(self._database, self._player, tabs, self._open_other)
        shelf.finished.connect(self.leave)
        self.show_screen(shelf)

    def _tabs(self, current: str) -> QWidget:
        pickers: dict[str, Callable[[], None]] = {
            "campaign": self._pick,
            "class": self._pick_from_class,
            "files": self._pick_kept,
        }
        names = {"campaign": _("Campaña"), "class": _("Mi clase"), "files": _("Mis escenarios")}
        return choice(names, current, lambda tab: pickers[tab]())

    def _best_on(self, stage: Stage) -> "Best":
        return self._progress_on(stage).best()

    def _compete(self, contest: "Contest") -> None:
        from recreo.maquinas.presentation.game.stage_activity import StageActivity

        with reporting(self):
            require_playable(contest.stage)
            progress = self._progress_on(contest.stage)
            playing = StageActivity(
                progress.resume(), _("Escenarios"), progress=progress, contest=contest
            )
            playing.finished.connect(self._pick_from_class)
            self.show_screen(playing)

    def _open_workshop(self, last: Stage | None = None) -> None:
        from recreo.maquinas.presentation.game.workshop_screen import WorkshopScreen

        ride: VehicleKind | None = VehicleKind.CAR
        if last:
            ride = last.vehicle.kind if last.vehicle else None
        self.show_screen(WorkshopScreen(ride, self._tinker, self._pick))

    def _tinker(self, stage: Stage) -> None:
        from recreo.maquinas.presentation.game.stage_activity import Mode, StageActivity

        with reporting(self):
            progress = self._progress_on(stage)
            playing = StageActivity(
                progress.resume(), _("Taller"), progress=progress, mode=Mode.WORKSHOP
            )
            playing.finished.connect(partial(self._open_workshop, stage))
            self.show_screen(playing)

    def _after_stage(self, was_complete: bool, go_on: Callable[[], object]) -> None:
        """Moves on from a stage, to the closing celebration if it has completed the campaign.

        Otherwise it calls `go_on`. `was_complete` says that every stage had been won already.
        """
        from recreo.core.avatar import Avatar
        from recreo.maquinas.presentation.game.finale import FinaleScreen
        from recreo.maquinas.standing import has_won_the_campaign, standing_of
        from recreo.pupils.preferences import preferences_of

        database, player = self._database, self._player
        if was_complete or not has_won_the_campaign(database, player):
            go_on()
            return
        avatar = Avatar.from_preferences(preferences_of(database, player))
        name, standing = player.details.given_names, standing_of(database, player)
        self.show_screen(FinaleScreen(name, avatar, standing, self._pick))

    def _open_lab(self) -> None:
        from recreo.maquinas.play.lab_work import LabWork
        from recreo.maquinas.presentation.game.lab_screen import LabScreen

        with reporting(self):
            work = LabWork(self._database, self._player, Random())
            self.show_screen(LabScreen(work, self._pick))

    def _open_other(self) -> None:
        from recreo.maquinas.presentation.stage_dialog import ask_stage_to_open

        if path := ask_stage_to_open(self):
            self._play(path)

    def _play(self, path: Path) -> None:
        from recreo.maquinas.play.campaign import campaign_stages
        from recreo.maquinas.play.projects import project_stages
        from recreo.maquinas.play.shelf import keep_stage
        from recreo.maquinas.presentation.game.stage_activity import Mode, StageActivity
        from recreo.maquinas.standing import has_won_the_campaign

        path = path.resolve()
        with reporting(self):
            stage = BusinessDelegate().open_stage(path)
            require_playable(stage)
            progress = self._progress_on(stage)
            campaign = campaign_stages()
            modes = dict.fromkeys([*campaign, *project_stages()], Mode.CAMPAIGN)
            modes |= {campaign[0]: Mode.FIRST_STAGE}
            if path not in modes:
                keep_stage(self._player, stage)
            following = dict(pairwise(campaign)).get(path)
            is_complete = path not in campaign or has_won_the_campaign(self._database, self._player)
            to_map = partial(self._after_stage, is_complete, partial(self._pick, path))
            after_win = (_("Escenarios"), to_map)
            # After a chapter's last stage comes the map, where its project waits.
            if following and following.parent == path.parent:
                play_next = partial(self._play, following)
                after_win = (_("Siguiente"), partial(self._after_stage, is_complete, play_next))
            playing = StageActivity(
                progress.resume(),
                _("Escenarios"),
                progress=progress,
                after_win=after_win,
                mode=modes.get(path, Mode.TIMED),
                number=campaign.index(path) + 1 if path in campaign else None,
            )
            playing.finished.connect(to_map)
            self.show_screen(playing)
