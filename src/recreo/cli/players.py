"""`recreo players`: lists, imports, merges, splits, removes and restores the class's pupils."""

from collections.abc import Sequence
from pathlib import Path
from uuid import UUID

from recreo.cli.options import (
    DRY_RUN,
    ENCODING,
    FILE,
    JSON,
    PAPER,
)
from recreo.cli.parsing import Group, UsageError, argument, flag, option
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.terminal import print_json, say
from recreo.core.text import some_of
from recreo.games import shop_of, standings_of
from recreo.importing.roll_columns import Role
from recreo.importing.roll_file import MAX_PUPILS, RollFile
from recreo.pupils.groups import group_named
from recreo.pupils.identity import Player, find_doubts
from recreo.pupils.name_search import called, in_group
from recreo.pupils.players import Enrolment, Players
from recreo.pupils.roles import teachers_database
from recreo.pupils.roll_plan import plan_roll
from recreo.pupils.sign_in import TerminalSignIn
from recreo.pupils.texts import (
    caption_with_removal,
    describe_doubts,
    describe_enrolment,
    describe_split,
    notes_on,
    record_caption,
)
from recreo.teacher.reports import game_reports

_SHORT_ID = 8
_SHORTEST_ID = 4
_COLUMN_NAMES = ", ".join([*(role.value for role in Role), "-"])
_ID_HELP = _("Su id o el principio de él, su código o su nombre.")
_ID = argument("ID", _ID_HELP)
_OTHER_ID = argument(_("OTRO_ID"), _ID_HELP)

commands = Group(
    _("Muestra y organiza la lista de estudiantes. Sin orden, hace «list»."), default="list"
)


@commands.command("list", _("Muestra a los estudiantes, en orden de lista."))
def list_pupils(
    group: str | None = option("--group", _("GRUPO"), _("Solo de este grupo.")),
    removed: bool = flag("--removed", _("Solo a quienes se quitó de la lista.")),
    as_json: bool = JSON,
) -> None:
    everyone = [
        pupil for pupil in Players(Database()).with_removed() if pupil.is_removed == removed
    ]
    pupils = everyone if group is None else in_group(group, everyone)
    if as_json:
        print_json({"players": list(map(_as_json, pupils))})
        return
    for pupil in pupils:
        number = "" if pupil.details.number is None else pupil.details.number
        say(f"{_short(pupil.id)}  {number:>3}  {pupil.caption}")
        for record in pupil.records[1:]:
            say(f"{'':15}↳ {record_caption(record)}  {_short(record.id)}", "dim")
    if not pupils:
        say(_("No hay nadie."))
    elif group is None and not removed:
        say_doubts(pupils)


@commands.command("import", _("Importa una lista de clase: texto, CSV u hoja de cálculo."))
def import_roll(
    file: Path = FILE,
    group: str = option("--group", _("GRUPO"), _("Para quien no tenga uno."), default=""),
    only: list[str] | None = option(
        "--only", _("GRUPO"), _("Solo este grupo del archivo. Se puede repetir."), action="append"
    ),
    columns: str | None = option("--columns", "C,C…", _COLUMN_NAMES),
    encoding: str | None = ENCODING,
    dry_run: bool = DRY_RUN,
    as_json: bool = JSON,
) -> None:
    players = Players(teachers_database())
    roll = RollFile(file, encoding).read(_roles_in(columns) if columns else None)
    if only is None and len(roll.pupils) > MAX_PUPILS:
        message = _("Tiene más de {limit} nombres. Elige tus grupos con --only: {names}.")
        raise RecreoError(message.format(limit=MAX_PUPILS, names=some_of(roll.groups, 40)))
    plan = plan_roll(lines := roll.chosen(group, only), players.with_removed())
    enrolment = Enrolment.of(plan) if dry_run else players.enrol(lines)
    notes = [*roll.notes, *notes_on(plan)]
    if group and not roll.lacks_groups:
        notes.append(_("No se usó --group: el archivo ya dice el grupo de cada estudiante."))
    if plan.looks_like_a_new_year:
        notes.append(
            _(
                "Si es la lista de un año nuevo, usa «recreo players undo-import» y "
                "«recreo groups close-year», e impórtala otra vez."
            )
        )
    if as_json:
        missing = [pupil.caption for pupil in plan.missing]
        print_json({**enrolment._asdict(), "missing": missing, "notes": notes})
        return
    say("\n".join([*notes, describe_enrolment(enrolment)]))
    if dry_run:
        say(_("No se guardó nada."))
    else:
        say_doubts(players.all())


def _roles_in(typed: str) -> list[Role | None]:
    try:
        names = (name.strip().lower() for name in typed.split(","))
        return [None if name in ("-", "") else Role(name) for name in names]
    except ValueError as error:
        message = _("En --columns, cada columna es una de: {names}.")
        raise UsageError(message.format(names=_COLUMN_NAMES)) from error


@commands.command("undo-import", _("Deshace la última importación de una lista."))
def undo_last_import() -> None:
    from recreo.pupils.last_import import undo_import

    undo_import(teachers_database())
    say(_("Hecho."))


@commands.command("merge", _("Une dos registros de una persona. Quedan los datos del primero."))
def merge(id: str = _ID, other_id: str = _OTHER_ID) -> None:
    players = Players(teachers_database())
    everyone = players.with_removed()
    kept, other = (find_pupil(typed, everyone)[0] for typed in (id, other_id))
    players.join(kept, other)
    done = _("«{other}» quedó unido a «{name}». Se deshace con «recreo players split {id}».")
    say(done.format(other=other.caption, name=kept.caption, id=_short(other.id)))


@commands.command("split", _("Deshace una unión: ese registro vuelve a ser otra persona."))
def split(other_id: str = _OTHER_ID) -> None:
    players = Players(teachers_database())
    kept, record_id = find_pupil(other_id, players.with_removed())
    say(describe_split(players.split(record_id), kept))


@commands.command("remove", _("Quita a alguien de la lista, sin borrar sus resultados."))
def remove(id: str = _ID) -> None:
    players = Players(teachers_database())
    players.remove([find_pupil(id, players.all())[0]])
    say(_("Hecho."))


@commands.command("restore", _("Recupera a alguien que se quitó, con sus resultados."))
def restore(id: str = _ID) -> None:
    players = Players(teachers_database())
    players.restore(
        [find_pupil(id, [pupil for pupil in players.with_removed() if pupil.is_removed])[0]]
    )
    say(_("Hecho."))


@commands.command(
    "cards", _("Imprime la tarjeta de cada estudiante, con su clave. No cambia ninguna.")
)
def print_cards(
    file: Path = FILE,
    group: str | None = option("--group", _("GRUPO"), _("Solo de este grupo.")),
    paper: str = PAPER,
    as_json: bool = JSON,
) -> None:
    from recreo.paper.password_cards import cards_pdf
    from recreo.replication.void_cards import forget_void_cards
    from recreo.teacher.cards import cards_for
    from recreo.teacher.report_files import write_pdf

    pupils = Players(database := teachers_database()).all()
    if group is not None:
        pupils = in_group(group_named(database, group, pupils).name, pupils)
    cards = cards_for(database, pupils)
    write_pdf(file, cards_pdf(cards, paper))
    forget_void_cards(database, pupils)
    if as_json:
        listed = [
            {
                "name": card.name,
                "pictures": card.pictures and [place + 1 for place in card.pictures],
                "marks_code": card.marks_code,
            }
            for card in cards
        ]
        print_json({"cards": listed})
    else:
        say(saved_to(file))


@commands.command("show", _("Muestra lo que ha hecho una persona en cada juego."))
def show(id: str = _ID, as_json: bool = JSON) -> None:
    database = Database()
    pupil, _record_id = find_pupil(id, Players(database).with_removed())
    TerminalSignIn(database).require(pupil)
    standings = standings_of(database, pupil)
    if as_json:
        parts = {game.command: standing for game, standing in standings.items()}
        profile = {
            "stars": {game: standing.stars for game, standing in parts.items()},
            "sweets": shop_of(database, pupil, standings).sweets,
            "medals": [medal.name for standing in parts.values() for medal in standing.won],
            "left_off": {game: standing.left_off or None for game, standing in parts.items()},
        }
        print_json(_as_json(pupil) | profile)
        return
    say(caption_with_removal(pupil), "bold")
    for game, report in game_reports(database, [pupil]).items():
        standing = standings[game]
        say(" · ".join(filter(None, (f"  {_(game.name)} ★ {standing.stars}", standing.left_off))))
        figures = zip(report.columns, report.cells[pupil], strict=True)
        known = (f"{name}: {value}" for name, value in figures if value is not None)
        say(f"    {' · '.join(known)}", "dim")
        for medal in standing.won:
            say("    " + _("Medalla «{name}»: {goal}").format(name=medal.name, goal=medal.goal))


def say_doubts(pupils: Sequence[Player]) -> None:
    if doubts := find_doubts(pupils):
        say(describe_doubts(len(doubts)), "yellow")
        for pupil, candidates in doubts:
            options = ", ".join(f"{other.caption} {_short(other.id)}" for other in candidates)
            say(f"  {pupil.caption} {_short(pupil.id)} → {options}")
        say(_("Si son la misma persona, usa «recreo players merge ID OTRO_ID»."))


def find_pupil(typed: str, pupils: Sequence[Player]) -> tuple[Player, UUID]:
    """Returns the one pupil that a typed name, school code or start of an id identifies, or raises.

    It also returns an id, since a pupil merged from duplicates has several: the one whose start was
    typed, or else the pupil's main one.
    """
    found = [(pupil, pupil.id) for pupil in called(typed, pupils)]
    if not found and len(typed) >= _SHORTEST_ID:
        records = ((pupil, id) for pupil in pupils for id in pupil.ids)
        found = [(pupil, id) for pupil, id in records if str(id).startswith(typed.lower())]
    found = [pair for pair in found if not pair[0].is_removed] or found
    if not found:
        raise RecreoError(
            _("No hay nadie que sea «{name}». Mira «recreo players».").format(name=typed)
        )
    if len(found) > 1:
        options = ", ".join(f"{pupil.caption} {_short(id)}" for pupil, id in found)
        message = _("«{name}» puede ser varias personas. Usa su id: {options}.")
        raise RecreoError(message.format(name=typed, options=options))
    return found[0]


def _short(id: UUID) -> str:
    return str(id)[:_SHORT_ID]


def _as_json(pupil: Player) -> dict[str, object]:
    return {
        "id": str(pupil.id),
        "name": pupil.name,
        "group": pupil.group,
        "code": pupil.details.code,
        "surnames": pupil.details.surnames or None,
        "number": pupil.details.number,
        "joined": [str(record.id) for record in pupil.records[1:]],
    }
