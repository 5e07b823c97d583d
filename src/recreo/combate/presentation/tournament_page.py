"""The tab where a pupil chooses the entrants and plays their bracket round by round."""

from functools import partial
from itertools import count

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from recreo.combate.character import Character
from recreo.combate.fight import FightRun, FightSetup
from recreo.combate.history import FightHistory
from recreo.combate.presentation.bracket import Bracket
from recreo.combate.tournament import Tournament
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.progress import Report
from recreo.ui import theme
from recreo.ui.background import Task
from recreo.ui.layouts import column, row, scrolling, stretched, wrapping
from recreo.ui.progress import run_with_progress
from recreo.ui.table import Table
from recreo.ui.widgets import Button, label


class TournamentPage(QWidget):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self._history = FightHistory(database)
        self._roster: list[Character] = []
        self._tournament: Tournament | None = None
        self._task: Task | None = None
        self._entrants = Table(_("Participantes"), [_("Participantes")])
        self._entrants.setSelectionMode(Table.SelectionMode.MultiSelection)
        self._entrants.setFixedWidth(theme.scaled_if_room(70) + theme.scaled(170))
        self._entrants.selectionModel().selectionChanged.connect(self._restart)
        self.bracket = Bracket()
        self._message = label()
        self._again = Button(_("Empezar de nuevo"), self._restart)
        self._play = Button(_("Jugar la ronda"), self._play_round, "primary")
        bottom = wrapping(stretched(self._message), self._again, self._play)
        self.setLayout(
            column(
                row(self._entrants, scrolling(column(self.bracket))), bottom, spacing=6, margin=10
            )
        )

    def show_roster(self, roster: list[Character]) -> None:
        self._roster = roster
        with QSignalBlocker(self._entrants.selectionModel()):
            self._entrants.set_rows([(each.caption,) for each in roster])
            self._entrants.selectAll()
        if not self._has_begun:
            self._restart()

    @property
    def _has_begun(self) -> bool:
        return bool(self._tournament and len(self._tournament.rounds) > 1)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _restart(self) -> None:
        entrants = [self._roster[index] for index in self._entrants.selected_rows()]
        self._tournament = Tournament(entrants) if len(entrants) > 1 else None
        self._refresh()

    def _refresh(self) -> None:
        if self._task:
            self._task.cancel()
        tournament = self._tournament
        self.bracket.present(tournament, {})
        self._entrants.setHidden(self._has_begun)  # The bracket needs the room.
        if self._play.hasFocus() and tournament and tournament.champion:
            self._again.setFocus()
        self._play.setEnabled(bool(tournament and not tournament.champion))
        if tournament is None:
            self._message.setText(_("Un torneo necesita al menos dos personajes."))
            return
        if tournament.champion:
            self._message.setText(
                _("¡{name} gana el torneo! Sus combates están en el historial.").format(
                    name=tournament.champion
                )
            )
        else:
            how = "" if self._has_begun else _("Un clic quita o pone a un participante.") + " "
            self._message.setText(
                how + _("Junto a cada nombre va su probabilidad exacta de ganar el torneo.")
            )
        if self.isVisible():  # A large roster has many pairs to work out.
            self._task = Task(
                self,
                lambda channel: tournament.title_chances(lambda _share: channel.check()),
                lambda chances: self.bracket.present(tournament, chances),
                self._message.setText,
            )

    def _play_round(self) -> None:
        if tournament := self._tournament:
            run_with_progress(self, _("Combatiendo…"), partial(_play, tournament, self._history))
            self._refresh()


def _play(tournament: Tournament, history: FightHistory, report: Report) -> None:
    fought = count()

    def fight(first: Character, second: Character) -> int:
        report(2 * next(fought) / len(tournament.rounds[-1]))
        setup = FightSetup((first, second))
        fight_run = FightRun(setup)
        fight_run.combate.combatir()
        history.record(setup, fight_run.result())
        return fight_run.result().winner

    tournament.play_round(fight)
