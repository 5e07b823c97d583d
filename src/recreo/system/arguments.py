"""Does for Windows what other systems' shells do before a program starts."""

import glob


def with_wildcards_expanded(args: list[str]) -> list[str]:
    """Replaces each pattern with its files. One that matches none is kept, to be named later."""
    return [name for arg in args for name in _files_matching(arg) or [arg]]


def _files_matching(arg: str) -> list[str]:
    if "*" not in arg and "?" not in arg:
        return []
    # On Windows, brackets are part of a name. Path.glob takes no absolute pattern.
    return sorted(glob.glob(arg.replace("[", "[[]")))  # noqa: PTH207
