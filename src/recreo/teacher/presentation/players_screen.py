"""Adds, renames, groups and removes players."""

from collections.abc import Callable

from recreo.core.database import Database
from recreo.core.i18n import _, ngettext
from recreo.core.players import Player, Players
from recreo.core.text import MAX_NAME_LENGTH
from recreo.teacher.class_list import read_class_list
from recreo.ui.dialogs import ask_text, confirm, confirm_loss, reporting, tell
from recreo.ui.file_dialogs import ask_file_to_open
from recreo.ui.layouts import column, row
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Button, label, text_field

_PREVIEWED = 5


class PlayersScreen(Screen):
    def __init__(self, database: Database, back: Callable[[], object]) -> None:
        super().__init__(_("Jugadores y grupos"), back)
        self._players = Players(database)
        self._listed: list[Player] = []
        self._name = text_field(_("Nombre"), longest=MAX_NAME_LENGTH)
        self._group = text_field(_("Grupo (opcional)"), longest=MAX_NAME_LENGTH)
        for field in (self._name, self._group):
            field.returnPressed.connect(self._add)
        self._count = label(role="muted")
        self._table = Table(_("Jugadores"), [_("Nombre"), _("Grupo")])
        self._edits = (
            Button(_("Cambiar nombre"), self._rename),
            Button(_("Cambiar de grupo"), self._move),
            Button(_("Eliminar"), self._remove),
        )
        self.header.addWidget(Button(_("Importar lista…"), self._import))
        entry = row(self._name, self._group, Button(_("Agregar"), self._add, "primary"))
        self.fill(column(entry, self._count, self._table), *self._edits, width=1100)
        self.setFocusProxy(self._name)
        self._refresh()

    def _refresh(self) -> None:
        self._listed = self._players.all()
        self._table.set_rows([(each.name, each.group) for each in self._listed], current=0)
        count = len(self._listed)
        text = ngettext("{count} jugador", "{count} jugadores", count).format(count=count)
        self._count.setText(
            text if count else _("Aún no hay nadie. La lista sirve para todos los juegos.")
        )
        for button in self._edits:
            button.setEnabled(bool(count))

    @property
    def _selected(self) -> list[Player]:
        return [self._listed[index] for index in self._table.selected_rows()]

    def _add(self) -> None:
        with reporting(self):
            self._players.enrol([(self._name.text(), self._group.text())])
            self._name.clear()
            self._name.setFocus()
            self._refresh()

    def _import(self) -> None:
        kinds = _("Listas") + " (*.csv *.tsv *.txt *.xlsx *.xls *.ods)"
        if path := ask_file_to_open(self, _("Importar la lista de la clase"), kinds):
            with reporting(self):
                pupils = read_class_list(path)
                names = "; ".join(name for name, _group in pupils[:_PREVIEWED])
                question = _("Nombres encontrados: {count} ({names}…).").format(
                    count=len(pupils), names=names
                )
                group: str | None = ""
                if not all(own for _name, own in pupils):
                    group = ask_text(
                        self, f"{question} {_('¿De qué grupo son?')}", self._group.text()
                    )
                elif not confirm(self, question, _("Importar")):
                    return
                if group is not None:
                    added = self._players.enrol((name, own or group) for name, own in pupils)
                    self._refresh()
                    tell(
                        self,
                        _("Nuevos: {added}. Ya estaban: {known}.").format(
                            added=added, known=len(pupils) - added
                        ),
                    )

    def _may_become(self, player: Player, name: str, group: str) -> bool:
        other = self._players.namesake(player, name, group)
        question = _("Ya existe «{name}». ¿Es la misma persona? Su progreso quedará unido.")
        return other is None or confirm_loss(self, question.format(name=other.caption), _("Unir"))

    def _rename(self) -> None:
        for player in self._selected[:1]:
            name = ask_text(self, _("Nuevo nombre"), player.name)
            with reporting(self):
                if name is not None and self._may_become(player, name, player.group):
                    self._players.rename(player, name)
                    self._refresh()

    def _move(self) -> None:
        if chosen := self._selected:
            group = ask_text(self, _("Grupo (vacío para ninguno)"), chosen[0].group)
            with reporting(self):
                if group is not None:
                    self._players.move(
                        [each for each in chosen if self._may_become(each, each.name, group)], group
                    )
                    self._refresh()

    def _remove(self) -> None:
        chosen = self._selected
        question = ngettext(
            "¿Eliminar a «{name}»? Su progreso dejará de verse.",
            "¿Eliminar a {count} jugadores? Su progreso dejará de verse.",
            len(chosen),
        )
        if chosen and confirm_loss(
            self, question.format(name=chosen[0].name, count=len(chosen)), _("Eliminar")
        ):
            with reporting(self):
                self._players.remove(chosen)
                self._refresh()
