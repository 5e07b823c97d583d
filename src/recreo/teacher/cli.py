"""`recreo report`, `recreo progress` and `recreo reset-pin`."""

from pathlib import Path
from typing import Annotated

import typer

from recreo.core.commands import PaperOption, SemicolonsFlag, command_group, run_commands
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.terminal import progress_bar, say
from recreo.pupils.name_search import called, in_group
from recreo.pupils.pin import remove_pin
from recreo.pupils.players import Players
from recreo.teacher.handout import export_handout
from recreo.teacher.merging import export_progress, merge_progress
from recreo.teacher.players_cli import say_doubts
from recreo.teacher.progress_file import export_path, exported_as
from recreo.teacher.report_files import write_pdf, write_report
from recreo.teacher.reports import build_report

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
    semicolons: SemicolonsFlag = False,
    for_families: Annotated[
        bool, typer.Option("--families", help=_("Un PDF con una página para cada familia."))
    ] = False,
    paper: PaperOption = "letter",
) -> None:
    database = Database()
    players = Players(database)
    pupils = players.all()
    if player is not None:
        pupils = called(player, pupils) or called(player, players.with_removed())
    if group is not None:
        pupils = in_group(group, pupils)
    if not pupils and (player or group):
        raise RecreoError(
            _("No hay nadie en «{name}» ni con ese nombre.").format(name=player or group)
        )
    title = player or group or _("Toda la clase")
    if for_families:
        from recreo.teacher.families import family_letters

        write_pdf(file, family_letters(database, pupils, paper))
    else:
        write_report(
            build_report(database, pupils), title, file, semicolons=semicolons, paper=paper
        )
    say(saved_to(file))


@progress.command("export", help=_("Guarda el progreso y las listas de este equipo en un archivo."))
def export(
    file: Annotated[Path, _FILE],
    is_handout: Annotated[
        bool, typer.Option("--no-results", help=_("Solo la clase, las listas y los trabajos."))
    ] = False,
) -> None:
    write = export_handout if is_handout else export_progress
    say(saved_to(write(Database(), export_path(file))))


@progress.command("merge", help=_("Suma a este equipo el progreso y las listas de esos archivos."))
def merge(files: Annotated[list[Path], _FILE]) -> None:
    database = Database()
    paths = list(map(exported_as, files))
    with progress_bar(_("Uniendo…")) as share:
        summary = merge_progress(database, paths, share)
    say(summary.headline)
    for name, count in summary.rows:
        say(f"  {name}: {count}")
    for remark in summary.remarks:
        say(remark)
    if summary.changed_anything:
        say_doubts(Players(database).all())


@pins.command("reset-pin", help=_("Quita el PIN del área de docentes."))
def reset_pin() -> None:
    remove_pin()
    say(_("El área de docentes ya no tiene PIN."))
