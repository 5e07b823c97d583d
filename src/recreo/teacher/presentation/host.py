"""Keeps the classroom server that a window has started, for as long as that window is open."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.replication.address import is_this_computer
from recreo.replication.link import link_of
from recreo.teacher.hosting import HostedServer
from recreo.ui.dialogs import confirm_loss
from recreo.ui.window import WindowService


class Host(WindowService):
    """Holds the classroom server that the teacher's window runs, and stops it with the window.

    While the server is running, closing the window asks for confirmation.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        server = self.server = HostedServer()
        self.destroyed.connect(lambda: server.stop())
        window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        is_closing = event.type() == QEvent.Type.Close and self.server.is_running
        if is_closing and isinstance(window, QWidget) and not confirms_stopping(window):
            event.ignore()
            return True
        return False


def advice_to_share(screen: QWidget, database: Database) -> str:
    """Tells the teacher to share again, if the class's server is this computer's own and is off.

    Otherwise it returns "". The screen must already be in its window.
    """
    link = link_of(database)
    if not (link and is_this_computer(link.url)) or Host.of(screen).server.is_running:
        return ""
    return _(
        "Este equipo no está compartiendo: puede haber resultados que aún no llegan. "
        "Comparte otra vez en «Clase en red»."
    )


def confirms_stopping(parent: QWidget) -> bool:
    question = _(
        "Este equipo está compartiendo con la clase. Si deja de hacerlo, los demás "
        "seguirán jugando y enviarán sus resultados cuando vuelvas a compartir."
    )
    return confirm_loss(parent, question, _("Dejar de compartir"))
