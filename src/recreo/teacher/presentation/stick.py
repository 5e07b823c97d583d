"""The dialogs that put files on a USB stick and take them from it."""

import platform
import time
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from recreo.core.database import Database
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.teacher.handout import export_handout, open_handout
from recreo.teacher.merge_summary import MergeSummary
from recreo.teacher.merging import export_progress, merge_progress
from recreo.teacher.progress_file import SUFFIX, with_extension
from recreo.ui.dialogs import confirm_loss, tell
from recreo.ui.file_dialogs import ask_file_to_open, ask_file_to_save, ask_files_to_open
from recreo.ui.progress import run_with_progress, wait_for
from recreo.ui.widgets import Action, Button, card, label


def save_progress(parent: QWidget) -> None:
    name = f"{platform.node()}-{time.strftime('%Y-%m-%d')}"
    if (path := _ask_where(parent, _("Guardar el progreso…"), name)) and run_with_progress(
        parent, _("Guardando…"), lambda report: export_progress(Database(), path, report)
    ):
        tell(parent, saved_to(path))


def save_handout(parent: QWidget) -> None:
    if (path := _ask_where(parent, _("Repartir en una memoria…"), _("trabajos"))) and wait_for(
        parent, _("Guardando…"), lambda: export_handout(Database(), path)
    ):
        advice = _("No lleva resultados de nadie. En cada equipo, ábrelo desde «Mi clase».")
        tell(parent, f"{saved_to(path)} {advice}")


def merge_files(parent: QWidget, database: Database) -> MergeSummary | None:
    """Returns what came, if anything did."""
    if paths := ask_files_to_open(parent, _("Unir archivos…"), _kinds()):
        summary = run_with_progress(parent, _("Uniendo…"), partial(merge_progress, database, paths))
        if summary and not summary.changed_anything:
            tell(parent, summary.headline)
        else:
            return summary
    return None


def stick_card(parent: QWidget, opened: Action) -> QWidget:
    """Returns what a pupil needs, with no PIN, to take work from a stick and to hand it in."""

    def open_work() -> None:
        path = ask_file_to_open(parent, _("Abrir los trabajos…"), _kinds())
        if path and wait_for(parent, _("Abriendo…"), lambda: open_handout(Database(), path)):
            tell(parent, _("¡Listo! Elige tu nombre, y tus trabajos aparecerán arriba."))
            opened()

    return card(
        label(_("¿Sin red? Con una memoria USB"), "section"),
        Button(_("Abrir los trabajos…"), open_work),
        Button(_("Entregar los resultados…"), partial(save_progress, parent)),
        spacing=6,
        margin=12,
    )


def _kinds() -> str:
    return f"{_('Progreso de Recreo')} (*{SUFFIX})"


def _ask_where(parent: QWidget, title: str, name: str) -> Path | None:
    if not (typed := ask_file_to_save(parent, title, _kinds(), Path(name + SUFFIX))):
        return None
    path = with_extension(typed)  # The dialog takes the B of "5.B" for an extension.
    question = _("Ya existe «{path}». ¿Quieres reemplazarlo?").format(path=path)
    is_free = path == typed or not path.exists()
    return path if is_free or confirm_loss(parent, question, _("Reemplazar")) else None
