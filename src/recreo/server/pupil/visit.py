"""One request of a pupil who has signed in: who they are, and their way into the database."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Depends, Request, Response

from recreo.pupils.preferences import avatar_of
from recreo.server.pupil.database import OneConnection
from recreo.server.pupil.passes import PASS_HEADER, Holder, holder_of
from recreo.server.services import Server
from recreo.server.store import Store

Json = dict[str, object]
UNCACHED = {"Cache-Control": "no-store"}


class Visit:
    def __init__(self, store: Store, holder: Holder) -> None:
        self._store, self.holder, self.pupil = store, holder, holder.pupil

    @contextmanager
    def reading(self) -> Iterator[OneConnection]:
        with self._store.snapshot() as connection:
            yield OneConnection(connection)

    def who(self) -> Json:
        with self.reading() as database:
            avatar = avatar_of(database.connection, self.pupil)
        return {
            "id": self.pupil.id.hex,
            "name": self.pupil.details.given_names,
            "avatar": avatar.code or "tan",
        }


def _visit(request: Request, response: Response, server: Server) -> Visit:
    with server.store.reading() as connection:
        holder = holder_of(connection, server.roll, request.headers.get(PASS_HEADER, ""))
    response.headers.update({PASS_HEADER: holder.new_pass(), **UNCACHED})
    return Visit(server.store, holder)


SignedIn = Annotated[Visit, Depends(_visit)]  # A route that takes it refuses anybody else.
