"""Shows the stage editor, and opens the screens to play, auto-solve or upload the edited stage."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from recreo.core.i18n import _
from recreo.maquinas.machine import Machine, without_given
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.presentation.editor.commands import confirm_typing
from recreo.maquinas.presentation.editor.gui_qt import StageEditorGuiQt
from recreo.maquinas.serialization.model import Stage
from recreo.ui.dialogs import reporting
from recreo.ui.widgets import shortcut
from recreo.ui.window import Activity

if TYPE_CHECKING:
    from recreo.maquinas.presentation.editor.uploading import Uploading


class EditorActivity(Activity):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__("")
        self.gui = StageEditorGuiQt(
            self.leave, self._play, self._search, lambda: self._uploading.start()
        )
        self.gui.windowTitleChanged.connect(self.setWindowTitle)
        self.setWindowTitle(self.gui.windowTitle())
        self.show_screen(self.gui)
        self.after_next_paint(partial(self._start, path))  # Its dialogs need a window.

    def _start(self, path: Path | None) -> None:
        if not self.gui.handler.offer_recovery() and path:
            self.gui.handler.open(path)

    def _play(self, stage: Stage) -> None:
        """Lets the author play the stage, starting from their last machine or else its solution."""
        from recreo.maquinas.presentation.game.stage_activity import StageActivity

        last_tried = self.gui.handler.last_tried
        machine = last_tried.get(stage.id) or solution_of(stage) or ()
        attempt = Attempt(stage, without_given(machine, stage))

        def come_back() -> None:
            last_tried[stage.id] = attempt.builder.machine
            self.uncover()

        def keep() -> None:
            self.gui.handler.keep_solution(attempt.builder.machine)
            come_back()

        trial = StageActivity(
            attempt, _("Editor (F5)"), after_win=(_("Guardar como solución"), keep)
        )
        shortcut(trial, "F5", trial.leave)
        trial.finished.connect(come_back)
        self.cover_with(trial)

    def _search(self, stage: Stage) -> None:
        from recreo.maquinas.answer_key import require_may_solve
        from recreo.maquinas.presentation.editor.search_activity import SearchActivity

        def keep(machine: Machine) -> None:
            self.gui.handler.keep_solution(machine)
            self.gui.handler.last_tried[stage.id] = machine
            self.uncover()

        with reporting(self):
            require_may_solve(stage)
            search = SearchActivity(stage, self.gui.handler.background, keep)
            search.finished.connect(self.uncover)
            self.cover_with(search)

    @cached_property
    def _uploading(self) -> "Uploading":
        from recreo.maquinas.presentation.editor.uploading import Uploading

        return Uploading(self, self.gui.handler)

    def may_leave(self) -> bool:
        confirm_typing()
        return self.gui.handler.close()
