"""Adds, renames and removes players."""

from collections.abc import Callable

from PySide6.QtWidgets import QInputDialog, QListWidget

from recreo.core.database import Database
from recreo.core.i18n import _, ngettext
from recreo.core.players import Player, Players
from recreo.ui.dialogs import confirm, reporting
from recreo.ui.player_screen import name_field
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, column, label, row


class PlayersScreen(Screen):
    def __init__(self, back: Callable[[], object]) -> None:
        super().__init__(_("Jugadores"), back)
        self._players = Players(Database())
        self._listed: list[Player] = []
        self._name = name_field(_("Nombre"))
        self._name.returnPressed.connect(self._add)
        self._count = label(role="muted")
        self._list = QListWidget()
        self._list.setAccessibleName(_("Lista de jugadores"))
        self._edits = (
            Button(_("Cambiar nombre"), self._rename),
            Button(_("Eliminar"), self._remove),
        )
        entry = row(self._name, Button(_("Agregar"), self._add, "primary"))
        self.fill(column(entry, self._count, self._list), *self._edits, width=820)
        self.setFocusProxy(self._name)
        self._refresh()

    def _refresh(self, selected: Player | None = None) -> None:
        self._listed = self._players.all()
        ids = [player.id for player in self._listed]
        self._list.clear()
        self._list.addItems([player.name for player in self._listed])
        self._list.setCurrentRow(ids.index(selected.id) if selected else 0)
        count = ngettext("{count} jugador", "{count} jugadores", len(ids)).format(count=len(ids))
        self._count.setText(
            count if ids else _("Aún no hay nadie. La lista sirve para todos los juegos.")
        )
        for button in self._edits:
            button.setEnabled(bool(ids))

    def _add(self) -> None:
        with reporting(self):
            self._refresh(self._players.find_or_add(self._name.text()))
            self._name.clear()

    def _rename(self) -> None:
        player = self._listed[self._list.currentRow()]
        name, accepted = QInputDialog.getText(self, "Recreo", _("Nuevo nombre"), text=player.name)
        if accepted:
            with reporting(self):
                self._players.rename(player, name)
                self._refresh(player)

    def _remove(self) -> None:
        player = self._listed[self._list.currentRow()]
        question = _("¿Eliminar a «{name}»? Su progreso dejará de verse.").format(name=player.name)
        if confirm(self, question, _("Eliminar")):
            with reporting(self):
                self._players.remove(player)
                self._refresh()
