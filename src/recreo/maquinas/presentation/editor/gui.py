"""The view, as the controller knows it. No graphics library appears here."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from PIL.Image import Image

from recreo.maquinas.geometry import Point
from recreo.maquinas.play.stage_check import StageCheck
from recreo.maquinas.presentation.editor.gestures import Preview, Selection
from recreo.maquinas.serialization.model import Element, Kind, Problem, Stage


class Manipulation(Enum):
    MOVE = auto()
    RESIZE = auto()
    DELETE = auto()


# A tool either manipulates what is there or places an element of some type.
Tool = Manipulation | type[Element]


class Answer(Enum):
    YES = auto()
    NO = auto()
    CANCEL = auto()


@dataclass(frozen=True)
class EditorState:
    stage: Stage
    path: Path | None
    is_saved: bool
    is_new_copy: bool  # It was just saved as a copy, with an id of its own.
    is_solution_withheld: bool  # It came with an answer key, which this author may not see.
    tool: Tool
    grid: bool
    selection: Selection
    vertex: int | None  # This is the selected point of the selected polygon.
    outline: tuple[Point, ...]  # These are the points of a polygon being drawn.
    piece: Kind | None  # This is the purchasable piece whose panel is open.
    dragged: Selection | None  # During a drag, its preview stands in for these.
    problems: list[Problem]
    check: StageCheck | None  # It is None until this stage has been run.
    undo_name: str | None
    redo_name: str | None


class StageEditorGui(Protocol):
    def show_state(self, state: EditorState) -> None: ...

    def show_preview(self, preview: Preview) -> None:
        """Shows the preview until the next state."""

    def show_background(self, picture: Image | None) -> None: ...

    def show_whole_stage(self) -> None: ...

    def play(self, stage: Stage) -> None: ...

    def search(self, stage: Stage) -> None: ...

    def upload(self) -> None:
        """Finds out where to and as whom, and sends the stage."""

    def tell(self, message: str) -> None: ...

    def ask(self, question: str, yes: str, no: str | None, cancel: str) -> Answer:
        """Asks a question. The last three arguments are the buttons' texts."""

    def ask_text(self, question: str) -> str | None: ...

    def ask_stage_to_open(self) -> Path | None: ...

    def ask_where_to_save(self, suggestion: Path) -> Path | None: ...

    def ask_background(self) -> Path | None: ...
