"""Serves the photos and recordings of the questions that a pupil has been sent."""

import re
from http import HTTPStatus

from fastapi import Request, Response

from recreo.core.blobs import read_blob
from recreo.core.i18n import _
from recreo.replication.errors import Refusal
from recreo.server.access import allow, guarded_router
from recreo.server.pupil.visit import media_key
from recreo.server.services import Server
from recreo.server.sessions import is_same_secret, the_class

routes = guarded_router(prefix="/pupil", include_in_schema=False)

_HEADERS = {"Cache-Control": "private, max-age=86400", "Accept-Ranges": "bytes"}


@routes.get("/media/{digest}/{key}")
@allow(None)
def media(digest: str, key: str, request: Request, server: Server) -> Response:
    """Serves a question's photo or recording to a pupil's browser, if `key` is its signature.

    The signature goes in the URL because a browser does not send the pupil's sign-in token when it
    loads an image or a sound.
    """
    with server.store.reading() as connection:
        is_given = is_same_secret(key, media_key(the_class(connection).salt, digest))
        data = read_blob(connection, digest) if is_given else None
    if data is None:
        raise Refusal(HTTPStatus.NOT_FOUND, _("Esa imagen o ese sonido no está en el servidor."))
    kind = "image/jpeg" if data.startswith(b"\xff\xd8") else "audio/mpeg"
    # Safari plays a sound only from a server that gives the part which it asks for.
    if part := re.fullmatch(r"bytes=([0-9]{1,9})-([0-9]{0,9})", request.headers.get("Range", "")):
        first, last = int(part[1]), min(int(part[2] or len(data)), len(data) - 1)
        if first <= last:
            headers = {**_HEADERS, "Content-Range": f"bytes {first}-{last}/{len(data)}"}
            return Response(data[first : last + 1], HTTPStatus.PARTIAL_CONTENT, headers, kind)
    return Response(data, headers=_HEADERS, media_type=kind)
