"""`recreo class`: the commands with which this computer uses a class's server.

They join and leave the class, sync results, sign pupils in, and publish the teacher's themes.
"""

from recreo.cli import class_stages
from recreo.cli.delivering import send_and_tell, teachers_change, tell_of_clashes
from recreo.cli.live import live
from recreo.cli.options import JSON, THEME
from recreo.cli.parsing import Group, argument, flag, option
from recreo.cli.players import find_pupil
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.terminal import ask_secret, complain, print_json, say
from recreo.pupils import passwords, pin
from recreo.pupils.pictures import PASSWORD_LENGTH, PICTURES
from recreo.pupils.players import Players
from recreo.pupils.roles import Role, teachers_database
from recreo.pupils.sign_in import TerminalSignIn
from recreo.pupils.texts import describe_password, name_pictures
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.replication import membership
from recreo.replication.link import required_link
from recreo.replication.status import status_of
from recreo.replication.syncing import sync, sync_if_possible

_ADDRESS = argument(_("DIRECCIÓN"))

commands = Group(_("Une este equipo a una clase, y comparte con ella."))


@commands.command("join", _("Une este equipo a una clase."))
def join(address: str = _ADDRESS, code: str = argument(_("CÓDIGO"))) -> None:
    membership.join_class(database := Database(), address, code)
    say(_("¡Listo! Este equipo ya está en la clase."))
    send_and_tell(database)


@commands.command("teach", _("Une este equipo como el del docente. Pide la clave docente."))
def teach(address: str = _ADDRESS) -> None:
    membership.join_as_teacher(database := Database(), address, ask_secret(_("Clave docente: ")))
    say(_("Código de la clase: {code}").format(code=required_link(database).code))
    send_and_tell(database)
    if not pin.has_pin():
        say(_("Este equipo guarda las notas: ponle un PIN en el área de docentes."))


@commands.command("leave", _("Saca a este equipo de su clase, una vez entregados sus resultados."))
def leave() -> None:
    membership.leave_class(Database())
    say(_("Hecho."))


@commands.command("status", _("Dice de quién es este equipo, y qué falta por entregar."))
def show_status(as_json: bool = JSON) -> None:
    status = status_of(database := Database())
    tell_of_clashes(database)
    if as_json:
        print_json({"role": status.role, "waiting": status.waiting, "problem": status.problem})
        return
    roles = {
        Role.ALONE: _("Este equipo no está en ninguna clase."),
        Role.TEACHER: _("Este es un equipo docente."),
        Role.PUPIL: _("Este equipo es de estudiantes."),
    }
    say(f"{roles[status.role]} {status.describe()}".strip())


@commands.command("sync", _("Envía lo que espera, y recibe las listas y los trabajos."))
def sync_now(
    player: str | None = option("--player", _("NOMBRE"), _("Recibe también los de su grupo.")),
) -> int:
    database = Database()
    if player is not None:
        sync(database)  # The roll comes first, so that the name is looked up in it.
        Players(database).make_current(Players(database).find_or_add(player))
    sync(database, TerminalSignIn(database))
    status = status_of(database)
    (complain if status.problem else say)(status.describe())
    tell_of_clashes(database)
    return 1 if status.problem else 0


@commands.command("sign-in", _("Entra con la clave de dibujos. Pide sus tres números, de 1 a 12."))
def sign_in_with_pictures(
    player: str = option("--player", _("NOMBRE"), _("Quién entra."), required=True),
) -> None:
    sign_in = TerminalSignIn(database := Database())
    sign_in.end()
    sync_if_possible(database)
    pupil = Players(database).find_or_add(player)
    with database.reading() as connection:
        is_asked = passwords.asked_password(connection, pupil) is not None
    sign_in.start(pupil, _pictures_in(ask_secret(_("Clave: "))) if is_asked else [])
    say(_("Hecho."))
    sync_if_possible(database, sign_in)


@commands.command("sign-out", _("Olvida a quien entró con sus dibujos."))
def sign_out() -> None:
    TerminalSignIn(Database()).end()
    say(_("Hecho."))


for name, member in class_stages.commands.members.items():
    commands.add(name, member)


@commands.command("publish", _("Docente: publica un tema de Ahorcado."))
def publish(theme: str = THEME) -> None:
    with teachers_change() as database:
        library = Library(database)
        library.publish([theme_named(theme, library.all())])


@commands.command("withdraw", _("Docente: retira una lista publicada."))
def withdraw(theme: str = THEME) -> None:
    with teachers_change() as database:
        library = Library(database)
        if not (found := theme_named(theme, library.all())).is_published:
            raise RecreoError(_("Esa lista no está publicada."))
        library.withdraw([found])


commands.add("live", live)


@commands.command("players", _("Docente: muestra las claves de los estudiantes, o cambia una."))
def players(
    to_unlock: str | None = option(
        "--open", _("NOMBRE"), _("Lo desbloquea, tras muchos intentos.")
    ),
    to_remove: str | None = option("--remove", _("NOMBRE"), _("Lo quita de la lista.")),
    to_reset: str | None = option(
        "--reset", _("NOMBRE"), _("Le da una clave nueva, y la muestra.")
    ),
    to_free: str | None = option("--no-password", _("NOMBRE"), _("Deja de pedirle clave.")),
) -> None:
    sync_if_possible(database := teachers_database())
    everyone = Players(database).all()
    unlocked, removed, reset, freed = (
        [find_pupil(name, everyone)[0]] if name else []
        for name in (to_unlock, to_remove, to_reset, to_free)
    )
    with database.transaction() as connection:
        passwords.unlock(connection, unlocked)
        passwords.issue_new_passwords(connection, reset)
        passwords.set_asked(connection, freed, False)
        known = passwords.passwords_of(connection, everyone)
    Players(database).remove(removed)
    for pupil in everyone:
        if pupil in reset:
            say(f"{pupil.caption} · {name_pictures(known[pupil].pictures or [])}", "bold")
            say(_("Código de notas: {code}").format(code=known[pupil].printed_marks_code))
        elif pupil not in removed:
            say(f"{pupil.caption} · {describe_password(known.get(pupil))}")
    send_and_tell(database)


@commands.command("new-code", _("Docente: cambia el código de la clase."))
def new_code(
    disconnect: bool = flag(
        "--disconnect", _("Los equipos que ya se unieron tendrán que escribir el nuevo.")
    ),
) -> None:
    code = membership.renew_code(Database(), disconnects=disconnect)
    say(_("Código de la clase: {code}").format(code=code))


def _pictures_in(typed: str) -> list[int]:
    numbers = [str(place + 1) for place in range(len(PICTURES))]
    if len(words := typed.split()) != PASSWORD_LENGTH or not set(words) <= set(numbers):
        raise RecreoError(_("La clave son tres números de 1 a 12, separados por espacios."))
    return list(map(numbers.index, words))
