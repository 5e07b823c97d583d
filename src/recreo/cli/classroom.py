"""`recreo class`: joins this computer to the classroom server, and shares through it."""

import getpass
import sys
from collections.abc import Sequence
from http import HTTPStatus
from pathlib import Path
from uuid import UUID

from pydantic import BaseModel

from recreo.ahorcado.publishing import as_word_list
from recreo.ahorcado.sharing import receive_lists
from recreo.classroom import wire
from recreo.classroom.class_cache import ClassCache
from recreo.classroom.client import Client
from recreo.classroom.delivery import send_waiting
from recreo.classroom.errors import Refusal, Unreachable
from recreo.classroom.link import Link
from recreo.classroom.outbox import Outbox, Rejection
from recreo.classroom.signing_in import exchange_roll, sign_in
from recreo.cli.checks import require_seconds, require_stage_name
from recreo.cli.live import live
from recreo.cli.options import (
    JSON,
    THEME,
)
from recreo.cli.parsing import Group, argument, option
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import saved_to
from recreo.core.i18n import _, format_number
from recreo.core.terminal import complain, print_json, say
from recreo.core.text import fold
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import read_machine
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.sharing import Contest, class_stage, describe_upload, upload_stage
from recreo.pupils.players import Player, Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.sync import computer

_ADDRESS = argument("address", _("DIRECCIÓN"))
_STAGE = argument("stage", _("ESCENARIO"), _("Su nombre, o el principio de su id."))
_PLAYER_HELP = _("En nombre de esta persona.")
_PLAYER = option("--player", _("NOMBRE"), _PLAYER_HELP)
_REQUIRED_PLAYER = option("--player", _("NOMBRE"), _PLAYER_HELP, required=True)

commands = Group(_("Comparte escenarios y listas con la clase."))


def _pupil_named(name: str) -> Player:
    return Players(Database()).find_or_add(name)


def _client_of(player: str | None) -> Client:
    link = Link.required()
    if player is None and not link.teacher_token:
        raise RecreoError(_("Di quién eres con --player NOMBRE."))
    return link.teacher() if player is None else sign_in(link, _pupil_named(player))


def _stage_named(name: str, stages: list[wire.StageInfo]) -> wire.StageInfo:
    found = [each for each in stages if fold(each.name) == fold(name)] or [
        each for each in stages if len(name) >= 4 and str(each.id).startswith(name.lower())
    ]
    if len(found) != 1:
        message = (
            _("Hay varios escenarios «{name}». Usa el id que muestra «recreo class list».")
            if found
            else _("La clase no tiene el escenario «{name}». Mira «recreo class list».")
        )
        raise RecreoError(message.format(name=name))
    return found[0]


def _known_stage(link: Link, name: str) -> wire.StageInfo:
    """Looks among those last seen if there is no server."""
    cache = ClassCache(link)
    try:
        return _stage_named(name, cache.refresh())
    except Unreachable:
        if stages := cache.stages():
            return _stage_named(name, stages)
        raise


def _id_named(name: str, things: list[wire.ListInfo] | list[wire.PlayerInfo]) -> UUID:
    for thing in things:
        if fold(thing.name) == fold(name):
            return thing.id
    raise RecreoError(_("«{name}» no está en el servidor.").format(name=name))


def _as_json(messages: Sequence[BaseModel]) -> list[dict[str, object]]:
    return [each.model_dump(mode="json") for each in messages]


def _send_waiting(link: Link) -> list[Rejection]:
    rejections = send_waiting(link)
    for each in rejections:
        complain(f"{each.player.caption}: {each.cause}" if each.player else each.cause)
    return rejections


@commands.command(
    "join", _("Une este equipo a una clase."), _ADDRESS, argument("code", _("CÓDIGO"))
)
def join(address: str, code: str) -> None:
    receive_lists(Link.join(address, code))
    computer.sync_if_possible(Database())
    say(_("¡Listo! Este equipo ya está en la clase."))


@commands.command(
    "teach", _("Une este equipo como el del docente. Pide la clave docente."), _ADDRESS
)
def teach(address: str) -> None:
    # It is no argument, which the shell's history and other users' process lists would show.
    token = getpass.getpass(_("Clave docente: ")) if sys.stdin.isatty() else sys.stdin.readline()
    link = Link.join_as_teacher(address, token.strip())
    exchange_roll(link, Database())
    computer.sync_if_possible(Database())
    say(_("Código de la clase: {code}").format(code=link.code))


@commands.command(
    "upload",
    _("Sube un escenario, o una versión nueva."),
    argument("stage", _("ARCHIVO"), type=Path),
    _PLAYER,
    JSON,
)
def upload(stage: Path, player: str | None, as_json: bool) -> None:
    opened = BusinessDelegate().open_stage(stage)
    info = upload_stage(_client_of(player), opened)
    if as_json:
        print_json(info.model_dump(mode="json"))
    else:
        say(describe_upload(info))


@commands.command("list", _("Muestra los escenarios y las listas de la clase."), JSON)
def list_all(as_json: bool) -> None:
    client = Link.required().reader()
    stages, lists = client.stages(), client.lists()
    if as_json:
        print_json({"stages": _as_json(stages), "lists": _as_json(lists)})
        return
    say(_("Escenarios"), "bold")
    for info in stages:
        proof = "" if info.par is None else _("✓ Tiene solución")
        say(f"  {str(info.id)[:8]}  {info.name} · {info.author} · v{info.number}  {proof}".rstrip())
    say(_("Listas de palabras"), "bold")
    for listed in lists:
        say(f"  {listed.name}")


@commands.command(
    "download",
    _("Descarga un escenario para jugarlo sin conexión."),
    _STAGE,
    argument("out", _("SALIDA"), _("Una copia, en .zip o .xml."), type=Path, nargs="?"),
)
def download(stage: str, out: Path | None) -> None:
    if out:
        require_stage_name(out)
    cache = ClassCache(Link.required())
    path = cache.bundle(_stage_named(stage, cache.refresh()))
    if out:
        BusinessDelegate().save_stage(BusinessDelegate().open_stage(path), out)
    say(saved_to(out or path))


@commands.command(
    "submit",
    _("Envía una máquina. Sin conexión, queda en espera."),
    _STAGE,
    argument("machine", _("MÁQUINA"), type=Path),
    _REQUIRED_PLAYER,
    option("--build-time", "S", _("Sin él, no hay puntaje."), type=float),
)
def submit(stage: str, machine: Path, player: str, build_time: float | None) -> int:
    require_seconds(build_time or 0)
    link, pieces = Link.required(), read_machine(machine)
    opened = class_stage(link, _known_stage(link, stage))
    attempt = Attempt(opened, pieces, build_time or 0, practice=build_time is None)
    entry = Contest(link, _pupil_named(player), opened).enter(attempt)
    still_waits = _("La máquina queda en espera: envíala con «recreo class sync».")
    try:
        rejections = _send_waiting(link)
    except Unreachable as error:
        say(f"{error} {still_waits}")
        return 0
    if entry.exists():
        say(still_waits)
    elif not rejections:
        say(_("El servidor comprobó la máquina: ¡gana!"), "green")
        if build_time is None:
            say(_("Sin --build-time no hay puntaje: solo se clasifica por costo y por tiempo."))
    return 0 if all(each.is_busy for each in rejections) else 1


@commands.command(
    "ranking",
    _("Muestra la clasificación de un escenario."),
    _STAGE,
    option("--by", "score|cost|time", choices=list(map(str, wire.Order)), default="score"),
    JSON,
)
def ranking(stage: str, by: str, as_json: bool) -> None:
    client = Link.required().reader()
    info = _stage_named(stage, client.stages())
    wins = client.ranking(info.id, info.version, by)
    if as_json:
        print_json({"ranking": _as_json(wins)})
        return
    for place, win in enumerate(wins, 1):
        score = "—" if win.score is None else _("{score} pts").format(score=win.score)
        seconds = format_number(win.run_seconds, 2)
        say(f"{place}. {win.player} · {score} · ${win.cost} · {seconds} s")
    if not wins:
        say(_("Nadie lo ha ganado todavía."))


@commands.command("sync", _("Envía lo que espera, y recibe las listas y los trabajos."), _PLAYER)
def sync(player: str | None) -> int:
    link = Link.required()
    if link.teacher_token:
        exchange_roll(link, Database())
    rejections = _send_waiting(link)
    held_back = _sync_rows(link, None if player is None else _pupil_named(player))
    summary = _("Listas recibidas: {lists}. Máquinas en espera: {waiting}.")
    say(summary.format(lists=receive_lists(link), waiting=len(Outbox(link).waiting())))
    return 1 if rejections or held_back else 0


def _sync_rows(link: Link, pupil: Player | None = None) -> dict[Player, str]:
    try:
        held_back = computer.sync(Database(), link, pupil).held_back
    except Refusal as refusal:
        if refusal.status != HTTPStatus.UPGRADE_REQUIRED:
            raise
        complain(str(refusal))  # An older server still carries lists and machines.
        return {}
    for waiting, cause in held_back.items():
        complain(f"{waiting.caption}: {cause}")
    return held_back


@commands.command(
    "sign-in",
    _("Entra con la clave de dibujos. Pide sus tres números, de 1 a 12."),
    _REQUIRED_PLAYER,
)
def sign_in_with_pictures(player: str) -> int:
    typed = getpass.getpass(_("Clave: ")) if sys.stdin.isatty() else sys.stdin.readline()
    numbers = [str(number + 1) for number in range(wire.PICTURE_COUNT)]
    pictures = [numbers.index(each) for each in typed.split() if each in numbers]
    if len(pictures) != wire.PASSWORD_LENGTH:
        raise RecreoError(_("La clave son tres números de 1 a 12, separados por espacios."))
    link, pupil = Link.required(), _pupil_named(player)
    sign_in(link, pupil, pictures)
    Players(Database()).make_current(pupil)
    say(_("Hecho."))
    return 1 if pupil in _sync_rows(link, pupil) else 0


@commands.command("remove", _("Quita un escenario, con su clasificación."), _STAGE, _PLAYER)
def remove(stage: str, player: str | None) -> None:
    client = _client_of(player)
    client.remove_stage(_stage_named(stage, client.stages()).id)
    say(_("Hecho."))


@commands.command("publish", _("Docente: publica un tema de Ahorcado."), THEME)
def publish(theme: str) -> None:
    client, found = Link.required().teacher(), theme_named(theme, Library(Database()).all())
    client.publish(found.id, as_word_list(found))
    say(_("Hecho."))


@commands.command("withdraw", _("Docente: retira una lista publicada."), THEME)
def withdraw(theme: str) -> None:
    client = Link.required().teacher()
    client.withdraw(_id_named(theme, client.lists()))
    say(_("Hecho."))


commands.add("live", live)


@commands.command(
    "players",
    _("Docente: muestra los estudiantes, o cambia uno."),
    option("--open", _("NOMBRE"), _("Permitir otro equipo"), dest="to_open"),
    option("--remove", _("NOMBRE"), _("Quitar del servidor"), dest="to_remove"),
    option("--reset", _("NOMBRE"), _("Borrar su clave"), dest="to_reset"),
    option("--no-password", _("NOMBRE"), _("No pedirle clave"), dest="to_free"),
)
def players(
    to_open: str | None, to_remove: str | None, to_reset: str | None, to_free: str | None
) -> None:
    client = Link.required().teacher()
    if to_open:
        client.open_name(_id_named(to_open, client.players()))
    for name, is_asked in ((to_reset, True), (to_free, False)):
        if name:
            client.reset_passwords([_id_named(name, client.players())], is_asked=is_asked)
    if to_remove:
        client.remove_player(_id_named(to_remove, client.players()))
    for player in client.players():
        remark = _("Puede entrar desde otro equipo")
        say(f"{player.name} ({remark})" if player.is_open else player.name)


@commands.command("new-code", _("Docente: cambia el código de la clase."))
def new_code() -> None:
    say(_("Código de la clase: {code}").format(code=Link.required().with_new_code().code))
