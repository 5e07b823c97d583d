"""The multiple-choice question that asks a pupil which strategy a computer rival follows.

The game calls that strategy the rival's habit. The pupil may answer once after each duel.
"""

from collections.abc import Sequence
from random import Random

from recreo.combate.duel.rivals import RIVALS, Rival
from recreo.combate.duel.rules import Kind
from recreo.combate.lessons.record import Answer, store_option
from recreo.core.database import Database
from recreo.core.i18n import N_
from recreo.pupils.identity import Player

# No rival has these habits. With them, the last rivals cannot be guessed by ruling out the rest.
_DECOYS = {
    Kind.GUERRERO: (
        N_("Golpea en cuanto saca un 6."),
        N_("Siempre golpea después de cuatro dados."),
        N_("Golpea al llegar a 10, vaya ganando o perdiendo."),
    ),
    Kind.HECHICERO: (
        N_("Lanza un dado más en cada turno."),
        N_("Lanza muchos dados después de fallar."),
        N_("Siempre lanza tres dados."),
    ),
}


def options_for(rival: Rival) -> list[str]:
    """Returns the four options of the question "which strategy does this computer rival follow?".

    They are its true strategy, another rival's, and two that no rival has, always in the same
    order.
    """
    kind, random = rival.fighter.kind, Random(rival.id)
    others = [other.secret for other in RIVALS if other.fighter.kind is kind and other != rival]
    options = [rival.secret, random.choice(others), *random.sample(_DECOYS[kind], 2)]
    random.shuffle(options)
    return options


def store_guess(database: Database, pupil: Player, rival: Rival, option: int) -> bool:
    """Stores a pupil's guess at a computer rival's strategy, and returns whether it was right.

    `option` is an index into `options_for(rival)`.
    """
    is_right = options_for(rival)[option] == rival.secret
    store_option(database, pupil, _question_on(rival), option, is_right=is_right)
    return is_right


def was_guessed(rival: Rival, answers: Sequence[Answer]) -> bool:
    return any(answer.is_right and answer.question == _question_on(rival) for answer in answers)


def _question_on(rival: Rival) -> str:
    return f"habit.{rival.id}"
