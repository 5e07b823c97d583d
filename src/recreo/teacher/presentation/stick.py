"""The dialogs for saving .recreo files to a USB stick, and for choosing the ones to open."""

import platform
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.progress import Report
from recreo.core.text import file_name
from recreo.pupils.presentation.pin_dialog import offer_pin
from recreo.pupils.roles import Role, role_of
from recreo.replication import exporting
from recreo.replication.archive import SUFFIX, with_extension
from recreo.ui.dialogs import confirm_loss, tell
from recreo.ui.file_dialogs import ask_file_to_open, ask_file_to_save, ask_files_to_open
from recreo.ui.progress import run_with_progress, wait_for


def save_backup(parent: QWidget, database: Database) -> None:
    name = f"{_('copia')}-{file_name(platform.node())}-{today()}"
    _save(parent, _("Guardar el progreso…"), name, partial(exporting.export_progress, database))


def save_results(parent: QWidget, database: Database) -> bool:
    """Asks where to save this computer's results, and says whether they were saved."""
    title, name = _("Entregar los resultados…"), exporting.results_file_name()
    return _save(
        parent, title, name, lambda path, _report: exporting.export_results(database, path)
    )


def _save(parent: QWidget, title: str, name: str, export: Callable[[Path, Report], Path]) -> bool:
    path = _ask_where(parent, title, name)
    if saved := path and run_with_progress(parent, _("Guardando…"), partial(export, path)):
        tell(parent, saved_to(saved))
    return bool(saved)


def save_handout(parent: QWidget, database: Database, group: str) -> None:
    was_alone = role_of(database) is Role.ALONE
    path = _ask_where(parent, _("Repartir en una memoria…"), file_name(f"{_('trabajos')} {group}"))
    if path := path and wait_for(
        parent, _("Guardando…"), partial(exporting.export_handout, database, path, group)
    ):
        whose = _("Lleva los trabajos del grupo {name}.").format(name=group) if group else ""
        advice = _(
            "No lleva resultados, ni las respuestas de las pruebas. "
            "En cada equipo, ábrelo desde «Mi clase»."
        )
        held_back = exporting.notice_of_held_back(database, group)
        saved = " ".join(filter(None, (saved_to(path), whose, advice)))
        tell(parent, f"{saved}\n\n⚠ {held_back}" if held_back else saved)
        if was_alone:
            offer_pin(parent)


def ask_for_handout(parent: QWidget) -> Path | None:
    return ask_file_to_open(parent, _("Abrir los trabajos…"), _kinds())


def ask_files_to_merge(parent: QWidget) -> list[Path]:
    return ask_files_to_open(parent, _("Unir archivos…"), _kinds())


def _kinds() -> str:
    return f"{_('Progreso de Recreo')} (*{SUFFIX})"


def _ask_where(parent: QWidget, title: str, name: str) -> Path | None:
    if not (typed := ask_file_to_save(parent, title, _kinds(), Path(name + SUFFIX))):
        return None
    path = with_extension(typed)  # The dialog takes the B of "5.B" for an extension.
    question = _("Ya existe «{path}». ¿Quieres reemplazarlo?").format(path=path)
    is_free = path == typed or not path.exists()
    return path if is_free or confirm_loss(parent, question, _("Reemplazar")) else None
