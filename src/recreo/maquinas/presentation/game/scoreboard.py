"""The panel that shows the machine's cost, the clock, and the score that a win would earn."""

import math

from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _, format_number
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.score import par_of
from recreo.maquinas.presentation.game.cost_bar import CostBar
from recreo.ui.layouts import column, row
from recreo.ui.widgets import label


class Scoreboard(QWidget):
    def __init__(self, attempt: Attempt, *, shows_clock: bool, is_narrow: bool) -> None:
        super().__init__()
        self._attempt = attempt
        self._cells = [
            (
                label(role="small", wrap=False, centered=True),
                label(role="heading", wrap=False, centered=True),
            )
            for _each in range(3)
        ]
        par, budget = par_of(attempt.stage), attempt.stage.budget
        self._bar = CostBar(par, budget) if par is not None or budget else None
        shown = self._cells[: 1 + shows_clock + (shows_clock and attempt.is_scored)]
        cost, *timed = (column(*cell, spacing=0) for cell in shown)
        bar = filter(None, [self._bar])
        if is_narrow:
            self.setLayout(column(row(cost, *timed), *bar, spacing=0))
        else:
            self.setLayout(row(cost, *bar, *timed, spacing=14))

    def refresh(self, run_seconds: float | None) -> None:
        """Updates the figures. `run_seconds` is the time into the run, or None while building."""
        attempt, stage = self._attempt, self._attempt.stage
        spent = attempt.builder.cost
        cost = f"${spent}" + (f" / ${stage.budget}" if stage.budget else "")
        if self._bar:
            self._bar.show_cost(spent)
        if run_seconds is not None:
            clock = (_("Prueba"), f"{format_number(run_seconds, fixed=True)} s")
        elif attempt.practice:
            clock = (_("Tiempo"), _("Práctica"))
        elif stage.maxtime:
            clock = (
                _("Te queda"),
                format_minutes(math.ceil(stage.maxtime - attempt.build_seconds)),
            )
        else:
            clock = (_("Tiempo"), format_minutes(attempt.build_seconds))
        score = attempt.score(run_seconds or 0)
        possible_score = (
            _("Si ganas, hasta") if run_seconds is None else _("Si ganas ahora"),
            str(score.total) if score else "—",
        )
        for labels, texts in zip(
            self._cells, ((_("Costo"), cost), clock, possible_score), strict=True
        ):
            for widget, text in zip(labels, texts, strict=True):
                widget.setText(text)

    def clear_possible_score(self) -> None:
        self._cells[-1][-1].setText("—")


def format_minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))
