"""Asks the teacher for her PIN, or for a new one."""

from PySide6.QtWidgets import QWidget

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.pupils import pin
from recreo.ui.dialogs import ask_text, reporting


def is_teacher(parent: QWidget) -> bool:
    """Asks for the teacher's PIN, and says whether it was right. With no PIN set, it says yes.

    A wrong PIN is reported in a dialog.
    """
    if not pin.has_pin():
        return True
    if (typed := ask_text(parent, _("Escribe el PIN"), secret=True)) is not None:
        with reporting(parent):
            pin.require_pin(typed)
            return True
    return False


def offer_pin(parent: QWidget) -> None:
    """Asks for a first PIN, on a computer that has just become a teacher's."""
    if not pin.has_pin():
        ask_for_first_pin(parent)


def ask_for_first_pin(parent: QWidget) -> None:
    choose_pin(parent, _("Este equipo guarda las notas. Elige un PIN para el área de docentes."))


def choose_pin(parent: QWidget, question: str) -> None:
    """Asks twice for a new PIN, and stores it. An empty answer removes the PIN."""
    first = ask_text(parent, question, secret=True)
    with reporting(parent):
        if first == "":
            pin.remove_pin()
        elif first and (second := ask_text(parent, _("Repite el PIN"), secret=True)) is not None:
            if second != first:
                raise RecreoError(_("Los dos PIN no coinciden, así que no se cambió."))
            pin.set_pin(first)
