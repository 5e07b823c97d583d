"""Who is who on the server, by the same rule as on every computer."""

from http import HTTPStatus
from uuid import UUID

import sqlalchemy as sa

from recreo.core.i18n import _
from recreo.core.replicated_table import sequences
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.groups import GROUPS
from recreo.pupils.identity import Player
from recreo.pupils.player_table import PLAYERS
from recreo.pupils.players import read_pupils
from recreo.replication.errors import Refusal

_VERSION = sa.select(sequences).where(sequences.c.table_name.in_([GROUPS.name, PLAYERS.name]))


class Roll:
    """Remembers the pupils until a record or a group changes, since most requests need them."""

    def __init__(self) -> None:
        self._known: tuple[object, dict[UUID, Player]] = (None, {})

    def owners(self, connection: sa.Connection) -> dict[UUID, Player]:
        """Maps the id of each record to its pupil."""
        version, known = set(map(tuple, connection.execute(_VERSION))), self._known
        if version != known[0]:
            known = self._known = (version, owners_by_id(read_pupils(connection)))
        return known[1]

    def pupil(self, connection: sa.Connection, id: UUID | None) -> Player:
        pupil = self.owners(connection).get(id) if id else None
        if pupil is None or pupil.is_removed:
            raise not_in_class()
        return pupil


def not_in_class() -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, _("Esa persona ya no está en la clase."))
