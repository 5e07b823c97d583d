"""The tabs of the game in which pupils predict and watch automatic fights.

They show the fight, the list of characters, and past fights. So that the first shows sooner, the
other pages are built when their tab is first chosen.
"""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QTabWidget, QWidget

from recreo.combate.character import Character
from recreo.combate.fight import FightSetup
from recreo.combate.presentation.arena_page import ArenaPage
from recreo.combate.presentation.history_page import HistoryPage
from recreo.combate.presentation.roster_page import RosterPage
from recreo.combate.roster import Roster
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.ui.background import Task
from recreo.ui.layouts import column, row, scrolling_if_needed, widget_with
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, label
from recreo.ui.window import Activity


class ClassicActivity(Activity):
    def __init__(self, seed: int | None = None, url: str | None = None) -> None:
        super().__init__(_("Combate") + " · Recreo")
        database = Database()
        self._roster = Roster(url)
        self._arena = ArenaPage(database, seed)
        self._loaded: list[Character] | None = None
        self._characters: RosterPage | None = None
        self._tabs = QTabWidget()
        self._problem = label(role="bad")
        self._failure = widget_with(row(self._problem, Button(_("Reintentar"), self._load)))
        self._problem.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        screen = Screen(_("Combate clásico"), self.leave)
        screen.header.addWidget(self._arena.player_bar)
        screen.fill(column(self._failure, self._tabs, spacing=6))
        self.show_screen(screen)
        # The pages go in last: Qt styles a widget anew each time that an ancestor gets a parent.
        pages: dict[str, Callable[[], QWidget]] = {
            _("Arena"): lambda: self._arena,
            _("Personajes"): self._make_characters,
            _("Historial"): lambda: HistoryPage(database, self._replay),
        }
        self._unbuilt = {place: (column(), make) for place, make in enumerate(pages.values())}
        for title, (holder, _make) in zip(pages, self._unbuilt.values(), strict=True):
            self._tabs.addTab(widget_with(scrolling_if_needed(holder)), title)
        self._tabs.currentChanged.connect(self._show_page)
        self._show_page(0)
        screen.setFocusProxy(self._arena)
        screen.setFocus()
        self._load()

    def may_leave(self) -> bool:
        self._arena.stop_fight()
        return True

    def _show_page(self, place: int) -> None:
        self._arena.player_bar.setVisible(place == 0)
        if place in self._unbuilt:
            holder, make = self._unbuilt.pop(place)
            holder.addWidget(make())

    def _make_characters(self) -> RosterPage:
        self._characters = RosterPage(self._roster, self._load)
        if self._loaded is not None:
            self._characters.show_roster(self._loaded)
        return self._characters

    def _load(self) -> None:
        self._failure.hide()
        roster = self._roster
        Task(self, lambda _channel: roster.all(), self._show_roster, self._show_failure)

    def _show_roster(self, characters: list[Character]) -> None:
        self._loaded = characters
        if self._characters:
            self._characters.show_roster(characters)
        self._arena.show_roster([character for character in characters if not character.problems()])

    def _show_failure(self, message: str) -> None:
        self._problem.setText(message)
        self._failure.show()

    def _replay(self, setup: FightSetup) -> None:
        self._tabs.setCurrentIndex(0)
        self._arena.replay(setup)
