"""`recreo combate`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from recreo.combate import roster_cli, terminal, texts
from recreo.combate.character import Character, class_number, generic_character
from recreo.combate.database import initialise
from recreo.combate.duel import cli as duel_cli
from recreo.combate.roster import Roster
from recreo.combate.roster_cli import DatabaseOption
from recreo.core.commands import JsonFlag, SeedOption, command_group, run_commands
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, format_number
from recreo.core.terminal import print_json, progress_bar, say
from recreo.games import COMBATE

app = command_group(_("Un duelo entre dos personajes. Sin orden, abre su ventana."))
# These only list the commands in the help: run() hands them over to their own modules.
app.command("duel", help=duel_cli.SUMMARY)(lambda: None)
app.command("roster", help=roster_cli.SUMMARY)(lambda: None)

_FIGHTER_HELP = _("Un id, o una clase y un nivel: guerrero:7, hechicero:12.")
_First = Annotated[str, typer.Argument(metavar="A", help=_FIGHTER_HELP)]
_Second = Annotated[str, typer.Argument(metavar="B", help=_FIGHTER_HELP)]


def run(args: list[str]) -> int:
    if args[:1] == ["roster"]:
        return run_commands(roster_cli.app, "recreo combate roster", args[1:], default="list")
    if args[:1] == ["duel"]:
        return run_commands(duel_cli.app, "recreo combate duel", args[1:], default="play")
    return run_commands(app, "recreo combate", args, default="menu")


@app.command("menu", help=_("Abre la ventana de Combate. Es la orden por defecto."))
def menu(seed: SeedOption = None, db: DatabaseOption = None) -> int:
    return COMBATE.open_window(seed, db)


@app.command("arena", help=_("Muestra el combate clásico en una ventana."))
def arena(seed: SeedOption = None, db: DatabaseOption = None) -> int:
    return COMBATE.open_window(seed, db, start="classic")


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

    return terminal.fight(ids or (1, 2), seed, db, result, fast=fast)


@app.command("init", help=_("Crea la tabla PERSONAJES con sus dos personajes, si no existe."))
def init(db: DatabaseOption = None) -> None:
    say(
        _("Se creó la tabla PERSONAJES.") if initialise(db) else _("La tabla PERSONAJES ya existe.")
    )


def _parse_fighter(text: str, url: str | None) -> Character:
    found = re.fullmatch(r"\s*(?:([^:]+?)\s*:\s*)?(-?\d{1,12})\s*", text)
    if not found:
        raise RecreoError(_("«{text}» no es un personaje.").format(text=text) + " " + _FIGHTER_HELP)
    if found[1] is None:
        return Roster(url).get(int(found[2]))
    return generic_character(class_number(found[1]), int(found[2])).checked()


def _mean_rounds_text(value: float) -> str:
    return _("Rondas en promedio: {mean}.").format(mean=format_number(value, 2))


@app.command("odds", help=_("Calcula la probabilidad exacta de ganar."))
def odds(a: _First, b: _Second, db: DatabaseOption = None, as_json: JsonFlag = False) -> None:
    from recreo.combate.odds import Stats, exact_odds

    fighters = [_parse_fighter(text, db) for text in (a, b)]
    first, second = (Stats.of(each.build()) for each in fighters)
    result = exact_odds(first, second)
    if as_json:
        print_json({"win": result.win, "mean_rounds": result.mean_rounds})
    else:
        say(f"{texts.chances(fighters, result.win)} {_mean_rounds_text(result.mean_rounds)}")


@app.command("simulate", help=_("Simula muchos combates."))
def simulate_fights(
    a: _First,
    b: _Second,
    typed: Annotated[str, typer.Option("-n", metavar="N", help=_("Cuántos combates."))] = "10000",
    seed: SeedOption = None,
    db: DatabaseOption = None,
    as_json: JsonFlag = False,
) -> None:
    from recreo.combate.odds import Stats
    from recreo.combate.simulation import MAX_FIGHTS, simulate

    # Typer would read 10.000, which is how Spanish writes ten thousand, as 10.
    is_whole = re.fullmatch(r"\d{1,12}|\d{1,3}([.,_]\d{3}){1,3}", typed)
    count = int(re.sub(r"\D", "", typed)) if is_whole else 0
    if not 1 <= count <= MAX_FIGHTS:
        raise typer.BadParameter(_("-n debe estar entre 1 y {limit}.").format(limit=MAX_FIGHTS))
    fighters = [_parse_fighter(text, db) for text in (a, b)]
    first, second = (Stats.of(each.build()) for each in fighters)
    with progress_bar(_("Simulando…")) as report:
        total = simulate(first, second, count, seed, report)[-1]
    wins = (total.first_wins, count - total.first_wins)
    if as_json:
        print_json({"fights": count, "wins": wins, "mean_rounds": total.mean_rounds})
        return
    for fighter, won in zip(fighters, wins, strict=True):
        say(f"{fighter}: {won} ({texts.chance(won / count)})")
    say(_mean_rounds_text(total.mean_rounds))
