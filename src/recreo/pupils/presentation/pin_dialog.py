"""Asks for the teacher's PIN outside the teacher's area."""

from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.pupils import pin
from recreo.ui.dialogs import ask_text, reporting


def is_teacher(parent: QWidget) -> bool:
    """Says whether the PIN was given, or none is set. A wrong one is told."""
    if not pin.has_pin():
        return True
    if (typed := ask_text(parent, _("Escribe el PIN"), secret=True)) is not None:
        with reporting(parent):
            pin.require_pin(typed)
            return True
    return False
