"""`recreo combate duel`: plays the duel of dice, and works out its odds."""

import re
from collections.abc import Mapping
from typing import Any

from recreo.cli.checks import require_within
from recreo.cli.options import COMBATE_DB, JSON, SEED, TERMINAL
from recreo.cli.parsing import Group, Parameter, UsageError, argument, option
from recreo.cli.windows import open_game
from recreo.combate import texts
from recreo.combate.character import class_number
from recreo.combate.duel.rivals import RIVALS
from recreo.combate.duel.rules import COMMON_DIE, FAIL, LIFE, Faces, Kind, Position, Side, can_end
from recreo.combate.duel.texts import class_name
from recreo.combate.fight import new_seed
from recreo.core.i18n import _
from recreo.core.terminal import print_json, progress_bar, say
from recreo.core.text import shortened
from recreo.games import COMBATE

_MOST_LIFE = 200  # The work grows with the cube of the life.
_MOST_ARMOUR = 50
_FEWEST_FACES, _MOST_FACES = 4, 12
_SIDE_OPTIONS = ("die", "life", "armour", "thorns")
_CLASS_HELP = _("«guerrero» o «hechicero».")

commands = Group(_("Un duelo de dados, contra un rival o contra otra persona."), default="play")


@commands.command("play", _("Juega un duelo. Es la orden por defecto."))
def play(
    in_terminal: bool = TERMINAL,
    rival: int | None = option(
        "--rival", "N", _("El rival, por su puesto en la escalera."), type=int
    ),
    seed: int | None = SEED,
    db: str | None = COMBATE_DB,
) -> int:
    if rival is not None:
        require_within("--rival", rival, 1, len(RIVALS))
    if not in_terminal:
        return open_game(COMBATE, seed, db, start="duel", rival_number=rival)
    from recreo.combate.duel import terminal
    from recreo.combate.roster import Roster

    terminal.play(Roster(db).fit_to_duel(), rival, new_seed() if seed is None else seed)
    return 0


def _side_options(letter: str) -> list[Parameter]:
    faces = _("Las caras de su dado, de 4 a 12, con x para fallar: x,x,9,12.")
    return [
        option(f"--die-{letter}", "F", faces),
        option(f"--life-{letter}", "N", _("Su vida."), type=int),
        option(f"--armour-{letter}", "N", _("Lo que resta a cada golpe."), type=int, default=0),
        option(
            f"--thorns-{letter}", "N", _("Lo que pierde su rival al fallar."), type=int, default=0
        ),
    ]


@commands.command(
    "odds",
    _("Calcula la probabilidad exacta con juego perfecto, si empieza A."),
    *_side_options("a"),
    *_side_options("b"),
)
def odds(
    a: str = argument("A", _CLASS_HELP),
    b: str = argument("B", _CLASS_HELP),
    life: int = option("--life", "N", _("La vida de cada uno."), type=int, default=LIFE),
    as_json: bool = JSON,
    **by_side: Any,
) -> None:
    from recreo.combate.duel.best_play import BestPlay

    require_within("--life", life, 1, _MOST_LIFE)
    sides = _side(a, "a", life, by_side), _side(b, "b", life, by_side)
    if not can_end(sides):
        raise UsageError(_("Con esos dados nadie puede perder vida: el duelo no terminaría nunca."))
    with progress_bar(_("Calculando…")) as report:
        chance = BestPlay(sides, report).chance(Position.opening(sides, turn=0), side=0)
    if as_json:
        print_json({"win": [chance, 1 - chance]})
    else:
        names = [
            f"{letter} ({class_name(side.kind)})" for letter, side in zip("AB", sides, strict=True)
        ]
        say(texts.chances(names, (chance, 1 - chance)))


def _side(kind: str, letter: str, common_life: int, options: Mapping[str, Any]) -> Side:
    die, life, armour, thorns = (options[f"{name}_{letter}"] for name in _SIDE_OPTIONS)
    life = common_life if life is None else life
    require_within(f"--life-{letter}", life, 1, _MOST_LIFE)
    require_within(f"--armour-{letter}", armour, 0, _MOST_ARMOUR)
    require_within(f"--thorns-{letter}", thorns, 0, _MOST_LIFE)
    faces = COMMON_DIE if die is None else _faces(f"--die-{letter}", die)
    return Side(Kind(class_number(kind)), faces, life, armour, thorns)


def _faces(flag: str, text: str) -> Faces:
    faces = [face.strip().lower() for face in text.split(",")]
    if not _FEWEST_FACES <= len(faces) <= _MOST_FACES:
        message = _("{flag} debe tener entre {least} y {limit} caras, separadas por comas.")
        raise UsageError(message.format(flag=flag, least=_FEWEST_FACES, limit=_MOST_FACES))
    for face in faces:
        if not re.fullmatch("x|[0-9]{1,2}", face):
            message = _("En {flag}, «{face}» no es x ni un número entero de 0 a 99.")
            raise UsageError(message.format(flag=flag, face=shortened(face, 20)))
    numbers = tuple(FAIL if face == "x" else int(face) for face in faces)
    if max(numbers) < 1:
        message = _("{flag} necesita alguna cara mayor que 0: así nunca podría golpear.")
        raise UsageError(message.format(flag=flag))
    return numbers
