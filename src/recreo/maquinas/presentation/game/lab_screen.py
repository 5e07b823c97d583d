"""The physics laboratory's screen: a button for each experiment, and the chosen one below."""

from collections.abc import Iterable

from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.maquinas.play.lab_missions import MISSIONS, Mission
from recreo.maquinas.play.lab_work import LabWork
from recreo.maquinas.presentation.game.lab_page import BenchPage
from recreo.ui.dialogs import ReportingOnce
from recreo.ui.layouts import clear, column, scrolling_if_needed, stretched, wrapping
from recreo.ui.mute_button import MuteButton
from recreo.ui.widgets import Action, Button, back_button, choice, is_enter, shortcut


class LabScreen(QWidget):
    """The physics laboratory's screen, where a pupil chooses an experiment and carries it out."""

    def __init__(self, work: LabWork, back: Action) -> None:
        super().__init__()
        self._work, self._saving = work, ReportingOnce()
        self._holder = column()
        titles = {mission: _(mission.title) for mission in MISSIONS}
        missions = choice(titles, MISSIONS[0], self._open)
        # A click goes on to the bench, while the arrows stay in the row.
        buttons: Iterable[Button] = missions.findChildren(Button)
        for button in buttons:
            button.clicked.connect(self._focus_bench)
        top = wrapping(back_button(_("Escenarios"), back), stretched(missions), MuteButton())
        layout = column(top, self._holder, spacing=8, margin=8)
        layout.setStretch(1, 1)
        self.setLayout(scrolling_if_needed(layout))
        shortcut(self, "Esc", back)
        self._open(MISSIONS[0])

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._focus_bench()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Makes Enter move the focus from the mission's button to the mission's controls."""
        if is_enter(event):
            self._focus_bench()
        else:
            super().keyPressEvent(event)

    def _focus_bench(self) -> None:
        self._page.focus_next_step()

    def _open(self, mission: Mission) -> None:
        clear(self._holder)
        self._page = BenchPage(self._work.bench_for(mission), lambda: self._start_again(mission))
        self._page.refreshed.connect(self._save)
        self._holder.addWidget(self._page)
        self._page.show()

    def _start_again(self, mission: Mission) -> None:
        self._work.start_again(mission)
        self._open(mission)
        self._focus_bench()
        self._save()

    def _save(self) -> None:
        with self._saving(self):
            self._work.save()
