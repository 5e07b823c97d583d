"""`recreo class`: the classroom server, from a terminal."""

import getpass
import sys
from collections.abc import Sequence
from http import HTTPStatus
from pathlib import Path
from typing import Annotated
from uuid import UUID

import typer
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
from recreo.core.commands import JsonFlag, command_group, run_commands
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import saved_to
from recreo.core.i18n import _, format_number
from recreo.core.terminal import complain, print_json, say
from recreo.core.text import fold
from recreo.maquinas.arguments import require_seconds, require_stage_name
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import read_machine
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.sharing import Contest, class_stage, describe_upload, upload_stage
from recreo.pupils.players import Player, Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.sync import computer
from recreo.teacher.live_cli import live

Address = Annotated[str, typer.Argument(metavar=_("DIRECCIÓN"))]
StageName = Annotated[
    str, typer.Argument(metavar=_("ESCENARIO"), help=_("Su nombre, o el principio de su id."))
]
ThemeName = Annotated[str, typer.Argument(metavar=_("TEMA"))]
_PLAYER = typer.Option("--player", metavar=_("NOMBRE"), help=_("En nombre de esta persona."))

app = command_group(_("Comparte escenarios y listas con la clase."))


def run(args: list[str]) -> int:
    return run_commands(app, "recreo class", args or ["--help"])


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


@app.command("join", help=_("Une este equipo a una clase."))
def join(address: Address, code: Annotated[str, typer.Argument(metavar=_("CÓDIGO"))]) -> None:
    receive_lists(Link.join(address, code))
    computer.sync_if_possible(Database())
    say(_("¡Listo! Este equipo ya está en la clase."))


@app.command("teach", help=_("Une este equipo como el del docente. Pide la clave docente."))
def teach(address: Address) -> None:
    # It is no argument, which the shell's history and other users' process lists would show.
    token = getpass.getpass(_("Clave docente: ")) if sys.stdin.isatty() else sys.stdin.readline()
    link = Link.join_as_teacher(address, token.strip())
    exchange_roll(link, Database())
    computer.sync_if_possible(Database())
    say(_("Código de la clase: {code}").format(code=link.code))


@app.command("upload", help=_("Sube un escenario, o una versión nueva."))
def upload(
    stage: Annotated[Path, typer.Argument(metavar=_("ARCHIVO"))],
    player: Annotated[str | None, _PLAYER] = None,
    as_json: JsonFlag = False,
) -> None:
    opened = BusinessDelegate().open_stage(stage)
    info = upload_stage(_client_of(player), opened)
    if as_json:
        print_json(info.model_dump(mode="json"))
    else:
        say(describe_upload(info))


@app.command("list", help=_("Muestra los escenarios y las listas de la clase."))
def list_all(as_json: JsonFlag = False) -> None:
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


@app.command("download", help=_("Descarga un escenario para jugarlo sin conexión."))
def download(
    stage: StageName,
    out: Annotated[
        Path | None, typer.Argument(metavar=_("SALIDA"), help=_("Una copia, en .zip o .xml."))
    ] = None,
) -> None:
    if out:
        require_stage_name(out)
    cache = ClassCache(Link.required())
    path = cache.bundle(_stage_named(stage, cache.refresh()))
    if out:
        BusinessDelegate().save_stage(BusinessDelegate().open_stage(path), out)
    say(saved_to(out or path))


@app.command("submit", help=_("Envía una máquina. Sin conexión, queda en espera."))
def submit(
    stage: StageName,
    machine: Annotated[Path, typer.Argument(metavar=_("MÁQUINA"))],
    player: Annotated[str, _PLAYER],
    build_time: Annotated[
        float | None, typer.Option("--build-time", metavar="S", help=_("Sin él, no hay puntaje."))
    ] = None,
) -> int:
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


@app.command("ranking", help=_("Muestra la clasificación de un escenario."))
def ranking(
    stage: StageName,
    by: Annotated[str, typer.Option("--by", metavar="score|cost|time")] = "score",
    as_json: JsonFlag = False,
) -> None:
    if by not in list(wire.Order):
        raise typer.BadParameter(_("--by debe ser score, cost o time."))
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


@app.command("sync", help=_("Envía lo que espera, y recibe las listas y los trabajos."))
def sync(player: Annotated[str | None, _PLAYER] = None) -> int:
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


@app.command("sign-in", help=_("Entra con la clave de dibujos. Pide sus tres números, de 1 a 12."))
def sign_in_with_pictures(player: Annotated[str, _PLAYER]) -> int:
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


@app.command("remove", help=_("Quita un escenario, con su clasificación."))
def remove(stage: StageName, player: Annotated[str | None, _PLAYER] = None) -> None:
    client = _client_of(player)
    client.remove_stage(_stage_named(stage, client.stages()).id)
    say(_("Hecho."))


@app.command("publish", help=_("Docente: publica un tema de Ahorcado."))
def publish(theme: ThemeName) -> None:
    client, found = Link.required().teacher(), theme_named(theme, Library(Database()).all())
    client.publish(found.id, as_word_list(found))
    say(_("Hecho."))


@app.command("withdraw", help=_("Docente: retira una lista publicada."))
def withdraw(theme: ThemeName) -> None:
    client = Link.required().teacher()
    client.withdraw(_id_named(theme, client.lists()))
    say(_("Hecho."))


app.command("live", help=_("Docente: abre una partida en vivo, para jugar con teléfonos."))(live)


@app.command("players", help=_("Docente: muestra los estudiantes, o cambia uno."))
def players(
    to_open: Annotated[
        str | None, typer.Option("--open", metavar=_("NOMBRE"), help=_("Permitir otro equipo"))
    ] = None,
    to_remove: Annotated[
        str | None, typer.Option("--remove", metavar=_("NOMBRE"), help=_("Quitar del servidor"))
    ] = None,
    to_reset: Annotated[
        str | None, typer.Option("--reset", metavar=_("NOMBRE"), help=_("Borrar su clave"))
    ] = None,
    to_free: Annotated[
        str | None, typer.Option("--no-password", metavar=_("NOMBRE"), help=_("No pedirle clave"))
    ] = None,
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


@app.command("new-code", help=_("Docente: cambia el código de la clase."))
def new_code() -> None:
    say(_("Código de la clase: {code}").format(code=Link.required().with_new_code().code))
