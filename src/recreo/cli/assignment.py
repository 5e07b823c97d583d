"""`recreo assignment`: sets work and tests, carries them in files, and gives the marks."""

from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from recreo.assignments.assignment import (
    SHORT_ID,
    Assignment,
    Assignments,
    flaw_in,
    questions_of,
    stages_of,
)
from recreo.assignments.board import Board
from recreo.assignments.content import Content, Questions, SetLesson
from recreo.assignments.handing_in import hand_in_of
from recreo.assignments.scales import scale_named
from recreo.assignments.sitting import Sitting
from recreo.assignments.texts import closed_notice, describe, describe_flags, state_counts
from recreo.cli.options import (
    FILE,
    JSON,
    SEMICOLONS,
)
from recreo.cli.parsing import Group, UsageError, argument, flag, option
from recreo.combate.lessons.catalogue import lessons
from recreo.core.blobs import read_blob
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import saved_to, write_atomically
from recreo.core.i18n import _, format_number
from recreo.core.terminal import complain, print_json, say
from recreo.exercises.terminal import answer_to
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.pupils.groups import group_named
from recreo.pupils.identity import Player
from recreo.pupils.name_search import called
from recreo.pupils.players import Players
from recreo.pupils.roles import Role, role_of, teachers_database
from recreo.pupils.sign_in import TerminalSignIn
from recreo.questions.asking import Asking
from recreo.questions.flaws import caution_about
from recreo.questions.library import Library
from recreo.questions.texts import title_of
from recreo.questions.vocabulary import theme_named
from recreo.replication.archive import export_path, exported_as
from recreo.replication.exporting import export_handout
from recreo.replication.merging import open_handout
from recreo.replication.syncing import sync_if_possible
from recreo.teacher.report_files import write_report

_NAME = argument("name", _("NOMBRE"))
_GROUP = option("--group", _("GRUPO"), _("El grupo."))

commands = Group(_("Pone trabajos y pruebas, y da las notas."), default="list")


@commands.command(
    "create",
    _("Pone un trabajo: de un tema, de escenarios o una lección."),
    _NAME,
    _GROUP,
    option("--theme", _("TEMA")),
    option("--kind", "practice|test", choices=("practice", "test"), default="practice"),
    option("--words", "N", _("Tantas preguntas, al azar. Sin él, todas."), type=int),
    option(
        "--stage",
        _("ESCENARIO"),
        _("Un número de la campaña, o un archivo. Se puede repetir."),
        action="append",
        dest="stages",
    ),
    option("--lesson", "N", _("Una lección de Combate."), type=int),
    option("--closes", _("AAAA-MM-DD"), _("El último día.")),
    flag("--ignore-accents", _("Las tildes no cuentan.")),
    flag("--ignore-spelling", _("Vale una palabra que suena igual, como «baca» por «vaca».")),
)
def create(
    name: str,
    group: str | None,
    theme: str | None,
    kind: str,
    words: int | None,
    stages: list[str] | None,
    lesson: int | None,
    closes: str | None,
    ignore_accents: bool,
    ignore_spelling: bool,
) -> None:
    if [theme, stages, lesson].count(None) != 2:
        raise UsageError(_("Hace falta uno solo de --theme, --stage y --lesson."))
    database = teachers_database()
    if theme is not None:
        found = theme_named(theme, Library(database).all())
        content: Content = questions_of(found, "test" if kind == "test" else "practice", words)
    else:
        content = stages_of(list(map(_stage, stages))) if stages else _lesson(lesson or 0)
    assignment = Assignments(database).create(
        name,
        group_name(database, group),
        content,
        closes_on=_date(closes),
        accents_count=not ignore_accents,
        spelling_counts=not ignore_spelling,
    )
    sync_if_possible(database)
    say(describe(assignment))
    if isinstance(content, Questions):
        say(", ".join(map(title_of, content.questions)))
        for question in found.questions if words is None else content.questions:
            if flaw := flaw_in(kind, question):
                say(_("Queda fuera «{name}». {cause}").format(name=title_of(question), cause=flaw))
            elif caution := caution_about(question):
                say(f"⚠ {title_of(question)}: {caution}")


def group_name(database: Database, typed: str | None) -> str:
    """Returns the group's name as the roll spells it, or nothing for everybody."""
    return "" if typed is None else group_named(database, typed, Players(database).all()).name


def _date(typed: str | None) -> date | None:
    try:
        return None if typed is None else date.fromisoformat(typed)
    except ValueError as error:
        raise UsageError(_("--closes debe ser una fecha, como 2027-03-31.")) from error


def _stage(typed: str) -> Stage:
    numbered = {str(number): path for number, path in enumerate(campaign_stages(), 1)}
    return BusinessDelegate().open_stage(numbered.get(typed, typed))


def _lesson(number: int) -> SetLesson:
    if not 1 <= number <= len(lessons()):
        message = _("{flag} debe estar entre 1 y {limit}.")
        raise UsageError(message.format(flag="--lesson", limit=len(lessons())))
    return SetLesson(id=lessons()[number - 1].id)


@commands.command(
    "list",
    _("Muestra los trabajos. Es la orden por defecto."),
    flag("--removed", _("Solo los de la papelera.")),
    JSON,
)
def list_all(removed: bool, as_json: bool) -> None:
    sync_if_possible(database := teachers_database() if removed else Database())
    stored, pupils = Assignments(database), Players(database).all()
    every, is_teachers = (
        stored.in_the_bin() if removed else stored.all(),
        role_of(database) is not Role.PUPIL,
    )
    if as_json:
        listed = [
            {"id": str(each.id), "name": each.name, "group": each.group, "kind": each.content.kind}
            for each in every
        ]
        print_json({"assignments": listed})
        return
    for each in every:
        counts = state_counts(Board(database, each, pupils)) if is_teachers else ""
        say(f"{str(each.id)[:SHORT_ID]}  {describe(each)}  {counts}".rstrip())
    if not every:
        say(_("Aún no hay trabajos."))


@commands.command("remove", _("Manda un trabajo a la papelera, con sus notas."), _NAME, _GROUP)
def remove(name: str, group: str | None) -> None:
    stored = Assignments(database := teachers_database())
    stored.put_in_the_bin(stored.named(name, group))
    sync_if_possible(database)
    say(_("Hecho."))


@commands.command("restore", _("Recupera un trabajo de la papelera, con sus notas."), _NAME, _GROUP)
def restore(name: str, group: str | None) -> None:
    stored = Assignments(database := teachers_database())
    stored.take_from_the_bin(stored.named(name, group, among=stored.in_the_bin()))
    sync_if_possible(database)
    say(_("Hecho."))


@commands.command(
    "export",
    _("Guarda un trabajo con la lista de la clase, y sin resultados."),
    _NAME,
    FILE,
    _GROUP,
)
def export(name: str, file: Path, group: str | None) -> None:
    database = teachers_database()
    assignment = Assignments(database).named(name, group)
    say(saved_to(export_handout(database, export_path(file), only=assignment)))


@commands.command("open", _("Recibe el trabajo y la lista de la clase de un archivo."), FILE)
def open_file(file: Path) -> None:
    open_handout(database := Database(), exported_as(file))
    for each in Assignments(database).all():
        say(describe(each))


@commands.command(
    "take",
    _("Hace una prueba en la terminal, con una respuesta por línea."),
    _NAME,
    option("--player", _("NOMBRE"), _("Quién la hace."), required=True),
)
def take(name: str, player: str) -> None:
    sync_if_possible(database := Database())
    pupil, sign_in = _pupil_for(database, name, player), TerminalSignIn(database)
    sign_in.require(pupil)
    Players(database).make_current(pupil)
    sync_if_possible(database, sign_in)  # This brings their group's work, and their own answers.
    assignment = _own_assignment(database, name, pupil)
    if assignment.content.kind != "test" or assignment.content.is_spoken:
        raise RecreoError(
            _("«{name}» se hace en la ventana de Recreo.").format(name=assignment.name)
        )
    if assignment.is_closed(today()):
        raise RecreoError(closed_notice(assignment))
    sitting = Sitting(database, assignment, pupil, sign_in)
    questions = sitting.test.questions
    if not (places := sitting.places_left()):
        raise RecreoError(_("Ya hiciste esta prueba. Tu docente puede darte otro intento."))
    with suppress(EOFError), TemporaryDirectory() as folder:
        for number, place in enumerate(places, len(questions) - len(places) + 1):
            asking = sitting.asking_at(place)
            save = partial(_saved_in, Path(folder), database, asking)
            sitting.answer(place, answer_to(asking, f"{number}/{len(questions)}", save))
    sync_if_possible(database, sign_in)
    if sitting.places_left():
        say("\n" + _("Tus respuestas están guardadas. Puedes seguir después."))
    else:
        say("\n" + hand_in_of(database, assignment, pupil).text)


def _saved_in(folder: Path, database: Database, asking: Asking, digest: str) -> Path:
    path = folder / f"{digest[:8]}.{'mp3' if digest == asking.recording else 'jpg'}"
    with database.reading() as connection:
        write_atomically(path, read_blob(connection, digest) or b"")
    return path


def _pupil_for(database: Database, name: str, player: str) -> Player:
    """Adds nobody: a mistyped name would take a test that reaches no mark."""
    pupils = called(player, Players(database).all())
    with suppress(RecreoError):  # Of two namesakes, only one may be in the test's group.
        pupils = list(filter(Assignments(database).named(name).is_for, pupils)) or pupils
    if len(pupils) > 1:
        message = _("Hay varias personas con ese nombre. Elige una: {names}.")
        raise RecreoError(message.format(names=", ".join(each.caption for each in pupils)))
    if not pupils:
        raise RecreoError(_("«{name}» no está en la lista de la clase.").format(name=player))
    return pupils[0]


def _own_assignment(database: Database, name: str, pupil: Player) -> Assignment:
    stored = Assignments(database)
    with suppress(RecreoError):  # Several groups may have a test of that name.
        return stored.named(name, pupil.group)
    assignment = stored.named(name)
    if not assignment.is_for(pupil):
        message = _("«{name}» es para el grupo {group}.")
        raise RecreoError(message.format(name=assignment.name, group=assignment.group))
    return assignment


@commands.command(
    "marks",
    _("Muestra las notas de una prueba, o las guarda como .xlsx o .csv."),
    _NAME,
    argument("file", _("ARCHIVO"), type=Path, nargs="?"),
    option("--scale", "S", "0-5, 1-7, 0-10, 0-20, 0-100"),
    _GROUP,
    SEMICOLONS,
    JSON,
)
def marks(
    name: str,
    file: Path | None,
    scale: str | None,
    group: str | None,
    semicolons: bool,
    as_json: bool,
) -> None:
    scale = "" if scale is None else scale_named(scale)
    sync_if_possible(database := teachers_database())
    board = Board(database, Assignments(database).named(name, group), Players(database).all())
    if file:
        write_report([board.marks_sheet(scale)], board.assignment.name, file, semicolons=semicolons)
    if as_json:
        print_json({"pupils": [each._asdict() for each in board.marks(scale)]})
    elif file:
        say(saved_to(file))
    else:
        for pupil, right, total, mark in board.marks(scale):
            result = "—" if mark is None else f"{format_number(mark)} ({right}/{total})"
            say(f"{pupil}: {result}")
    for each in board.work:  # It goes to standard error, so that a script's user reads it too.
        if flags := board.test and board.test.flags_of(each):
            complain(f"⚠ {board.name_of(each)}: {describe_flags(flags)}")
