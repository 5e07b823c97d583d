"""Lists the words that may follow `recreo`. Only the module of the one that is typed is loaded."""

from functools import partial

from recreo.cli.parsing import Group, Runnable, Unloaded
from recreo.core.i18n import _
from recreo.core.terminal import say
from recreo.games import GAMES, load

commands = Group(
    _(
        "Juegos para aprender, sin conexión. Sin ninguna orden, abre la ventana de Recreo. "
        "«--lang es|en» elige el idioma de cualquier orden."
    )
)
for game in GAMES.values():
    commands.add(game.command, Unloaded(_(game.description), partial(load, game.commands)))


@commands.on_demand("players", _("Muestra y organiza la lista de estudiantes."))
def _players() -> Runnable:
    from recreo.cli.players import commands

    return commands


@commands.on_demand("groups", _("Muestra los grupos, les cambia el nombre y cierra el año."))
def _groups() -> Runnable:
    from recreo.cli.groups import commands

    return commands


@commands.on_demand("questions", _("Importa, muestra, genera y exporta preguntas."))
def _questions() -> Runnable:
    from recreo.cli.questions import commands

    return commands


@commands.on_demand("assignment", _("Pone trabajos y pruebas, y da las notas."))
def _assignment() -> Runnable:
    from recreo.cli.assignment import commands

    return commands


@commands.on_demand("gradebook", _("Muestra las notas y los promedios de un grupo."))
def _gradebook() -> Runnable:
    from recreo.cli.gradebook import gradebook

    return gradebook


@commands.on_demand("school", _("Cambia el nombre del colegio y su escala de notas."))
def _school() -> Runnable:
    from recreo.cli.gradebook import school

    return school


@commands.on_demand("print", _("Hace una ficha para imprimir, con su solución."))
def _worksheet() -> Runnable:
    from recreo.cli.worksheet import print_sheet

    return print_sheet


@commands.on_demand("server", _("Inicia el servidor de la clase."))
def _server() -> Runnable:
    from recreo.cli.server import start

    return start


@commands.on_demand("class", _("Une este equipo a una clase, y comparte con ella."))
def _classroom() -> Runnable:
    from recreo.cli.classroom import commands

    return commands


@commands.on_demand("report", _("Guarda el informe de la clase como .csv, .xlsx o .pdf."))
def _report() -> Runnable:
    from recreo.cli.report import report

    return report


@commands.on_demand("progress", _("Lleva el progreso y las listas de un equipo a otro."))
def _progress() -> Runnable:
    from recreo.cli.progress import commands

    return commands


@commands.on_demand("doctor", _("Revisa la instalación y los datos."))
def _doctor() -> Runnable:
    from recreo.cli.doctor import doctor

    return doctor


@commands.on_demand("add-to-menu", _("Pone Recreo en el menú de aplicaciones de Linux."))
def _menu_entry() -> Runnable:
    from recreo.cli.menu_entry import add_to_menu

    return add_to_menu


@commands.on_demand("reset-pin", _("Quita el PIN del área de docentes."))
def _pin() -> Runnable:
    from recreo.cli.pin import reset_pin

    return reset_pin


@commands.command("--version", _("Muestra la versión."))
def _version() -> None:
    from importlib import metadata

    say(f"recreo {metadata.version('recreo')}")
