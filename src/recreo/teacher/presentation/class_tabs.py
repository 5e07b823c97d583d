"""What the teacher manages on the server: word lists, stages and players."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, NamedTuple, Protocol, TypeVar
from uuid import UUID

from PySide6.QtWidgets import QTabWidget, QWidget

from recreo.ahorcado.publishing import as_word_list
from recreo.classroom import wire
from recreo.classroom.client import Client
from recreo.classroom.link import Link
from recreo.classroom.signing_in import exchange_roll
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _, format_list
from recreo.maquinas.presentation.stage_dialog import ask_stage_to_open
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.sharing import describe_upload, upload_stage
from recreo.pupils.identity import find_doubts
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import Theme
from recreo.ui.dialogs import confirm_loss, tell
from recreo.ui.layouts import STRETCH, column, row
from recreo.ui.progress import wait_for
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button


class _Named(Protocol):
    @property
    def id(self) -> UUID: ...

    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=_Named)
Thing = TypeVar("Thing")
_PASSWORDS = {
    wire.Password.UNSET: N_("Por elegir"),
    wire.Password.SET: N_("✓ Elegida"),
    wire.Password.LOCKED: N_("Bloqueada: bórrala"),
    wire.Password.OFF: N_("No se le pide"),
}


class ClassState(NamedTuple):
    code: str
    lists: list[wire.ListInfo]
    stages: list[wire.StageInfo]
    players: list[wire.PlayerInfo]
    doubtful_ids: set[UUID]


def class_state(link: Link, database: Database) -> ClassState:
    """Sends the roll first, so that the server names its players as the teacher does."""
    exchange_roll(link, database)
    client = link.teacher()
    doubtful = {id for doubt in find_doubts(Players(database).all()) for id in doubt.pupil.ids}
    code = client.class_info().code
    return ClassState(code, client.lists(), client.stages(), client.players(), doubtful)


class _Page(QWidget, Generic[T]):
    """A table whose selection stays on the same things when its rows change."""

    def __init__(self, name: str, header: Sequence[str], *buttons: Button) -> None:
        super().__init__()
        self._things: Sequence[T] = []
        self._rows: list[Sequence[object]] = []
        self._table = Table(name, header)
        self.setLayout(row(self._table, column(*buttons, STRETCH, spacing=6), margin=8))

    @property
    def selected(self) -> list[T]:
        return [self._things[index] for index in self._table.selected_rows()]

    def display(self, things: Sequence[T], cells: Callable[[T], Sequence[object]]) -> None:
        chosen = {thing.id for thing in self.selected}
        rows, self._things = [cells(thing) for thing in things], things
        if rows != self._rows:
            self._rows = rows
            self._table.set_rows(rows)
            self._table.select_rows(
                [i for i, each in enumerate(things) if each.id in chosen] or [0]
            )


class ClassTabs(QTabWidget):
    def __init__(self, database: Database, changed: Action) -> None:
        super().__init__()
        self._changed = changed
        self._themes = Library(database).own_first()
        self._digests: dict[UUID, str] = {}  # The themes do not change meanwhile.
        self._published: dict[UUID, str] = {}
        self._lists = _Page[Theme | wire.ListInfo](
            _("Listas"),
            [_("Tema"), _("Estado")],
            Button(_("Publicar"), self._publish),
            Button(_("Retirar"), self._withdraw),
        )
        self._stages = _Page[wire.StageInfo](
            _("Escenarios"),
            [_("Escenario"), _("Autor"), _("Versión"), _("Solución")],
            Button(_("Subir un archivo…"), self._upload),
            Button(_("Quitar"), self._remove_stages),
        )
        self._players = _Page[wire.PlayerInfo](
            _("Estudiantes"),
            [_("Nombre"), _("Estado"), _("Clave de dibujos")],
            Button(_("Borrar su clave"), partial(self._reset_passwords, is_asked=True)),
            Button(_("No pedirle clave"), partial(self._reset_passwords, is_asked=False)),
            Button(_("Permitir otro equipo"), self._open_names),
            Button(_("Quitar"), self._remove_players),
        )
        self.addTab(self._lists, _("Listas de palabras"))
        self.addTab(self._stages, _("Escenarios"))
        self.addTab(self._players, _("Estudiantes"))

    def show_state(self, link: Link, state: ClassState) -> None:
        self._link = link
        self._published = {info.id: info.digest for info in state.lists}
        own = {theme.id for theme in self._themes}
        from_elsewhere = [info for info in state.lists if info.id not in own]
        self._lists.display(
            [*from_elsewhere, *self._themes], lambda each: (each.name, self._standing(each))
        )
        self._stages.display(
            state.stages,
            lambda each: (each.name, each.author, each.number, "—" if each.par is None else "✓"),
        )
        self._players.display(
            state.players,
            lambda each: (each.name, _status_of(each, state), _(_PASSWORDS[each.password])),
        )

    def _standing(self, listed: Theme | wire.ListInfo) -> str:
        if listed.id not in self._published:
            return ""
        digest = self._digest_of(listed) if isinstance(listed, Theme) else listed.digest
        is_current = digest == self._published[listed.id]
        return _("✓ Publicada") if is_current else _("Tiene cambios: publícala otra vez")

    def _digest_of(self, theme: Theme) -> str:
        if theme.id not in self._digests:
            try:
                self._digests[theme.id] = as_word_list(theme).digest
            except RecreoError:
                self._digests[theme.id] = ""
        return self._digests[theme.id]

    def _for_each(
        self, things: Iterable[Thing], request: Callable[[Client, Thing], object]
    ) -> None:
        link = self._link
        wait_for(self, _("Conectando…"), lambda: [request(link.teacher(), each) for each in things])
        self._changed()

    def _publish(self) -> None:
        themes = [each for each in self._lists.selected if isinstance(each, Theme)]
        self._for_each(themes, lambda client, theme: client.publish(theme.id, as_word_list(theme)))

    def _withdraw(self) -> None:
        published = [each for each in self._lists.selected if each.id in self._published]
        self._for_each(published, lambda client, listed: client.withdraw(listed.id))

    def _upload(self) -> None:
        link = self._link
        path = ask_stage_to_open(self)
        if path and (
            info := wait_for(
                self,
                _("El servidor está revisando el escenario…"),
                lambda: upload_stage(link.teacher(), BusinessDelegate().open_stage(path)),
            )
        ):
            self._changed()
            tell(self, describe_upload(info))

    def _remove_stages(self) -> None:
        chosen = self._stages.selected
        if self._confirms(_("¿Quitar «{name}» del servidor, con su clasificación?"), chosen):
            self._for_each(chosen, lambda client, stage: client.remove_stage(stage.id))

    def _open_names(self) -> None:
        self._for_each(self._players.selected, lambda client, player: client.open_name(player.id))

    def _reset_passwords(self, *, is_asked: bool) -> None:
        ids = [each.id for each in self._players.selected]
        link = self._link
        wait_for(
            self, _("Conectando…"), lambda: link.teacher().reset_passwords(ids, is_asked=is_asked)
        )
        self._changed()

    def _remove_players(self) -> None:
        chosen = self._players.selected
        question = _(
            "¿Quitar a {name} del servidor, con sus escenarios y resultados? "
            "Para que no vuelva a entrar, cambia después el código."
        )
        if self._confirms(question, chosen):
            self._for_each(chosen, lambda client, player: client.remove_player(player.id))

    def _confirms(self, question: str, chosen: Sequence[_Named]) -> bool:
        names = format_list([each.name for each in chosen])
        return bool(chosen) and confirm_loss(self, question.format(name=names), _("Quitar"))


def _status_of(player: wire.PlayerInfo, state: ClassState) -> str:
    if player.id in state.doubtful_ids:
        return _("¿Quién es? Revísalo en «Estudiantes y grupos».")
    return _("Puede entrar desde otro equipo") if player.is_open else ""
