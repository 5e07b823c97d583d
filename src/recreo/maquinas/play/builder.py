"""Edits the machine that a player is building: drawing, moving, erasing, pasting and undo.

Stock and cost are always worked out from the machine, so no undo can corrupt them.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from recreo.core.i18n import _
from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import Machine, cost_of, stock_left
from recreo.maquinas.piece import LINEAR, Piece
from recreo.maquinas.play import gestures, patterns
from recreo.maquinas.play.drafting import near_misses
from recreo.maquinas.play.gestures import Draft, Gesture
from recreo.maquinas.play.legality import Violation, violations
from recreo.maquinas.pointer import GRID, Pointer
from recreo.maquinas.serialization.model import Kind, Stage
from recreo.maquinas.undo_history import UndoHistory


class EditTool(Enum):
    MOVE = auto()
    ERASE = auto()


Tool = EditTool | Kind


class MachineProblems(NamedTuple):
    violations: list[Violation]  # A deletion, or a change to the stage, can leave these.
    loose_ends: list[Point]


class MachineBuilder:
    """Turns the player's clicks, drags and commands into edits of a machine.

    An illegal edit is refused, and `problem` says why. The builder calls `changed` whenever the
    screen should be redrawn.
    """

    def __init__(self, stage: Stage, machine: Machine = ()) -> None:
        self.stage = stage
        self.history = UndoHistory(machine)
        self.changed: Callable[[], object] = lambda: None
        first = Kind.PLATFORM if Kind.PLATFORM in stage.offered else next(iter(stage.offered), None)
        self.tool: Tool = first or EditTool.MOVE
        self.selection: frozenset[int] = frozenset()
        self.grid = True
        self.clockwise = True
        self.draws_arcs = False
        self.is_bending = False  # An arc's ends are set, and a click will set its height.
        self.draft: Draft | None = None
        self.pointer: Pointer | None = None
        self.problem = ""  # It says why the draft is illegal, or why the last edit was refused.
        self._gesture: Gesture | None = None
        self._clipboard: Machine = ()
        self._is_pasting = False
        self.awaits_second_click = False  # A click has set a linear piece's first end.
        self._problems_cache: tuple[Machine, MachineProblems] = ((), MachineProblems([], []))

    @property
    def machine(self) -> Machine:
        return self.history.current

    @property
    def cost(self) -> int:
        return cost_of(self.machine, self.stage)

    def stock_of(self, kind: Kind) -> int:
        return stock_left(kind, self.machine, self.stage)

    def touched_by(self, machine: Machine) -> list[int]:
        """Returns the indexes of the pieces that a proposed edit would add or change.

        `machine` is the result of the edit, which is compared with the machine built so far.
        """
        kept = self.machine
        return [i for i, piece in enumerate(machine) if i >= len(kept) or piece != kept[i]]

    def choose(self, tool: Tool) -> None:
        self.tool = tool
        self.select(frozenset())

    def select(self, selection: frozenset[int]) -> None:
        """Sets the selection, and abandons whatever drag or paste was under way."""
        self.selection = selection
        self.draft = self._gesture = None
        self._is_pasting = self.awaits_second_click = self.is_bending = False
        self.problem = ""
        self.changed()

    def select_all(self) -> None:
        self.tool = EditTool.MOVE
        self.select(frozenset(range(len(self.machine))))

    def toggle_grid(self) -> None:
        self.grid = not self.grid
        self.changed()

    def toggle_arcs(self) -> None:
        self.draws_arcs = not self.draws_arcs
        if self.tool not in LINEAR:
            self.tool = next((kind for kind in self.stage.offered if kind in LINEAR), self.tool)
        self.select(frozenset())

    def press(self, pointer: Pointer) -> None:
        if self.tool is EditTool.ERASE:
            if (target := gestures.piece_under(self.machine, pointer)) is not None:
                self.selection = frozenset({target})
                self.delete()
            return
        if not (self._is_pasting or self.awaits_second_click or self.is_bending):
            self._gesture = self._gesture_for(pointer)
        self.move(pointer)

    def carry(self, kind: Kind, pointer: Pointer) -> None:
        """Starts or continues dragging a piece from the shop. `release` puts it down."""
        if self._gesture is None or self.awaits_second_click:
            self.draws_arcs = False
            self.choose(kind)
            self._gesture = self._drawing(kind, None)
        self.move(pointer)

    def _drawing(self, kind: Kind, start: Pointer | None) -> Gesture:
        return gestures.drawing(
            self.stage, self.machine, kind, start, grid=self.grid, clockwise=lambda: self.clockwise
        )

    def _gesture_for(self, pointer: Pointer) -> Gesture:
        stage, machine, grid = self.stage, self.machine, self.grid
        if isinstance(self.tool, Kind):
            return self._drawing(self.tool, pointer)
        target = gestures.piece_under(machine, pointer)
        if target is None:
            return gestures.selecting(
                machine, self.selection if pointer.shift else frozenset(), pointer
            )
        if pointer.shift:
            toggled = self.selection.symmetric_difference({target})
            return lambda _pointer: Draft("", machine, toggled)
        joint = min(
            (p for piece in machine for p in piece.points), key=partial(math.dist, pointer.at)
        )
        carries_group = target in self.selection and len(self.selection) > 1
        if math.dist(joint, pointer.at) <= pointer.reach and not carries_group:
            return gestures.moving_joint(stage, machine, joint, pointer, self.selection, grid=grid)
        selection = self.selection if target in self.selection else frozenset({target})
        return gestures.moving_pieces(stage, machine, selection, pointer, grid=grid)

    def move(self, pointer: Pointer) -> None:
        self.pointer = pointer
        if self._gesture:
            self.draft = self._gesture(pointer)
            is_sketch = self._is_dot(self.draft) or self._is_chord
            self.problem = "" if is_sketch else self._why_illegal(self.draft.machine)
        self.changed()

    def release(self, pointer: Pointer) -> None:
        if self._gesture:
            draft = self._gesture(pointer)
            if self._is_dot(draft) and self.awaits_second_click:
                self.select(frozenset())
            elif self._is_dot(draft):
                self.awaits_second_click = True
                self.move(pointer)
            elif self._is_chord:
                self._gesture = gestures.bending(self.stage, self.machine, draft)
                self.is_bending, self.awaits_second_click = True, False
                self.move(pointer)
            elif (self._is_pasting or self.is_bending) and self._why_illegal(draft.machine):
                # The copies keep following the pointer, to be put somewhere else.
                self.move(pointer)
            else:
                self._record(draft)

    @property
    def _is_chord(self) -> bool:
        return self.draws_arcs and self.tool in LINEAR and not self.is_bending

    def _is_dot(self, draft: Draft) -> bool:
        """Returns whether the line being drawn is still too short to be a piece."""
        return self.tool in LINEAR and draft.machine[-1].size < GRID

    def _why_illegal(self, machine: Machine) -> str:
        touched = self.touched_by(machine)
        if not touched:
            return ""
        places = Counter(piece.place for piece in machine)
        if any(places[machine[i].place] > 1 for i in touched):
            # A duplicate would cost money, and could not be seen under the first piece.
            return _("Ya hay una pieza igual ahí.")
        kind, count = machine[-1].kind, len(machine) - len(self.machine)
        if self.tool is kind and count > 1 and count > (stock := self.stock_of(kind)):
            text = _("Para ese largo hacen falta {count} piezas, y te quedan {stock}.")
            return text.format(count=count, stock=max(0, stock))
        # Moving one piece can leave another, which was joined to it, crossing something.
        known = {index for index, _cause in self.machine_problems.violations}
        new = (
            cause for i, cause in violations(machine, self.stage) if i in touched or i not in known
        )
        return next(new, "")

    @property
    def machine_problems(self) -> MachineProblems:
        """Returns the machine's illegal pieces and loose ends.

        They are cached, since the canvas asks at every move of the pointer.
        """
        if self._problems_cache[0] is not self.machine:
            machine, stage = self.machine, self.stage
            self._problems_cache = (
                machine,
                MachineProblems(list(violations(machine, stage)), near_misses(machine, stage)),
            )
        return self._problems_cache[1]

    def _record(self, draft: Draft) -> None:
        if problem := self._why_illegal(draft.machine):
            self._refuse(problem)
        else:
            self.history.record(draft.name, draft.machine)
            self.select(draft.selection)

    def _refuse(self, problem: str) -> None:
        self.select(self.selection)
        self.problem = problem
        self.changed()

    def _edit_selection(self, name: str, edit: Callable[[Piece], Piece]) -> None:
        pieces = (edit(p) if i in self.selection else p for i, p in enumerate(self.machine))
        self._record(Draft(name, tuple(pieces), self.selection))

    @property
    def _selected(self) -> Machine:
        return tuple(self.machine[index] for index in sorted(self.selection))

    def delete(self) -> None:
        kept = (piece for index, piece in enumerate(self.machine) if index not in self.selection)
        self.history.record(_("Eliminar"), tuple(kept))
        self.select(frozenset())

    def copy(self) -> None:
        self._clipboard = self._selected or self._clipboard

    def paste(self) -> None:
        """Shows copies of the clipboard's pieces at the pointer, until a click puts them down."""
        if self._clipboard:
            self.choose(EditTool.MOVE)
            self._is_pasting = True
            self._gesture = gestures.pasting(
                self.stage, self.machine, self._clipboard, grid=self.grid
            )
            self.move(self.pointer or Pointer(self.stage.box.center))

    def duplicate(self) -> None:
        self.copy()
        self.paste()

    def mirror(self) -> None:
        """Flips the pieces being pasted, or else the selected ones, from left to right."""
        pieces = self._clipboard if self._is_pasting else self._selected
        if pieces:
            axis = gestures.center_of(pieces).x
            if self._is_pasting:
                self._clipboard = tuple(piece.mirrored(axis) for piece in pieces)
                self.paste()
            else:
                self._edit_selection(_("Reflejar"), lambda piece: piece.mirrored(axis))

    def repeat(self) -> None:
        """Adds a copy of the selected pieces beside them, and selects it to be repeated in turn."""
        if not self.selection:
            self._refuse(_("Primero selecciona un tramo, con Mover."))
            return
        copies = patterns.repetitions(self._selected, self.machine, self.stage)
        self._add_first_legal(_("Repetir"), copies)

    def complete(self) -> None:
        """Finishes half a bridge by adding the mirror image of the selection, or of the machine."""
        if half := self._selected or self.machine:
            mirrored = patterns.other_half(half, self.machine, self.stage)
            self._add_first_legal(_("Completar"), [mirrored])

    def _add_first_legal(self, name: str, options: Iterable[Machine]) -> None:
        """Adds the first set of pieces among `options` that is legal, as an undo step `name`.

        Pieces that the machine already has are skipped. If no option is legal, `problem` says why
        the first is not.
        """
        drafts = [
            Draft(
                name,
                self.machine + new,
                frozenset(range(len(self.machine), len(self.machine + new))),
            )
            for option in options
            if (new := patterns.without_twins(option, self.machine))
        ]
        if not drafts:
            self._refuse(_("No queda dónde poner otra copia."))
            return
        self.tool = EditTool.MOVE
        self._record(
            next((draft for draft in drafts if not self._why_illegal(draft.machine)), drafts[0])
        )

    def reverse_wheels(self) -> None:
        """Reverses the direction in which the motors of some of the machine's wheels turn.

        It acts on the wheel being drawn, or else the selected wheels, or else the last one placed.
        Wheels that are placed afterwards turn the new way too.
        """
        wheels = [index for index, piece in enumerate(self.machine) if piece.kind is Kind.WHEEL]
        if self.tool is Kind.WHEEL and self._gesture and self.pointer:
            self.clockwise = not self.clockwise
            self.move(self.pointer)
        elif chosen := self.selection.intersection(wheels) or frozenset(wheels[-1:]):
            self.selection = chosen
            self._edit_selection(
                _("Invertir"), lambda piece: replace(piece, clockwise=not piece.clockwise)
            )
            self.clockwise = self.machine[max(chosen)].clockwise
        else:
            self._refuse(_("Primero coloca una rueda."))

    def undo(self) -> None:
        if self._gesture is None:  # In mid-drag, the drag is all that is taken back.
            self.history.undo()
        self.select(frozenset())

    def redo(self) -> None:
        self.history.redo()
        self.select(frozenset())
