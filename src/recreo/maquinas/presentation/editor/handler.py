"""The editor's controller: it opens, validates, saves, exports and recovers stages.

No other part of the editor reads or writes a stage's file.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

from PIL.Image import Image

from recreo.core.errors import RecreoError
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.text import file_name
from recreo.maquinas.answer_key import without_answer_key
from recreo.maquinas.machine import Machine, without_given
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.campaign_entries import built_in_stage
from recreo.maquinas.play.machine_file import encode_machine
from recreo.maquinas.play.projects import project_stages
from recreo.maquinas.play.run import require_playable
from recreo.maquinas.play.score import propose_constants
from recreo.maquinas.play.shelf import keep_saved_stage
from recreo.maquinas.play.stage_check import StageCheck
from recreo.maquinas.presentation.editor import prompts
from recreo.maquinas.presentation.editor.autosave import Autosave, Origin
from recreo.maquinas.presentation.editor.campaign_copy import copy_of
from recreo.maquinas.presentation.editor.editing import Editing
from recreo.maquinas.presentation.editor.gui import Answer, EditorState, StageEditorGui
from recreo.maquinas.presentation.editor.recent_files import add_recent_file
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Problem, Stage


class StageEditorHandler:
    def __init__(self, gui: StageEditorGui) -> None:
        self._gui = gui
        self._delegate = BusinessDelegate()
        self._origin: Origin | None = None
        # An imported stage remembers its bundle until it is saved.
        self._imported_from: Path | None = None
        # The id that the stage was given for an upload, until it is saved in a file.
        self._unsaved_id: str | None = None
        self._new_copy: Stage | None = None
        self._is_solution_withheld = False
        self._saved: Stage | None = self._delegate.new_stage()
        self._validated: Stage | None = None
        self.background: Image | None = None
        self._problems: list[Problem] = []
        self._check: StageCheck | None = None
        self._autosave = Autosave()
        self._autosave_problems: list[Problem] = []
        self.last_tried: dict[str | None, Machine] = {}  # The key is the stage's id.
        self.editing = Editing(self._saved, gui, self.refresh)

    @property
    def stage(self) -> Stage:
        return self.editing.stage

    @property
    def is_saved(self) -> bool:
        return self.stage == self._saved

    @property
    def errors(self) -> list[str]:
        return [problem.text for problem in self._problems if problem.is_error]

    def refresh(self) -> None:
        if self.stage is not self._validated:
            if self._validated is None or self.stage.image is not self._validated.image:
                self.background = self._delegate.background_picture(self.stage)
                self._gui.show_background(self.background)
            self._validated, self._check = self.stage, None
            self._problems = self._delegate.validate(self.stage)
        editing, check = self.editing, self._check
        self._gui.show_state(
            EditorState(
                stage=self.stage,
                path=self._origin.path if self._origin else None,
                is_saved=self.is_saved,
                is_new_copy=self.stage is self._new_copy,
                is_solution_withheld=self._is_solution_withheld,
                tool=editing.tool,
                grid=editing.grid,
                selection=editing.selection,
                vertex=editing.vertex,
                outline=editing.outline,
                piece=editing.piece,
                dragged=editing.gesture.dragged if editing.gesture else None,
                problems=[
                    *self._problems,
                    *(check.problems if check else ()),
                    *self._autosave_problems,
                ],
                check=check,
                undo_name=_("Agregar un punto") if editing.outline else editing.history.undo_name,
                redo_name=editing.history.redo_name,
            )
        )

    def accept_check(self, stage: Stage, check: StageCheck) -> None:
        """Shows the author the result of a background test of whether the stage's solution wins.

        The result is dropped if the stage has been edited since the test began.
        """
        if stage is self.stage:
            self._check = check
            self.refresh()

    def new(self) -> None:
        if self.may_drop_work():
            self._begin(self._delegate.new_stage(), None)

    def new_project(self) -> None:
        if self.may_drop_work():
            self._begin(self._delegate.new_project(), None)

    def campaign(self) -> dict[Path, str]:
        """Returns the translated name of each built-in stage, by its file's path."""
        paths = (*campaign_stages(), *project_stages())
        return {path: _(str(built_in_stage(path).name)) for path in paths}

    def new_from(self, path: Path) -> None:
        if self.may_drop_work():
            self._begin(copy_of(self._delegate.open_stage(path)), None)

    def open(self, path: Path | None = None) -> None:
        """Opens a stage, asking for its file if none is given.

        If the file cannot be read, the author is told why and the current stage stays open.
        """
        path = path or self._gui.ask_stage_to_open()
        if path is None:
            return
        with self._reporting():
            path = self._delegate.stage_file(path).absolute()
            self._delegate.open_stage(path)  # A broken file is refused before asking to drop work.
            if self.may_drop_work():
                origin = Origin(path, self._delegate.digest(path))
                stage = self._delegate.open_stage(path)
                if path.suffix.lower() == ".zip":
                    # A bundle is imported: saving over it could drop other files that it holds.
                    self._begin(stage, None, imported_from=path)
                else:
                    self._begin(stage, origin)
                add_recent_file(path)

    def _begin(
        self,
        stage: Stage,
        origin: Origin | None,
        *,
        imported_from: Path | None = None,
        is_saved: bool = True,
    ) -> None:
        """Starts editing a stage, without its solution if this author may not see that.

        Every stage that is opened, copied or recovered goes through here.
        """
        opened, stage = stage, without_answer_key(stage)
        self._is_solution_withheld = stage is not opened
        self._autosave.discard()
        self._origin = origin
        self._imported_from = imported_from
        self._unsaved_id = None
        self._saved = stage if is_saved else None
        self.editing.start_over(stage)
        self.refresh()
        self._gui.show_whole_stage()

    def save(self, *, ask_where: bool = False, draft: bool = False) -> bool:
        """Saves the stage, and returns whether it was saved.

        Saving to a different file makes a copy, which gets a new id. If the stage has errors, the
        author is asked first, unless `draft` is set.
        """
        if self.errors and not draft and not prompts.wants_draft(self._gui, self.errors):
            return False
        path = self._destination(ask_where)
        if path is None:
            return False
        is_copy = self._is_copy_at(path)
        stage = self.stage
        if is_copy and not self._has_unsaved_id:
            stage = replace(stage, id=str(uuid4()))
        try:
            self._delegate.save_stage(stage, path, draft=True)
        except RecreoError as error:
            answer = self._gui.ask(str(error), _("Guardar como…"), None, _("Cancelar"))
            return answer is Answer.YES and self.save(ask_where=True, draft=True)
        if is_copy:
            self._continue_as_copy(stage.id)
        self._origin = Origin(path, self._delegate.digest(path))
        self._imported_from = self._unsaved_id = None
        self._saved = self.stage
        self._autosave.discard()
        add_recent_file(path)
        keep_saved_stage(stage, path)
        self.refresh()
        return True

    def _is_copy_at(self, path: Path) -> bool:
        """Returns whether saving to `path` makes a copy, as the stage came from another file."""
        source = self._origin.path if self._origin else self._imported_from
        return source is not None and not _is_same_file(source, path)

    @property
    def _has_unsaved_id(self) -> bool:
        """Whether the stage was given a new id for an upload, and no file has that id yet.

        Saving to another file usually gives a new id too. In this case it must keep the id, so that
        the file and the uploaded stage remain the same stage.
        """
        return self._unsaved_id is not None and self.stage.id == self._unsaved_id

    def _continue_as_copy(self, id: str | None) -> None:
        """Gives the open stage a new id, so that editing goes on in a copy and not the original.

        Every version in the undo history gets the id too, so that undo cannot bring the old back.
        """
        if self.stage.id in self.last_tried:
            self.last_tried[id] = self.last_tried[self.stage.id]
        self.editing.history.rewrite(lambda stage: replace(stage, id=id))
        self._new_copy = self.stage

    def _destination(self, ask_where: bool) -> Path | None:
        origin = self._origin
        if origin and not ask_where:
            if self._delegate.digest(origin.path) in (origin.digest, None):
                return origin.path
            answer = prompts.ask_to_save_elsewhere(self._gui, origin.path)
            if answer is Answer.NO:
                return origin.path
            if answer is Answer.CANCEL:
                return None
        return self._gui.ask_where_to_save(self._suggestion(".xml"))

    def _suggestion(self, suffix: str) -> Path:
        if self._origin:
            return self._origin.path.with_suffix(suffix)
        return Path(file_name(self.stage.name or _("escenario")) + suffix)

    def export_bundle(self) -> None:
        stage = self.stage
        if not self._check_valid():
            return
        if stage.solution is not None:
            answer = prompts.ask_to_leave_solution_out(self._gui)
            if answer is Answer.CANCEL:
                return
            if answer is Answer.YES:
                stage = replace(stage, solution=None)
        if path := self._gui.ask_where_to_save(self._suggestion(".zip")):
            with self._reporting():
                self._delegate.save_stage(stage, path)
                self._gui.tell(saved_to(path))

    def upload(self) -> None:
        if not self._check_valid():
            return
        if not self.stage.name:
            name = (self._gui.ask_text(_("¿Cómo se llama tu escenario?")) or "").strip()
            if not name:
                return
            self.editing.change_stage(_("Poner nombre"), name=name)
        if not self.stage.id:  # The server needs an id to know a later upload as a new version.
            self.take_new_id()
        self._gui.upload()

    def take_new_id(self) -> None:
        self._unsaved_id = str(uuid4())
        self.editing.change_stage(_("Hacerlo un escenario nuevo"), id=self._unsaved_id)

    def _check_valid(self) -> bool:
        """Returns whether the stage is valid, and tells the author why if it is not."""
        with self._reporting():
            self._delegate.require_valid(self.stage)
        return not self.errors

    def may_drop_work(self) -> bool:
        """Returns whether the open stage may be closed, first offering to save any changes."""
        if self.is_saved:
            return True
        answer = prompts.ask_to_save_changes(self._gui)
        if answer is Answer.YES:
            return self.save()
        return answer is Answer.NO

    def close(self) -> bool:
        if not self.may_drop_work():
            return False
        self._saved = self.stage  # Nothing must be autosaved on the way out.
        self._autosave.discard()
        return True

    def autosave(self) -> None:
        """Writes a recovery copy of the stage if it has unsaved changes.

        A failure goes in the list of problems, since a dialog would come back after every edit.
        """
        problems = []
        if self.is_saved:
            self._autosave.discard()
        else:
            try:
                self._autosave.prepare(self._origin, self._imported_from)
                self._delegate.save_stage(self.stage, self._autosave.stage_file, draft=True)
            except RecreoError as error:
                problems = [Problem(_("No hay copia automática. {cause}").format(cause=error))]
        if problems != self._autosave_problems:
            self._autosave_problems = problems
            self.refresh()

    def offer_recovery(self) -> bool:
        """Offers to recover stages left by an editor that was killed, and returns whether one was.

        A stage that the author leaves for later is offered again at the next start.
        """
        for abandoned in Autosave.abandoned():
            with suppress(RecreoError, OSError):
                stage, origin = self._delegate.open_stage(abandoned.stage_file), abandoned.origin
                name = origin.path.name if origin else stage.name or _("Escenario nuevo")
                answer = prompts.ask_to_recover(self._gui, name, abandoned.stage_file)
                if answer is Answer.YES:
                    self._begin(
                        stage, origin, imported_from=abandoned.imported_from, is_saved=False
                    )
                    self._autosave = abandoned
                    return True
                if answer is Answer.NO:
                    abandoned.discard()
            abandoned.release()
        return False

    def test(self) -> None:
        with self._reporting():
            require_playable(self.stage)
            self._gui.play(self.stage)

    def search(self) -> None:
        with self._reporting():
            require_playable(self.stage)
            self._gui.search(self.stage)

    def give_last_tried(self) -> None:
        """Makes the machine that the author last built while testing part of the stage itself.

        Players then find those pieces already in place, at no cost.
        """
        if machine := without_given(self.last_tried.get(self.stage.id, ()), self.stage):
            self.editing.give_pieces(machine)
        else:
            self._gui.tell(
                _("Primero pulsa Probar, construye las piezas que quieres dar y vuelve.")
            )

    def keep_solution(self, machine: Machine) -> None:
        self.editing.change_stage(_("Guardar la solución"), solution=encode_machine(machine))

    def propose_score(self) -> None:
        """Tunes the stage's score formula so that the author's solution earns a typical score.

        It uses the solution's run time and cost, and does nothing unless it has been seen to win.
        """
        if self._check and self._check.win:
            constants = propose_constants(self._check.win.time, self._check.cost)
            self.editing.change_stage(_("Proponer el puntaje"), **constants)

    def choose_background(self, path: Path | None = None) -> None:
        if path := path or self._gui.ask_background():
            with self._reporting():
                stage = self._delegate.with_background(self.stage, path)
                self.editing.record(_("Cambiar el fondo"), stage)

    def remove_background(self) -> None:
        self.editing.change_stage(_("Quitar el fondo"), background=None, image=None)

    def open_dropped(self, path: Path) -> None:
        if path.suffix.lower() in (".xml", ".zip") or path.is_dir():
            self.open(path)
        else:
            self.choose_background(path)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except RecreoError as error:
            self._gui.tell(str(error))


def _is_same_file(first: Path, second: Path) -> bool:
    try:
        return first.samefile(second)
    except OSError:  # One of them is missing.
        return first == second
