"""`recreo combate`: opens the fighting game, and has its terminal commands.

They run a fight between two characters who attack automatically, and work out its odds.
"""

import re
from pathlib import Path

from recreo.cli import duel
from recreo.cli.checks import require_within
from recreo.cli.options import (
    COMBATE_DB,
    JSON,
    SEED,
    TERMINAL,
)
from recreo.cli.parsing import Group, UsageError, argument, flag, option
from recreo.cli.windows import open_game
from recreo.combate import texts
from recreo.combate.character import Character, class_number, generic_character
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, format_number
from recreo.core.terminal import print_json, progress_bar, say
from recreo.games import COMBATE

_FIGHTER_HELP = _("Un id, o una clase y un nivel: guerrero:7, hechicero:12.")
_FIRST, _SECOND = argument("A", _FIGHTER_HELP), argument("B", _FIGHTER_HELP)

commands = Group(_("Un duelo entre dos personajes. Sin orden, abre su ventana."), default="menu")
commands.add("duel", duel.commands)
commands.add_unloaded(
    "roster", "cli.roster:commands", _("Muestra, crea, cambia y elimina personajes.")
)


@commands.command("menu", _("Abre la ventana de Combate. Es la orden por defecto."))
def menu(seed: int | None = SEED, db: str | None = COMBATE_DB) -> int:
    return open_game(COMBATE, seed, db)


@commands.command("expedition", _("Juega una expedición: cinco peleas, con dados para elegir."))
def expedition(
    in_terminal: bool = TERMINAL,
    daily: bool = flag("--daily", _("La expedición del día.")),
    seed: int | None = SEED,
) -> int:
    if daily and seed is not None:
        raise UsageError(_("La expedición del día no admite --seed."))
    if not in_terminal:
        return open_game(COMBATE, seed, None, start="daily" if daily else "expedition")
    from recreo.combate.expedition import terminal

    terminal.play(seed, is_daily=daily)
    return 0


@commands.command("arena", _("Muestra el combate clásico en una ventana."))
def arena(seed: int | None = SEED, db: str | None = COMBATE_DB) -> int:
    return open_game(COMBATE, seed, db, start="classic")


@commands.command("fight", _("Muestra el combate en la consola."))
def fight(
    ids: list[int] = argument(
        "ID", _("Los dos personajes; por defecto, 1 y 2."), type=int, nargs="*"
    ),
    seed: int | None = SEED,
    fast: bool = flag("--fast", _("Sin pausas entre ataques.")),
    db: str | None = COMBATE_DB,
    result: Path | None = option(
        "--result", _("ARCHIVO"), _("Guarda aquí el resultado (JSON o .xml)."), type=Path
    ),
) -> int:
    if ids and len(ids) != 2:
        raise UsageError(_("indica dos personajes o ninguno.").capitalize())
    from recreo.combate import terminal

    return terminal.fight(ids or (1, 2), seed, db, result, fast=fast)


@commands.command("init", _("Crea la tabla PERSONAJES con sus dos personajes, si no existe."))
def init(db: str | None = COMBATE_DB) -> None:
    from recreo.combate.database import initialise

    say(
        _("Se creó la tabla PERSONAJES.") if initialise(db) else _("La tabla PERSONAJES ya existe.")
    )


def _parse_fighter(text: str, url: str | None) -> Character:
    from recreo.combate.roster import Roster

    found = re.fullmatch(r"\s*(?:([^:]+?)\s*:\s*)?(-?\d{1,12})\s*", text)
    if not found:
        raise RecreoError(_("«{text}» no es un personaje.").format(text=text) + " " + _FIGHTER_HELP)
    if found[1] is None:
        return Roster(url).get(int(found[2]))
    return generic_character(class_number(found[1]), int(found[2])).checked()


def _mean_rounds_text(value: float) -> str:
    return _("Rondas en promedio: {mean}.").format(mean=format_number(value, 2))


@commands.command("odds", _("Calcula la probabilidad exacta de ganar."))
def odds(
    a: str = _FIRST, b: str = _SECOND, db: str | None = COMBATE_DB, as_json: bool = JSON
) -> None:
    from recreo.combate.odds import Stats, exact_odds

    fighters = [_parse_fighter(text, db) for text in (a, b)]
    first, second = (Stats.of(fighter.build()) for fighter in fighters)
    result = exact_odds(first, second)
    if as_json:
        print_json({"win": result.win, "mean_rounds": result.mean_rounds})
    else:
        say(f"{texts.chances(fighters, result.win)} {_mean_rounds_text(result.mean_rounds)}")


@commands.command("simulate", _("Simula muchos combates."))
def simulate_fights(
    a: str = _FIRST,
    b: str = _SECOND,
    typed: str = option("-n", "N", _("Cuántos combates."), default="10000"),
    seed: int | None = SEED,
    db: str | None = COMBATE_DB,
    as_json: bool = JSON,
) -> None:
    from recreo.combate.odds import Stats
    from recreo.combate.simulation import MAX_FIGHTS, simulate

    # Thousands may be set apart: Spanish writes ten thousand as 10.000.
    is_whole = re.fullmatch(r"\d{1,12}|\d{1,3}([.,_]\d{3}){1,3}", typed)
    count = int(re.sub(r"\D", "", typed)) if is_whole else 0
    require_within("-n", count, 1, MAX_FIGHTS)
    fighters = [_parse_fighter(text, db) for text in (a, b)]
    first, second = (Stats.of(fighter.build()) for fighter in fighters)
    with progress_bar(_("Simulando…")) as report:
        total = simulate(first, second, count, seed, report)[-1]
    wins = (total.first_wins, count - total.first_wins)
    if as_json:
        print_json({"fights": count, "wins": wins, "mean_rounds": total.mean_rounds})
        return
    for fighter, won in zip(fighters, wins, strict=True):
        say(f"{fighter}: {won} ({texts.chance(won / count)})")
    say(_mean_rounds_text(total.mean_rounds))
