"""The controller. It is the only part of the editor that talks to serialization."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.machine_file import encode_machine
from recreo.maquinas.play.run import require_playable
from recreo.maquinas.presentation.editor.editing import Editing
from recreo.maquinas.presentation.editor.gui import EditorState, StageEditorGui, Unsaved
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Problem, Stage


class StageEditorHandler:
    def __init__(self, gui: StageEditorGui) -> None:
        self._gui = gui
        self._delegate = BusinessDelegate()
        self._path: Path | None = None
        self._saved: Stage | None = self._delegate.new_stage()
        self._checked: Stage | None = None
        self._problems: list[Problem] = []
        self.editing = Editing(self._saved, self.refresh)

    @property
    def stage(self) -> Stage:
        return self.editing.history.current

    @property
    def is_saved(self) -> bool:
        return self.stage == self._saved

    def refresh(self) -> None:
        if self.stage is not self._checked:
            if self._checked is None or self.stage.image is not self._checked.image:
                self._gui.show_background(self._delegate.background_picture(self.stage))
            self._checked = self.stage
            self._problems = self._delegate.validate(self.stage)
        editing = self.editing
        self._gui.show_state(
            EditorState(
                stage=editing.stage,
                path=self._path,
                is_saved=self.is_saved,
                tool=editing.tool,
                selection=editing.selection,
                piece=editing.piece,
                is_dragging=editing.gesture is not None,
                problems=self._problems,
                undo_name=editing.history.undo_name,
                redo_name=editing.history.redo_name,
            )
        )

    def new(self) -> None:
        if self.may_drop_work():
            self._begin(self._delegate.new_stage(), None)

    def open(self, path: Path | None = None) -> None:
        """If the file is refused, what was open stays open."""
        path = path or self._gui.ask_stage_to_open()
        if path is None:
            return
        with self._reporting():
            path = self._delegate.stage_file(path).absolute()
            self._delegate.open_stage(path)  # no question about dropping work for a broken file
            if self.may_drop_work():
                # A bundle is imported: saving over it could drop other files that it holds.
                is_bundle = path.suffix.lower() == ".zip"
                self._begin(self._delegate.open_stage(path), None if is_bundle else path)

    def _begin(self, stage: Stage, path: Path | None) -> None:
        self._path, self._saved = path, stage
        self.editing.start_over(stage)
        self.refresh()
        self._gui.show_whole_stage()

    def save(self, *, ask_where: bool = False, draft: bool = False) -> bool:
        errors = [problem.text for problem in self._problems if problem.is_error]
        if errors and not draft and not self._gui.offer_draft(errors):
            return False
        path = self._path
        if path is None or ask_where:
            path = self._gui.ask_where_to_save(path or Path(self._suggested_name()))
        if path is not None:
            with self._reporting():
                self._delegate.save_stage(self.stage, path, draft=bool(errors))
                self._path, self._saved = path, self.stage
                self.refresh()
                return True
        return False

    def _suggested_name(self) -> str:
        name = "".join(sign for sign in self.stage.name or "" if sign.isalnum() or sign in " -_")
        return f"{name.strip()[:60] or _('escenario')}.xml"

    def may_drop_work(self) -> bool:
        if self.is_saved:
            return True
        answer = self._gui.ask_about_unsaved_work()
        return self.save() if answer is Unsaved.SAVE else answer is Unsaved.DISCARD

    def test(self) -> None:
        with self._reporting():
            require_playable(self.stage)
            self._gui.play(self.stage)

    def keep_solution(self, machine: Machine) -> None:
        step = _("Guardar la solución")
        self.editing.history.record(step, replace(self.stage, solution=encode_machine(machine)))
        self.refresh()

    def choose_background(self, path: Path | None = None) -> None:
        if path := path or self._gui.ask_background():
            with self._reporting():
                stage = self._delegate.with_background(self.stage, path)
                self.editing.record(_("Cambiar el fondo"), stage)

    def remove_background(self) -> None:
        self.editing.change_stage(_("Quitar el fondo"), background=None, image=None)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except RecreoError as error:
            self._gui.show_error(str(error))
