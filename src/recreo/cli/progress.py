"""`recreo progress`: exports pupils' results and word lists to a file, and merges such files.

This carries them between computers without a server.
"""

from pathlib import Path

from recreo.cli.delivering import tell_of_clashes
from recreo.cli.options import (
    FILE,
    JSON,
)
from recreo.cli.parsing import Group, UsageError, argument, flag, option
from recreo.cli.players import say_doubts
from recreo.core.backups import back_up_at_exit
from recreo.core.database import Database
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.terminal import print_json, progress_bar, say
from recreo.pupils.players import Players
from recreo.pupils.roles import teachers_database
from recreo.replication.archive import export_path, exported_as
from recreo.replication.exporting import export_handout, export_progress, notice_of_held_back
from recreo.replication.merging import merge_files

commands = Group(_("Lleva el progreso y las listas de un equipo a otro."))


@commands.command("export", _("Guarda el progreso y las listas de este equipo en un archivo."))
def export(
    file: Path = FILE,
    is_handout: bool = flag("--no-results", _("Solo la clase, las listas y los trabajos.")),
    group: str = option(
        "--group", _("GRUPO"), _("Con --no-results, solo lo de este grupo."), default=""
    ),
) -> None:
    if is_handout:
        database = teachers_database()
        say(saved_to(export_handout(database, export_path(file), group)))
        if notice := notice_of_held_back(database, group):
            say(notice, "yellow")
    elif group:
        raise UsageError(_("--group solo sirve con --no-results."))
    else:
        say(saved_to(export_progress(Database(), export_path(file))))


@commands.command("merge", _("Suma a este equipo el progreso y las listas de esos archivos."))
def merge(
    files: list[Path] = argument(_("ARCHIVO"), type=Path, nargs="+"),
    as_teacher: bool = flag(
        "--as-teacher", _("Toma también los cambios de docente de un archivo que no prueba serlo.")
    ),
    as_json: bool = JSON,
) -> None:
    database = Database()
    paths = list(map(exported_as, files))
    back_up_at_exit()  # The day's copy holds up the games, and is quicker before the data grows.
    with progress_bar(_("Uniendo…")) as share:
        summary = merge_files(database, paths, share, as_teacher=as_teacher)
    tell_of_clashes(database)
    if as_json:
        print_json({"results": summary.total_results, "left_out": summary.left_out})
        return
    say(summary.headline)
    for name, count in summary.rows:
        say(f"  {name}: {count}")
    for remark in summary.remarks:
        say(remark)
    if summary.left_out:
        say("\n  ".join((summary.left_out_heading, *summary.left_out)), "yellow")
        say(_("Si son cambios tuyos, repite la orden con --as-teacher."))
    if summary.changed_anything:
        say_doubts(Players(database).all())
