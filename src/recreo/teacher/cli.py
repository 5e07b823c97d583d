"""`recreo report`, `recreo progress` and `recreo reset-pin`."""

from pathlib import Path
from typing import Annotated

import typer

from recreo.core.commands import command_group, run_commands
from recreo.core.errors import RecreoError
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.pin import remove_pin
from recreo.core.terminal import progress_bar, say
from recreo.core.text import fold

_FILE = typer.Argument(metavar=_("ARCHIVO"))

reports = command_group("")
progress = command_group(_("Lleva el progreso y las listas de un equipo a otro."))
pins = command_group("")


def run_report(args: list[str]) -> int:
    return run_commands(reports, "recreo report", args)


def run_progress(args: list[str]) -> int:
    return run_commands(progress, "recreo progress", args or ["--help"])


def run_reset_pin(args: list[str]) -> int:
    return run_commands(pins, "recreo reset-pin", args)


@reports.command("report", help=_("Guarda el informe de la clase como .csv, .xlsx o .pdf."))
def report(
    file: Annotated[Path, _FILE],
    player: Annotated[
        str | None, typer.Option("--player", metavar=_("NOMBRE"), help=_("Solo de esta persona."))
    ] = None,
    group: Annotated[
        str | None, typer.Option("--group", metavar=_("GRUPO"), help=_("Solo de este grupo."))
    ] = None,
) -> None:
    from recreo.core.database import Database
    from recreo.core.players import Players
    from recreo.teacher.report_files import write_report
    from recreo.teacher.reports import build_report

    database = Database()
    pupils = [
        each
        for each in Players(database).all()
        if (player is None or fold(player) in (fold(each.name), fold(each.caption)))
        and (group is None or fold(group) == fold(each.group))
    ]
    if not pupils and (player or group):
        raise RecreoError(
            _("No hay ningún jugador en «{name}» ni con ese nombre.").format(name=player or group)
        )
    write_report(build_report(database, pupils), player or group or _("Toda la clase"), file)
    say(saved_to(file))


@progress.command("export", help=_("Guarda el progreso y las listas de este equipo en un archivo."))
def export(file: Annotated[Path, _FILE]) -> None:
    from recreo.core.database import Database
    from recreo.teacher.merging import export_progress

    say(saved_to(export_progress(Database(), file)))


@progress.command("merge", help=_("Suma a este equipo el progreso y las listas de esos archivos."))
def merge(files: Annotated[list[Path], _FILE]) -> None:
    from recreo.core.database import Database
    from recreo.teacher.merging import merge_progress

    with progress_bar(_("Uniendo…")) as share:
        summary = merge_progress(Database(), files, share)
    say(summary.headline)


@pins.command("reset-pin", help=_("Quita el PIN del área de docentes."))
def reset_pin() -> None:
    remove_pin()
    say(_("El área de docentes ya no tiene PIN."))
