"""The lessons' experiments on when to stop, on lucky streaks, and on how little few games prove."""

from fractions import Fraction
from functools import partial
from itertools import accumulate, takewhile
from random import Random

from recreo.combate.duel.rules import COMMON_DIE, MOST_DICE, SPELL_BONUS
from recreo.combate.lessons.answers import highest, nearest, number, percent, which_bar
from recreo.combate.lessons.chances import chance_given, mean_spell, mean_turn, successes
from recreo.combate.lessons.dice import FACES, Dice, throw
from recreo.combate.lessons.experiment import Experiment
from recreo.core.i18n import _

_GOALS = (5, 10, 15, 20, 25, 30, 40)
_LONGEST_RUN = 5
_SERIES = (1, 3, 5, 11, 21)


def _until_a_one(random: Random, most_dice: int = 99, most_charge: int = 999) -> Dice:
    dice = throw(random, 1)
    while dice[-1] != 1 and len(dice) < most_dice and sum(dice) < most_charge:
        dice += throw(random, 1)
    return dice


def _blow_at(goal: int, dice: Dice) -> int:
    """Returns the damage dealt by a warrior who adds up these rolls and strikes on reaching `goal`.

    It is 0 if a 1 comes up first, or if the rolls never reach the goal.
    """
    charges = accumulate(takewhile(lambda die: die != 1, dice))
    return next((charge for charge in charges if charge >= goal), 0)


def when_to_strike() -> Experiment:
    exact, goals = {goal: mean_turn(COMMON_DIE, goal) for goal in _GOALS}, (5, 10, 20, 40)
    best = max(exact, key=exact.__getitem__)
    return Experiment(
        "when-to-strike",
        _("Un guerrero golpea al llegar a cierta carga. ¿Con cuál quita más vida, en promedio?"),
        list(map(str, goals)),
        highest(exact, goals),
        _(
            "Tira hasta que salga un 1, o hasta sumar 40. "
            "Cada barra anota lo que habría quitado parando en esa carga."
        ),
        partial(_until_a_one, most_charge=max(_GOALS)),
        lambda dice: {goal: _blow_at(goal, dice) for goal in _GOALS},
        exact,
        _("Golpea al llegar a"),
        _("Daño promedio"),
        _(
            "De cada 6 tiradas, cinco suman 2+3+4+5+6 = {gain} puntos y una pierde la carga. "
            "Arriesgas tu carga para ganar {gain}: conviene mientras sea menor que {gain}. "
            "Parando en {best} quitas {mean} por turno: es su valor esperado."
        ).format(gain=sum(FACES[1:]), best=best, mean=number(exact[best])),
        scale=1,
        red_faces=(1,),
    )


def how_many_dice() -> Experiment:
    exact, counts = {n: mean_spell(n) for n in range(1, MOST_DICE + 1)}, (1, 2, 5, 10)
    best = max(exact, key=exact.__getitem__)
    return Experiment(
        "how-many-dice",
        _("¿Con cuántos dados quita más vida un hechicero, en promedio?"),
        list(map(str, counts)),
        highest(exact, counts),
        _("Tira diez dados. La barra 3 mira solo los tres primeros, y así las demás."),
        partial(throw, count=MOST_DICE),
        lambda dice: {n: 0 if 1 in dice[:n] else sum(dice[:n]) + SPELL_BONUS for n in exact},
        exact,
        _("Dados"),
        _("Daño promedio"),
        _(
            "Más dados pegan más fuerte, pero fallan más. El valor esperado es el daño por la "
            "probabilidad de acertar, y es mayor con {best} dados: {mean}. "
            "En un duelo también importa cuánta vida queda: si a tu rival le falta poco, usa menos."
        ).format(best=best, mean=number(exact[best])),
        scale=1,
        red_faces=(1,),
    )


def is_a_one_due() -> Experiment:
    exact = {
        run: chance_given(run + 1, lambda dice: dice[-1] == 1, lambda dice: 1 not in dice[:-1])
        for run in range(_LONGEST_RUN)
    }
    longest = _LONGEST_RUN - 1
    return Experiment(
        "is-a-one-due",
        _("Van {count} tiradas sin un 1. ¿Cómo es de probable que salga en la siguiente?").format(
            count=longest
        ),
        [_("Más que al empezar"), _("Menos que al empezar"), _("Igual que al empezar")],
        highest(exact, (longest, 0)),
        _("Tira hasta que salga un 1, o cinco dados. Cada barra anota qué pasó tras esa racha."),
        partial(_until_a_one, most_dice=_LONGEST_RUN),
        lambda dice: {run: die == 1 for run, die in enumerate(dice)},
        exact,
        _("Tiradas seguidas sin un 1"),
        _("% en que sigue un 1"),
        _(
            "El dado no recuerda nada: tras cualquier racha, el 1 sale el {share} de las veces. "
            "Creer que «ya toca» se llama la falacia del apostador."
        ).format(share=percent(exact[longest])),
        red_faces=(1,),
    )


def six_after_six() -> Experiment:
    def after(face: int) -> Fraction:
        return chance_given(2, lambda dice: dice[1] == 6, lambda dice: dice[0] == face)

    exact = {face: after(face) for face in FACES}
    return Experiment(
        "six-after-six",
        _("¿Cuándo es más fácil sacar un 6?"),
        [_("Justo después de un 6"), _("Justo después de un 1"), _("Es igual")],
        highest(exact, (6, 1)),
        _("Tira dos dados, uno tras otro. El primero elige la barra."),
        partial(throw, count=2),
        lambda dice: {dice[0]: dice[1] == 6},
        exact,
        _("El dado anterior"),
        _("% en que sigue un 6"),
        _(
            "Tampoco hay dados «en racha»: siempre es el {share}. Dos seises seguidos son raros, "
            "el {both}, pero cuando ya salió el primero solo falta uno."
        ).format(share=percent(exact[6]), both=percent(exact[6] ** 2)),
        red_faces=(6,),
    )


def who_is_stronger() -> Experiment:
    def stronger_leads(fights: int) -> Fraction:
        chances = successes(fights, Fraction(4, len(FACES))).items()
        return sum((chance for wins, chance in chances if wins * 2 > fights), Fraction())

    exact, lengths = {fights: stronger_leads(fights) for fights in _SERIES}, _SERIES[1:]
    enough = next(fights for fights in lengths if exact[fights] >= Fraction(9, 10))
    return Experiment(
        "who-is-stronger",
        _(
            "Un personaje le gana a otro 2 de cada 3 combates. Una serie es de quien gana más. "
            "¿Cuál basta para que el más fuerte se la lleve 9 de cada 10 veces?"
        ),
        [_("{count} combates").format(count=length) for length in lengths],
        lengths.index(enough),
        _("Cada dado es un combate: el más fuerte gana con 3, 4, 5 o 6."),
        partial(throw, count=max(_SERIES)),
        lambda dice: {n: sum(die > 2 for die in dice[:n]) * 2 > n for n in _SERIES},
        exact,
        _("Combates en la serie"),
        _("% que gana el más fuerte"),
        _(
            "Con 3 combates, el más débil se lleva la serie el {upset} de las veces. Con {enough}, "
            "el más fuerte la gana el {share}. Pocos resultados dicen poco."
        ).format(upset=percent(1 - exact[3]), enough=enough, share=percent(exact[enough])),
        red_faces=(3, 4, 5, 6),
    )


def equal_fighters() -> Experiment:
    exact, shares = successes(10, Fraction(1, 2)), (1, 10, 34, 70)
    lopsided = sum((chance for wins, chance in exact.items() if not 3 < wins < 7), Fraction())
    return Experiment(
        "equal-fighters",
        _(
            "Dos personajes idénticos juegan series de 10 combates. "
            "¿En cuántas series gana uno de los dos 7 combates o más?"
        ),
        [percent(Fraction(share, 100)) for share in shares],
        nearest(lopsided, shares),
        _("Cada dado es un combate: el primer personaje gana con 4, 5 o 6."),
        partial(throw, count=10),
        which_bar(exact, lambda dice: sum(die > 3 for die in dice)),
        exact,
        _("Victorias del primero"),
        _("% de las series"),
        _(
            "Pasa el {share} de las veces, por pura suerte: suma las barras de 0 a 3 y de 7 a 10. "
            "Un 7 a 3 no demuestra quién es mejor. El empate a 5 sale solo el {tie}."
        ).format(share=percent(lopsided), tie=percent(exact[5])),
        red_faces=(4, 5, 6),
    )
