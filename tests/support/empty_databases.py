"""Creates the tests' thousands of new databases quickly.

Running every migration on an empty database takes a third of a second. Here that is done once in
each process, and its result is replayed as SQL. A database that holds anything is migrated.
Likewise each query is compiled once in a process, as in Recreo, and not once for each data folder.
"""

import sqlite3
from functools import cache
from pathlib import Path

import sqlalchemy
from sqlalchemy import create_engine
from sqlalchemy.util import LRUCache

from recreo.core import database, migrating

_statements, _compiled_queries = {}, LRUCache(3000)


def upgrade(connection, revisions):
    """Stands in for `migrating.upgrade`."""
    if not _is_new(connection):
        migrating.upgrade(connection, revisions)
    elif revisions in _statements:
        for statement in _statements[revisions]:
            connection.connection.driver_connection.execute(statement)
    else:
        migrating.upgrade(connection, revisions)
        dump = sqlite3.Connection.iterdump(connection.connection.driver_connection)
        _statements[revisions] = list(dump)[1:-1]  # Those two begin and end a transaction.


def _is_new(connection):
    """Says whether it is an empty SQLite file, with no older Recreo's files to take in."""
    return (
        connection.dialect.name == "sqlite"
        and not connection.exec_driver_sql("SELECT 1 FROM sqlite_master").first()
        and not Path(connection.engine.url.database).with_name("classes").exists()
    )


@cache
def _sqlite_dialect():
    engine = create_engine("sqlite://", poolclass=sqlalchemy.NullPool)
    with engine.connect():  # A dialect learns about its database at the first connection.
        return engine.dialect


def _create_sharing_engine(*args, **options):
    """Makes an engine that shares its compiled queries with those of every other SQLite file."""
    engine = create_engine(*args, **options)
    if engine.name == "sqlite":
        engine.dialect = _sqlite_dialect()  # It is part of each query's key in the cache.
        engine.update_execution_options(compiled_cache=_compiled_queries)
    return engine


def install():
    from recreo.server import store

    database.upgrade = store.upgrade = upgrade
    database.create_engine = sqlalchemy.create_engine = _create_sharing_engine
