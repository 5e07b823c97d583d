"""Finds Material Design's icon font, which the window and the printed pages both draw with.

qtawesome supplies the font, but is not imported: it and its dozen other fonts take as long to load
as a whole empty window.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path


def icon_font_path() -> Path:
    return _file("ttf")


def icon_character(name: str) -> str:
    return chr(int(_codes()[name], 16))


@cache
def _codes() -> dict[str, str]:
    codes: dict[str, str] = json.loads(_file("json").read_bytes())
    return codes


def _file(kind: str) -> Path:
    package = find_spec("qtawesome")
    if not (package and package.origin):
        raise ModuleNotFoundError("qtawesome")
    return next(Path(package.origin).with_name("fonts").glob(f"materialdesignicons6-*.{kind}"))
