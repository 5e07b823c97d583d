"""Dialogs for choosing a file to open or a place to save one."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from recreo.core.i18n import _
from recreo.core.text import file_name
from recreo.ui import theme
from recreo.ui.dialogs import ask

_LAST_FOLDER = "last_folder"


class Export(NamedTuple):
    path: Path
    semicolons: bool  # Whether a CSV file separates its cells with semicolons.


def ask_file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    dialog = QFileDialog(parent, title, _starting_folder(), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _run_dialog(dialog)


def ask_files_to_open(parent: QWidget, title: str, kinds: str) -> list[Path]:
    dialog = QFileDialog(parent, title, _starting_folder(), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    return list(map(Path, dialog.selectedFiles())) if _run_dialog(dialog) else []


def ask_where_to_export(
    parent: QWidget, name: str, formats: Mapping[str, str], advice: str = ""
) -> Export | None:
    """Asks for an export's format and then for its path. Returns None if the user cancels.

    `formats` maps each file extension to the name that the user sees.
    """
    suffix = ask(
        parent, f"{_('¿En qué formato?')} {advice}".strip(), {**formats, "": _("Cancelar")}
    )
    semicolons = _ask_for_semicolons(parent) if suffix == ".csv" else False
    if not suffix or semicolons is None:
        return None
    kinds, suggestion = f"{formats[suffix]} (*{suffix})", Path(file_name(name) + suffix)
    path = ask_file_to_save(parent, _("Exportar…"), kinds, suggestion)
    return Export(path, semicolons) if path else None


def _ask_for_semicolons(parent: QWidget) -> bool | None:
    question = _(
        "¿Cómo se separan las columnas? Excel usa el punto y coma donde los decimales se escriben "
        "con coma (3,5), y la coma donde se escriben con punto (3.5)."
    )
    return ask(parent, question, {True: _("Punto y coma"), False: _("Coma"), None: _("Cancelar")})


def ask_file_to_save(parent: QWidget, title: str, kinds: str, suggestion: Path) -> Path | None:
    """Asks where to save a file, and returns None if the user cancels.

    A name that is typed without an extension gets the extension of `suggestion`.
    """
    suggestion = Path(_starting_folder(), suggestion)
    dialog = QFileDialog(parent, title, str(suggestion.parent), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggestion.suffix)
    dialog.selectFile(suggestion.name)
    return _run_dialog(dialog)


def _starting_folder() -> str:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    first = documents if Path(documents).is_dir() else Path.home()
    return str(theme.application().property(_LAST_FOLDER) or first)


def _run_dialog(dialog: QFileDialog) -> Path | None:
    # Qt's own catalogue says "fichero", which Latin America does not.
    dialog.setLabelText(QFileDialog.DialogLabel.FileName, _("Nombre del archivo:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Tipo:"))
    dialog.resize(780, 480)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path:
        theme.application().setProperty(_LAST_FOLDER, str(path.parent))
    return path
