"""`recreo progress`: carries results and lists between computers, in a file."""

from pathlib import Path

from recreo.cli.options import (
    FILE,
)
from recreo.cli.parsing import Group, argument, flag
from recreo.cli.players import say_doubts
from recreo.core.database import Database
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.terminal import progress_bar, say
from recreo.pupils.players import Players
from recreo.teacher.handout import export_handout
from recreo.teacher.merging import export_progress, merge_progress
from recreo.teacher.progress_file import export_path, exported_as

commands = Group(_("Lleva el progreso y las listas de un equipo a otro."))


@commands.command(
    "export",
    _("Guarda el progreso y las listas de este equipo en un archivo."),
    FILE,
    flag("--no-results", _("Solo la clase, las listas y los trabajos."), dest="is_handout"),
)
def export(file: Path, is_handout: bool) -> None:
    write = export_handout if is_handout else export_progress
    say(saved_to(write(Database(), export_path(file))))


@commands.command(
    "merge",
    _("Suma a este equipo el progreso y las listas de esos archivos."),
    argument("files", _("ARCHIVO"), type=Path, nargs="+"),
)
def merge(files: list[Path]) -> None:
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
