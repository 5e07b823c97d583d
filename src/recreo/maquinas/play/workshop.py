"""Building a machine: tools, selection, clipboard and history.

Stock and cost are always worked out from the machine, so no undo can corrupt them.
"""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from recreo.core.i18n import _
from recreo.maquinas.geometry import Point
from recreo.maquinas.history import History
from recreo.maquinas.machine import LINEAR, Machine, Piece, cost_of
from recreo.maquinas.play import gestures
from recreo.maquinas.play.drafting import near_misses
from recreo.maquinas.play.gestures import Draft, Gesture
from recreo.maquinas.play.legality import Violation, violations
from recreo.maquinas.pointer import Pointer
from recreo.maquinas.serialization.model import Kind, Stage


class Hand(Enum):
    MOVE = auto()
    ERASE = auto()


Tool = Hand | Kind


class Flaws(NamedTuple):
    violations: list[Violation]  # left by a deletion, or by a change to the stage
    loose_ends: list[Point]


class Workshop:
    """Calls `changed` after anything that should show. An illegal edit is never kept."""

    def __init__(self, stage: Stage, machine: Machine = ()) -> None:
        self.stage = stage
        self.history = History(machine)
        self.changed: Callable[[], object] = lambda: None
        first = Kind.PLATFORM if Kind.PLATFORM in stage.offered else next(iter(stage.offered), None)
        self.tool: Tool = first or Hand.MOVE
        self.selection: frozenset[int] = frozenset()
        self.grid = True
        self.clockwise = True
        self.draft: Draft | None = None
        self.pointer: Pointer | None = None
        self.problem = ""  # why the draft is illegal, or why the last edit was refused
        self._gesture: Gesture | None = None
        self._clipboard: Machine = ()
        self._is_pasting = False
        self._inspected: tuple[Machine, Flaws] = ((), Flaws([], []))

    @property
    def machine(self) -> Machine:
        return self.history.current

    @property
    def cost(self) -> int:
        return cost_of(self.machine, self.stage)

    def stock_of(self, kind: Kind) -> int:
        return self.stage.properties_of(kind).number - sum(p.kind is kind for p in self.machine)

    def touched_by(self, machine: Machine) -> list[int]:
        """The pieces of `machine` that are new or different."""
        return [i for i, piece in enumerate(machine) if (piece,) != self.machine[i : i + 1]]

    def choose(self, tool: Tool) -> None:
        self.tool = tool
        self.select(frozenset())

    def select(self, selection: frozenset[int]) -> None:
        """Also abandons whatever drag or paste was under way."""
        self.selection = selection
        self.draft = self._gesture = None
        self._is_pasting = False
        self.problem = ""
        self.changed()

    def select_all(self) -> None:
        self.tool = Hand.MOVE
        self.select(frozenset(range(len(self.machine))))

    def toggle_grid(self) -> None:
        self.grid = not self.grid
        self.changed()

    def press(self, pointer: Pointer) -> None:
        if self.tool is Hand.ERASE:
            if (target := gestures.piece_under(self.machine, pointer)) is not None:
                self.selection = frozenset({target})
                self.delete()
            return
        if not self._is_pasting:
            self._gesture = self._gesture_for(pointer)
        self.move(pointer)

    def _gesture_for(self, pointer: Pointer) -> Gesture:
        stage, machine, grid = self.stage, self.machine, self.grid
        if isinstance(self.tool, Kind):
            return gestures.drawing(
                stage, machine, self.tool, pointer, grid=grid, clockwise=lambda: self.clockwise
            )
        target = gestures.piece_under(machine, pointer)
        if target is None:
            return gestures.selecting(
                machine, self.selection if pointer.shift else frozenset(), pointer
            )
        if pointer.shift:
            toggled = self.selection ^ {target}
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
            self.problem = self._objection_to(self.draft.machine)
        self.changed()

    def release(self, pointer: Pointer) -> None:
        if self._gesture:
            draft = self._gesture(pointer)
            drawn = draft.machine[-1] if self.tool in LINEAR else None
            if drawn and drawn.size == 0:
                self._refuse(_("Para dibujarla, arrastra sin soltar el botón."))
            elif self._is_pasting and self._objection_to(draft.machine):
                self.move(pointer)  # the copies stay in hand, to be put somewhere else
            else:
                self._keep(draft)

    def _objection_to(self, machine: Machine) -> str:
        touched = self.touched_by(machine)
        if not touched:
            return ""
        places = Counter((piece.kind, frozenset(piece.points)) for piece in machine)
        if any(places[machine[i].kind, frozenset(machine[i].points)] > 1 for i in touched):
            return _("Ya hay una pieza igual ahí.")  # legal, but it would cost without showing
        # Moving one piece can leave another, which was joined to it, crossing something.
        known = {index for index, _cause in self.flaws.violations}
        new = (
            cause for i, cause in violations(machine, self.stage) if i in touched or i not in known
        )
        return next(new, "")

    @property
    def flaws(self) -> Flaws:
        """Worked out once for each machine: the canvas asks at every move of the pointer."""
        if self._inspected[0] is not self.machine:
            machine, stage = self.machine, self.stage
            self._inspected = (
                machine,
                Flaws(list(violations(machine, stage)), near_misses(machine, stage)),
            )
        return self._inspected[1]

    def _keep(self, draft: Draft) -> None:
        if objection := self._objection_to(draft.machine):
            self._refuse(objection)
        else:
            self.history.record(draft.name, draft.machine)
            self.select(draft.selection)

    def _refuse(self, problem: str) -> None:
        self.select(self.selection)
        self.problem = problem
        self.changed()

    def _edit_selection(self, name: str, edit: Callable[[Piece], Piece]) -> None:
        pieces = (edit(p) if i in self.selection else p for i, p in enumerate(self.machine))
        self._keep(Draft(name, tuple(pieces), self.selection))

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
        """The copies follow the pointer until a click puts them down."""
        if self._clipboard:
            self.choose(Hand.MOVE)
            self._is_pasting = True
            self._gesture = gestures.pasting(
                self.stage, self.machine, self._clipboard, grid=self.grid
            )
            self.move(self.pointer or Pointer(self.stage.box.center))

    def duplicate(self) -> None:
        self.copy()
        self.paste()

    def mirror(self) -> None:
        """The copies in hand, or else the selection, left to right about their own middle."""
        if pieces := self._clipboard if self._is_pasting else self._selected:
            axis = gestures.center_of(pieces).x
            if self._is_pasting:
                self._clipboard = tuple(piece.mirrored(axis) for piece in pieces)
                self.paste()
            else:
                self._edit_selection(_("Reflejar"), lambda piece: piece.mirrored(axis))

    def reverse_wheels(self) -> None:
        """The one being drawn, or the selected ones, or the last one. New ones follow suit."""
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
        if self._gesture is None:  # in mid-drag, the drag is all that is taken back
            self.history.undo()
        self.select(frozenset())

    def redo(self) -> None:
        self.history.redo()
        self.select(frozenset())
