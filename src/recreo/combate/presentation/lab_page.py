"""The page where a pupil picks two fighters, and studies four charts on the odds of their fight."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QSpinBox, QWidget

from recreo.combate.character import CLASS_NAMES, generic_character
from recreo.combate.personaje import Personaje
from recreo.combate.presentation import lab_charts
from recreo.core.files import saved_to, write_atomically
from recreo.core.i18n import _
from recreo.core.progress import Report
from recreo.core.sheet_writer import Sheet, to_csv
from recreo.ui.background import Channel, Task
from recreo.ui.dialogs import reporting, tell
from recreo.ui.file_dialogs import ask_where_to_export
from recreo.ui.layouts import STRETCH, clear, column, row, stretched, widget_with, wrapping
from recreo.ui.widgets import Button, choice, combo, label, number_field

if TYPE_CHECKING:
    from recreo.combate.lab import Figure, Lab

_MAX_FIGHTS = 100_000_000


class LabPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._task: Task | None = None
        self._figure: Figure | None = None
        self._classes = [
            combo(_("Clase de {side}").format(side=side), map(_, CLASS_NAMES.values()))
            for side in "AB"
        ]
        self._classes[1].setCurrentIndex(1)
        self._levels = [
            _spin(_("Nivel de {side}").format(side=side), Personaje.NIVEL_MAXIMO, 1)
            for side in "AB"
        ]
        self._fights = _spin(_("Combates"), _MAX_FIGHTS, 1000)
        fighters = row(spacing=6)
        for side, kind, level in zip("AB", self._classes, self._levels, strict=True):
            kind.currentIndexChanged.connect(self._refresh)
            level.valueChanged.connect(self._refresh)
            for widget in (label(side, "section", wrap=False), kind, level):
                fighters.addWidget(widget)
        self._views: dict[
            str, tuple[Callable[[Lab, int, Report], Figure], Callable[[Sheet], QWidget]]
        ] = {
            _("Daño"): (lambda lab, _fights, _report: lab.damage(), lab_charts.damage_lines),
            _("Duración"): (lambda lab, _fights, _report: lab.length(), lab_charts.bars),
            _("Niveles"): (lambda lab, _fights, report: lab.levels(report), lab_charts.LevelMap),
            _("Simulación"): (
                lambda lab, fights, report: lab.simulation(fights, report),
                partial(lab_charts.lines, band=True),
            ),
        }
        self._view = next(iter(self._views))
        self._headline, self._sentence = label(role="section"), label()
        self._chart = column()
        sheet = column(self._headline, self._chart, self._sentence, spacing=4)
        sheet.setStretch(1, 1)
        self._sheet = widget_with(sheet)
        self._bar = QProgressBar()
        self._working = widget_with(row(self._bar, Button(_("Cancelar"), self._cancel)))
        self._save = Button(_("Exportar…"), self._export)
        self._simulate = widget_with(
            row(self._fights, Button(_("Simular"), self._refresh), spacing=6)
        )
        views = choice({name: name for name in self._views}, self._view, self._choose)
        layout = column(
            wrapping(widget_with(fighters), STRETCH, self._simulate),
            self._sheet,
            wrapping(stretched(views), self._working, self._save),
            spacing=6,
            margin=10,
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(views)

    def showEvent(self, event: QShowEvent) -> None:
        if self._task is None:
            self._refresh()

    def _choose(self, view: str) -> None:
        self._view = view
        self._refresh()

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._working.hide()

    def _refresh(self) -> None:
        self._cancel()
        self._simulate.setVisible(self._view == list(self._views)[-1])
        self._figure = None
        clear(self._chart)
        self._sentence.clear()
        self._bar.setValue(0)
        self._working.show()
        self._save.hide()
        work_out, draw = self._views[self._view]
        self._fights.interpretText()
        fights, bar = self._fights.value(), self._bar
        first, second = (
            generic_character(kind.currentIndex() + 1, level.value())
            for kind, level in zip(self._classes, self._levels, strict=True)
        )

        def work(channel: Channel) -> "tuple[str, Figure]":
            from recreo.combate.lab import Lab

            lab = Lab(first, second)
            return lab.headline, work_out(
                lab, fights, lambda share: channel.report(bar.setValue, round(share * 100))
            )

        self._task = Task(self, work, lambda result: self._show(*result, draw), self._show_failure)

    def _show(self, headline: str, figure: "Figure", draw: Callable[[Sheet], QWidget]) -> None:
        self._figure = figure
        self._working.hide()
        self._save.show()
        self._headline.setText(headline)
        self._sentence.setText(figure.sentence)
        clear(self._chart)
        self._chart.addWidget(draw(figure.sheet))

    def _show_failure(self, cause: str) -> None:
        self._working.hide()
        self._sentence.setText(cause)

    def _export(self) -> None:
        figure = self._figure
        if figure and (
            export := ask_where_to_export(self, self._view, {".png": "PNG", ".csv": "CSV"})
        ):
            if export.path.suffix.lower() == ".csv":
                data = to_csv([figure.sheet], semicolons=export.semicolons)
            else:
                buffer = QBuffer()
                self._sheet.grab().save(buffer, "PNG")
                data = bytes(buffer.data().data())
            with reporting(self):
                write_atomically(export.path, data)
                tell(self, saved_to(export.path))


def _spin(name: str, highest: int, value: int) -> QSpinBox:
    spin = number_field(name, 1, highest, value)
    spin.setKeyboardTracking(False)
    return spin
