"""The choice of a group."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QComboBox

from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.pupil_details import group_key


class GroupBox(QComboBox):
    """Offers this year's groups, everybody as the group with no name, and then any `closed`."""

    def __init__(
        self, pupils: Sequence[Player], chosen: str | None, closed: Iterable[str] = ()
    ) -> None:
        super().__init__()
        current = (each.group for each in pupils if each.group and not each.is_of_closed_year)
        self._groups = [*dict.fromkeys(current), "", *closed]
        self.setAccessibleName(_("Grupo"))
        self.addItems(
            [
                _("Grupo {name}").format(name=each) if each else _("Toda la clase")
                for each in self._groups
            ]
        )
        keys = list(map(group_key, self._groups))
        if chosen is not None and group_key(chosen) in keys:
            self.setCurrentIndex(keys.index(group_key(chosen)))

    @property
    def group(self) -> str:
        return self._groups[self.currentIndex()]
