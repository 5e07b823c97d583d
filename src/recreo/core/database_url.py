"""Parses database URLs, and describes connection failures without revealing their passwords."""

import re
from contextlib import suppress

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from recreo.core.errors import RecreoError
from recreo.core.i18n import _

_CONNECT_SECONDS = 5
_DEFAULT_DRIVERS = {
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "mssql": "mssql+mssqlpython",
}


def parse_url(address: str) -> URL:
    with suppress(ArgumentError, ValueError):  # Their messages may quote the address.
        url = make_url(address)
        if "@" not in (url.host or ""):  # A bare @ in the password spills into the host.
            return url.set(drivername=_DEFAULT_DRIVERS.get(url.drivername, url.drivername))
    raise RecreoError(
        _(
            "La dirección de la base de datos no es válida. Ejemplos: sqlite:///ruta/archivo, "
            "postgresql://usuario:clave@servidor/base. Una @ en la clave se escribe %40."
        )
    )


def connect_args(url: URL) -> dict[str, int]:
    waits_for_ever = url.get_backend_name() == "postgresql" and "connect_timeout" not in url.query
    return {"connect_timeout": _CONNECT_SECONDS} if waits_for_ever else {}


def describe_failure(error: Exception, url: URL) -> str:
    """Returns a message for the user about a database error, with the URL's passwords hidden."""
    cause = str(getattr(error, "orig", error)).strip()
    secrets = [url.password or ""]
    for key, values in url.normalized_query.items():
        for value in values:
            secrets += re.findall(r"(?:password|pwd)=([^;]+)", f"{key}={value}", re.IGNORECASE)
    for secret in filter(None, secrets):
        cause = cause.replace(secret, "***")
    message = _("No se pudo usar la base de datos {url}: {cause}")
    return message.format(url=url.set(query={}).render_as_string(hide_password=True), cause=cause)


def missing_driver(error: ImportError, url: URL) -> str:
    message = _("Falta el controlador «{name}». Instala el extra «postgresql» o «sqlserver».")
    return message.format(name=error.name or url.drivername)
