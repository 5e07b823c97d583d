"""The dialog that asks which stage file to open."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.ui.file_dialogs import ask_file_to_open


def ask_stage_to_open(parent: QWidget) -> Path | None:
    return ask_file_to_open(parent, _("Abrir escenario"), _("Escenarios") + " (*.xml *.zip)")
