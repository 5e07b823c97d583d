"""`recreo combate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from recreo.combate import console
from recreo.combate.duel import Duel
from recreo.core.commands import SeedOption, command_group, run_commands
from recreo.core.i18n import _
from recreo.core.terminal import say
from recreo.ui.display import show_activity

if TYPE_CHECKING:
    from recreo.ui.window import Activity

DatabaseOption = Annotated[
    str | None,
    typer.Option("--db", metavar="URL", help=_("Otra base de datos, en vez de COMBATE_DB.")),
]

app = command_group(_("Un duelo entre dos personajes. Sin orden, abre la arena."))


def run(args: list[str]) -> int:
    return run_commands(app, "recreo combate", args, default="arena")


@app.command("arena", help=_("Muestra el combate en una ventana."))
def arena(seed: SeedOption = None, db: DatabaseOption = None) -> int:
    def create() -> "Activity":
        from recreo.combate.presentation.activity import CombateActivity

        return CombateActivity(Duel(seed=seed, url=db))

    return show_activity(create, _("Puedes ver el combate con «recreo combate fight»."))


@app.command("fight", help=_("Muestra el combate en la consola."))
def fight(
    ids: Annotated[
        list[int] | None,
        typer.Argument(metavar="[ID1 ID2]", help=_("Los dos personajes; por defecto, 1 y 2.")),
    ] = None,
    seed: SeedOption = None,
    fast: Annotated[bool, typer.Option("--fast", help=_("Sin pausas entre ataques."))] = False,
    db: DatabaseOption = None,
    result: Annotated[
        Path | None,
        typer.Option(
            "--result", metavar=_("ARCHIVO"), help=_("Guarda aquí el resultado (JSON o .xml).")
        ),
    ] = None,
) -> int:
    if ids and len(ids) != 2:
        raise typer.BadParameter(_("indica dos personajes o ninguno."))
    pair = (ids[0], ids[1]) if ids else Duel.ids
    return console.fight(Duel(pair, seed, db, result), fast=fast)


@app.command("init", help=_("Crea la tabla PERSONAJES con sus dos personajes, si no existe."))
def init(db: DatabaseOption = None) -> None:
    from recreo.combate.database import initialise

    say(
        _("Se creó la tabla PERSONAJES.") if initialise(db) else _("La tabla PERSONAJES ya existe.")
    )
