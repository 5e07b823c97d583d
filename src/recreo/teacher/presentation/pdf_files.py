"""Saves a PDF where the teacher chooses, and offers to open it for printing."""

from itertools import count
from pathlib import Path

from PySide6.QtCore import QLocale, QUrl
from PySide6.QtWidgets import QWidget

from recreo.core.files import saved_to, write_atomically
from recreo.core.i18n import _
from recreo.core.text import file_name
from recreo.ui.dialogs import ask, reporting
from recreo.ui.file_dialogs import ask_file_to_save
from recreo.ui.other_programs import open_outside

# These countries use Letter, by Unicode's CLDR.
_LETTER = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def local_paper() -> str:
    """Returns the paper size of the system's country: "letter" or "a4"."""
    return "letter" if QLocale.system().name().partition("_")[2] in _LETTER else "a4"


def save_pdf(parent: QWidget, name: str, pdf: bytes, key: bytes | None = None) -> bool:
    """Asks where to save a PDF, saves it, and offers to open it.

    An answer `key` is saved as a second PDF beside the first, under a name that replaces no file.
    Returns whether the PDF was saved.
    """
    suggestion = Path(file_name(name) + ".pdf")
    if path := ask_file_to_save(parent, _("Guardar el PDF…"), "PDF (*.pdf)", suggestion):
        with reporting(parent):
            write_atomically(path, pdf)
            saved = [saved_to(path)]
            if key:
                stem = f"{path.stem} - {_('Solución')}"
                paths = (path.with_stem(stem + f" {copy}" * (copy > 1)) for copy in count(1))
                write_atomically(key_path := next(free for free in paths if not free.exists()), key)
                saved.append(saved_to(key_path))
            if ask(
                parent, "\n".join(saved), {True: _("Abrir para imprimir"), False: _("Entendido")}
            ):
                open_outside(QUrl.fromLocalFile(path))
            return True
    return False
