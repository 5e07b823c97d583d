"""Adds the source's new messages to each .po file, and drops the ones that are gone.

.venv/bin/python scripts/update_translations.py
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).resolve().parent.parent / "src/recreo"


def messages_in_f_strings() -> Iterator[str]:
    """Yields the messages of `_()` calls inside f-strings, which Babel misses on Python 3.11."""
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            for inner in ast.walk(node) if isinstance(node, ast.FormattedValue) else ():
                match inner:
                    case ast.Call(ast.Name("_"), [ast.Constant(str(message))]):
                        yield message


def source_messages() -> Catalog:
    """Collects every translatable message, from the Python code and the built-in stages."""
    template = Catalog()
    for _file, _line, message, _comments, _context in extract_from_dir(SOURCE):
        template.add(message)
    for message in messages_in_f_strings():
        template.add(message)
    for path in SOURCE.glob("maquinas/data/**/*.xml"):
        stage = ElementTree.parse(path).getroot()
        for name in ("name", "hint", "hint2", "hint3", "idea", "story"):
            if text := stage.get(name):
                template.add(text)
    return template


if __name__ == "__main__":
    for path in SOURCE.glob("locale/*/LC_MESSAGES/recreo.po"):
        with path.open("rb") as file:
            catalogue = read_po(file)
        catalogue.update(source_messages(), no_fuzzy_matching=True, update_creation_date=False)
        for message in catalogue:
            message.flags.clear()  # Babel mistakes "% d" in ordinary text for a placeholder.
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, sort_output=True, ignore_obsolete=True)
