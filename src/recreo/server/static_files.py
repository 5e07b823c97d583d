"""Serves the pages' scripts, styles, pictures and sounds, which anyone may fetch.

Their address changes with their content, so no browser keeps old scripts after an upgrade.
"""

import mimetypes
from functools import cache
from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, HTTPException, Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from recreo.core.blobs import digest_of
from recreo.exercises import web

_OWN = Path(__file__).parent / "web" / "static"
_FOLDERS = {"/shared": web.FOLDER, "/sounds": web.SOUNDS_FOLDER, "": _OWN}
# Python reads media types from Windows' registry, where they are often wrong, and a browser then
# refuses the file.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


class _Files(StaticFiles):
    def __init__(self, folder: Path, caching: str) -> None:
        super().__init__(directory=folder)
        self._caching = caching

    async def get_response(self, path: str, scope: Scope) -> Response:
        if Path(path).suffix in (".py", ".pyc"):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = self._caching
        return response


@cache
def versioned_folder() -> str:
    """Returns the URL path of the static files, which holds a hash of the scripts and styles."""
    found = (path for folder in (web.FOLDER, _OWN) for path in sorted(folder.rglob("*")))
    files = (path for path in found if path.suffix in (".js", ".css"))
    return "static/" + digest_of(b"".join(path.read_bytes() for path in files))[:10]


def serve_static_files(app: FastAPI) -> None:
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    for root, caching in ((versioned_folder(), "max-age=86400"), ("static", "no-cache")):
        for path, folder in _FOLDERS.items():
            app.mount(f"/{root}{path}", _Files(folder, caching))
