"""The probability lessons' experiments on expected value.

They compare unusual dice, and ask when to stop rolling against a rival with armour, which weakens
each blow, or with thorns, which hurt whoever fails a roll.
"""

from fractions import Fraction
from functools import partial
from random import Random

from recreo.combate.duel.rules import COMMON_DIE, FAIL, Faces
from recreo.combate.lessons.answers import highest, number
from recreo.combate.lessons.chances import best_goal, mean_roll, mean_turn
from recreo.combate.lessons.dice import Dice, NamedDie, points, roll
from recreo.combate.lessons.experiment import Experiment
from recreo.core.i18n import _

_ARMOUR = _THORNS = 10  # With less, a thousand turns would not show the difference.
_GOALS = (5, 10, 20, 30, 40)
_OFFERED_GOALS = (10, 20, 30)


def risky_die() -> Experiment:
    return compare_dice(
        "risky-die",
        (FAIL, FAIL, 8, 9, 10, 11),
        COMMON_DIE,
        _("El dado A falla el doble que el B. ¿Cuál da más puntos por tirada, en promedio?"),
        _(
            "Suma las caras y divide entre cuántas son: es el valor esperado. "
            "El A da {first} y el B, {second}. Fallar más puede convenir, si el premio lo paga."
        ),
    )


def biggest_face() -> Experiment:
    return compare_dice(
        "biggest-face",
        (FAIL, FAIL, FAIL, FAIL, 4, 20),
        (FAIL, 4, 5, 6, 7, 8),
        _("El dado A tiene la cara más grande. ¿Cuál da más puntos por tirada, en promedio?"),
        _(
            "El valor esperado del A es {first}, y el del B, {second}. "
            "La cara más grande sale poco, y no paga tantos fallos: cuentan todas las caras."
        ),
    )


def compare_dice(
    id: str, first: Faces, second: Faces, question: str, explanation: str
) -> Experiment:
    """Returns an experiment that asks which of two dice gives more points in a roll, on average.

    In `explanation`, {first} and {second} are replaced by the calculation of each die's expected
    value.
    """
    dice = (NamedDie(_("Dado A"), first), NamedDie(_("Dado B"), second))
    names = [die.name for die in dice]
    exact = {place: mean_roll(die.faces) for place, die in enumerate(dice)}
    return Experiment(
        id,
        question,
        [*names, _("Dan lo mismo")],
        highest(exact, (0, 1)),
        _("Tira los dos dados. La ✗ es un fallo, y vale 0."),
        lambda random: tuple(roll(random, die.faces) for die in dice),
        lambda thrown: dict(enumerate(map(points, thrown))),
        exact,
        _("Dado"),
        _("Puntos por tirada"),
        explanation.format(first=_working(first), second=_working(second)),
        bar_names=names,
        scale=1,
        special_dice=dice,
    )


def _working(faces: Faces) -> str:
    mean = mean_roll(faces)
    sign = "=" if (10 * mean).denominator == 1 else "≈"  # It is written with one decimal.
    parts = (sum(map(points, faces)), "÷", len(faces), sign, number(mean))
    return "\u00a0".join(map(str, parts))


def against_armour() -> Experiment:
    return stop_against(
        "against-armour",
        COMMON_DIE,
        _(
            "Lo normal es golpear al llegar a {usual}. Este rival tiene armadura: resta {armour} "
            "a cada golpe. ¿Cuándo conviene golpear para quitarle más vida por turno?"
        ),
        _(
            "Cinco caras suman {gain} puntos, y una falla. Con armadura, fallar te cuesta "
            "tu carga menos {armour}: conviene seguir hasta {gain} + {armour} = {best}. Así "
            "quitas {at_best} en promedio, y parando en {usual} quitas {at_usual}. "
            "Es poca diferencia: en mil turnos, a veces sale más alta otra barra."
        ),
        armour=_ARMOUR,
    )


def against_thorns() -> Experiment:
    return stop_against(
        "against-thorns",
        COMMON_DIE,
        _(
            "Este rival tiene espinas: con cada ✗ pierdes la carga y {thorns} de vida. "
            "Contando la vida que quitas y la que pierdes, ¿cuándo conviene golpear?"
        ),
        _(
            "Cinco caras suman {gain} puntos, y una falla. Con espinas, fallar te cuesta "
            "tu carga más {thorns}: conviene parar en {gain} − {thorns} = {best}. Así "
            "sacas {at_best} de ventaja en promedio, y parando en {usual} sacas {at_usual}. "
            "En mil turnos, a veces sale más alta otra barra."
        ),
        thorns=_THORNS,
    )


def stop_against(
    id: str,
    faces: Faces,
    question: str,
    explanation: str,
    *,
    armour: int = 0,
    thorns: int = 0,
) -> Experiment:
    """Returns a lesson's experiment that asks at what sum to stop rolling a die and strike.

    The rival has `armour`, which is taken off each blow, or `thorns`, the life that a failed roll
    costs the attacker.

    `question` and `explanation` may use the placeholders {armour}, {thorns}, {gain}, {usual},
    {best}, {at_usual} and {at_best}.
    """

    def mean_at(goal: int) -> Fraction:
        return mean_turn(faces, goal, armour=armour, thorns=thorns)

    def worth(goal: int, dice: Dice) -> int:
        charge = 0
        for face in dice:
            if face == FAIL:
                return -thorns
            charge += face
            if charge >= goal:
                break
        return max(0, charge - armour)

    exact = {goal: mean_at(goal) for goal in _GOALS}
    usual, best = best_goal(faces), best_goal(faces, armour=armour, thorns=thorns)
    figures = {
        "armour": armour,
        "thorns": thorns,
        "gain": sum(map(points, faces)),
        "usual": usual,
        "best": best,
        "at_usual": number(mean_at(usual)),
        "at_best": number(mean_at(best)),
    }
    return Experiment(
        id,
        question.format_map(figures),
        [_("Al llegar a {charge}").format(charge=goal) for goal in _OFFERED_GOALS],
        highest(exact, _OFFERED_GOALS),
        _(
            "Tira hasta que salga la ✗, o hasta sumar {most}. "
            "Cada barra anota cómo te habría ido parando en esa carga."
        ).format(most=max(_GOALS)),
        partial(_longest_turn, faces),
        lambda dice: {goal: worth(goal, dice) for goal in _GOALS},
        exact,
        _("Golpea al llegar a"),
        _("Vida que quitas menos la que pierdes") if thorns else _("Daño promedio"),
        explanation.format_map(figures),
        scale=1,
        special_dice=(NamedDie(_("Tu dado"), faces),),
    )


def _longest_turn(faces: Faces, random: Random) -> Dice:
    """Rolls a die until it shows the face that loses the turn, or the sum reaches the largest goal.

    A goal is a sum at which a player might stop. These rolls then serve to try every goal on the
    lesson's chart.
    """
    dice = [roll(random, faces)]
    while dice[-1] != FAIL and sum(dice) < max(_GOALS):
        dice.append(roll(random, faces))
    return tuple(dice)
