"""Checks which pupil a browser's request is from, and gives the route access to the database."""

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
    """The base of every request body with which a pupil's browser stores something.

    It has an id, since a page may resend a request, and the pupil who was signed in when it was
    made.
    """

    id: UUID  # Made up by the page, and the same in every repeat.
    pupil: UUID  # Who was signed in when the page made the request.


def media_key(secret: str, digest: str) -> str:
    """Returns the signature that the address of a photo or a recording must carry."""
    return signed(secret, f"media {digest}")[:32]


class Visit:
    """Gives one HTTP request from a signed-in pupil access to the database on their behalf."""

    def __init__(self, store: Store, holder: Holder) -> None:
        self._store, self.holder, self.pupil = store, holder, holder.pupil

    @contextmanager
    def reading(self) -> Iterator[OneConnection]:
        with self._store.snapshot() as connection:
            yield OneConnection(connection)

    @contextmanager
    def writing(self, sent: Sent) -> Iterator[OneConnection]:
        """Yields the database in a transaction, for a pupil's request that stores something.

        The request's size counts against the pupil's disk quota. It is refused if the quota is used
        up, or if it was made while another pupil was signed in, as happens on a shared tablet.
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
        """Deletes the values saved for this pupil whose names start with `beginning`.

        They are those that `note` stores, such as the pupil's place in a practice.
        """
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
