"""Checks the databases when a window opens, and offers to restore a damaged one from its backup."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from recreo.core import backups
from recreo.core.i18n import _
from recreo.ui.background import Task
from recreo.ui.dialogs import ask, reporting, tell
from recreo.ui.window import Activity, Window


def check_databases(window: Window, create: Callable[[], Activity]) -> None:
    """Checks and backs up the databases in the background, and offers to restore damaged ones.

    After a restore, the window's activity is rebuilt with `create`, since the data that it had read
    is out of date.
    """

    def recover_damaged(damaged: list[Path]) -> None:
        recovered = [path for path in damaged if offer_recovery(window, path)]
        if recovered and window.activity.may_leave():
            window.replace(create())

    # It backs up now too, since the last run may have ended at the power switch.
    Task(
        window,
        lambda _channel: backups.check_and_back_up(),
        recover_damaged,
        lambda cause: tell(window, cause),
    )


def create_with_recovery(parent: QWidget | None, create: Callable[[], Activity]) -> Activity:
    while True:
        try:
            return create()
        except backups.DamagedDatabase as damage:
            if not offer_recovery(parent, damage.path):
                raise


def offer_recovery(parent: QWidget | None, path: Path) -> bool:
    """Asks whether to replace a damaged database with its backup, and returns whether it was
    replaced.

    If there is no backup, the offer is to start a new database.
    """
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
