"""The choice of a group."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox

from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.pupil_details import group_key


class GroupBox(QComboBox):
    """Everybody comes last, as the group with no name."""

    def __init__(self, pupils: Sequence[Player], chosen: str | None) -> None:
        super().__init__()
        self._groups = [*dict.fromkeys(each.group for each in pupils if each.group), ""]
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
