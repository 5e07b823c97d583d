"""Bundles JavaScript modules into one script, for the HTML file that pupils open at home.

That file must work by itself, so it can load no other.
"""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|const) (\w+))", re.MULTILINE)


def joined_script(entry: Path) -> str:
    """Returns one classic script that runs the ES module `entry` and all that it imports.

    Each module keeps its own scope. Its exports are in the script's `modules` object, under its
    file name.
    """
    done: dict[Path, str] = {}

    def add(path: Path) -> None:
        def imported(found: re.Match[str]) -> str:
            if (other := (path.parent / found[2]).resolve()) not in done:
                add(other)
            return f'const {found[1]} = modules["{other.name}"];' if found[1] else ""

        source = _IMPORT.sub(imported, path.read_text(encoding="utf-8"))
        body = f"{_EXPORT.sub('', source)}return {{ {', '.join(_EXPORT.findall(source))} }};"
        done[path] = f'modules["{path.name}"] = (() => {{\n{body}\n}})();'

    add(entry.resolve())
    return "\n".join(['"use strict";', "const modules = {};", *done.values()])
