"""The choice of a term and a subject in a group's book. Each shows only if there are several."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtWidgets import QComboBox, QWidget

from recreo.assignments.assignment import Assignment
from recreo.assignments.gradebook import WHOLE_YEAR, Register, term_name
from recreo.core.i18n import _
from recreo.core.text import fold, spanish_order
from recreo.ui.layouts import row
from recreo.ui.widgets import Action, combo

T = TypeVar("T")


class BookFilters(QWidget):
    def __init__(self, changed: Action) -> None:
        super().__init__()
        self._term, self._subject = combo(_("Periodo")), combo(_("Asignatura"))
        self._subject.setMinimumContentsLength(15)
        for box in (self._term, self._subject):
            box.activated.connect(lambda _place: changed())
        self.setLayout(row(self._term, self._subject, spacing=8))

    @property
    def caption(self) -> str:
        subject = self._subject.currentText() if self._subject.currentData() is not None else ""
        return " · ".join(filter(None, (self._term.currentText(), subject)))

    def applied_to(self, register: Register) -> list[Assignment]:
        """Offers what the register has, and returns the work that fits. The last term is first."""
        numbers = sorted({each.term for each in register.work} or {1}, reverse=True)
        term = _offer(self._term, {x: term_name(x) for x in (*numbers, WHOLE_YEAR)})
        named = {fold(each.subject): each.subject for each in register.work}.values()
        subjects: dict[str | None, str] = {None: _("Todas las asignaturas")}
        subjects |= {x: x or _("Sin asignatura") for x in sorted(named, key=spanish_order)}
        return register.work_in(term, _offer(self._subject, subjects))


def _offer(box: QComboBox, options: Mapping[T, str]) -> T:
    """Keeps what was chosen if it is still on offer, and returns that or else the first."""
    values, chosen = list(options), box.currentData()
    if [box.itemData(place) for place in range(box.count())] != values:
        box.clear()
        for value, text in options.items():
            box.addItem(text, value)
        box.setCurrentIndex(values.index(chosen) if chosen in values else 0)
    box.setVisible(len(values) > 2)
    return values[box.currentIndex()]
