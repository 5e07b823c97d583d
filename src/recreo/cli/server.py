"""`recreo server`: runs the classroom server until it is stopped."""

import json
import os
from argparse import SUPPRESS
from typing import TYPE_CHECKING

from recreo.cli.checks import require_within
from recreo.cli.options import (
    JSON,
)
from recreo.cli.parsing import UsageError, command, flag, option
from recreo.core.bulk import loading_for_good
from recreo.core.database_files import SERVER
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.terminal import say
from recreo.pupils.role import likely_role, refuse_on_pupils_computer
from recreo.replication.address import DEFAULT_PORT

if TYPE_CHECKING:
    from recreo.server.serving import Announcement


@command(_("Inicia el servidor de la clase."))
def start(
    host: str = option(
        "--host", "IP", _("Con 0.0.0.0, atiende a la red local."), default="127.0.0.1"
    ),
    port: int = option("--port", "N", _("Con 0, elige uno libre."), type=int, default=DEFAULT_PORT),
    db: str | None = option("--db", "URL", _("Otra base: SQLite o PostgreSQL.")),
    new_token: bool = flag("--new-token", _("Cambia la clave docente y la muestra.")),
    behind_proxy: bool = flag("--behind-proxy", _("Confía en el proxy de este equipo.")),
    time_limit: float = option(
        "--time-limit", "S", _("Segundos por simulación."), type=float, default=60
    ),
    memory_limit: int = option(
        "--memory-limit", "MB", _("Memoria por simulación."), type=int, default=1024
    ),
    for_window: bool = flag("--for-window", SUPPRESS),
    as_json: bool = JSON,
) -> None:
    require_within("--port", port, 0, 65535)
    if not (time_limit > 0 and memory_limit > 0):
        raise UsageError(_("Los límites deben ser mayores que 0."))
    try:
        with loading_for_good():
            from recreo.server.serving import Options, serve
            from recreo.server.worker import Limits
    except ModuleNotFoundError as error:
        message = _("Falta «{name}». Instala el extra «server» de Recreo.")
        raise RecreoError(message.format(name=error.name)) from error
    db = db or os.environ.get("RECREO_SERVER_DB")
    if not (db or SERVER.path.exists()):
        refuse_on_pupils_computer(likely_role())
    limits = Limits(time_limit, memory_limit)
    options = Options(host, port, db, limits, new_token, behind_proxy, for_window)
    serve(options, _announce_in_json if as_json else _announce)


def _announce_in_json(started: "Announcement") -> None:
    print(json.dumps(started._asdict()))  # It takes one line, since the output does not end.


def _announce(started: "Announcement") -> None:
    say(_("Dirección: {address}").format(address="  ".join(started.urls)), "bold")
    say(_("Código de la clase: {code}").format(code=started.code), "bold")
    if token := started.teacher_token:
        say(_("Clave docente (guárdala: solo se muestra esta vez): {token}").format(token=token))
    if started.urls[0].startswith(("http://127.", "http://[::1]")):
        say(_("Solo este equipo puede conectarse. Para la red local, usa --host 0.0.0.0."))
    say(_("Abre la dirección en un navegador para proyectarla. Ctrl+C detiene el servidor."))
