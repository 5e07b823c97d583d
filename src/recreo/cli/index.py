"""Lists the words that may follow `recreo`. Only the module of the one that is typed is loaded."""

from recreo.cli.parsing import Group
from recreo.core.i18n import _
from recreo.core.terminal import say
from recreo.games import GAMES

commands = Group(
    _(
        "Juegos para aprender, sin conexión. Sin ninguna orden, abre la ventana de Recreo. "
        "«--lang es|en» elige el idioma de cualquier orden."
    )
)
for game in GAMES.values():
    commands.add_unloaded(game.command, game.commands, _(game.description))
for name, location, summary in (
    ("players", "cli.players:commands", _("Muestra y organiza la lista de estudiantes.")),
    (
        "groups",
        "cli.groups:commands",
        _("Muestra los grupos, les cambia el nombre y cierra el año."),
    ),
    ("questions", "cli.questions:commands", _("Importa, muestra, genera y exporta preguntas.")),
    ("assignment", "cli.assignment:commands", _("Pone trabajos y pruebas, y da las notas.")),
    ("gradebook", "cli.gradebook:gradebook", _("Muestra las notas y los promedios de un grupo.")),
    ("school", "cli.gradebook:school", _("Cambia el nombre del colegio y su escala de notas.")),
    ("print", "cli.worksheet:print_sheet", _("Hace una ficha para imprimir, con su solución.")),
    ("server", "cli.server:start", _("Inicia el servidor de la clase.")),
    ("class", "cli.classroom:commands", _("Une este equipo a una clase, y comparte con ella.")),
    ("report", "cli.report:report", _("Guarda el informe de la clase como .csv, .xlsx o .pdf.")),
    ("progress", "cli.progress:commands", _("Lleva el progreso y las listas de un equipo a otro.")),
    ("doctor", "cli.doctor:doctor", _("Revisa la instalación y los datos.")),
    (
        "add-to-menu",
        "cli.menu_entry:add_to_menu",
        _("Pone Recreo en el menú de aplicaciones de Linux."),
    ),
    ("reset-pin", "cli.pin:reset_pin", _("Quita el PIN del área de docentes.")),
):
    commands.add_unloaded(name, location, summary)


@commands.command("--version", _("Muestra la versión."))
def _version() -> None:
    from importlib import metadata

    say(f"recreo {metadata.version('recreo')}")
