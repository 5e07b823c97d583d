"""The stage being edited: its history, the selection, the tool in hand and the drag under way."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from recreo.core.i18n import _
from recreo.maquinas.history import History
from recreo.maquinas.pointer import Pointer
from recreo.maquinas.presentation.editor import gestures
from recreo.maquinas.presentation.editor.gestures import Gesture
from recreo.maquinas.presentation.editor.gui import Manipulation, Tool
from recreo.maquinas.serialization.model import Element, ElementRef, Kind, Stage
from recreo.maquinas.serialization.model.container import MAX_ELEMENTS


class Editing:
    """Calls `changed` after anything that should show."""

    def __init__(self, stage: Stage, changed: Callable[[], object]) -> None:
        self._changed = changed
        self.start_over(stage)

    def start_over(self, stage: Stage) -> None:
        self.history = History(stage)
        self.tool: Tool = Manipulation.MOVE
        self.selection: frozenset[ElementRef] = frozenset()
        self.piece: Kind | None = None
        self.gesture: Gesture | None = None
        self._dragged = stage

    @property
    def stage(self) -> Stage:
        """As it looks now, halfway through a drag included."""
        return self._dragged if self.gesture else self.history.current

    def choose_tool(self, tool: Tool) -> None:
        self._abandon_gesture()
        self.tool = tool
        self.piece = None
        self._changed()

    def choose_piece(self, kind: Kind | None) -> None:
        self.select(frozenset(), piece=kind)

    def select(self, refs: frozenset[ElementRef], piece: Kind | None = None) -> None:
        self._abandon_gesture()
        self.selection, self.piece, self.tool = refs, piece, Manipulation.MOVE
        self._changed()

    def press(self, pointer: Pointer) -> None:
        self._abandon_gesture()
        self.piece = None
        target = gestures.element_under(self.stage.elements, pointer)
        if self.tool is Manipulation.DELETE:
            self.selection = frozenset({target} if target else ())
            self.delete_selection()
            return
        self.gesture = self._gesture_for(pointer, target)
        self.selection = self.gesture.selection if self.gesture else frozenset()
        self.move(pointer)
        self._changed()

    def _gesture_for(self, pointer: Pointer, target: ElementRef | None) -> Gesture | None:
        elements = self.stage.elements
        if not isinstance(self.tool, Manipulation):
            has_room = len(elements) < MAX_ELEMENTS
            return gestures.placing(elements, self.tool, pointer) if has_room else None
        for ref in self.selection:
            distance, _handle = gestures.nearest_handle(elements[ref], pointer.at)
            # On a small element the handle must not take the whole body, or it could never move.
            if distance <= min(pointer.reach, elements[ref].shape.radius / 2):
                return gestures.resizing(elements, ref, pointer)
        if target is None:
            return None
        if self.tool is Manipulation.RESIZE:
            return gestures.resizing(elements, target, pointer)
        return gestures.moving(elements, frozenset({target}), pointer)

    def carry(self, kind: type[Element], pointer: Pointer) -> None:
        """Drags a new element in from the toolbar."""
        if self.gesture is None:
            self.tool = kind
            self.press(replace(pointer, reach=math.inf))  # never far enough to stretch it
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        if self.gesture:
            self._dragged = self.history.current.with_elements(self.gesture.apply(pointer))
            self._changed()

    def release(self, pointer: Pointer) -> None:
        """The whole drag is one step. Placing ends after one element, unless Shift is held."""
        if self.gesture:
            gesture, self.gesture = self.gesture, None
            if not isinstance(self.tool, Manipulation) and not pointer.shift:
                self.tool = Manipulation.MOVE
            self.record(gesture.name, self.stage.with_elements(gesture.apply(pointer)))

    def _abandon_gesture(self) -> None:
        if self.gesture:
            self.gesture = None
            self.selection = frozenset()  # it may name an element that was never placed

    def record(self, name: str, stage: Stage) -> None:
        self._abandon_gesture()
        self.history.record(name, stage)
        self._changed()

    def delete_selection(self) -> None:
        self._abandon_gesture()
        doomed, self.selection = self.selection, frozenset()
        self.record(_("Eliminar"), self.stage.with_elements(self.stage.elements.removing(doomed)))

    def change_stage(self, name: str, /, **values: Any) -> None:
        self.record(name, replace(self.history.current, **values))

    def change_piece(self, name: str, kind: Kind, **values: Any) -> None:
        self.record(name, self.history.current.with_properties(kind, **values))

    def change_element(self, name: str, ref: ElementRef, **values: Any) -> None:
        stage = self.history.current
        changed = stage.elements[ref].changed(**values)
        self.record(name, stage.with_elements(stage.elements.replacing({ref: changed})))

    def undo(self) -> None:
        self._travel(self.history.undo)

    def redo(self) -> None:
        self._travel(self.history.redo)

    def _travel(self, step: Callable[[], None]) -> None:
        self._abandon_gesture()
        count = len(self.stage.elements)
        step()
        if len(self.stage.elements) != count:  # positions have shifted under the selection
            self.selection = frozenset()
        self._changed()
