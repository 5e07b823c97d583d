"""Syncs with a server's database in this process, where HTTP would add nothing but time."""

from functools import partial
from types import SimpleNamespace

from recreo.server.shared_rows import SharedRows
from recreo.sync.exchange import Exchange
from recreo.sync.shared_tables import SHARED
from tests.support.class_store import StoredClass


def client_of(store, member):
    return SimpleNamespace(sync=partial(SharedRows(store).sync, member))


def teachers_exchange(database):
    return Exchange(database, "class", "teacher", list(SHARED.values()))


def sync_as_teacher(database, store):
    return teachers_exchange(database).run(client_of(store, StoredClass(store).teacher()))
