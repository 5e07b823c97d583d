"""The translated texts that the scripts of a pupil's page show."""

from recreo.core.i18n import _
from recreo.exercises.web import shared_words
from recreo.pupils.pictures import PASSWORD_LENGTH, PICTURES


def page_words() -> dict[str, object]:
    return {**shared_words(), **_for_signing_in(), **_for_assignments(), **_for_hangman()}


def _for_signing_in() -> dict[str, object]:
    return {
        "code": _("Código de la clase o de la partida"),
        "enter": _("Entrar"),
        "orCard": _("Si tienes tu tarjeta, también puedes escanear su código QR."),
        "back": _("Volver"),
        "offline": _("Sin conexión con el servidor. Recreo sigue intentándolo."),
        "yourGroup": _("¿Cuál es tu grupo?"),
        "noGroup": _("Sin grupo"),
        "yourName": _("¿Quién eres?"),
        "noNames": _("Aún no hay estudiantes. Pide a tu docente que comparta con la clase."),
        "otherCode": _("Tengo otro código"),
        "projector": _("Máquinas de la clase, para proyectar"),
        "yourPictures": _("Toca tus tres dibujos."),
        "pictures": [(_(picture.name), picture.emoji) for picture in PICTURES],
        "passwordLength": PASSWORD_LENGTH,
        "tapped": _("Llevas {count} de {total}"),
        "erase": _("Borrar"),
        "notMe": _("No soy yo"),
        "badCard": _("No se pudo leer la tarjeta. Escanéala otra vez, o escribe el código."),
        "hello": _("¡Hola, {name}!"),
        "signOut": _("Salir"),
        "live": _("Clase en vivo"),
        "aboutLive": _("Escribe el código de la partida."),
        "onTheDesktop": _("Máquinas y el duelo de Combate se juegan en el computador, con Recreo."),
    }


def _for_assignments() -> dict[str, object]:
    return {
        "myWork": _("Mis trabajos"),
        "noWork": _("No tienes trabajos por ahora."),
        "earlierWork": _("Trabajos anteriores"),
        "onlyOnTheDesktop": _("Ese trabajo se hace en el computador, con Recreo."),
        "more": _("Más"),
        "review": _("Repaso"),
        "due": _("Para hoy: {count}"),
        "exercises": _("Ejercicios"),
        "aboutExercises": _("Practica el tema que quieras."),
        "leftBehind": _(
            "Quedaron respuestas sin enviar. Se enviarán cuando vuelvas a entrar en este equipo."
        ),
        "kept": _("Tu respuesta está guardada, y se enviará en cuanto haya conexión."),
        "notKept": _("Este navegador no guarda nada: no cierres ni recargues la página."),
        "listen": _("Escuchar"),
        "noSound": _("No se pudo oír el sonido. Revisa la conexión y toca «Escuchar» otra vez."),
        "progress": _("Avance"),
        "pass": _("No la sé"),
        "goOn": _("Seguir"),
        "done": _("¡Hecho!"),
        "ready": _("Listo"),
        "begin": _("Empezar"),
        "resume": _("Continuar"),
        "question": _("Pregunta {number} de {total}"),
        "previous": _("Anterior"),
        "next": _("Siguiente"),
        "seeAll": _("Ver todas"),
        "yourAnswer": _("Tu respuesta:"),
        "unanswered": _("Sin responder"),
        "allAnswered": _("Respondiste todas."),
        "someBlank": _("Sin responder: {count}."),
        "tapToChange": _("Toca una para cambiarla."),
        "handInSoon": _("Entregar…"),
        "handIn": _("Entregar"),
        "confirmHandIn": _("¿Entregar la prueba? Después ya no podrás cambiarla."),
        "notYet": _("Todavía no"),
        "handingIn": _("Tu prueba aún no ha llegado. Se entregará en cuanto haya conexión."),
        "handedIn": _("Prueba entregada. Tu docente te dirá cómo te fue."),
        "marksCode": _("Código de notas"),
        "seeMark": _("Ver mi nota"),
        "noCard": _("Si no tienes tu tarjeta, pídele el código a tu docente."),
        "noMistakes": _("¡Ni un error!"),
        "practiseMistakes": _("Practicar mis errores"),
    }


def _for_hangman() -> dict[str, object]:
    return {
        "hangman": _("Ahorcado"),
        "aboutHangman": _("Adivina palabras y amplía tu vocabulario."),
        "theme": _("Tema"),
        "wordsInARound": _("Palabras por ronda"),
        "difficulty": _("Dificultad"),
        "play": _("Jugar"),
        "pattern": _("La palabra: {pattern}"),
        "blank": _("vacía"),
        "hint": _("Pista"),
        "advice": _("Consejo"),
        "risk": _("¡Ya la sé!"),
        "aboutRisk": _("Si no es esa, pierdes la palabra."),
        "endRound": _("Terminar la ronda"),
        "roundFigures": _("Estadísticas de la ronda"),
        "gameFigures": _("Estadísticas del juego"),
        "anotherRound": _("Otra ronda"),
        "endGame": _("Terminar el juego"),
    }
