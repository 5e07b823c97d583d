"""The translated texts of the HTML page in which a pupil does an assignment at home."""

from recreo.core.i18n import _


def page_words() -> dict[str, object]:
    return {
        "aboutTest": _("Es una prueba. Puedes saltar preguntas, y revisarlas antes de entregar."),
        "aboutPractice": _("Es una práctica. Las que falles volverán, hasta que las sepas."),
        "aboutCode": _(
            "No necesita internet. Al final te pedirá tu número de lista y los dibujos de tu "
            "tarjeta, y te dará un código para enviar a tu docente."
        ),
        "notKept": _(
            "Aquí no se guarda lo que llevas: no cierres la página hasta enviar el código."
        ),
        "send": _("Responder"),  # Nothing is sent until the code is.
        "start": _("Empezar"),
        "place": _("Pregunta {number} de {total}"),
        "known": _("Llevas {count} de {total}"),
        "listen": _("Escuchar"),
        "previous": _("Anterior"),
        "skip": _("Saltar"),
        "next": _("Seguir"),
        "review": _("Revisar"),
        "reviewTitle": _("Revisa tus respuestas"),
        "unanswered": _("Sin responder"),
        "blanks": _("Sin responder: {count}"),
        "handIn": _("Entregar"),
        "pass": _("No la sé"),
        "sendSoFar": _("Enviar lo que llevo"),
        "right": _("✓ ¡Muy bien!"),
        "accent": _("¡Casi! Fíjate en la tilde: {answer}"),
        "spelling": _("¡Casi! Se escribe así: {answer}"),
        "wrong": _("✗ La respuesta es: {answer}"),
        "who": _("¿Quién eres?"),
        "listNumber": _("Tu número de lista"),
        "tapPictures": _("Toca los tres dibujos de tu tarjeta, en orden."),
        "erase": _("Borrar"),
        "back": _("Volver"),
        "makeCode": _("Crear mi código"),
        "noChanges": _("Después ya no podrás cambiar tus respuestas."),
        "noPictures": _("Mi docente no me pide dibujos"),
        "needsNumber": _("Escribe tu número de lista, como 7. Si no lo sabes, pregúntalo."),
        "codeTitle": _("Falta un paso: envía este código"),
        "codeAbout": _(
            "Pégalo entero en un mensaje a tu docente. Es del número de lista {number}."
        ),
        "code": _("Tu código"),
        "copy": _("Copiar"),
        "copied": _("Copiado. Ahora pégalo en el mensaje."),
        "copyByHand": _("Mantén el dedo sobre el código, selecciónalo todo y elige «Copiar»."),
        "share": _("Compartir"),
        "correct": _("Corregir mi número o mis dibujos"),
        "goOn": _("Seguir practicando"),
        "again": _("Empezar de nuevo"),
        "againTitle": _("¿Ya enviaste tu código?"),
        "againAbout": _(
            "Se borran de aquí el código y las respuestas. Podrá hacerlo otra persona."
        ),
        "eraseAll": _("Borrar y empezar"),
    }
