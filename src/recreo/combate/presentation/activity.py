"""The arena, the lab, the tournament, the roster and the history, as tabs.

The pages import the odds late, so that the arena shows before NumPy has loaded.
"""

from PySide6.QtWidgets import QSizePolicy, QTabWidget

from recreo.combate.character import Character
from recreo.combate.fight import FightSetup
from recreo.combate.presentation.arena_page import ArenaPage
from recreo.combate.presentation.history_page import HistoryPage
from recreo.combate.presentation.lab_page import LabPage
from recreo.combate.presentation.roster_page import RosterPage
from recreo.combate.presentation.tournament_page import TournamentPage
from recreo.combate.roster import Roster
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.ui.background import Task
from recreo.ui.layouts import column, row, scrolling_if_needed, widget_with
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, label
from recreo.ui.window import Activity


class CombateActivity(Activity):
    def __init__(self, seed: int | None = None, url: str | None = None) -> None:
        super().__init__(_("Combate") + " · Recreo")
        database = Database()
        self._roster = Roster(url)
        self._arena = ArenaPage(database, seed)
        self._tournament = TournamentPage(database)
        self._characters = RosterPage(self._roster, self._load)
        self._tabs = QTabWidget()
        self._problem = label(role="bad")
        self._failure = widget_with(row(self._problem, Button(_("Reintentar"), self._load)))
        self._problem.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        screen = Screen(_("Combate"), self.leave, _("Salir"))
        screen.header.addWidget(self._arena.player_bar)
        screen.fill(column(self._failure, self._tabs, spacing=6))
        self.show_screen(screen)
        # The pages go in last: Qt styles a widget anew each time that an ancestor gets a parent.
        for page, title in (
            (self._arena, _("Arena")),
            (LabPage(), _("Laboratorio")),
            (self._tournament, _("Torneo")),
            (self._characters, _("Personajes")),
            (HistoryPage(database, self._replay), _("Historial")),
        ):
            self._tabs.addTab(widget_with(scrolling_if_needed(column(page))), title)
        screen.setFocusProxy(self._arena)
        screen.setFocus()
        self._load()

    def may_leave(self) -> bool:
        self._arena.stop_fight()
        return True

    def _load(self) -> None:
        self._failure.hide()
        roster = self._roster
        Task(self, lambda _channel: roster.all(), self._show_roster, self._show_failure)

    def _show_roster(self, characters: list[Character]) -> None:
        self._characters.show_roster(characters)
        for page in (self._arena, self._tournament):
            page.show_roster([each for each in characters if not each.problems()])

    def _show_failure(self, message: str) -> None:
        self._problem.setText(message)
        self._failure.show()

    def _replay(self, setup: FightSetup) -> None:
        self._tabs.setCurrentIndex(0)
        self._arena.replay(setup)
