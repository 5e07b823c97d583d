"""The lessons' experiments on basic probability, answered by counting the possible throws."""

from fractions import Fraction
from functools import partial

from recreo.combate.duel.rules import MOST_DICE
from recreo.combate.lessons.answers import highest, nearest, percent, which_bar
from recreo.combate.lessons.chances import ONE_FACE, distribution, no_one, successes
from recreo.combate.lessons.dice import throw
from recreo.combate.lessons.experiment import Experiment
from recreo.core.i18n import _


def one_die() -> Experiment:
    exact, faces = distribution(1, sum), (1, 3, 6)
    return Experiment(
        "one-die",
        _("Si tiras un dado muchísimas veces, ¿qué número sale más?"),
        [*map(str, faces), _("Todos por igual")],
        highest(exact, faces),
        _("Tira el dado. ¿Algún número se adelanta?"),
        partial(throw, count=1),
        which_bar(exact, sum),
        exact,
        _("Número"),
        _("% de las tiradas"),
        _(
            "Las seis caras son iguales, así que cada una sale 1 de cada 6 veces: el {share}. "
            "Con pocas tiradas las barras son muy distintas. Con muchas se emparejan."
        ).format(share=percent(exact[6])),
    )


def sixes_in_six() -> Experiment:
    exact, shares = successes(6, ONE_FACE), (15, 40, 75, 100)
    return Experiment(
        "sixes-in-six",
        _("Tiras seis dados muchas veces. ¿En cuántas hay un solo 6, más o menos?"),
        [percent(Fraction(share, 100)) for share in shares],
        nearest(exact[1], shares),
        _("Tira los seis dados y cuenta los seises."),
        partial(throw, count=6),
        which_bar(exact, lambda dice: dice.count(6)),
        exact,
        _("Cuántos seises"),
        _("% de las tiradas"),
        _(
            "Solo el {one} de las veces. El {none} no sale ninguno. «1 de cada 6» es lo que pasa "
            "a la larga, y no una promesa para cada seis dados."
        ).format(one=percent(exact[1]), none=percent(exact[0])),
        red_faces=(6,),
    )


def sum_of_two() -> Experiment:
    exact, sums = distribution(2, sum), (2, 7, 12)
    return Experiment(
        "sum-of-two",
        _("Si tiras dos dados y los sumas, ¿qué suma sale más?"),
        [*map(str, sums), _("Todas por igual")],
        highest(exact, sums),
        _("Tira los dos dados. ¿Qué forma va tomando la gráfica?"),
        partial(throw, count=2),
        which_bar(exact, sum),
        exact,
        _("Suma"),
        _("% de las tiradas"),
        _(
            "Dos dados caen de 36 maneras. El 7 se forma de {ways} maneras (1+6, 2+5, 3+4 y al "
            "revés), así que sale el {seven} de las veces. "
            "El 12 solo se forma con 6+6: el {twelve}."
        ).format(ways=exact[7] * 36, seven=percent(exact[7]), twelve=percent(exact[12])),
    )


def higher_of_two() -> Experiment:
    exact, faces = distribution(2, max), (3, 4, 6)
    return Experiment(
        "higher-of-two",
        _("Ahora te quedas con el mayor de los dos dados. ¿Qué número sale más?"),
        [*map(str, faces), _("Todos por igual")],
        highest(exact, faces),
        _("Tira los dos dados. Solo cuenta el mayor."),
        partial(throw, count=2),
        which_bar(exact, max),
        exact,
        _("El mayor"),
        _("% de las tiradas"),
        _(
            "Otra vez hay que contar maneras. El mayor es 6 en {ways} de las 36, el {six}: basta "
            "con que lo saque un dado. Para que sea 1 tienen que sacarlo los dos: el {one}."
        ).format(ways=exact[6] * 36, six=percent(exact[6]), one=percent(exact[1])),
    )


def spell_survival() -> Experiment:
    exact, counts = {n: no_one(n) for n in range(1, MOST_DICE + 1)}, (2, 4, 6, 10)
    first = next(n for n in exact if exact[n] < Fraction(1, 2))
    return Experiment(
        "spell-survival",
        _(
            "Un hechizo falla si sale algún 1. "
            "¿Desde cuántos dados falla más de la mitad de las veces?"
        ),
        list(map(str, counts)),
        counts.index(first),
        _("Tira diez dados. La barra 3 mira solo los tres primeros, y así las demás."),
        partial(throw, count=MOST_DICE),
        lambda dice: {n: 1 not in dice[:n] for n in exact},
        exact,
        _("Dados"),
        _("% sin ningún 1"),
        _(
            "Cada dado salva 5 de cada 6 hechizos, así que se multiplica por 5/6 cada vez. Con "
            "{count} dados funciona solo el {share}: falla más de la mitad. Ni con seis es "
            "seguro fallar: funciona el {six}."
        ).format(count=first, share=percent(exact[first]), six=percent(exact[6])),
        red_faces=(1,),
    )


def split_spell() -> Experiment:
    exact = {0: no_one(6), 1: no_one(3) ** 2, 2: no_one(3)}
    return Experiment(
        "split-spell",
        _("¿Qué es más fácil: acertar un hechizo de 6 dados, o acertar dos seguidos de 3 dados?"),
        [_("Uno de 6"), _("Dos de 3"), _("Es igual")],
        highest(exact, (0, 1)),
        _("Los seis primeros dados son el hechizo grande, y los otros seis, los dos pequeños."),
        partial(throw, count=12),
        lambda dice: {0: 1 not in dice[:6], 1: 1 not in dice[6:], 2: 1 not in dice[6:9]},
        exact,
        _("Hechizo"),
        _("% sin ningún 1"),
        _(
            "Es igual: en los dos casos hacen falta seis dados sin un 1. Un hechizo de 3 sale el "
            "{three} de las veces, y el {three} del {three} es el {six}."
        ).format(three=percent(exact[2]), six=percent(exact[0])),
        bar_names=(_("Uno de 6"), _("Dos de 3"), _("Uno de 3")),
        red_faces=(1,),
    )
