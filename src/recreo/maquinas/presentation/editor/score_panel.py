"""The stage editor's panel for tuning the formula that gives points for a win.

It edits the formula's constants, and plots the score against the time spent building.
"""

from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _, format_number
from recreo.maquinas.play.score import TYPICAL_BUILD_SECONDS, TYPICAL_SCORE, Score
from recreo.maquinas.presentation.editor.fold import Fold
from recreo.maquinas.presentation.editor.form import Form
from recreo.maquinas.presentation.editor.gui import EditorState
from recreo.maquinas.presentation.editor.handler import StageEditorHandler
from recreo.maquinas.serialization.model import Stage
from recreo.ui.charts import line_chart
from recreo.ui.layouts import STRETCH, clear, column
from recreo.ui.widgets import Button, label

_PLOTTED_SECONDS = 600
_USUAL_RUN_SECONDS = 5


class ScorePanel(QWidget):
    def __init__(self, handler: StageEditorHandler) -> None:
        super().__init__()
        self._form = Form(Stage, "abcd", handler.editing.change_stage)
        self._plot = column()
        self._plotted: list[tuple[float, int]] = []
        self._basis = label(role="small")
        self._propose = Button(_("Proponer valores"), handler.propose_score)
        tip = _(
            "Con una solución que gane, "
            "los ajusta para dar unos {score} puntos a los {seconds}\u00a0s."
        )
        self._propose.setToolTip(tip.format(score=TYPICAL_SCORE, seconds=TYPICAL_BUILD_SECONDS))
        formula = label(_("a / (construcción + b) + c / (prueba + d) − costo"), "small")
        constants = Fold(_("Constantes"), column(formula, self._form, spacing=5))
        self.setLayout(
            column(self._propose, self._plot, self._basis, constants, STRETCH, spacing=5, margin=8)
        )

    def show_state(self, state: EditorState) -> None:
        stage, check = state.stage, state.check
        self._form.show_values(stage)
        self._propose.setEnabled(bool(check and check.win))
        if check is None and stage.solution is not None and self._plotted:
            return  # The check is on its way, and the plot would only flicker.
        run, cost = (check.win.time, check.cost) if check and check.win else (_USUAL_RUN_SECONDS, 0)
        basis = _("Con una prueba de {time}\u00a0s y un costo de ${cost}.")
        self._basis.setText(basis.format(time=format_number(run), cost=cost))
        times = [(stage.maxtime or _PLOTTED_SECONDS) * step / 60 for step in range(61)]
        curve = [(time, Score.of(stage, time, run, cost).total) for time in times]
        if curve != self._plotted:
            self._plotted = curve
            clear(self._plot)
            scores = {"": [score for _time, score in curve]}
            self._plot.addWidget(line_chart(_("Construcción (s)"), _("Puntaje"), times, scores))
