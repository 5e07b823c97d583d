"""The text of the help pages "Cómo jugar" and "Para qué sirve", for the window and the terminal."""

from typing import NamedTuple

from recreo.core.i18n import _


class Point(NamedTuple):
    """One illustrated paragraph of a help page."""

    picture: str  # The name of an SVG file in presentation/explanations/, without its suffix.
    heading: str
    text: str


def pages() -> dict[str, list[Point]]:
    return {_("Cómo jugar"): _how_to_play(), _("Para qué sirve"): _purpose()}


def _how_to_play() -> list[Point]:
    return [
        Point(
            "theme",
            _("Elige un tema"),
            _("Decide cuántas palabras tendrá la ronda. Puedes terminarla cuando quieras."),
        ),
        Point(
            "letters",
            _("Prueba letras"),
            _("Si aciertas, la letra aparece en todos sus lugares. La A también destapa la Á."),
        ),
        Point(
            "pinata",
            _("Cuida tus intentos"),
            _("Cada letra que no está gasta un intento. Los que te sobren serán dulces."),
        ),
        Point(
            "risk",
            _("¡Ya la sé!"),
            _("Arriesga la palabra entera: ganas un dulce por cada letra oculta, o la pierdes."),
        ),
        Point(
            "meaning",
            _("Recuerda qué significan"),
            _("Al final de cada paso, escribe las palabras por su significado y gana estrellas."),
        ),
        Point(
            "prizes",
            _("Llévate los premios"),
            _("Las palabras van a tu álbum, y con los dulces vistes a tu personaje."),
        ),
    ]


def _purpose() -> list[Point]:
    return [
        Point(
            "vocabulary",
            _("Ganar vocabulario"),
            _("Aciertes o no, cada palabra termina con su significado y su ortografía correcta."),
        ),
        Point(
            "strategy",
            _("Crear estrategias"),
            _("¿Conviene empezar por las vocales? ¿Qué consonantes se usan más? Ponlo a prueba."),
        ),
        Point(
            "deduction",
            _("Hacer deducciones"),
            _(
                "El tema, el largo y las letras descartadas son pistas: "
                "tras una Q casi siempre va una U."
            ),
        ),
        Point(
            "fun",
            _("Divertirte"),
            _("Juega a solas o con toda la clase, sin internet, e intenta superar tu mejor ronda."),
        ),
    ]
