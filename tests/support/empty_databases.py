"""Creates the tests' thousands of new databases quickly.

Running every migration on an empty database takes a third of a second. Here that is done once in
each process, and its result is replayed as SQL. A database that holds anything is migrated.
"""

import sqlite3
from pathlib import Path

from recreo.core import database, migrating

_statements = {}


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


def install():
    from recreo.server import store

    database.upgrade = store.upgrade = upgrade
