"""Checks the databases when a window opens, and offers a damaged one's latest backup."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from recreo.core import backups
from recreo.core.i18n import _
from recreo.ui.background import Task
from recreo.ui.dialogs import ask, reporting, tell
from recreo.ui.window import Activity, Window


def look_after_data(window: Window, create: Callable[[], Activity]) -> None:
    """After a recovery the activity starts again, since what it had read is gone."""

    def mend(damaged: list[Path]) -> None:
        recovered = [path for path in damaged if offer_recovery(window, path)]
        if recovered and window.activity.may_leave():
            window.replace(create())

    # A backup now too, since the last run may have ended at the power switch.
    Task(
        window,
        lambda _channel: backups.check_and_back_up(),
        mend,
        lambda cause: tell(window, cause),
    )


def create_recovering(parent: QWidget | None, create: Callable[[], Activity]) -> Activity:
    while True:
        try:
            return create()
        except backups.DamagedDatabase as damage:
            if not offer_recovery(parent, damage.path):
                raise


def offer_recovery(parent: QWidget | None, path: Path) -> bool:
    """Says whether the file is now fit for use."""
    action = _("Usar la copia") if backups.latest_backup(path) else _("Empezar uno nuevo")
    question = _(
        "El archivo «{name}», donde Recreo guarda sus datos, está dañado o falta. {offer} "
        "El dañado se guardará aparte: no se borra nada."
    ).format(name=path.name, offer=backups.describe_latest(path))
    if ask(parent, question, {True: action, False: _("Ahora no")}):
        with reporting(parent):
            tell(parent, backups.recover(path))
            return True
    return False
