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
from recreo.combate.roster_file import export_roster, import_roster
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.terminal import print_json, say

_ID = argument("id", "ID", type=int)
_CLASS_HELP = _("guerrero o hechicero.")
_LEVEL_HELP = _("De 1 a 100.")
_TITLE = option("--title", _("TÍTULO"))

commands = Group(_("Muestra, crea, cambia y elimina personajes."), default="list")


def _show(characters: list[Character]) -> None:
    for each in characters:
        say(f"{each.id:>4}  {each.caption}  {each.titulo or ''}".rstrip())


@commands.command("list", _("Muestra los personajes."), COMBATE_DB, JSON)
def list_characters(db: str | None, as_json: bool) -> None:
    characters = Roster(db).all()
    if as_json:
        print_json({"characters": list(map(asdict, characters))})
    else:
        _show(characters)


@commands.command(
    "add",
    _("Crea un personaje."),
    argument("name", _("NOMBRE")),
    option("--class", _("CLASE"), _CLASS_HELP, default="guerrero", dest="kind"),
    option("--level", "N", _LEVEL_HELP, type=int, default=1),
    _TITLE,
    COMBATE_DB,
)
def add(name: str, kind: str, level: int, title: str | None, db: str | None) -> None:
    _show(Roster(db).save([Character(NEW, name, level, class_number(kind), title)]))


@commands.command(
    "edit",
    _("Cambia lo que se indique de un personaje."),
    _ID,
    option("--name", _("NOMBRE")),
    option("--class", _("CLASE"), _CLASS_HELP, dest="kind"),
    option("--level", "N", _LEVEL_HELP, type=int),
    _TITLE,
    COMBATE_DB,
)
def edit(
    id: int,
    name: str | None,
    kind: str | None,
    level: int | None,
    title: str | None,
    db: str | None,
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


@commands.command(
    "remove", _("Elimina un personaje. Sus combates siguen en el historial."), _ID, COMBATE_DB
)
def remove(id: int, db: str | None) -> None:
    Roster(db).remove(id)


@commands.command(
    "import", _("Agrega o actualiza los personajes de un CSV."), FILE, COMBATE_DB, ENCODING
)
def import_file(file: Path, db: str | None, encoding: str | None) -> None:
    say(texts.imported(*import_roster(Roster(db), file, encoding)))


@commands.command("export", _("Guarda los personajes en un CSV."), FILE, COMBATE_DB, SEMICOLONS)
def export_file(file: Path, db: str | None, semicolons: bool) -> None:
    export_roster(Roster(db), file, semicolons=semicolons)
    say(saved_to(file))
