"""The editor as something that the window can show."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from recreo.maquinas.presentation.editor.commands import confirm_typing
from recreo.maquinas.presentation.editor.gui_qt import StageEditorGuiQt
from recreo.ui.window import Activity


class EditorActivity(Activity):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__("")
        self.gui = StageEditorGuiQt(self.leave)
        self.gui.windowTitleChanged.connect(self.setWindowTitle)
        self.setWindowTitle(self.gui.windowTitle())
        self.show_screen(self.gui)
        if path:  # once the window is up, so that a refusal appears over it
            QTimer.singleShot(0, self, partial(self.gui.handler.open, path))

    def may_leave(self) -> bool:
        confirm_typing()
        return self.gui.handler.may_drop_work()
