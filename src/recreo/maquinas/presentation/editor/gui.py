"""The view, as the controller knows it. No graphics library appears here."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from PIL.Image import Image

from recreo.maquinas.serialization.model import Element, ElementRef, Kind, Problem, Stage


class Manipulation(Enum):
    MOVE = auto()
    RESIZE = auto()
    DELETE = auto()


# A tool either manipulates what is there or places an element of some type.
Tool = Manipulation | type[Element]


class Unsaved(Enum):
    SAVE = auto()
    DISCARD = auto()
    CANCEL = auto()


@dataclass(frozen=True)
class EditorState:
    stage: Stage
    path: Path | None
    is_saved: bool
    tool: Tool
    selection: frozenset[ElementRef]
    piece: Kind | None  # the purchasable piece whose panel is open
    is_dragging: bool
    problems: list[Problem]
    undo_name: str | None
    redo_name: str | None


class StageEditorGui(Protocol):
    def show_state(self, state: EditorState) -> None: ...

    def show_background(self, picture: Image | None) -> None: ...

    def show_whole_stage(self) -> None: ...

    def play(self, stage: Stage) -> None: ...

    def show_error(self, message: str) -> None: ...

    def ask_stage_to_open(self) -> Path | None: ...

    def ask_where_to_save(self, suggestion: Path) -> Path | None: ...

    def ask_background(self) -> Path | None: ...

    def ask_about_unsaved_work(self) -> Unsaved: ...

    def offer_draft(self, errors: list[str]) -> bool:
        """Says why the stage cannot be saved, and asks whether to keep it as a draft."""
