"""The list of the probability lessons, with each one's experiments and notes for the teacher."""

from recreo.combate.lessons import counting, deciding, weighing
from recreo.combate.lessons.experiment import Lesson
from recreo.core.i18n import _


def lesson_with_id(id: str) -> Lesson | None:
    return next((lesson for lesson in lessons() if lesson.id == id), None)


def lessons() -> tuple[Lesson, ...]:
    return (
        Lesson(
            "fair-die",
            _("Un dado justo"),
            "dice-6",
            (counting.one_die(), counting.sixes_in_six()),
            _("La probabilidad es la frecuencia a la que se acercan muchas repeticiones."),
            _("Creer que el 6 es más difícil, o que seis tiradas traen una vez cada número."),
            _(
                "Comparen sus gráficas tras las primeras tiradas y tras mil. "
                "¿Cuáles se parecen más?"
            ),
        ),
        Lesson(
            "two-dice",
            _("Dos dados"),
            "dice-multiple",
            (counting.sum_of_two(), counting.higher_of_two()),
            _("Una probabilidad se calcula contando casos igualmente probables."),
            _("Tratar todas las sumas como iguales, o contar 1+6 y 6+1 como un solo caso."),
            _("Dibujen la tabla de 6 por 6 y coloreen cada suma. ¿Dónde quedan los sietes?"),
        ),
        Lesson(
            "no-one",
            _("Que no salga el 1"),
            "auto-fix",
            (counting.spell_survival(), counting.split_spell()),
            _("Las probabilidades de sucesos independientes se multiplican."),
            _("Sumar 1/6 por cada dado, y concluir que con seis dados el 1 es seguro."),
            _("Si cada dado sumara 1/6, ¿qué probabilidad darían siete dados? ¿Puede ser?"),
        ),
        Lesson(
            "when-to-stop",
            _("Cuándo parar"),
            "hand-back-left",
            (deciding.when_to_strike(), deciding.how_many_dice()),
            _("El valor esperado pesa lo que se gana y lo que se pierde por su probabilidad."),
            _("Mirar solo el premio mayor, o solo el riesgo."),
            _(
                "Si tu rival está a punto de ganar, ¿sigue conviniendo parar en 20? "
                "Pruébenlo con el consejo del duelo."
            ),
        ),
        Lesson(
            "no-memory",
            _("¿Ya toca?"),
            "head-question",
            (deciding.is_a_one_due(), deciding.six_after_six()),
            _("Cada tirada es independiente de las anteriores."),
            _("Creer que el azar compensa las rachas, o que las prolonga."),
            _(
                "¿Dónde han oído decir «ya toca»? "
                "¿En qué cambia si se sacan cartas sin devolverlas?"
            ),
        ),
        Lesson(
            "how-many-fights",
            _("¿Quién es más fuerte?"),
            "scale-balance",
            (deciding.who_is_stronger(), deciding.equal_fighters()),
            _("Una muestra pequeña engaña a menudo, y una grande, mucho menos."),
            _("Dar por mejor a quien ganó el último partido."),
            _("¿Qué dice mejor cuál equipo es más fuerte: una final o una liga entera? ¿Por qué?"),
        ),
        Lesson(
            "unusual-dice",
            _("Dados raros"),
            "dice-d12",
            (weighing.risky_die(), weighing.biggest_face()),
            _("El valor esperado sirve para comparar dados: es el promedio de todas sus caras."),
            _("Elegir el dado por su cara más grande, o solo por cuánto falla."),
            _(
                "Inventen dos dados distintos con el mismo valor esperado. "
                "¿Cuál elegirían si solo les sirve sacar 15 o más en una tirada?"
            ),
        ),
        Lesson(
            "rules-and-stopping",
            _("Armadura y espinas"),
            "shield-sword",
            (weighing.against_armour(), weighing.against_thorns()),
            _("Si una regla cambia lo que cuesta fallar, cambia el momento de parar."),
            _("Parar siempre en el mismo número, sea cual sea el rival."),
            _(
                "¿Dónde pararían con una armadura de 6? ¿Y con espinas de 6? "
                "¿Y si les queda tan poca vida que las espinas los vencerían?"
            ),
        ),
    )
