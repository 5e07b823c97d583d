"""The commands of `recreo class` for Máquinas, the construction puzzle.

They share stages with the class, submit the machines that solve them, and show the rankings.
"""

import time
from pathlib import Path

from pydantic_core import to_jsonable_python

from recreo.cli.checks import require_seconds, require_stage_name
from recreo.cli.options import JSON
from recreo.cli.parsing import Group, argument, option
from recreo.core.blobs import digest_of
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import saved_to
from recreo.core.i18n import _, format_number
from recreo.core.terminal import complain, print_json, say
from recreo.core.text import fold
from recreo.maquinas.class_stages import ClassStage, describe_upload, shared_stages
from recreo.maquinas.contest import Contest, Order, read_ranking, why_unranked
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import read_machine
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.players import Players, read_pupils
from recreo.pupils.roles import Role, role_of
from recreo.pupils.sign_in import TerminalSignIn
from recreo.questions.library import Library
from recreo.replication import stage_sharing
from recreo.replication.errors import Refusal, Unreachable
from recreo.replication.link import link_of
from recreo.replication.syncing import sync

_STAGE = argument(_("ESCENARIO"), _("Su nombre, o el principio de su id."))
_PLAYER_HELP = _("En nombre de esta persona.")
_PLAYER = option("--player", _("NOMBRE"), _PLAYER_HELP)
_PATIENCE_SECONDS, _POLL_SECONDS = 120, 0.5

commands = Group("")


@commands.command("upload", _("Sube un escenario, o una versión nueva."))
def upload(
    stage: Path = argument(_("ARCHIVO"), type=Path),
    player: str | None = _PLAYER,
    as_json: bool = JSON,
) -> None:
    opened, database = BusinessDelegate().open_stage(stage), Database()
    shared = stage_sharing.upload_stage(
        database, opened, _author(database, player), TerminalSignIn(database)
    )
    if as_json:
        print_json(_as_json(shared))
    else:
        say(describe_upload(shared))


@commands.command("list", _("Muestra los escenarios y las listas de la clase."))
def list_all(as_json: bool = JSON) -> None:
    stages = _fresh_stages(database := Database())
    themes = [theme for theme in Library(database).visible() if theme.is_published]
    if as_json:
        lists = [
            {"id": str(theme.id), "name": theme.name, "digest": digest_of(repr(theme).encode())}
            for theme in themes
        ]
        print_json({"stages": list(map(_as_json, stages)), "lists": lists})
        return
    say(_("Escenarios"), "bold")
    for stage in stages:
        proof = "" if stage.par is None else _("✓ Tiene solución")
        line = f"  {str(stage.id)[:8]}  {stage.name} · {stage.author} · v{stage.number}  {proof}"
        say(line.rstrip())
    say(_("Listas de palabras"), "bold")
    for theme in themes:
        say(f"  {theme.name}")


@commands.command("download", _("Descarga un escenario para jugarlo sin conexión."))
def download(
    stage: str = _STAGE,
    out: Path | None = argument(_("SALIDA"), _("Una copia, en .zip o .xml."), type=Path, nargs="?"),
) -> None:
    if out:
        require_stage_name(out)
    opened = stage_sharing.open_class_stage(database := Database(), _stage_named(database, stage))
    if out:
        BusinessDelegate().save_stage(opened, out)
    say(saved_to(out) if out else _("Ya se puede jugar sin conexión, en Máquinas."))


@commands.command("submit", _("Envía una máquina. Sin conexión, queda en espera."))
def submit(
    stage: str = _STAGE,
    machine: Path = argument(_("MÁQUINA"), type=Path),
    player: str = option("--player", _("NOMBRE"), _PLAYER_HELP, required=True),
    build_time: float | None = option(
        "--build-time", "S", _("Sin él, no hay puntaje."), type=float
    ),
) -> None:
    require_seconds(build_time or 0)
    database, pieces = Database(), read_machine(machine)
    opened = stage_sharing.open_class_stage(database, _stage_named(database, stage))
    contest = Contest(database, Players(database).find_or_add(player), opened)
    contest.enter(Attempt(opened, pieces, build_time or 0, practice=build_time is None))
    deadline = time.monotonic() + _PATIENCE_SECONDS
    try:
        sync(database)
        while contest.last_verdict() is None and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
            sync(database)
    except RecreoError as error:
        say(f"{error} {_('La máquina queda en espera: envíala con «recreo class sync».')}")
        return
    if (verdict := contest.last_verdict()) is None:
        say(_("Tu máquina está guardada, y entrará cuando el servidor la compruebe."))
    elif verdict:
        raise RecreoError(verdict)
    else:
        say(_("El servidor comprobó la máquina: ¡gana!"), "green")
        if build_time is None:
            say(_("Sin --build-time no hay puntaje: solo se clasifica por costo y por tiempo."))


@commands.command("ranking", _("Muestra la clasificación de un escenario."))
def ranking(
    stage: str = _STAGE,
    by: str = option("--by", "score|cost|time", choices=list(map(str, Order)), default="score"),
    as_json: bool = JSON,
) -> None:
    found = _stage_named(database := Database(), stage)
    with database.reading() as connection:
        owners = owners_by_id(read_pupils(connection))
        wins = read_ranking(connection, owners, found.id, found.version, Order(by))
        by_cost = read_ranking(connection, owners, found.id, found.version, Order.COST)
    if as_json:
        print_json({"ranking": to_jsonable_python([win._asdict() for win in wins])})
        return
    for place, win in enumerate(wins, 1):
        score = "—" if win.score is None else _("{score} pts").format(score=win.score)
        say(
            f"{place}. {win.player} · {score} · ${win.cost} · {format_number(win.run_seconds, 2)} s"
        )
    if not wins:
        say(why_unranked(by_cost))


@commands.command("remove", _("Quita un escenario, con su clasificación."))
def remove(stage: str = _STAGE, player: str | None = _PLAYER) -> None:
    found = _stage_named(database := Database(), stage)
    stage_sharing.remove_stage(
        database, found.id, _author(database, player), TerminalSignIn(database)
    )
    say(_("Hecho."))


def _author(database: Database, player: str | None) -> Player | None:
    return None if player is None else Players(database).find_or_add(player)


def _fresh_stages(database: Database) -> list[ClassStage]:
    """Syncs with the class's server, and returns the puzzle stages that were shared with the class.

    If the server fails, it warns and returns the stages that are already here, or raises if there
    are none.
    """
    try:
        if link_of(database) or role_of(database) is Role.ALONE:
            sync(database)
    except (Unreachable, Refusal) as error:
        if not shared_stages(database):
            raise
        complain(str(error))
    return shared_stages(database)


def _stage_named(database: Database, name: str) -> ClassStage:
    stages = _fresh_stages(database)
    found = [stage for stage in stages if fold(stage.name) == fold(name)] or [
        stage for stage in stages if len(name) >= 4 and str(stage.id).startswith(name.lower())
    ]
    if len(found) != 1:
        message = (
            _("Hay varios escenarios «{name}». Usa el id que muestra «recreo class list».")
            if found
            else _("La clase no tiene el escenario «{name}». Mira «recreo class list».")
        )
        raise RecreoError(message.format(name=name))
    return found[0]


def _as_json(stage: ClassStage) -> dict[str, object]:
    return {
        key: to_jsonable_python(value)
        for key, value in stage._asdict().items()
        if key != "thumbnail"
    }
