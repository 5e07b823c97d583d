"""`recreo combate roster`."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any

import typer

from recreo.combate import texts
from recreo.combate.character import Character, class_number
from recreo.combate.roster import NEW, Roster
from recreo.combate.roster_file import export_roster, import_roster
from recreo.core.commands import EncodingOption, JsonFlag, SemicolonsFlag, command_group
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.terminal import print_json, say

DatabaseOption = Annotated[
    str | None,
    typer.Option("--db", metavar="URL", help=_("Otra base de datos, en vez de COMBATE_DB.")),
]
_Id = Annotated[int, typer.Argument(metavar="ID")]
_File = Annotated[Path, typer.Argument(metavar=_("ARCHIVO"))]
_CLASS = typer.Option("--class", metavar=_("CLASE"), help=_("guerrero o hechicero."))
_LEVEL = typer.Option("--level", metavar="N", help=_("De 1 a 100."))
_Title = Annotated[str | None, typer.Option("--title", metavar=_("TÍTULO"))]

SUMMARY = _("Muestra, crea, cambia y elimina personajes.")
app = command_group(SUMMARY)


def _show(characters: list[Character]) -> None:
    for each in characters:
        say(f"{each.id:>4}  {each.caption}  {each.titulo or ''}".rstrip())


@app.command("list", help=_("Muestra los personajes."))
def list_characters(db: DatabaseOption = None, as_json: JsonFlag = False) -> None:
    characters = Roster(db).all()
    if as_json:
        print_json({"characters": list(map(asdict, characters))})
    else:
        _show(characters)


@app.command("add", help=_("Crea un personaje."))
def add(
    name: Annotated[str, typer.Argument(metavar=_("NOMBRE"))],
    kind: Annotated[str, _CLASS] = "guerrero",
    level: Annotated[int, _LEVEL] = 1,
    title: _Title = None,
    db: DatabaseOption = None,
) -> None:
    _show(Roster(db).save([Character(NEW, name, level, class_number(kind), title)]))


@app.command("edit", help=_("Cambia lo que se indique de un personaje."))
def edit(
    id: _Id,
    name: Annotated[str | None, typer.Option("--name", metavar=_("NOMBRE"))] = None,
    kind: Annotated[str | None, _CLASS] = None,
    level: Annotated[int | None, _LEVEL] = None,
    title: _Title = None,
    db: DatabaseOption = None,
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


@app.command("remove", help=_("Elimina un personaje. Sus combates siguen en el historial."))
def remove(id: _Id, db: DatabaseOption = None) -> None:
    Roster(db).remove(id)


@app.command("import", help=_("Agrega o actualiza los personajes de un CSV."))
def import_file(file: _File, db: DatabaseOption = None, encoding: EncodingOption = None) -> None:
    say(texts.imported(*import_roster(Roster(db), file, encoding)))


@app.command("export", help=_("Guarda los personajes en un CSV."))
def export_file(file: _File, db: DatabaseOption = None, semicolons: SemicolonsFlag = False) -> None:
    export_roster(Roster(db), file, semicolons=semicolons)
    say(saved_to(file))
