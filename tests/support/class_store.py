"""A class's database with the server's rules over it, for tests that need no HTTP."""

from uuid import uuid4

from recreo.core.edits import UNEDITED
from recreo.pupils.player_table import PLAYERS, columns_of
from recreo.pupils.pupil_details import Details
from recreo.replication import wire
from recreo.replication.catalogue import FORMAT
from recreo.replication.pages import Page
from recreo.server import syncing
from recreo.server.services import Services
from recreo.server.sessions import Kind, Session
from recreo.server.worker import Limits

TEACHER, GUEST = Session(Kind.TEACHER), Session(Kind.GUEST)


def record(name, **details):
    """Returns a row of `players`. It takes the fields of `Details`, and the row's own columns."""
    own = {"id": uuid4(), "group_id": None, "joined_to": None, "deleted": False}
    own = {column: details.pop(column, usual) for column, usual in own.items()}
    return {**own, **columns_of(Details(name, **details)), **UNEDITED}


class StoredClass:
    def __init__(self, store):
        self.store, self.services = store, Services(store, Limits(1, 1))  # No worker starts.
        self.services.classroom.open()

    def sync(self, session, *pages):
        return syncing.sync(self.services, session, wire.Sync(format=FORMAT, pages=list(pages)))

    def join(self, *records):
        """Signs in a pupil who has no password, and returns their session."""
        classroom = self.services.classroom
        request = wire.SigningIn(records=Page.of(PLAYERS, records), proof="")
        return classroom.identify(classroom.sign_in(request, GUEST))

    def publish_roll(self, *records):
        assert self.sync(TEACHER, Page.of(PLAYERS, records)).refused == []

    def pupils(self):
        with self.store.reading() as connection:
            return list(dict.fromkeys(self.services.roll.owners(connection).values()))

    def names(self):
        return [each.caption for each in self.pupils() if not each.is_removed]
