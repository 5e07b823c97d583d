"""Lets code that was written for a computer's database run over the server's."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from recreo.core.database import Database


class OneConnection(Database):
    """Does everything in a connection that is already open, so a request writes all or nothing.

    Only a connection from `Store.writing` keeps what is written.
    """

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        yield self.connection

    transaction = connect = reading
