"""`recreo gradebook` shows the marks of a term, and `recreo school` sets the marking scale."""

from pathlib import Path

from recreo.assignments.gradebook import Book, register_of, term_name
from recreo.assignments.scales import scale_named
from recreo.assignments.school_settings import change_settings, settings_of
from recreo.assignments.tables import TERMS
from recreo.cli.delivering import tell_of_clashes
from recreo.cli.options import JSON, PAPER, SCALE, SEMICOLONS
from recreo.cli.parsing import argument, command, option
from recreo.core.files import saved_to
from recreo.core.i18n import _, format_number
from recreo.core.sheet_writer import Cell
from recreo.core.terminal import print_json, say
from recreo.pupils.roles import teachers_database
from recreo.replication.syncing import sync_if_possible
from recreo.teacher.report_files import write_report


@command(_("Muestra las notas y los promedios de un grupo, o los guarda como .xlsx, .csv o .pdf."))
def gradebook(
    group: str = argument(_("GRUPO")),
    file: Path | None = argument(_("ARCHIVO"), type=Path, nargs="?"),
    scale: str | None = SCALE,
    term: int | None = option(
        "--term", "N", _("Sin él, el último. 0 es todo el año."), type=int, choices=[0, *TERMS]
    ),
    subject: str | None = option("--subject", _("ASIGNATURA")),
    semicolons: bool = SEMICOLONS,
    paper: str = PAPER,
    as_json: bool = JSON,
) -> None:
    wanted = None if scale is None else scale_named(scale)
    sync_if_possible(database := teachers_database())
    tell_of_clashes(database)
    register = register_of(database, group)
    term = register.last_term if term is None else term
    book = Book(database).gradebook(register, register.work_in(term, subject), wanted)
    sheet = book.sheet(group)
    title = " · ".join(filter(None, (register.settings.name, group, term_name(term), subject)))
    if file:
        write_report([sheet], f"{title}. {book.rule}", file, semicolons=semicolons, paper=paper)
    if as_json:
        pupils = [
            {
                "name": row[0],
                "marks": book.marks_of(pupil),
                "average": book.average_cell(pupil),
                "missing": book.average_of(pupil).missing,
            }
            for pupil, row in zip(book.pupils, sheet.rows, strict=True)
        ]
        names = [column.assignment.name for column in book.columns]
        print_json({"columns": names, "pupils": pupils})
    elif file:
        say(saved_to(file))
    else:
        say(title, "bold")
        for row in (sheet.header, *sheet.rows):
            say(" | ".join(map(_shown, row)))
        say(book.rule, "dim")


def _shown(cell: Cell) -> str:
    return "—" if cell is None else cell if isinstance(cell, str) else format_number(cell, 2)


@command(
    _("Muestra o cambia el nombre del colegio, su escala de notas y cómo cuenta lo que falta.")
)
def school(
    name: str | None = option("--name", _("NOMBRE")),
    scale: str | None = SCALE,
    missing: str | None = option("--missing", "skip|lowest", choices=("skip", "lowest")),
) -> None:
    change_settings(
        database := teachers_database(),
        name=name,
        scale=None if scale is None else scale_named(scale),
        missing_counts=None if missing is None else missing == "lowest",
    )
    sync_if_possible(database)
    settings = settings_of(database)
    say("\n".join(filter(None, (settings.name, settings.describe_average()))))
