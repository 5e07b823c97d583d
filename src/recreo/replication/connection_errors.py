"""Explains to the user why a request to the server got no answer, and what to do about it."""

import ssl

import httpx

from recreo.core.i18n import _
from recreo.replication.address import as_typed

# These are OpenSSL's X509_V_ERR codes, which Python gives no names.
_NOT_YET_VALID = 9
_EXPIRED = 10
_SELF_SIGNED = 18
_WRONG_HOST_NAME = 62
_WRONG_IP_ADDRESS = 64


def explain_failure(error: BaseException, url: str) -> str:
    tls_error = _tls_error_behind(error)
    is_pinned = url.startswith("http:")
    if is_pinned and isinstance(tls_error, ssl.SSLCertVerificationError):
        message = _(
            "En {address} responde otro servidor, no el de esta clase. "
            "Pide a tu docente la dirección y el código, y únete otra vez."
        )
    elif is_pinned and tls_error:
        message = _(
            "Lo que responde en {address} no es un servidor de Recreo, "
            "o es de una versión anterior y hay que actualizarlo."
        )
    elif isinstance(tls_error, ssl.SSLCertVerificationError):
        message = _certificate_message(tls_error.verify_code)
    elif tls_error and isinstance(error, httpx.ConnectError):
        message = _(
            "El servidor ({address}) no acepta una conexión segura (https). "
            "Revisa la dirección con tu docente: quizá empieza por http://."
        )
    elif isinstance(error, httpx.ReadTimeout):
        message = _(
            "El servidor de la clase ({address}) tarda demasiado en responder. Puede estar ocupado."
        )
    else:
        message = _(
            "No hay conexión con el servidor de la clase ({address}). "
            "Revisa que esté encendido y en tu misma red."
        )
    return message.format(address=as_typed(url))


def _tls_error_behind(error: BaseException | None) -> ssl.SSLError | None:
    while error is not None and not isinstance(error, ssl.SSLError):
        error = error.__cause__ or error.__context__
    # A connection that is just closed says nothing about TLS.
    return None if isinstance(error, ssl.SSLEOFError) else error


def _certificate_message(code: int) -> str:
    if code == _EXPIRED:
        return _(
            "El certificado del servidor ({address}) venció. "
            "Revisa la fecha de este equipo y, si está bien, pide que lo renueven."
        )
    if code == _NOT_YET_VALID:
        return _(
            "El certificado del servidor ({address}) aún no es válido. "
            "Revisa la fecha y la hora de este equipo."
        )
    if code in (_WRONG_HOST_NAME, _WRONG_IP_ADDRESS):
        return _(
            "El certificado del servidor es de otra dirección, no de {address}. "
            "Pide a tu docente la dirección que figura en el certificado."
        )
    untrusted = _(
        "Este equipo no confía en el certificado del servidor ({address}). "
        "Pide que instalen en este equipo el certificado de tu escuela."
    )
    if code == _SELF_SIGNED:  # Recreo's own is one of these.
        hint = _(
            "Si es el servidor de Recreo, sin intermediario, su dirección empieza por http://."
        )
        return f"{untrusted} {hint}"
    return untrusted
