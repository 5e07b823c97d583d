"""A table of pupils in roll order, and the search that narrows it."""

from collections import Counter
from collections.abc import Callable, Sequence
from uuid import UUID

from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.core.text import fold
from recreo.pupils.identity import Player
from recreo.pupils.name_search import in_group
from recreo.pupils.texts import record_caption
from recreo.teacher.presentation.fields import ChoiceBox
from recreo.ui.layouts import row, stretched
from recreo.ui.table import Table
from recreo.ui.widgets import text_field


class PupilTable(Table):
    def __init__(self, name: str, selection_changed: Callable[[], object]) -> None:
        titles = (_("Nombre"), _("Grupo"), _("N.º"), _("Código"), _("Resultados"), _("Unido con"))
        super().__init__(name, titles)
        self.pupils: Sequence[Player] = []
        self.selectionModel().selectionChanged.connect(lambda: selection_changed())

    @property
    def selected(self) -> list[Player]:
        return [self.pupils[place] for place in self.selected_rows()]

    def show_pupils(
        self, pupils: Sequence[Player], results: Counter[UUID], selected: Player | None = None
    ) -> None:
        """Fills the table, and selects the row of `selected`, or else the row that was selected
        before.
        """
        places = [
            place for place, pupil in enumerate(pupils) if selected and selected.id in pupil.ids
        ]
        current = (places or self.selected_rows() or [0])[0]
        self.pupils = pupils
        self.set_rows([_cells(pupil, results) for pupil in pupils], current)


class PupilFilter(QWidget):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__()
        self._search = text_field(_("Buscar por nombre o código"))
        self._group = ChoiceBox[str](_("Ver el grupo"), letters=14)
        self._search.setClearButtonEnabled(True)
        self._search.textChanged.connect(lambda _text: changed())
        self._group.activated.connect(lambda _place: changed())
        self.setLayout(row(stretched(self._search), self._group))

    def offer_groups_of(self, pupils: Sequence[Player]) -> None:
        groups = {pupil.group: pupil.group for pupil in pupils if pupil.group}
        self._group.offer([("", _("Todos los grupos")), *groups.items()])
        self.setVisible(bool(pupils))

    def applied_to(self, pupils: Sequence[Player]) -> list[Player]:
        if group := self._group.value:
            pupils = in_group(group, pupils)
        words = fold(self._search.text()).split()
        texts = ((pupil, fold(f"{pupil.name} {pupil.details.code or ''}")) for pupil in pupils)
        return [pupil for pupil, text in texts if all(word in text for word in words)]


def _cells(pupil: Player, results: Counter[UUID]) -> tuple[object, ...]:
    details = pupil.details
    is_told_apart = details.code or details.number is not None
    return (
        pupil.name if is_told_apart else pupil.marked_name,
        pupil.group,
        details.number,
        details.code,
        sum(results[id] for id in pupil.ids),
        ", ".join(map(record_caption, pupil.records[1:])),
    )
