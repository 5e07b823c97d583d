"""Asks the user how to read the accents of a text file that does not say its encoding."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from recreo.core.decoding import UnclearEncoding
from recreo.core.i18n import _
from recreo.ui.dialogs import ask_one_of
from recreo.ui.progress import outcome_of, wait_for

T = TypeVar("T")


def read_asking_for_encoding(parent: QWidget, read: Callable[[str | None], T]) -> T | None:
    """Reads a user's file behind a busy dialog, and asks for its encoding if it is not Unicode.

    `read` takes the encoding, or None before the user is asked. Returns what it returns, or None if
    the user cancels or has been shown an error.
    """
    busy = _("Leyendo…")
    outcome = outcome_of(parent, busy, partial(read, None), UnclearEncoding)
    if not isinstance(outcome, UnclearEncoding):
        return outcome
    question = _(
        "Las tildes de este archivo se pueden leer de varias formas. ¿Cuál es la correcta? "
        "Si ninguna lo es, cancela y corrige esas palabras en el archivo."
    )
    encoding = ask_one_of(parent, question, outcome.readings, _("Seguir"), suggests_first=False)
    return None if encoding is None else wait_for(parent, busy, partial(read, encoding))
