"""`recreo combate duel`: plays the duel of dice, and works out its odds."""

from recreo.cli.options import COMBATE_DB, JSON, SEED, TERMINAL
from recreo.cli.parsing import Group, UsageError, argument, option
from recreo.cli.windows import open_game
from recreo.combate import texts
from recreo.combate.character import class_number
from recreo.combate.duel.rivals import RIVALS
from recreo.combate.duel.rules import LIFE, Kind, Position
from recreo.combate.duel.texts import class_name
from recreo.combate.fight import new_seed
from recreo.core.i18n import _
from recreo.core.terminal import print_json, say
from recreo.games import COMBATE

_MOST_LIFE = 200  # The work grows with the fourth power of the life.
_CLASS_HELP = _("«guerrero» o «hechicero».")

commands = Group(_("Un duelo de dados, contra un rival o contra otra persona."), default="play")


@commands.command(
    "play",
    _("Juega un duelo. Es la orden por defecto."),
    TERMINAL,
    option("--rival", "N", _("El rival, por su puesto en la escalera."), type=int),
    SEED,
    COMBATE_DB,
)
def play(in_terminal: bool, rival: int | None, seed: int | None, db: str | None) -> int:
    if rival is not None:
        _require_within("--rival", rival, len(RIVALS))
    if not in_terminal:
        return open_game(COMBATE, seed, db, start="duel", rival_number=rival)
    from recreo.combate.duel import terminal
    from recreo.combate.roster import Roster

    terminal.play(Roster(db).fit_to_duel(), rival, new_seed() if seed is None else seed)
    return 0


@commands.command(
    "odds",
    _("Calcula la probabilidad exacta con juego perfecto, si empieza A."),
    argument("a", "A", _CLASS_HELP),
    argument("b", "B", _CLASS_HELP),
    option("--life", "N", _("La vida de cada uno."), type=int, default=LIFE),
    JSON,
)
def odds(a: str, b: str, life: int, as_json: bool) -> None:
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
        raise UsageError(_("{flag} debe estar entre 1 y {limit}.").format(flag=flag, limit=most))
