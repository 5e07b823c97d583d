"""Checks the pass of a pupil's request, and gives the route its access to the database."""

import json
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Annotated, Any
from uuid import UUID

from fastapi import Depends, Request, Response
from pydantic import BaseModel

from recreo.core.i18n import _
from recreo.core.local_state import forget_state, read_state, write_state
from recreo.replication.errors import Refusal
from recreo.server import quota
from recreo.server.pupil.database import OneConnection
from recreo.server.pupil.passes import PASS_HEADER, Holder, holder_of
from recreo.server.services import Server
from recreo.server.sessions import signed
from recreo.server.store import Store
from recreo.server.threads import pupils_turn

Json = dict[str, object]
UNCACHED = {"Cache-Control": "no-store"}
ANSWER_SIZE = 32 * 1024


class Sent(BaseModel):
    """The fields of every request that changes something. A page may send one many times."""

    id: UUID  # Made up by the page, and the same in every repeat.
    pupil: UUID  # Who was signed in when the page made the request.


def media_key(secret: str, digest: str) -> str:
    """Returns the signature that the address of a photo or a recording must carry."""
    return signed(secret, f"media {digest}")[:32]


class Visit:
    """One request from a signed-in pupil, with the means to read and write on their behalf."""

    def __init__(self, store: Store, holder: Holder) -> None:
        self._store, self.holder, self.pupil = store, holder, holder.pupil

    @contextmanager
    def reading(self) -> Iterator[OneConnection]:
        with self._store.snapshot() as connection:
            yield OneConnection(connection)

    @contextmanager
    def writing(self, sent: Sent) -> Iterator[OneConnection]:
        """Yields the database in a transaction, and charges the request to the pupil's quota.

        It refuses a request that was made by another pupil, as one left waiting on a shared tablet.
        """
        if sent.pupil not in self.pupil.ids:
            raise Refusal(HTTPStatus.CONFLICT, _("Esa respuesta es de otra persona."))
        cost = [{"player_id": self.pupil.id, "sent": sent.model_dump_json()}]
        with self._store.writing() as connection:
            if quota.ids_with_no_room(connection, {self.pupil.id: self.pupil}, cost):
                raise Refusal(HTTPStatus.INSUFFICIENT_STORAGE, quota.no_room_for_results())
            quota.charge_for(connection, cost)
            yield OneConnection(connection)

    def recall(self, database: OneConnection, name: str) -> Any:
        """Returns the value that `note` stored for this pupil under that name, or None."""
        return json.loads(read_state(database.connection, self._own(name)) or "null")

    def note(self, database: OneConnection, name: str, value: object) -> None:
        """Stores a JSON value for this pupil, such as their place in a game. It is never synced."""
        write_state(database.connection, self._own(name), json.dumps(value))

    def forget(self, database: OneConnection, beginning: str) -> None:
        """Deletes this pupil's notes whose names start with `beginning`."""
        forget_state(database.connection, self._own(beginning))

    def _own(self, name: str) -> str:
        return f"browser {self.pupil.id.hex} {name}"

    def addresses_of(self, digests: Iterable[str]) -> dict[str, str]:
        """Maps each photo's or recording's digest to a signed address from which to load it."""
        return {
            digest: f"pupil/media/{digest}/{media_key(self.holder.secret, digest)}"
            for digest in digests
        }


async def _wait_for_turn(request: Request) -> AsyncIterator[None]:
    async with pupils_turn(is_answer=request.url.path.endswith(("/answers", "/moves"))):
        yield


def _visit(
    request: Request,
    response: Response,
    server: Server,
    _turn: Annotated[None, Depends(_wait_for_turn)],
) -> Visit:
    with server.store.reading() as connection:
        holder = holder_of(connection, server.roll, request.headers.get(PASS_HEADER, ""))
    response.headers.update({PASS_HEADER: holder.new_pass(), **UNCACHED})
    return Visit(server.store, holder)


SignedIn = Annotated[Visit, Depends(_visit)]  # A route with this parameter requires a valid pass.
