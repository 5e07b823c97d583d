"""The nine computer rivals that a pupil can challenge to a dice duel, from easiest to hardest.

Each follows a strategy, called its habit, that the pupil can discover. All throw the same fair dice
as the pupil.
"""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from recreo.combate.duel.fighters import Fighter
from recreo.combate.duel.rules import FAIL, MOST_DICE, ROLL, STRIKE, Duel, Kind
from recreo.core.avatar import Avatar
from recreo.core.i18n import N_

if TYPE_CHECKING:
    from recreo.combate.duel.best_play import BestPlay

Habit = Callable[[Duel], int]
_DUE_AFTER = 3


class Rival(NamedTuple):
    id: str  # Stored results name the rival by this id, so the ladder's order can change.
    fighter: Fighter
    motto: str
    secret: str  # The habit in words, which a pupil has to guess.
    habit: Habit | None  # None means that the rival plays perfectly.

    def choose(self, duel: Duel, best_play: "BestPlay") -> int:
        choices = duel.position.choices
        if len(choices) == 1:
            return choices[0]
        return self.habit(duel) if self.habit else best_play.best_choice(duel.position)


def strikes_at(charge: int, duel: Duel) -> int:
    return STRIKE if duel.position.charge >= charge else ROLL


def _thinks_a_one_is_due(duel: Duel) -> int:
    dice = (die for move in reversed(duel.moves) for die in move.dice)
    since_a_one = len(list(takewhile(lambda die: die != FAIL, dice)))
    return STRIKE if since_a_one >= _DUE_AFTER else ROLL


def _copies(duel: Duel) -> int:
    """A computer rival's strategy: throw as many dice as the opponent did in their last turn."""
    last_turn = takewhile(lambda move: move.side != duel.position.turn, reversed(duel.moves))
    return min(max(1, sum(move.choice for move in last_turn)), MOST_DICE)


def _spends_only_when_losing(duel: Duel) -> int:
    position = duel.position
    return MOST_DICE if position.lives[position.turn] < position.rivals_life else 1


def _loses_her_temper(duel: Duel) -> int:
    return 9 if duel.moves and duel.moves[-1].damage else 2


_G, _H = Kind.GUERRERO, Kind.HECHICERO
# They are ordered by how often a perfect Guerrero beats them.
RIVALS = (
    Rival(
        "timid",
        Fighter("Tembleque", _G, Avatar("light", "yellow", "helmet", "freckles")),
        N_("Más vale poquito que nada…"),
        N_("Siempre golpea después de un solo dado."),
        partial(strikes_at, 1),
    ),
    Rival(
        "miser",
        Fighter("Don Migaja", _H, Avatar("tan", "black", "pointed", "moustache")),
        N_("Los dados no se malgastan… salvo en un apuro."),
        N_("Lanza un solo dado si no va perdiendo. Si va perdiendo, lanza diez."),
        _spends_only_when_losing,
    ),
    Rival(
        "due",
        Fighter("Agorera", _G, Avatar("dark", "purple", "braids", "glasses")),
        N_("Si el 1 tarda en salir, ¡es que ya toca!"),
        N_("Golpea tras tres dados seguidos sin un 1."),
        _thinks_a_one_is_due,
    ),
    Rival(
        "temper",
        Fighter("Chispa", _H, Avatar("light", "purple", "curls", "none")),
        N_("Soy muy tranquila. ¡Si no me tocan!"),
        N_("Lanza dos dados, o nueve si acaba de recibir un golpe."),
        _loses_her_temper,
    ),
    Rival(
        "mimic",
        Fighter("Eco", _H, Avatar("blue", "pink", "ears", "mask")),
        N_("Lo que tú hagas… hagas… hagas…"),
        N_("Lanza tantos dados como tú en tu último turno."),
        _copies,
    ),
    Rival(
        "five",
        Fighter("Maestro Quinto", _H, Avatar("brown", "green", "pointed", "beard")),
        N_("El promedio nunca miente."),
        N_("Siempre lanza cinco dados, aunque le basten menos."),
        lambda _duel: 5,
    ),
    Rival(
        "greedy",
        Fighter("Tragón", _G, Avatar("green", "orange", "horns", "none")),
        N_("¡Todo o nada!"),
        N_("No golpea hasta poder ganar de un solo golpe."),
        lambda _duel: ROLL,
    ),
    Rival(
        "twenty",
        Fighter("Capitana Veinte", _G, Avatar("tan", "blue", "chullo", "none")),
        N_("Tengo una regla, y no la rompo."),
        N_("Golpea al llegar a 20, vaya ganando o perdiendo."),
        partial(strikes_at, 20),
    ),
    Rival(
        "perfect",
        Fighter("Reina Exacta", _G, Avatar("dark", "teal", "crown", "glasses")),
        N_("Ya calculé todas tus jugadas."),
        N_("No tiene ninguna: siempre elige lo mejor."),
        None,
    ),
)
