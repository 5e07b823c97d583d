"""The interface through which screens sync with the class's server.

This base class does no networking. The launcher supplies a subclass that does.
"""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from recreo.ui.widgets import Action
from recreo.ui.window import WindowService


class ClassService(WindowService):
    received = Signal()  # Rows have come from the server.
    tried = Signal()  # A sync has ended, well or not.

    problem = ""  # This says why the last sync failed, if it did.

    @property
    def has_server(self) -> bool:
        return False

    def sync_now(self) -> None:
        """Starts a sync in the background, without waiting for the next one to be due."""

    def joining_screen(self, back: Action) -> QWidget:
        raise NotImplementedError
