"""`recreo server`."""

import json
import os
from typing import TYPE_CHECKING, Annotated

import typer

from recreo.classroom.address import DEFAULT_PORT
from recreo.core.bulk import loading_for_good
from recreo.core.commands import JsonFlag, command_group, run_commands
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.terminal import say

if TYPE_CHECKING:
    from recreo.server.serving import Announcement

app = command_group("")


def run(args: list[str]) -> int:
    return run_commands(app, "recreo server", args)


@app.command("server", help=_("Inicia el servidor de la clase."))
def start(
    host: Annotated[
        str, typer.Option("--host", metavar="IP", help=_("Con 0.0.0.0, atiende a la red local."))
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option("--port", metavar="N", help=_("Con 0, elige uno libre."))
    ] = DEFAULT_PORT,
    db: Annotated[
        str | None, typer.Option("--db", metavar="URL", help=_("Otra base: SQLite o PostgreSQL."))
    ] = None,
    new_token: Annotated[
        bool, typer.Option("--new-token", help=_("Cambia la clave docente y la muestra."))
    ] = False,
    behind_proxy: Annotated[
        bool, typer.Option("--behind-proxy", help=_("Confía en el proxy de este equipo."))
    ] = False,
    time_limit: Annotated[
        float, typer.Option("--time-limit", metavar="S", help=_("Segundos por simulación."))
    ] = 60,
    memory_limit: Annotated[
        int, typer.Option("--memory-limit", metavar="MB", help=_("Memoria por simulación."))
    ] = 1024,
    for_window: Annotated[bool, typer.Option("--for-window", hidden=True)] = False,
    as_json: JsonFlag = False,
) -> None:
    if not 0 <= port <= 65535:
        raise typer.BadParameter(_("--port debe estar entre 0 y 65535."))
    if not (time_limit > 0 and memory_limit > 0):
        raise typer.BadParameter(_("Los límites deben ser mayores que 0."))
    try:
        with loading_for_good():
            from recreo.server.serving import Options, serve
            from recreo.server.worker import Limits
    except ModuleNotFoundError as error:
        message = _("Falta «{name}». Instala el extra «server» de Recreo.")
        raise RecreoError(message.format(name=error.name)) from error
    db = db or os.environ.get("RECREO_SERVER_DB")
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
