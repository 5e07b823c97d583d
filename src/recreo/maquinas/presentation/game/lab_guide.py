"""The panel that guides a pupil through a simulated physics experiment.

It says what to do next, asks them to predict a result, and then shows the formula.
"""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from recreo.core.i18n import _, format_number
from recreo.maquinas.play.lab import VALUES_BEFORE_PREDICTING, Bench, Phase, read_prediction
from recreo.ui import theme
from recreo.ui.layouts import STRETCH, column, row, stretched, widget_with, wrapping
from recreo.ui.stars import Stars
from recreo.ui.widgets import Button, label, set_role, text_field


class Guide(QFrame):
    """The panel that tells a pupil what to do next in a simulated physics experiment.

    While the pupil types a prediction it emits `drafted`, with the number or with None if the text
    is not one. It emits `predicted` when the pupil confirms the number.
    """

    drafted = Signal(object)
    predicted = Signal(float)

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self._stars: Stars | None = None
        self._heading, self._advice = label(role="heading"), label()
        self._progress = label(role="section")
        self.field = text_field(_("Tu predicción"), longest=10)
        self.field.setMinimumHeight(theme.scaled(40))
        self.field.textChanged.connect(self._report_draft)
        self.field.returnPressed.connect(self._submit)
        self._form = widget_with(
            wrapping(
                self.field,
                label(bench.mission.measured.unit, "heading", wrap=False),
                Button(_("¡Comprobar!"), self._submit, "primary"),
            )
        )
        self._verdict = row(stretched(self._progress))
        lines = (self._heading, self._advice, STRETCH, self._form, self._verdict)
        self.setLayout(column(*lines, spacing=2, margin=10))
        set_role(self, "card")

    def propose(self, prediction: float) -> None:
        """Writes a number in the prediction's field, if the pupil is being asked to predict."""
        if self._bench.phase is Phase.PREDICTING:
            self.field.setText(self._bench.mission.measured.figure(prediction))
            self.field.setFocus()

    def award_stars(self) -> None:
        if self._stars:
            self._stars.award()

    def refresh(self) -> None:
        bench = self._bench
        if bench.phase is Phase.MEASURING:
            self._show_count()
        elif bench.phase is Phase.EXPLAINED:
            self._show_formula()
        else:
            self._show_challenge()
        self._form.setVisible(not bench.can_choose)
        self._form.setEnabled(bench.phase is Phase.PREDICTING)
        self._progress.setVisible(bench.can_choose)

    def _show_count(self) -> None:
        bench, count = self._bench, len(self._bench.measured_values)
        if not count:
            advice = _("Arrastra el control, o usa las flechas, y haz el experimento.")
        elif bench.value in bench.measured_values:
            advice = _("¡Anotado! Mueve el control para probar un valor distinto.")
        else:
            advice = _("Este valor es nuevo. ¿Dónde caerá su punto en la gráfica?")
        self._heading.setText(_(bench.mission.question))
        self._advice.setText(advice)
        tally = _("{count} de {total} mediciones para el reto").format(
            count=count, total=VALUES_BEFORE_PREDICTING
        )
        self._progress.setText(f"{'● ' * count}{'○ ' * (VALUES_BEFORE_PREDICTING - count)} {tally}")

    def _show_challenge(self) -> None:
        mission = self._bench.mission
        value = mission.varied.with_unit(self._bench.value, fixed=False)
        self._heading.setText(_(mission.challenge).format(value=value))
        self._advice.setText(_("Mira tus puntos. Escribe un número, o márcalo en la gráfica."))
        set_role(self._advice, "")

    def _show_formula(self) -> None:
        bench, mission = self._bench, self._bench.mission
        if bench.stars is None or bench.prediction is None or bench.answer is None:
            return
        is_surprise = bench.condition == mission.surprise and bool(bench.measured_values)
        self._heading.setText(_("La fórmula: {formula}").format(formula=_(mission.formula_text)))
        self._advice.setText(
            _(mission.surprise_explanation if is_surprise else mission.explanation)
        )
        self._progress.setText(
            _("Predijiste {predicted} y mediste {measured}.").format(
                predicted=f"{format_number(bench.prediction, 2)}\u00a0{mission.measured.unit}",
                measured=mission.measured.with_unit(bench.answer),
            )
        )
        if self._stars is None:
            self._stars = Stars(bench.stars, 34)
            self._verdict.insertWidget(0, self._stars)

    def _typed(self) -> float | None:
        return read_prediction(self.field.text(), self._bench.mission.measured.unit)

    def _report_draft(self) -> None:
        self.refresh()
        self.drafted.emit(self._typed())

    def _submit(self) -> None:
        if (prediction := self._typed()) is not None:
            self.predicted.emit(prediction)
            return
        self._advice.setText(_("Escribe un número, como 2,5. ¡Vale adivinar!"))
        set_role(self._advice, "bad")
        self.field.selectAll()
        self.field.setFocus()
