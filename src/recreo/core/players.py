"""The one list of players that all games share."""

from dataclasses import dataclass
from datetime import UTC, datetime
from uuid import UUID, uuid4

from sqlalchemy import Boolean, Column, Connection, String, Table, Uuid, select

from recreo.core.database import Database, UtcDateTime, metadata
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import fold, printable, tidy

MAX_NAME_LENGTH = 60

players = Table(
    "players",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("name", String, nullable=False),
    Column("changed_at", UtcDateTime, nullable=False),
    # A marker instead of a missing row, so that merging another computer's data can honour it.
    Column("deleted", Boolean, nullable=False),
)


@dataclass(frozen=True)
class Player:
    id: UUID
    name: str


class Players:
    """Names that differ only in case or accents are the same player."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Player]:
        with self._database.transaction() as connection:
            return sorted(_present(connection), key=lambda player: fold(player.name))

    def find_or_add(self, name: str) -> Player:
        name = _checked(name)
        with self._database.transaction() as connection:
            if known := _named(connection, name):
                return known
            player = Player(uuid4(), name)
            row = {"id": player.id, "name": name, "changed_at": datetime.now(UTC), "deleted": False}
            connection.execute(players.insert(), row)
            return player

    def rename(self, player: Player, name: str) -> None:
        name = _checked(name)
        with self._database.transaction() as connection:
            namesake = _named(connection, name)
            if namesake and namesake.id != player.id:
                message = _("Ya hay alguien que se llama «{name}».")
                raise RecreoError(message.format(name=namesake.name))
            _change(connection, player, name=name)

    def remove(self, player: Player) -> None:
        with self._database.transaction() as connection:
            _change(connection, player, deleted=True)


def _checked(name: str) -> str:
    name = printable(tidy(name))
    if not any(sign.isalnum() for sign in name):
        raise RecreoError(_("Escribe un nombre, con al menos una letra o un número."))
    if len(name) > MAX_NAME_LENGTH:
        message = _("El nombre puede tener hasta {limit} caracteres.")
        raise RecreoError(message.format(limit=MAX_NAME_LENGTH))
    return name


def _present(connection: Connection) -> list[Player]:
    rows = connection.execute(select(players.c.id, players.c.name).where(~players.c.deleted))
    return [Player(row.id, row.name) for row in rows]


def _named(connection: Connection, name: str) -> Player | None:
    return next((each for each in _present(connection) if fold(each.name) == fold(name)), None)


def _change(connection: Connection, player: Player, **values: object) -> None:
    update = players.update().where(players.c.id == player.id)
    connection.execute(update.values(changed_at=datetime.now(UTC), **values))
