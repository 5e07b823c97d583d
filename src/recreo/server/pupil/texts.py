"""What the scripts of a pupil's page say."""

from recreo.core.i18n import _
from recreo.exercises.web import shared_words
from recreo.pupils.pictures import PASSWORD_LENGTH, PICTURES


def page_words() -> dict[str, object]:
    return {**shared_words(), **_at_the_door()}


def _at_the_door() -> dict[str, object]:
    return {
        "code": _("Código de la clase o de la partida"),
        "enter": _("Entrar"),
        "orCard": _("Si tienes tu tarjeta, también puedes escanear su código QR."),
        "sound": _("Sonido"),
        "back": _("Volver"),
        "offline": _("Sin conexión con el servidor. Recreo sigue intentándolo."),
        "yourGroup": _("¿Cuál es tu grupo?"),
        "noGroup": _("Sin grupo"),
        "yourName": _("¿Quién eres?"),
        "noNames": _("Aún no hay estudiantes. Pide a tu docente que comparta con la clase."),
        "otherCode": _("Tengo otro código"),
        "projector": _("Máquinas de la clase, para proyectar"),
        "yourPictures": _("Toca tus tres dibujos."),
        "pictures": [(_(each.name), each.emoji) for each in PICTURES],
        "passwordLength": PASSWORD_LENGTH,
        "tapped": _("Llevas {count} de {total}"),
        "erase": _("Borrar"),
        "notMe": _("No soy yo"),
        "badCard": _("No se pudo leer la tarjeta. Escanéala otra vez, o escribe el código."),
        "cardNeedsCode": _("Tu tarjeta no lleva tus dibujos. Entra con el código y tu nombre."),
        "hello": _("¡Hola, {name}!"),
        "signOut": _("Salir"),
        "live": _("Clase en vivo"),
        "aboutLive": _("Escribe el código de la partida."),
        "onTheDesktop": _("Máquinas y el duelo de Combate se juegan en el computador, con Recreo."),
    }
