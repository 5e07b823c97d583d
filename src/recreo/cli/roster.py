"""`recreo combate roster`: lists and changes the characters who can fight."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from recreo.cli.options import (
    COMBATE_DB,
    ENCODING,
    FILE,
    JSON,
    SEMICOLONS,
)
from recreo.cli.parsing import Group, argument, option
from recreo.combate import texts
from recreo.combate.character import Character, class_number
from recreo.combate.roster import NEW, Roster
from recreo.combate.roster_file import export_roster, import_roster, read_roster_file
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.terminal import print_json, say

_ID = argument("ID", type=int)
_CLASS_HELP = _("guerrero o hechicero.")
_LEVEL_HELP = _("De 1 a 100.")
_TITLE = option("--title", _("TÍTULO"))

commands = Group(_("Muestra, crea, cambia y elimina personajes."), default="list")


def _show(characters: list[Character]) -> None:
    for character in characters:
        say(f"{character.id:>4}  {character.caption}  {character.titulo or ''}".rstrip())


@commands.command("list", _("Muestra los personajes."))
def list_characters(db: str | None = COMBATE_DB, as_json: bool = JSON) -> None:
    characters = Roster(db).all()
    if as_json:
        print_json({"characters": list(map(asdict, characters))})
    else:
        _show(characters)


@commands.command("add", _("Crea un personaje."))
def add(
    name: str = argument(_("NOMBRE")),
    kind: str = option("--class", _("CLASE"), _CLASS_HELP, default="guerrero"),
    level: int = option("--level", "N", _LEVEL_HELP, type=int, default=1),
    title: str | None = _TITLE,
    db: str | None = COMBATE_DB,
) -> None:
    _show(Roster(db).save([Character(NEW, name, level, class_number(kind), title)]))


@commands.command("edit", _("Cambia lo que se indique de un personaje."))
def edit(
    id: int = _ID,
    name: str | None = option("--name", _("NOMBRE")),
    kind: str | None = option("--class", _("CLASE"), _CLASS_HELP),
    level: int | None = option("--level", "N", _LEVEL_HELP, type=int),
    title: str | None = _TITLE,
    db: str | None = COMBATE_DB,
) -> None:
    given: dict[str, Any] = {
        "nombre": name,
        "clase": kind and class_number(kind),
        "nivel": level,
        "titulo": title,
    }
    changes = {column: value for column, value in given.items() if value is not None}
    roster = Roster(db)
    _show(roster.save([replace(roster.get(id), **changes)]))


@commands.command("remove", _("Elimina un personaje. Sus combates siguen en el historial."))
def remove(id: int = _ID, db: str | None = COMBATE_DB) -> None:
    Roster(db).remove(id)


@commands.command("import", _("Agrega o actualiza los personajes de un CSV."))
def import_file(
    file: Path = FILE, db: str | None = COMBATE_DB, encoding: str | None = ENCODING
) -> None:
    say(texts.imported(*import_roster(Roster(db), read_roster_file(file, encoding))))


@commands.command("export", _("Guarda los personajes en un CSV."))
def export_file(
    file: Path = FILE, db: str | None = COMBATE_DB, semicolons: bool = SEMICOLONS
) -> None:
    export_roster(Roster(db), file, semicolons=semicolons)
    say(saved_to(file))
