"""Recognises the commands that only open a window. The full parser takes longer to load than Qt."""

from argparse import ArgumentError, ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from recreo.games import GAMES, MAQUINAS, GameEntry, WindowCommand, load


def window_opener(args: list[str]) -> Callable[[], int] | None:
    """Returns None for all that is the full parser's to do or to refuse."""
    match args:
        case [command] if command in GAMES:
            return partial(GAMES[command].open_window)
        case [command, *rest] if command in GAMES:
            return _game_opener(GAMES[command], rest)
        case [file] if file.lower().endswith(".recreo"):  # A double click gives a file alone.
            return partial(load("launcher:open_progress_file"), Path(file))
        case [file] if file.lower().endswith((".xml", ".zip")):
            return _game_opener(MAQUINAS, args)
    return None


def _game_opener(game: GameEntry, args: list[str]) -> Callable[[], int] | None:
    for command in game.window_commands:
        for words in map(str.split, command.spellings):
            is_meant = args[: len(words)] == words if words else args[0] not in game.subcommands
            if is_meant:
                options = _options_in(args[len(words) :], command)
                if options is not None:
                    return partial(game.open_window, **options)
    return None


def _options_in(args: list[str], command: WindowCommand) -> dict[str, object] | None:
    parser = ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for name in command.takes:
        parser.add_argument(name, **_ARGUMENTS[name])
    if command.start:
        parser.set_defaults(start=command.start)
    try:
        parsed, others = parser.parse_known_args(args)
    except ArgumentError:
        return None
    return None if others else {name: v for name, v in vars(parsed).items() if v is not None}


def _stage_path(typed: str) -> Path:
    if typed.startswith("-"):  # The full parser takes it for an option.
        raise ValueError(typed)
    return Path(typed)


def _rival_number(typed: str) -> int:
    if not 1 <= int(typed) <= len(load("combate.duel.rivals:RIVALS")):
        raise ValueError(typed)
    return int(typed)


# Each one's `dest` is the activity's parameter.
_ARGUMENTS: dict[str, dict[str, Any]] = {
    "path": {"type": _stage_path, "nargs": "?"},
    "--seed": {"type": int},
    "--spelling": {"action": "store_true", "default": None},
    "--db": {"dest": "url"},
    "--rival": {"type": _rival_number, "dest": "rival_number"},
}
