"""Looks up pupils and their passwords in the server's database, and caches them.

Several records of one child count as one pupil, by the same rule as on every computer.
"""

from http import HTTPStatus
from typing import NamedTuple
from uuid import UUID

import sqlalchemy as sa

from recreo.core.i18n import _
from recreo.core.replicated_table import sequences
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.groups import GROUPS
from recreo.pupils.identity import Player
from recreo.pupils.passwords import PASSWORDS, Password, passwords_of
from recreo.pupils.player_table import PLAYERS
from recreo.pupils.players import read_pupils
from recreo.replication.errors import Refusal

_TABLES = [GROUPS.name, PLAYERS.name, PASSWORDS.name]
_VERSION = sa.select(sequences).where(sequences.c.table_name.in_(_TABLES))


class _Cached(NamedTuple):
    version: object
    owners: dict[UUID, Player]
    passwords: dict[Player, Password | None]  # Each is read when it is first needed.


class Roll:
    """A cache of the pupils and their passwords, which most requests need.

    It is read again whenever a pupil's record, a group or a password changes in the database.
    """

    def __init__(self) -> None:
        self._cached = _Cached(None, {}, {})

    def owners(self, connection: sa.Connection) -> dict[UUID, Player]:
        """Maps each id in the table of pupils to the pupil whom it stands for.

        One pupil may have several ids, as when their name was entered on two computers.
        """
        return self._current(connection).owners

    def pupil(self, connection: sa.Connection, id: UUID | None) -> Player:
        """Returns the pupil with that id, or refuses with 404 if they are unknown or removed."""
        return _pupil_in(self._current(connection), id)

    def with_password(self, connection: sa.Connection, id: UUID) -> tuple[Player, Password | None]:
        """Returns the pupil with that id, and their picture password if they have one.

        It refuses with 404 if the pupil is unknown or removed.
        """
        cached = self._current(connection)
        if (pupil := _pupil_in(cached, id)) not in cached.passwords:
            cached.passwords[pupil] = passwords_of(connection, [pupil]).get(pupil)
        return pupil, cached.passwords[pupil]

    def _current(self, connection: sa.Connection) -> _Cached:
        version, cached = set(map(tuple, connection.execute(_VERSION))), self._cached
        if version != cached.version:
            cached = self._cached = _Cached(version, owners_by_id(read_pupils(connection)), {})
        return cached


def _pupil_in(cached: _Cached, id: UUID | None) -> Player:
    pupil = cached.owners.get(id) if id else None
    if pupil is None or pupil.is_removed:
        raise not_in_class()
    return pupil


def not_in_class() -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, _("Esa persona ya no está en la clase."))
