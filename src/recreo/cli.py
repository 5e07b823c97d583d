"""Assembles the commands. A game is imported only when it is called."""

import sys
from collections.abc import Callable
from functools import partial
from importlib import metadata
from typing import Annotated

import typer

from recreo.core.commands import command_group, run_commands
from recreo.core.i18n import N_, _
from recreo.core.terminal import ask_choice, say
from recreo.games import GAMES, load

# Each command has a function, which takes the remaining arguments, and a summary.
_COMMANDS = {
    **{game.command: (game.commands, game.description) for game in GAMES.values()},
    "players": ("teacher.players_cli:run", N_("Muestra y organiza la lista de estudiantes.")),
    "assignment": ("teacher.assignment_cli:run", N_("Pone trabajos y pruebas, y da las notas.")),
    "print": ("teacher.print_cli:run", N_("Hace una ficha para imprimir, con su solución.")),
    "server": ("server.cli:run", N_("Inicia el servidor de la clase.")),
    "class": ("teacher.class_cli:run", N_("Comparte escenarios y listas con la clase.")),
    "report": (
        "teacher.cli:run_report",
        N_("Guarda el informe de la clase como .csv, .xlsx o .pdf."),
    ),
    "progress": (
        "teacher.cli:run_progress",
        N_("Lleva el progreso y las listas de un equipo a otro."),
    ),
    "doctor": ("system.cli:run_doctor", N_("Revisa la instalación y los datos.")),
    "add-to-menu": (
        "system.cli:run_add_to_menu",
        N_("Pone Recreo en el menú de aplicaciones de Linux."),
    ),
    "reset-pin": ("teacher.cli:run_reset_pin", N_("Quita el PIN del área de docentes.")),
}


def run(args: list[str]) -> int:
    return load_command(args)()


def load_command(args: list[str]) -> Callable[[], int]:
    if args[0] in _COMMANDS:
        function, _summary = _COMMANDS[args[0]]
        return partial(load(function), args[1:])
    return partial(run_commands, _overview(), "recreo", args)


def _overview() -> typer.Typer:
    """Answers --help, --version and unknown commands without loading any game."""
    app = command_group(
        _(
            "Juegos para aprender, sin conexión. Sin ninguna orden, abre la ventana de Recreo. "
            "«--lang es|en» elige el idioma de cualquier orden."
        )
    )
    for name, (_function, summary) in _COMMANDS.items():
        app.command(name, help=_(summary))(lambda: None)

    @app.callback(invoke_without_command=True)
    def options(
        version: Annotated[bool, typer.Option("--version", help=_("Muestra la versión."))] = False,
    ) -> None:
        if not version:
            raise typer.BadParameter(_("Falta la orden"))
        say(f"recreo {metadata.version('recreo')}")

    return app


def offer_terminal_games() -> int:
    """Runs a terminal game of the user's choice, for where no window can open."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return 1
    games = [game for game in GAMES.values() if game.terminal_arguments]
    names = [_(game.name) for game in games]
    try:
        choice = ask_choice(_("¿A qué quieres jugar?"), [*names, _("Salir")])
    except EOFError:
        return 0
    if choice == len(games):
        return 0
    return run([games[choice].command, *games[choice].terminal_arguments])
