"""The lists that filter a gradebook by term and subject, shown only if there are several."""

from PySide6.QtWidgets import QWidget

from recreo.assignments.assignment import Assignment
from recreo.assignments.gradebook import WHOLE_YEAR, Register, term_name
from recreo.core.i18n import _
from recreo.core.text import fold, spanish_order
from recreo.teacher.presentation.fields import ChoiceBox
from recreo.ui.layouts import row
from recreo.ui.widgets import Action


class BookFilters(QWidget):
    def __init__(self, changed: Action) -> None:
        super().__init__()
        self._term = ChoiceBox[int](_("Periodo"))
        self._subject = ChoiceBox[str | None](_("Asignatura"), letters=15)
        for box in (self._term, self._subject):
            box.activated.connect(lambda _place: changed())
        self.setLayout(row(self._term, self._subject, spacing=8))

    @property
    def caption(self) -> str:
        subject = self._subject.currentText() if self._subject.value is not None else ""
        return " · ".join(filter(None, (self._term.currentText(), subject)))

    def applied_to(self, register: Register) -> list[Assignment]:
        """Returns those of a group's assignments that are in the selected term and subject.

        It first fills both drop-down lists from the group's `register`, with the latest term first.
        """
        numbers = sorted({work.term for work in register.work} or {1}, reverse=True)
        self._term.offer((term, term_name(term)) for term in (*numbers, WHOLE_YEAR))
        named = {fold(work.subject): work.subject for work in register.work}.values()
        subjects: dict[str | None, str] = {None: _("Todas las asignaturas")}
        subjects |= {name: name or _("Sin asignatura") for name in sorted(named, key=spanish_order)}
        self._subject.offer(subjects.items())
        for box in (self._term, self._subject):
            box.setVisible(box.count() > 2)
        return register.work_in(self._term.value, self._subject.value)
