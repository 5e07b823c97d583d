"""Expands `*` and `?` in command-line arguments, which Windows' shells leave to the program."""

import glob


def with_wildcards_expanded(args: list[str]) -> list[str]:
    """Replaces each argument that has a wildcard with the names of the files that it matches.

    An argument that matches no file is kept, so that the command can report it as missing.
    """
    return [name for arg in args for name in _files_matching(arg) or [arg]]


def _files_matching(arg: str) -> list[str]:
    if "*" not in arg and "?" not in arg:
        return []
    # On Windows, brackets are part of a name. Path.glob takes no absolute pattern.
    return sorted(glob.glob(arg.replace("[", "[[]")))  # noqa: PTH207
