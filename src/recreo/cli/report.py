"""`recreo report`: saves the class's results as a spreadsheet or a PDF."""

from pathlib import Path

from recreo.assignments.gradebook import register_of
from recreo.cli.options import (
    FILE,
    PAPER,
    SEMICOLONS,
)
from recreo.cli.parsing import command, flag, option
from recreo.core.errors import RecreoError
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.terminal import say
from recreo.pupils.name_search import called, in_group
from recreo.pupils.players import Players
from recreo.pupils.roles import teachers_database
from recreo.teacher.report_files import write_pdf, write_report
from recreo.teacher.reports import build_report


@command(_("Guarda el informe de la clase como .csv, .xlsx o .pdf."))
def report(
    file: Path = FILE,
    player: str | None = option("--player", _("NOMBRE"), _("Solo de esta persona.")),
    group: str | None = option("--group", _("GRUPO"), _("Solo de este grupo.")),
    semicolons: bool = SEMICOLONS,
    for_families: bool = flag("--families", _("Un PDF con una página para cada familia.")),
    paper: str = PAPER,
) -> None:
    database = teachers_database()
    players = Players(database)
    pupils = players.all()
    if player is not None:
        pupils = called(player, pupils) or called(player, players.with_removed())
    closed = None
    if (
        group is not None
        and not (pupils := in_group(group, pupils))
        and for_families
        and not player
    ):
        closed = register_of(database, group)
        pupils = closed.pupils
    if not pupils and (player or group):
        raise RecreoError(
            _("No hay nadie en «{name}» ni con ese nombre.").format(name=player or group)
        )
    title = player or group or _("Toda la clase")
    if for_families:
        from recreo.teacher.families import family_letters

        write_pdf(file, family_letters(database, pupils, paper, closed))
    else:
        write_report(
            build_report(database, pupils), title, file, semicolons=semicolons, paper=paper
        )
    say(saved_to(file))
