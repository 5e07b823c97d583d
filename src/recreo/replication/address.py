"""Converts a server's address between what people type and the URL that the client uses."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from recreo.core.errors import RecreoError
from recreo.core.i18n import _

DEFAULT_PORT = 8765


def to_url(typed: str) -> str:
    """Returns the URL for an address that somebody typed, or raises if it is not an address.

    An address with no scheme gets http://, and also the default port if it has none.
    """
    typed = "".join(typed.split())
    is_bare = "://" not in typed
    with suppress(ValueError):
        parts = urlsplit(f"http://{typed}" if is_bare else typed)
        is_host = re.fullmatch(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*|[0-9a-f:]+", parts.hostname or "")
        if is_host and parts.scheme in ("http", "https") and "@" not in parts.netloc:
            port = f":{DEFAULT_PORT}" if parts.port is None and is_bare else ""
            return f"{parts.scheme}://{parts.netloc.rstrip(':')}{port}{parts.path.rstrip('/')}"
    raise RecreoError(_("La dirección no es válida. Debe parecerse a 192.168.1.20."))


def checked_url(text: str) -> str:
    """Returns a stored address, or raises ValueError if `to_url` could not have made it."""
    with suppress(RecreoError):
        if to_url(text) == text:
            return text
    raise ValueError(text)


def as_typed(url: str) -> str:
    """Returns the shortest text that `to_url` turns back into `url`."""
    bare = url.removeprefix("http://").removesuffix(f":{DEFAULT_PORT}")
    return bare if to_url(bare) == url else url


def as_written_on_the_board(url: str) -> str:
    """Returns the server's address as the teacher shows it for pupils to copy.

    It works both in a browser and in «Mi clase», Recreo's screen for joining a class. Unlike
    `as_typed` it keeps the port, which a browser cannot guess.
    """
    bare = url.removeprefix("http://")
    return bare if to_url(bare) == url else url


def over_tls(url: str) -> str:
    """Returns the https:// URL of the same host and port, where Recreo's client connects."""
    parts = urlsplit(url)
    port = ":80" if parts.scheme == "http" and parts.port is None else ""
    return f"https://{parts.netloc}{port}{parts.path}"


def with_host(url: str, host: str) -> str:
    parts = urlsplit(url)
    return parts._replace(netloc=f"{host}:{parts.port or 80}").geturl()


def is_this_computer(url: str) -> bool:
    return urlsplit(url).hostname in ("127.0.0.1", "::1", "localhost")
