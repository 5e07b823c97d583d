"""The form for an assignment's name, dates, subject, term, weight and rules."""

from collections.abc import Mapping
from datetime import date, timedelta

from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from recreo.assignments.assignment import Assignment
from recreo.assignments.conditions import Conditions
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import DRAFT, MAX_INSTRUCTIONS_LENGTH, TERMS, WEIGHTS
from recreo.core.clock import today
from recreo.core.i18n import _, format_day
from recreo.core.text import MAX_NAME_LENGTH
from recreo.teacher.presentation.fields import ChoiceBox, titled
from recreo.ui.layouts import column, side_by_side, widget_with, wrapping
from recreo.ui.widgets import combo, number_field, text_field

_DAYS_OFFERED = 60


def _day_box(
    name: str, named: Mapping[date | None, str], chosen: date | None
) -> ChoiceBox[date | None]:
    """Returns a list of the `named` choices, such as "Sin fecha", and then of the coming days."""
    days = {today() + timedelta(ahead) for ahead in range(_DAYS_OFFERED)} | {chosen or today()}
    coming = [(day, format_day(day, "EEE d MMM")) for day in sorted(days - named.keys())]
    box = ChoiceBox(name, [*named.items(), *coming], letters=0)
    box.choose(lambda day: day == chosen)
    return box


def opening_box(chosen: date | None, *, offers_draft: bool = True) -> ChoiceBox[date | None]:
    draft: dict[date | None, str] = {DRAFT: _("Cuando yo diga")} if offers_draft else {}
    return _day_box(_("Se abre"), {None: _("Ahora"), **draft}, chosen)


class ConditionsForm(QWidget):
    def __init__(self, stored: Assignments, assignment: Assignment | None = None) -> None:
        """Fills the form from `assignment`, or for a new one with the latest subject and term."""
        super().__init__()
        earlier = assignment or next(iter(stored.all(limit=1)), None)
        self.name = text_field(_("Nombre del trabajo"), longest=MAX_NAME_LENGTH)
        # Work that has gone out cannot be taken back, since a pupil's computer may have it.
        is_unsent = assignment is None or assignment.opens_on == DRAFT
        self.opening = opening_box(
            assignment.opens_on if assignment else None, offers_draft=is_unsent
        )
        last_day = assignment.closes_on if assignment else None
        self._closing = _day_box(_("Último día"), {None: _("Sin fecha")}, last_day)
        self._subject = combo(_("Asignatura"), stored.subjects())
        self._subject.setEditable(True)
        self._subject.setCurrentText(earlier.subject if earlier else "")
        term = assignment.term if assignment else stored.present_term()
        self._term = number_field(_("Periodo"), TERMS[0], TERMS[-1], term)
        weight = assignment.weight if assignment else 1
        self._weight = number_field(_("Peso"), WEIGHTS[0], WEIGHTS[-1], weight)
        self._weight.setToolTip(_("Con 2 cuenta el doble en el promedio, y con 0 no cuenta."))
        self._instructions = text_field(_("Instrucciones"), longest=MAX_INSTRUCTIONS_LENGTH)
        self._accents = QCheckBox(_("Las tildes cuentan"))
        self._spelling = QCheckBox(_("La ortografía cuenta"))
        self._spelling.setToolTip(_("Si no cuenta, vale «baca» por «vaca»."))
        self._accents.setChecked(not assignment or assignment.accents_count)
        self._spelling.setChecked(not assignment or assignment.spelling_counts)
        opens, self._weighing = titled(self.opening), titled(self._weight)
        self._days = widget_with(side_by_side(opens, titled(self._closing), spacing=8))
        filing = (titled(self._subject), titled(self._term), self._weighing)
        checks: QLayout = wrapping(self._accents, self._spelling, spacing=8)
        self._rules = widget_with(column(self._instructions, checks, spacing=4))
        lines = (titled(self.name), self._days, side_by_side(*filing, shares=(5, 2, 2), spacing=8))
        self.setLayout(column(*lines, self._rules, spacing=4))
        self.setFocusProxy(self.name)
        if assignment:
            self.name.setText(assignment.name)
            self._instructions.setText(assignment.instructions)
            self.show_for(assignment.content.kind)
            opens.setVisible(not assignment.has_opened())

    def show_for(self, kind: str) -> None:
        self._days.setVisible(kind not in ("paper", "live"))
        self._weighing.setVisible(kind in ("test", "paper"))
        self._rules.setVisible(kind == "test")

    @property
    def conditions(self) -> Conditions:
        return Conditions(
            opens_on=self.opening.value,
            closes_on=None if self._days.isHidden() else self._closing.value,
            accents_count=self._accents.isChecked(),
            spelling_counts=self._spelling.isChecked(),
            instructions=self._instructions.text(),
            subject=self._subject.currentText(),
            term=self._term.value(),
            weight=self._weight.value(),
        )
