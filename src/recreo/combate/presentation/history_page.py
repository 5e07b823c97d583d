"""The tab that lists past automatic fights to replay, and pupils' right guesses of a winner."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from recreo.combate.fight import FightSetup
from recreo.combate.history import FightHistory, PastFight
from recreo.core.database import Database
from recreo.core.i18n import _, format_moment
from recreo.pupils.players import Players
from recreo.ui.layouts import column, stretched, wrapping
from recreo.ui.table import Table
from recreo.ui.widgets import Button, label


class HistoryPage(QWidget):
    def __init__(self, database: Database, replay: Callable[[FightSetup], object]) -> None:
        super().__init__()
        self._database, self._replay = database, replay
        self._past: list[PastFight] = []
        self._fights = Table(
            _("Combates"), [_("Fecha"), _("Ganó"), _("Perdió"), _("Rondas"), _("Semilla")]
        )
        self._fights.activated.connect(self._watch)
        self._records = Table(_("Predicciones"), [_("Nombre"), _("Aciertos"), _("Predicciones")])
        self._button = Button(_("Ver de nuevo"), self._watch, "primary")
        note = label(_("Un combate se repite igual aunque sus personajes cambien."), "small")
        layout = column(
            self._fights,
            self._records,
            wrapping(stretched(note), self._button),
            spacing=6,
            margin=10,
        )
        layout.setStretch(0, 2)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        history = FightHistory(self._database)
        self._past = history.all()
        rows = [
            (
                format_moment(when.timestamp()),
                setup.fighters[winner].caption,
                setup.fighters[1 - winner].caption,
                rounds,
                setup.seed,
            )
            for setup, (winner, rounds), when in self._past
        ]
        self._fights.set_rows(rows, current=0)
        self._button.setEnabled(bool(rows))
        records = (
            (player.caption, *history.predictions_of(player))
            for player in Players(self._database).all()
        )
        made = sorted((record for record in records if record[2]), key=lambda record: -record[1])
        self._records.set_rows(made)
        self._records.setVisible(bool(made))

    def _watch(self) -> None:
        for index in self._fights.selected_rows()[:1]:
            self._replay(self._past[index].setup)
