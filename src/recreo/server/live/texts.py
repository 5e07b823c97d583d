"""The translated texts that phones and the projector show during a live game.

The pages' scripts fill in the {placeholders}.
"""

from babel import Locale

from recreo.core.i18n import _, language
from recreo.exercises.web import shared_words
from recreo.live.state import Pause
from recreo.live.team_hangman import rules_in_words
from recreo.pupils.pictures import PICTURES


def page_words(list_language: str = "") -> dict[str, object]:
    words = {**shared_words(), **_on_every_page(), **_on_a_phone(), **_on_the_projector()}
    if list_language != language() and (name := Locale(language()).languages.get(list_language)):
        words["word"] = words["typeIt"] = _("Escríbela en {language}").format(language=name)
    return words


def _on_every_page() -> dict[str, object]:
    return {
        "title": _("Clase en vivo"),
        "code": _("Código de la partida"),
        "enter": _("Entrar"),
        "offline": _("Sin conexión. Volviendo a intentarlo…"),
        "paused": {
            Pause.ORDERED: _("En pausa"),
            Pause.NO_VOTES: _("En pausa: nadie votó a tiempo."),
            Pause.UNWATCHED: _("En pausa: el tiempo se acabó sin conexión."),
        },
        "howToPlay": _("Cómo se juega"),
        "rules": rules_in_words(),
        "wholeWord": _("Palabra"),
        "progress": _("{number} de {total}"),
        "seconds": _("Segundos que quedan"),
        "points": _("{points} puntos"),
        "listen": _("🔊 Escuchar"),
        "pattern": _("Palabra: {pattern}"),
        "blank": _("hueco"),
        "attempts": _("Globos: {count}"),
        "found": _("¡La adivinaron!"),
        "notFound": _("Se acabaron los globos"),
        "toRevise": _("Para repasar"),
        "thanks": _("¡Bien jugado!"),
    }


def _on_a_phone() -> dict[str, object]:
    return {
        "who": _("¿Quién eres?"),
        "name": _("Tu nombre"),
        "findName": _("Busca o escribe tu nombre"),
        "enterAs": _("Entrar como «{name}»"),
        "doorClosed": _("La entrada está cerrada. Pide a tu docente que la abra."),
        "enterAsGuest": _("No estoy en la lista: entrar como visita"),
        "moved": _("Este teléfono ya no está en la partida. Puedes volver a entrar."),
        "barred": _("Tu docente te quitó de la partida. Pídele que te readmita."),
        "iKnowIt": _("¡Ya la sé!"),
        "votedWord": _("Votaste «{letter}». Esperando a los demás…"),
        "over": _("Esta partida ya terminó."),
        "backToWork": _("Volver a mis trabajos"),
        "anotherGame": _("Entrar a otra partida"),
        "pictures": [(_(picture.name), picture.emoji) for picture in PICTURES],
        "erase": _("Borrar"),
        "touchPictures": _("Toca tus tres dibujos."),
        "back": _("Volver"),
        "youAreIn": _("¡Ya estás dentro!"),
        "notMe": _("No soy yo"),
        "yourTeam": _("Tu equipo: {name}"),
        "lookUp": _("Mira la pantalla. Enseguida empezamos."),
        "sending": _("Enviando…"),
        "sent": _("Tu respuesta: {text}"),
        "waiting": _("Esperando a los demás…"),
        "vote": _("Vota una letra para tu equipo"),
        "voted": _("Votaste la {letter}. Esperando a los demás…"),
        "rightLetter": _("{letter}, acertada"),
        "wrongLetter": _("{letter}, fallada"),
        "right": _("¡Muy bien!"),
        "wrong": _("Esta vez no"),
        "unanswered": _("Sin respuesta"),
        "streak": _("🔥 {count} seguidas"),
        "place": _("Puesto {place}"),
    }


def _on_the_projector() -> dict[str, object]:
    return {
        "scan": _("Apunta con la cámara, o abre"),
        "qr": _("Código QR para entrar"),
        "nobodyYet": _("Los nombres aparecerán aquí."),
        "players": _("Jugadores: {count}"),
        "start": _("Empezar"),
        "reveal": _("Ver la respuesta"),
        "playLetters": _("Jugar las letras"),
        "next": _("Siguiente"),
        "podium": _("Ver el podio"),
        "pause": _("Pausa"),
        "resume": _("Seguir"),
        "skip": _("Saltar"),
        "end": _("Terminar"),
        "confirmEnd": _("¿Terminar la partida y ver el podio?"),
        "unfinished": _("La pregunta que está en juego no contará."),
        "unfinishedWord": _("La palabra que está en juego no contará, ni sus puntos."),
        "openDoor": _("Abrir la entrada"),
        "closeDoor": _("Cerrar la entrada"),
        "rename": _("Cambiar el nombre"),
        "remove": _("Quitar"),
        "confirmRemove": _("¿Quitar a {name}? Su teléfono no podrá entrar hasta que lo readmitas."),
        "nameIsFreed": _(
            "Su nombre quedará libre. Se descartan sus puntos y las respuestas que aún no han "
            "pasado a las notas."
        ),
        "readmit": _("Readmitir"),
        "free": _("Cambiar de teléfono"),
        "isFree": _("Ya puede entrar con su nombre desde otro teléfono."),
        "nextTeam": _("Cambiar de equipo"),
        "evenOut": _("Igualar los equipos"),
        "close": _("Cerrar"),
        "fullScreen": _("Pantalla completa"),
        "answered": _("Respondieron: {count} de {total}"),
        "typeIt": _("Escríbela en tu teléfono"),
        "typeTheNumber": _("Escribe el número en tu teléfono"),
        "otherAnswers": _("Otras respuestas"),
        "leaders": _("Van delante"),
        "others": _("y {count} más"),
        "nothingToRevise": _("¡No hay nada que repasar!"),
        "help": _("¿No pueden entrar?"),
        "unreachable": _("Ningún teléfono puede llegar a este equipo. Revisa esto:"),
        "otherAddress": _("Probar con otra dirección"),
        "checks": [
            _("Este equipo y los teléfonos deben estar en el mismo wifi. No hace falta internet."),
            _("Apaguen los datos móviles, y acepten seguir en un wifi sin internet."),
            _("El cortafuegos de este equipo debe dejar pasar a Recreo."),
            _(
                "Si no hay wifi, o aísla a los equipos, sirve cualquier router, aun sin internet. "
                "El punto de acceso de un teléfono admite unos diez aparatos, y el de Windows, "
                "ocho: alcanza para un teléfono por equipo. Si no, usa «Jugar sin teléfonos»."
            ),
            _("Si iniciaste el servidor en una terminal, usa --host 0.0.0.0."),
        ],
    }
