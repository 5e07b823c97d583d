"""The command line, with a module for each group of commands.

`index.py` lists the groups, and `parsing.py` shows how to declare a command. Help texts are
translated as their module loads, so the language must be set before this package is imported.
"""

import sys
from contextlib import suppress
from pathlib import Path

from recreo.core.database_files import PENDING_MERGE
from recreo.core.errors import RecreoError
from recreo.core.files import data_folder
from recreo.core.i18n import _
from recreo.core.terminal import ask_choice, complain
from recreo.games import GAMES, MAQUINAS
from recreo.launcher import open_launcher, open_progress_file


def run(args: list[str]) -> int:
    """Does what the arguments after `recreo` ask for, and returns the exit status."""
    if args and (data_folder() / PENDING_MERGE).exists():
        _finish_interrupted_merge()
    match args:
        case []:
            return open_launcher(without_display=_offer_terminal_games)
        # A double click on a file gives its name alone.
        case [file] if file.lower().endswith(".recreo"):
            return open_progress_file(Path(file))
        case [file] if file.lower().endswith((".xml", ".zip")):
            return run([MAQUINAS.command, file])
    from recreo.cli.index import commands  # The launcher starts sooner without the parser.

    return commands.run("recreo", args)


def _finish_interrupted_merge() -> None:
    from recreo.core.database import Database
    from recreo.replication.merging import finish_interrupted_merge
    from recreo.replication.storing import LostMerge

    with suppress(RecreoError):  # The command itself may be the one that mends the cause.
        try:
            finish_interrupted_merge(Database())
        except LostMerge as lost:
            complain(str(lost))


def _offer_terminal_games() -> int:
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
