"""Recognises the arguments that only open a window. The parser takes longer to load than Qt."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from recreo.games import GAMES, MAQUINAS, GameEntry, load


def window_opener(args: list[str]) -> Callable[[], int] | None:
    """Returns None for all that is the parser's to do or to refuse."""
    match args:
        case [command, *rest] if command in GAMES:
            return _game_opener(GAMES[command], rest)
        case [file] if file.lower().endswith(".recreo"):  # A double click gives a file alone.
            return partial(load("launcher:open_progress_file"), Path(file))
        case [_file]:
            return _game_opener(MAQUINAS, args)
    return None


def _game_opener(game: GameEntry, args: list[str]) -> Callable[[], int] | None:
    takes, opener = game.plain_arguments, partial(game.open_window)
    while args:
        match args:
            case ["--seed", seed, *rest] if "--seed" in takes and seed.isdecimal():
                opener, args = partial(opener, seed=int(seed)), rest
            case ["--spelling", *rest] if "--spelling" in takes:
                opener, args = partial(opener, spelling=True), rest
            case [file] if "STAGE" in takes and _names_a_stage(file):
                return partial(opener, Path(file))
            case _:
                return None
    return opener


def _names_a_stage(arg: str) -> bool:
    return arg.lower().endswith((".xml", ".zip")) and not arg.startswith("-")
