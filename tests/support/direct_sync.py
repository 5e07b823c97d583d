"""Syncs with a server's database in this process, where HTTP would add nothing but time."""

from recreo.replication import wire
from recreo.replication.exchange import Exchange
from recreo.replication.link import Link
from recreo.server import syncing
from tests.support.class_store import TEACHER, StoredClass


class _DirectClient:
    def __init__(self, store, session):
        self._services, self._session = StoredClass(store).services, session
        self.link = Link(url="http://127.0.0.1:1")  # Nothing connects to it.
        self.link.learn(self._services.classroom.info(session))

    def sync(self, request, token=""):
        """Passes both messages through JSON, as the network does."""
        session = self._services.classroom.identify(token) if token else self._session
        request = wire.Sync.model_validate_json(request.model_dump_json())
        answer = syncing.sync(self._services, session, request)
        return wire.Synced.model_validate_json(answer.model_dump_json())


def client_of(store, session):
    return _DirectClient(store, session)


def sync_as_teacher(database, store):
    """Returns how many rows came."""
    exchange = Exchange(database, client_of(store, TEACHER))
    exchange.run()
    return exchange.received
