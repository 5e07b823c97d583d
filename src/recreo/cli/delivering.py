"""Sends a command's changes to the class's server, and says when they could not be sent."""

from collections.abc import Iterator
from contextlib import contextmanager

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.terminal import complain, say
from recreo.pupils.roles import teachers_database
from recreo.replication.status import status_of
from recreo.replication.syncing import sync_if_possible


@contextmanager
def teachers_change() -> Iterator[Database]:
    """Yields the teacher's database, brought up to date, and then sends what the block changed."""
    sync_if_possible(database := teachers_database())
    yield database
    say(_("Hecho."))
    send_and_tell(database)


def send_and_tell(database: Database) -> None:
    """Syncs with the class's server if there is one, and prints a warning if that met a problem."""
    sync_if_possible(database)
    if (status := status_of(database)).problem:
        complain(status.describe())
