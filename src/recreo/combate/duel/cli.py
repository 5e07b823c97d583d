"""`recreo combate duel`."""

from typing import Annotated

import typer

from recreo.combate import texts
from recreo.combate.character import class_number
from recreo.combate.duel.rivals import RIVALS
from recreo.combate.duel.rules import LIFE, Kind, Position
from recreo.combate.duel.texts import class_name
from recreo.combate.fight import new_seed
from recreo.combate.roster import Roster
from recreo.combate.roster_cli import DatabaseOption
from recreo.core.commands import JsonFlag, SeedOption, command_group
from recreo.core.i18n import _
from recreo.core.terminal import print_json, say
from recreo.games import COMBATE

SUMMARY = _("Un duelo de dados, contra un rival o contra otra persona.")
_MOST_LIFE = 200  # The work grows with the fourth power of the life.
_CLASS_HELP = _("«guerrero» o «hechicero».")

app = command_group(SUMMARY)


@app.command("play", help=_("Juega un duelo. Es la orden por defecto."))
def play(
    in_terminal: Annotated[
        bool, typer.Option("--terminal", help=_("Juega en la terminal."))
    ] = False,
    rival: Annotated[
        int | None,
        typer.Option("--rival", metavar="N", help=_("El rival, por su puesto en la escalera.")),
    ] = None,
    seed: SeedOption = None,
    db: DatabaseOption = None,
) -> int:
    if rival is not None:
        _require_within("--rival", rival, len(RIVALS))
    if not in_terminal:
        return COMBATE.open_window(seed, db, start="duel", rival_number=rival)
    from recreo.combate.duel import terminal

    terminal.play(Roster(db).fit_to_duel(), rival, new_seed() if seed is None else seed)
    return 0


@app.command("odds", help=_("Calcula la probabilidad exacta con juego perfecto, si empieza A."))
def odds(
    a: Annotated[str, typer.Argument(metavar="A", help=_CLASS_HELP)],
    b: Annotated[str, typer.Argument(metavar="B", help=_CLASS_HELP)],
    life: Annotated[
        int, typer.Option("--life", metavar="N", help=_("La vida de cada uno."))
    ] = LIFE,
    as_json: JsonFlag = False,
) -> None:
    from recreo.combate.duel.best_play import BestPlay

    _require_within("--life", life, _MOST_LIFE)
    kinds = (Kind(class_number(a)), Kind(class_number(b)))
    chance = BestPlay(kinds, life).chance(Position(kinds, (life, life), turn=0), side=0)
    if as_json:
        print_json({"win": [chance, 1 - chance]})
    else:
        names = [f"{side} ({class_name(kind)})" for side, kind in zip("AB", kinds, strict=True)]
        say(texts.chances(names, (chance, 1 - chance)))


def _require_within(flag: str, value: int, most: int) -> None:
    if not 1 <= value <= most:
        raise typer.BadParameter(
            _("{flag} debe estar entre 1 y {limit}.").format(flag=flag, limit=most)
        )
