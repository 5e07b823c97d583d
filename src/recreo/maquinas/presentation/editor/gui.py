"""The interface between the editor's controller and its view. It does not depend on Qt."""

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
    """Everything that the view needs to show the editor at one moment."""

    stage: Stage
    path: Path | None
    is_saved: bool
    is_new_copy: bool  # The stage was just saved as a copy, with an id of its own.
    is_solution_withheld: bool  # The stage's solution was removed, to hide it from this author.
    tool: Tool
    grid: bool
    selection: Selection
    vertex: int | None  # This is the selected point of the selected polygon.
    outline: tuple[Point, ...]  # These are the points of a polygon being drawn.
    piece: Kind | None  # This is the purchasable piece whose panel is open.
    dragged: Selection | None  # The elements being dragged, which the preview draws instead.
    problems: list[Problem]
    check: StageCheck | None  # The result of running the stage, or None until it has been run.
    undo_name: str | None
    redo_name: str | None


class StageEditorGui(Protocol):
    """The methods that the controller calls to show the stage and to ask the author questions."""

    def show_state(self, state: EditorState) -> None: ...

    def show_preview(self, preview: Preview) -> None:
        """Draws what the mouse is dragging, such as an element or a selection rectangle.

        It is drawn over the stage, and stays until the editor's state is next shown.
        """

    def show_background(self, picture: Image | None) -> None: ...

    def show_whole_stage(self) -> None: ...

    def play(self, stage: Stage) -> None: ...

    def search(self, stage: Stage) -> None: ...

    def upload(self) -> None:
        """Asks who the author is, joins a class if necessary, and sends the stage to the server."""

    def tell(self, message: str) -> None: ...

    def ask(self, question: str, yes: str, no: str | None, cancel: str) -> Answer:
        """Asks a question and returns which button was pressed.

        `yes`, `no` and `cancel` are the buttons' texts, and None leaves that button out.
        """

    def ask_text(self, question: str) -> str | None: ...

    def ask_stage_to_open(self) -> Path | None: ...

    def ask_where_to_save(self, suggestion: Path) -> Path | None: ...

    def ask_background(self) -> Path | None: ...
