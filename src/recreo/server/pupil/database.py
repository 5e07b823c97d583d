"""Wraps a connection to the server's database in the `Database` interface of the desktop program.

So the same code can run a pupil's practice or test in a window and for a browser.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from recreo.core.database import Database


class OneConnection(Database):
    """A `Database` that runs every read and transaction on one open connection of the server.

    So all the writes of a request succeed or fail together. To write, give it a connection from
    `Store.writing`.
    """

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        yield self.connection

    transaction = connect = reading
