"""The stage being edited: its history, the selection, the chosen tool and the drag under way."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from recreo.core.i18n import _
from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.pointer import GRID, Pointer
from recreo.maquinas.presentation.editor import gestures, polygon_gestures
from recreo.maquinas.presentation.editor.arranging import Arrangement, offsets_for
from recreo.maquinas.presentation.editor.gestures import Gesture, Selection
from recreo.maquinas.presentation.editor.gui import Manipulation, StageEditorGui, Tool
from recreo.maquinas.presentation.editor.vehicle_placing import BALL, set_down, standing_as
from recreo.maquinas.serialization.model import (
    Area,
    Ball,
    Element,
    ElementContainer,
    ElementRef,
    GivenPiece,
    Kind,
    Stage,
)
from recreo.maquinas.serialization.model.areas import FEWEST_VERTICES
from recreo.maquinas.serialization.model.container import MAX_ELEMENTS
from recreo.maquinas.undo_history import UndoHistory
from recreo.maquinas.vehicle_layout import cars_of

_PASTE_OFFSET = Point(2 * GRID, 2 * GRID)


class Editing:
    """Applies the author's edits to a stage, and keeps the selection and the undo history.

    It calls `changed` after each edit. During a drag, it sends previews straight to the `gui`.
    """

    def __init__(self, stage: Stage, gui: StageEditorGui, changed: Callable[[], object]) -> None:
        self._gui = gui
        self._changed = changed
        self._clipboard: tuple[Element, ...] = ()
        self.grid = True
        self.start_over(stage)

    def start_over(self, stage: Stage) -> None:
        self.history = UndoHistory(stage)
        self.tool: Tool = Manipulation.MOVE
        self.selection: Selection = frozenset()
        self.piece: Kind | None = None
        self.gesture: Gesture | None = None
        self.vertex: int | None = None  # This is the selected point of the selected polygon.
        self.outline: tuple[Point, ...] = ()  # These are the points of a polygon being drawn.

    @property
    def stage(self) -> Stage:
        return self.history.current

    @property
    def _step(self) -> float:
        return GRID if self.grid else 1

    def _end_gesture(self, vertex: int | None = None, outline: tuple[Point, ...] = ()) -> None:
        """Forgets any drag under way, and reports that the state has changed."""
        self.gesture, self.vertex, self.outline = None, vertex, outline
        self._changed()

    def choose_tool(self, tool: Tool) -> None:
        self.tool, self.piece = tool, None
        self._end_gesture()

    def choose_piece(self, kind: Kind) -> None:
        self.select(frozenset(), piece=kind)

    def select(self, refs: Selection, piece: Kind | None = None) -> None:
        self.selection, self.piece, self.tool = refs, piece, Manipulation.MOVE
        self._end_gesture()

    def select_all(self) -> None:
        self.select(frozenset(ref for ref, _element in self.stage.elements.items()))

    def toggle_grid(self) -> None:
        self.grid = not self.grid
        self._end_gesture()

    def press(self, pointer: Pointer) -> None:
        self.piece = self.vertex = None
        cars = () if self.tool is Manipulation.RESIZE else cars_of(self.stage)
        target = gestures.element_under(self.stage.elements, pointer, cars)
        if self.tool is Manipulation.DELETE:
            self.selection = frozenset({target} if target else ())
            self.delete_selection()
        elif self.tool is Manipulation.MOVE and target and pointer.shift:
            self.select(self.selection.symmetric_difference({target}))
        else:
            self.gesture = self._gesture_for(pointer, target)
            if self.gesture.dragged or not pointer.shift:
                self.selection = self.gesture.dragged
            self._changed()
            self.move(pointer)

    def _gesture_for(self, pointer: Pointer, target: ElementRef | None) -> Gesture:
        elements = self.stage.elements
        if not isinstance(self.tool, Manipulation):
            # A polygon dragged in from the toolbar has a ready-made shape, and is not drawn.
            if issubclass(self.tool, Area) and pointer.reach < math.inf:
                return polygon_gestures.drawing(
                    elements, self.tool, self.outline, pointer, self._step
                )
            return gestures.placing(elements, self.tool, pointer, self._step)
        if len(self.selection) == 1 and (
            grab := self._grab_handle(next(iter(self.selection)), pointer)
        ):
            return grab
        if target is None:
            return gestures.selecting(
                elements, self.selection if pointer.shift else frozenset(), pointer
            )
        if self.tool is Manipulation.RESIZE and not issubclass(target.type, Area):
            return gestures.resizing(elements, target, pointer, self._step)
        if self.tool is Manipulation.RESIZE and (grab := self._grab_handle(target, pointer)):
            return grab
        group = self.selection if target in self.selection else frozenset({target})
        return gestures.moving(elements, group, target, pointer, self._step)

    def _grab_handle(self, ref: ElementRef, pointer: Pointer) -> Gesture | None:
        elements = self.stage.elements
        element = elements[ref]
        if isinstance(element, Area):
            return polygon_gestures.grabbing_point(elements, ref, pointer, self._step)
        # On a small element the handle must not take the whole body, or it could never move.
        size = element.length if isinstance(element, GivenPiece) else element.shape.radius
        if gestures.nearest_handle(element, pointer.at)[0] <= min(pointer.reach, size / 2):
            return gestures.resizing(elements, ref, pointer, self._step)
        return None

    def drag_in(self, kind: type[Element], pointer: Pointer) -> None:
        """Starts or continues dragging a new element from the toolbar onto the canvas."""
        if self.gesture is None:
            self.tool, self.outline = kind, ()
            # With an infinite reach, the drag moves the new element and never stretches it.
            self.press(replace(pointer, reach=math.inf))
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        gesture = self.gesture
        if gesture is None and not isinstance(self.tool, Manipulation):
            gesture = self._gesture_for(pointer, None)
        if gesture:
            self._gui.show_preview(gesture.preview(pointer))

    def release(self, pointer: Pointer) -> None:
        """Finishes the drag, and records it as one undo step.

        After placing an element, the tool goes back to moving, unless Shift is held.
        """
        if self.gesture is None:
            return
        elements, selection, vertex, outline = self.gesture.finish(pointer)
        if outline:
            self._end_gesture(outline=outline)
            return
        if not isinstance(self.tool, Manipulation) and not pointer.shift:
            self.tool = Manipulation.MOVE
        if self.grid and selection == {BALL} and elements != self.stage.elements:
            # On the grid, a vehicle's wheels would be a little above the road or sunk in it.
            elements = set_down(self.stage.with_elements(elements), within=GRID).elements
        self._record_elements(self.gesture.name, elements, selection, vertex)

    def close_outline(self) -> None:
        """Finishes the polygon being drawn, if it has enough points."""
        if len(self.outline) >= FEWEST_VERTICES:
            first = Pointer(self.outline[0])
            self.press(first)
            self.release(first)

    def _record_elements(
        self, name: str, elements: ElementContainer, selection: Selection, vertex: int | None = None
    ) -> None:
        if len(elements) + elements.vertex_count > MAX_ELEMENTS:
            self._end_gesture()
            self._gui.tell(
                _("Un escenario admite hasta {limit} elementos.").format(limit=MAX_ELEMENTS)
            )
        else:
            self.selection = selection
            self.history.record(name, self.stage.with_elements(elements))
            self._end_gesture(vertex)

    def record(self, name: str, stage: Stage) -> None:
        """Replaces the stage with an edited one, as an undo step with that name."""
        self.history.record(name, stage)
        self._end_gesture()

    def delete_selection(self) -> None:
        """Deletes the selected vertex if there is one, or else the selected elements."""
        if self.vertex is None:
            self._delete_elements()
        elif len(self._selected_area.vertices) > FEWEST_VERTICES:
            shrunk = self._with_selected(self._selected_area.without_vertex(self.vertex))
            self._record_elements(_("Quitar un punto"), shrunk, self.selection)
        else:
            self._gui.tell(_("Un polígono necesita al menos tres puntos."))

    def _delete_elements(self) -> None:
        self._record_elements(
            _("Eliminar"), self.stage.elements.removing(self.selection), frozenset()
        )

    @property
    def _selected_area(self) -> Area:
        (area,) = self._selected
        assert isinstance(area, Area)  # Only then is a vertex selected.
        return area

    def _with_selected(self, element: Element) -> ElementContainer:
        return self.stage.elements.replacing(dict.fromkeys(self.selection, element))

    def _with_vertex_moved(self, vertex: int, offset: Point) -> ElementContainer:
        area = self._selected_area
        return self._with_selected(area.resized(vertex, area.handles[vertex].plus(offset)))

    def change_vertex(self, name: str, **values: Any) -> None:
        if self.vertex is not None:
            moved = self._with_selected(
                self._selected_area.with_vertex_changed(self.vertex, **values)
            )
            self._record_elements(name, moved, self.selection, self.vertex)

    def nudge(self, offset: Point, *, is_repeat: bool = False) -> None:
        """Moves the selection by `offset`.

        The repeats of a held key are merged into one undo step.
        """
        name = _("Mover con las flechas")
        moved = self.stage.elements.moving(dict.fromkeys(self.selection, offset))
        if self.vertex is not None:
            moved = self._with_vertex_moved(self.vertex, offset)
        if is_repeat and self.selection and self.history.undo_name == name:
            self.history.undo()
        self._record_elements(name, moved, self.selection, self.vertex)

    def arrange(self, name: str, arrangement: Arrangement) -> None:
        elements = self.stage.elements
        boxes = {
            ref: element.shape.box for ref, element in elements.items() if ref in self.selection
        }
        self._record_elements(
            name, elements.moving(offsets_for(arrangement, boxes)), self.selection
        )

    @property
    def _selected(self) -> tuple[Element, ...]:
        return tuple(
            element for ref, element in self.stage.elements.items() if ref in self.selection
        )

    def copy(self) -> None:
        self._clipboard = self._selected or self._clipboard

    def cut(self) -> None:
        self.copy()
        self._delete_elements()

    def paste(self) -> None:
        """Adds copies of the elements in the clipboard, a little farther along at each paste."""
        self._clipboard = self._add_copies(_("Pegar"), self._clipboard)

    def duplicate(self) -> None:
        self._add_copies(_("Duplicar"), self._selected)

    def _add_copies(self, name: str, originals: tuple[Element, ...]) -> tuple[Element, ...]:
        before = self.stage.elements
        copies = tuple(element.moved(_PASTE_OFFSET) for element in originals)
        after = before.adding(
            *(copy for copy in copies if not (before.ball and isinstance(copy, Ball)))
        )
        self.tool, self.piece = Manipulation.MOVE, None
        self._record_elements(name, after, self._added_in(after) or self.selection)
        return copies

    def give_pieces(self, machine: Machine) -> None:
        """Adds the machine's pieces to the stage as given pieces, which cost the player nothing."""
        elements = self.stage.elements.adding(*map(GivenPiece.of, machine))
        self._record_elements(_("Dar las piezas"), elements, self._added_in(elements))

    def _added_in(self, after: ElementContainer) -> Selection:
        return frozenset(dict(after.items()).keys() - dict(self.stage.elements.items()).keys())

    def change_stage(self, name: str, /, **values: Any) -> None:
        self.record(name, replace(self.stage, **values))

    def change_piece(self, name: str, kind: Kind, **values: Any) -> None:
        self.record(name, self.stage.with_properties(kind, **values))

    def change_vehicle(self, name: str, **values: Any) -> None:
        if vehicle := self.stage.vehicle:
            self.record(name, standing_as(self.stage, replace(vehicle, **values)))

    def change_element(self, name: str, ref: ElementRef, **values: Any) -> None:
        elements = self.stage.elements
        self._record_elements(
            name, elements.replacing({ref: elements[ref].changed(**values)}), self.selection
        )

    def undo(self) -> None:
        if self.outline:
            self._end_gesture(outline=self.outline[:-1])
        else:
            self._undo_or_redo(self.history.undo)

    def redo(self) -> None:
        self._undo_or_redo(self.history.redo)

    def _undo_or_redo(self, step: Callable[[], None]) -> None:
        count = len(self.stage.elements)
        if self.gesture is None:  # In mid-drag, the drag is all that is taken back.
            step()
        if len(self.stage.elements) != count:  # The selection's indexes are no longer valid.
            self.selection = frozenset()
        self._end_gesture()
