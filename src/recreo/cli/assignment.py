"""`recreo assignment`: sets work and tests for pupils, and gives their marks.

It also exports and imports them as files, for computers that have no server.
"""

from datetime import date
from pathlib import Path

from recreo.assignments.assignment import SHORT_ID
from recreo.assignments.board import Board, pupils_for
from recreo.assignments.choosing import flaw_in, questions_of, stages_of
from recreo.assignments.content import Content, OnPaper, Questions, SetLesson
from recreo.assignments.home.finding import read_chat
from recreo.assignments.home.receiving import receive_codes
from recreo.assignments.home.sending import save_for_home
from recreo.assignments.marks import Marks, name_in
from recreo.assignments.scales import scale_named
from recreo.assignments.setting import Assignments, Recipients, by_group
from recreo.assignments.tables import DRAFT
from recreo.assignments.texts import (
    describe,
    describe_flags,
    describe_giveaway,
    standing_of,
    state_counts,
)
from recreo.cli.checks import require_within
from recreo.cli.delivering import send_and_tell, teachers_change, tell_of_clashes
from recreo.cli.options import (
    FILE,
    JSON,
    SCALE,
    SEMICOLONS,
)
from recreo.cli.parsing import Group, UsageError, argument, flag, option
from recreo.cli.players import find_pupil
from recreo.cli.sitting import result, take
from recreo.combate.lessons.catalogue import lessons
from recreo.core.database import Database
from recreo.core.files import saved_to
from recreo.core.i18n import _, format_number
from recreo.core.terminal import complain, print_json, say
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.pupils.groups import group_named
from recreo.pupils.players import Players
from recreo.pupils.roles import Role, role_of, teachers_database
from recreo.questions.flaws import caution_about
from recreo.questions.library import Library
from recreo.questions.texts import title_of
from recreo.questions.vocabulary import theme_named
from recreo.replication.archive import export_path, exported_as
from recreo.replication.exporting import export_handout
from recreo.replication.merging import open_handout
from recreo.replication.syncing import sync_if_possible
from recreo.teacher.report_files import write_report

_NAME = argument(_("NOMBRE"))
_GROUP = option("--group", _("GRUPO"), _("El grupo."))

commands = Group(_("Pone trabajos y pruebas, y da las notas."), default="list")


@commands.command("create", _("Pone un trabajo: de un tema, de escenarios o una lección."))
def create(
    name: str = _NAME,
    groups: list[str] | None = option(
        "--group", _("GRUPO"), _("El grupo. Se puede repetir."), action="append"
    ),
    players: list[str] | None = option(
        "--player", _("NOMBRE"), _("Solo para esta persona. Se puede repetir."), action="append"
    ),
    theme: str | None = option("--theme", _("TEMA")),
    kind: str = option(
        "--kind", "practice|test|paper", choices=("practice", "test", "paper"), default="practice"
    ),
    words: int | None = option(
        "--words", "N", _("Tantas preguntas, al azar. Sin él, todas."), type=int
    ),
    stages: list[str] | None = option(
        "--stage",
        _("ESCENARIO"),
        _("Un número de la campaña, o un archivo. Se puede repetir."),
        action="append",
    ),
    lesson: int | None = option("--lesson", "N", _("Una lección de Combate."), type=int),
    opens: str | None = option("--opens", _("AAAA-MM-DD"), _("El primer día. Sin él, se abre ya.")),
    draft: bool = flag("--draft", _("No se abre hasta «recreo assignment open-now».")),
    subject: str = option("--subject", _("ASIGNATURA"), default=""),
    term: int | None = option("--term", "N", _("El periodo. Sin él, el último."), type=int),
    weight: int = option("--weight", "N", _("Cuánto pesa en el promedio."), type=int, default=1),
    instructions: str = option("--instructions", _("TEXTO"), default=""),
    closes: str | None = option("--closes", _("AAAA-MM-DD"), _("El último día.")),
    ignore_accents: bool = flag("--ignore-accents", _("Las tildes no cuentan.")),
    ignore_spelling: bool = flag(
        "--ignore-spelling", _("Vale una palabra que suena igual, como «baca» por «vaca».")
    ),
) -> None:
    if [theme, stages, lesson].count(None) != (3 if kind == "paper" else 2):
        raise UsageError(_("Hace falta uno solo de --theme, --stage, --lesson y --kind paper."))
    stored = Assignments(database := teachers_database())
    content: Content = OnPaper()
    if theme is not None:
        found = theme_named(theme, Library(database).all())
        content = questions_of(found, "test" if kind == "test" else "practice", words)
    elif kind != "paper":
        content = stages_of(list(map(_stage, stages))) if stages else _lesson(lesson or 0)
    created = stored.create_for(
        name,
        _recipients(database, groups or [], players or []),
        content,
        opens_on=DRAFT if draft else _date("--opens", opens),
        closes_on=_date("--closes", closes),
        accents_count=not ignore_accents,
        spelling_counts=not ignore_spelling,
        instructions=instructions,
        subject=subject,
        term=stored.present_term() if term is None else term,
        weight=weight,
    )
    sync_if_possible(database)
    say("\n".join(map(describe, created)))
    if isinstance(content, Questions):
        say(", ".join(map(title_of, content.questions)))
        for question in found.questions if words is None else content.questions:
            if flaw := flaw_in(kind, question):
                say(_("Queda fuera «{name}». {cause}").format(name=title_of(question), cause=flaw))
            elif caution := caution_about(question):
                say(f"⚠ {title_of(question)}: {caution}")


def group_name(database: Database, typed: str | None) -> str:
    """Returns the stored spelling of the name of a group of pupils that the user typed.

    None gives "", which means every pupil.
    """
    return "" if typed is None else group_named(database, typed, Players(database).all()).name


def _recipients(database: Database, groups: list[str], players: list[str]) -> Recipients:
    names = [group_name(database, group) for group in groups]
    if not players:
        return dict.fromkeys(names or [""])
    pupils = [pupil for pupil in Players(database).all() if not names or pupil.group in names]
    return by_group(find_pupil(player, pupils)[0] for player in players)


def _date(name: str, typed: str | None) -> date | None:
    try:
        return None if typed is None else date.fromisoformat(typed)
    except ValueError as error:
        message = _("{flag} debe ser una fecha, como 2027-03-31.")
        raise UsageError(message.format(flag=name)) from error


def _stage(typed: str) -> Stage:
    numbered = {str(number): path for number, path in enumerate(campaign_stages(), 1)}
    return BusinessDelegate().open_stage(numbered.get(typed, typed))


def _lesson(number: int) -> SetLesson:
    require_within("--lesson", number, 1, len(lessons()))
    return SetLesson(id=lessons()[number - 1].id)


@commands.command("list", _("Muestra los trabajos. Es la orden por defecto."))
def list_all(
    removed: bool = flag("--removed", _("Solo los de la papelera.")), as_json: bool = JSON
) -> None:
    sync_if_possible(database := teachers_database() if removed else Database())
    stored, pupils = Assignments(database), Players(database).all()
    every = stored.in_the_bin() if removed else stored.all()
    is_teachers = role_of(database) is not Role.PUPIL
    if not is_teachers:
        every = [assignment for assignment in every if assignment.has_opened()]
    if as_json:
        listed = [
            {"id": str(item.id), "name": item.name, "group": item.group, "kind": item.content.kind}
            for item in every
        ]
        print_json({"assignments": listed})
        return
    for assignment in every:
        counts = state_counts(Board(database, assignment, pupils)) if is_teachers else ""
        short_id = str(assignment.id)[:SHORT_ID]
        say(f"{short_id}  {describe(assignment)}  {standing_of(assignment)}  {counts}".rstrip())
    if not every:
        say(_("Aún no hay trabajos."))


@commands.command("open-now", _("Abre un borrador, o un trabajo que se cerró."))
def open_now(name: str = _NAME, group: str | None = _GROUP) -> None:
    with teachers_change() as database:
        stored = Assignments(database)
        stored.open(stored.named(name, group))


@commands.command("close", _("Cierra un trabajo, que ya no admite respuestas."))
def close(name: str = _NAME, group: str | None = _GROUP) -> None:
    with teachers_change() as database:
        stored = Assignments(database)
        stored.close(stored.named(name, group))


@commands.command(
    "release", _("Cierra una prueba, y deja que cada quien vea su nota y sus errores.")
)
def release(name: str = _NAME, group: str | None = _GROUP) -> None:
    with teachers_change() as database:
        stored = Assignments(database)
        stored.close(test := stored.named(name, group), releases=True)
    if warning := describe_giveaway(stored.open_tests_like(test)):
        complain(f"⚠ {warning}")


@commands.command("remove", _("Manda un trabajo a la papelera, con sus notas."))
def remove(name: str = _NAME, group: str | None = _GROUP) -> None:
    with teachers_change() as database:
        stored = Assignments(database)
        stored.put_in_the_bin(stored.named(name, group))


@commands.command("restore", _("Recupera un trabajo de la papelera, con sus notas."))
def restore(name: str = _NAME, group: str | None = _GROUP) -> None:
    with teachers_change() as database:
        stored = Assignments(database)
        stored.take_from_the_bin(stored.named(name, group, among=stored.in_the_bin()))


@commands.command(
    "export",
    _(
        "Guarda un trabajo con la lista de la clase, y sin resultados. "
        "Si el archivo acaba en .html, es para hacerlo en casa y no lleva la lista."
    ),
)
def export(name: str = _NAME, file: Path = FILE, group: str | None = _GROUP) -> None:
    database = teachers_database()
    assignment = Assignments(database).named(name, group)
    if file.suffix.lower() not in (".html", ".htm"):
        say(saved_to(export_handout(database, export_path(file), only=assignment)))
        return
    notes = save_for_home(database, assignment, file)
    sync_if_possible(database)  # So that the other teachers' computers can open its codes.
    say("\n".join([saved_to(file), *notes]))


@commands.command(
    "receive", _("Recibe los códigos de casa que haya en un texto, como un chat exportado.")
)
def receive(file: Path = FILE, as_json: bool = JSON) -> None:
    database, text = teachers_database(), read_chat(file)
    sync_if_possible(database)
    receipt = receive_codes(database, text)
    sync_if_possible(database)
    if as_json:
        print_json({"received": len(receipt.received), "refused": receipt.refused})
    else:
        say("\n".join([receipt.summary, *receipt.lines]))


@commands.command("open", _("Recibe el trabajo y la lista de la clase de un archivo."))
def open_file(file: Path = FILE) -> None:
    open_handout(database := Database(), exported_as(file))
    for assignment in Assignments(database).all():
        say(
            describe(assignment)
            if assignment.has_opened()
            else f"{describe(assignment)} · {standing_of(assignment)}"
        )


commands.add("take", take)
commands.add("result", result)


@commands.command("marks", _("Muestra las notas de una prueba, o las guarda como .xlsx o .csv."))
def marks(
    name: str = _NAME,
    file: Path | None = argument(_("ARCHIVO"), type=Path, nargs="?"),
    scale: str | None = SCALE,
    group: str | None = _GROUP,
    semicolons: bool = SEMICOLONS,
    as_json: bool = JSON,
) -> None:
    wanted = None if scale is None else scale_named(scale)
    found = _marks_of(name, group)
    tell_of_clashes(Database())
    if file:
        write_report([found.sheet(wanted)], found.assignment.name, file, semicolons=semicolons)
    if as_json:
        print_json({"pupils": [row._asdict() for row in found.rows(wanted)]})
    elif file:
        say(saved_to(file))
    else:
        for whose, right, total, mark in found.rows(wanted):
            shown = format_number(mark, 2) if isinstance(mark, float | int) else mark or "—"
            say(f"{whose}: {shown}" + ("" if right is None else f" ({right}/{total})"))
    for pupil in found.pupils:  # It goes to standard error, so that a script's user reads it too.
        if flags := found.test and found.test.flags_of(pupil):
            complain(f"⚠ {name_in(found.assignment, pupil)}: {describe_flags(flags)}")
        if found.test and found.test.marked_paper(pupil).is_from_home:
            complain(f"{name_in(found.assignment, pupil)}: {_('en casa')}")


@commands.command(
    "mark",
    _("Escribe la nota de un estudiante: un número, un nivel, «exento», o nada para quitarla."),
)
def type_mark(
    name: str = _NAME,
    player: str = argument(_("ESTUDIANTE")),
    mark: str = argument(_("NOTA")),
    group: str | None = _GROUP,
) -> None:
    found = _marks_of(name, group)
    before = found.caption_of(pupil := find_pupil(player, found.pupils)[0])
    found.enter(pupil, mark)
    say(_("Hecho. Antes tenía {mark}.").format(mark=before) if before else _("Hecho."))
    send_and_tell(Database())


def _marks_of(name: str, group: str | None) -> Marks:
    sync_if_possible(database := teachers_database())
    assignment = Assignments(database).named(name, group)
    return Marks(database, assignment, pupils_for(database, assignment))
