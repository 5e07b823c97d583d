"""The parser's own words, such as the help's headings and its complaints, in each language.

argparse writes them in English and asks gettext for a translation, but Python brings none.
Recreo's main catalogue is keyed by Spanish, so these few have a catalogue of their own.
"""

import argparse

from recreo.core.i18n import language

_CATALOGUES = {
    "es": {
        "usage: ": "Uso: ",
        "positional arguments": "Argumentos",
        "options": "Opciones",
        "show this help message and exit": "Muestra esta ayuda.",
        "argument %(argument_name)s: %(message)s": "Revisa %(argument_name)s: %(message)s.",
        "expected one argument": "necesita un valor",
        "ignored explicit argument %r": "no lleva valor, así que sobra %r",
        # Of the types that commands use, only int and float can refuse a value.
        "invalid %(type)s value: %(value)r": "se esperaba un número válido, no %(value)r",
        "invalid choice: %(value)r (choose from %(choices)s)": (
            "%(value)r no sirve; elige entre %(choices)s"
        ),
        "the following arguments are required: %s": "Faltan argumentos: %s",
        "unrecognized arguments: %s": "Sobran argumentos: %s",
        # parsing.py adds these to argparse's.
        "Commands": "Órdenes",
        "[default: %(default)s]": "[por defecto: %(default)s]",
        "No such command: %s.": "No existe la orden «%s».",
        "No such option: %s.": "No existe la opción «%s».",
        "Did you mean %s?": "¿Quisiste decir «%s»?",
    },
    "en": {
        "usage: ": "Usage: ",
        "positional arguments": "Arguments",
        "options": "Options",
        "show this help message and exit": "Shows this help.",
        "argument %(argument_name)s: %(message)s": "Check %(argument_name)s: %(message)s.",
        "expected one argument": "it needs a value",
        "ignored explicit argument %r": "it takes no value, so remove %r",
        "invalid %(type)s value: %(value)r": "expected a valid number, not %(value)r",
        "the following arguments are required: %s": "Missing arguments: %s",
        "unrecognized arguments: %s": "Too many arguments: %s",
    },
}


def translate(message: str) -> str:
    return _CATALOGUES[language()].get(message, message)


def translate_argparse() -> None:
    """Makes argparse take its messages from this module, by replacing its gettext function."""
    argparse._ = translate  # type: ignore[attr-defined]
