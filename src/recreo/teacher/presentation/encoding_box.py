"""The choice of a text file's encoding, for a preview whose letters look wrong."""

from PySide6.QtWidgets import QComboBox

from recreo.core.decoding import CODE_PAGES
from recreo.core.i18n import _
from recreo.ui.widgets import combo


def encoding_box() -> QComboBox:
    """Returns a list whose current data is the encoding, or None to detect it."""
    box = combo(_("Codificación"))
    box.addItem(_("Automática"), None)
    box.addItem("UTF-8", "utf-8")
    for code, name in CODE_PAGES.items():
        box.addItem(_(name), code)
    return box
