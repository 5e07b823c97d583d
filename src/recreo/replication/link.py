"""Stores the address, certificate and token of the server that this computer has joined."""

from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, BaseModel, ValidationError
from sqlalchemy import Connection

from recreo.core.database import Database
from recreo.core.database_files import LINK_STATE
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.local_state import read_state, write_state
from recreo.replication.address import checked_url
from recreo.replication.wire import ClassInfo


class Link(BaseModel):
    """All that this computer needs in order to reach its class's server."""

    class_id: UUID | None = None  # It is None only while joining.
    url: Annotated[str, AfterValidator(checked_url)]
    host: str = ""  # This is the server's own name, which is tried when the address fails.
    shown_url: str = ""  # This is the address that the server gives for pupils to use.
    certificate: str = ""  # This is the one that the server showed first. No other is accepted.
    code: str = ""
    token: str = ""  # It is the teacher's on a teacher's computer, and a guest's on a pupil's.

    def learn(self, info: ClassInfo) -> None:
        """Updates the link with what the server says about itself."""
        self.class_id, self.host, self.shown_url = info.id, info.host, info.url
        self.code = info.code or self.code


def read_link(connection: Connection) -> Link | None:
    """Returns the stored link to the server, or None if the computer has joined none.

    A damaged link also gives None. Joining again replaces it.
    """
    try:
        return Link.model_validate_json(read_state(connection, LINK_STATE))
    except ValidationError:
        return None


def store_link(connection: Connection, link: Link | None) -> None:
    write_state(connection, LINK_STATE, link.model_dump_json() if link else "")


def link_of(database: Database) -> Link | None:
    with database.reading() as connection:
        return read_link(connection)


def required_link(database: Database) -> Link:
    if link := link_of(database):
        return link
    raise RecreoError(
        _("Este equipo no está en ninguna clase. Únete con «Mi clase» o con «recreo class join».")
    )
