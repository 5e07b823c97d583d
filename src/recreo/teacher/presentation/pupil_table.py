"""A table of pupils, in roll order."""

from collections import Counter
from collections.abc import Callable, Sequence
from uuid import UUID

from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.texts import record_caption
from recreo.ui.table import Table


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
        """Selects that pupil, or else stays at the same place in the list."""
        places = [
            place for place, each in enumerate(pupils) if selected and selected.id in each.ids
        ]
        current = (places or self.selected_rows() or [0])[0]
        self.pupils = pupils
        self.set_rows([_cells(pupil, results) for pupil in pupils], current)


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
