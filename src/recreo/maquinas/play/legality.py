"""What a machine may not do."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from recreo.core.bulk import in_bulk
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, format_number
from recreo.maquinas.contacts import against_obstacles
from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import ROUND, SOLID, Joint, Machine, Piece, cost_of, joints_of
from recreo.maquinas.play.machine_file import MAX_PIECES, too_many_pieces
from recreo.maquinas.serialization.model import Kind, Stage
from recreo.maquinas.serialization.model.elements import SMALLEST
from recreo.maquinas.serialization.model.properties import size_limits
from recreo.maquinas.shape_index import ShapeIndex, overlap

MAX_SOLIDS_AT_JOINT = 32  # The engine needs an exception for each pair of them.
_ROUNDING = 0.02


class Violation(NamedTuple):
    piece: int
    cause: str


def allowed_sizes(stage: Stage, kind: Kind) -> tuple[float, float]:
    low, high = size_limits(stage.properties_of(kind))
    return max(low, min(SMALLEST, high or SMALLEST)), high


@in_bulk()
def require_legal(machine: Machine, stage: Stage) -> None:
    if first := next(violations(machine, stage), None):
        index, cause = first
        message = _("La máquina no es válida. Pieza {number} ({name}): {cause}")
        raise RecreoError(
            message.format(number=index + 1, name=machine[index].kind.label, cause=cause)
        )


def violations(machine: Machine, stage: Stage) -> Iterator[Violation]:
    if len(machine) > MAX_PIECES:
        yield Violation(MAX_PIECES, too_many_pieces())
        return
    yield from _purchase_violations(machine, stage)
    joints = joints_of(machine, stage)
    solids = Counter(
        joints[point] for piece in machine if piece.kind in SOLID for point in piece.points
    )
    for index, piece in enumerate(machine):
        if cause := _size_problem(piece, stage) or _place_problem(piece, stage, joints, solids):
            yield Violation(index, cause)
    yield from _crossing_violations(machine, joints)


def _purchase_violations(machine: Machine, stage: Stage) -> Iterator[Violation]:
    bought: Counter[Kind] = Counter()
    spent = 0
    for index, piece in enumerate(machine):
        bought[piece.kind] += 1
        spent += cost_of([piece], stage)
        stock = stage.properties_of(piece.kind).number
        if bought[piece.kind] > stock:
            text = _("No quedan más: el escenario ofrece {stock}.").format(stock=stock)
            yield Violation(index, text)
        elif stage.budget and spent > stage.budget:
            text = _("Se pasa del presupuesto de ${budget}.").format(budget=stage.budget)
            yield Violation(index, text)


def _size_problem(piece: Piece, stage: Stage) -> str | None:
    low, high = allowed_sizes(stage, piece.kind)
    if piece.size < low - _ROUNDING:
        text = (
            _("El radio mínimo es {limit} px.")
            if piece.kind in ROUND
            else _("El largo mínimo es {limit} px.")
        )
        return text.format(limit=format_number(low))
    if high and piece.size > high + _ROUNDING:
        text = (
            _("El radio máximo es {limit} px.")
            if piece.kind in ROUND
            else _("El largo máximo es {limit} px.")
        )
        return text.format(limit=format_number(high))
    return None


def _place_problem(
    piece: Piece, stage: Stage, joints: Mapping[Point, Joint], solids: Mapping[Joint, int]
) -> str | None:
    if not all(stage.box.contains(point.rounded()) for point in piece.points):
        return _("Queda fuera del escenario.")
    if piece.kind not in SOLID:
        return None
    if any(solids[joints[point]] > MAX_SOLIDS_AT_JOINT for point in piece.points):
        return _("Una unión admite hasta {limit} piezas sólidas.").format(limit=MAX_SOLIDS_AT_JOINT)
    if stage.elements.ball and overlap(piece.shape, stage.elements.ball.shape):
        return _("Atraviesa la pelota.")
    exposed = against_obstacles(piece, joints, stage)
    if exposed and stage.elements.obstacles.shape_index.overlaps_any(exposed):
        return _("Atraviesa un obstáculo.")
    return None


def _crossing_violations(machine: Machine, joints: Mapping[Point, Joint]) -> Iterator[Violation]:
    """Yields the crossings from left to right, and blames the later piece of each."""
    solids = [index for index, piece in enumerate(machine) if piece.kind in SOLID]
    solids.sort(key=lambda index: machine[index].shape.box)
    shapes = ShapeIndex([machine[index].shape for index in solids])
    for place, index in enumerate(solids):
        own_joints = {joints[point] for point in machine[index].points}
        for later in sorted(shapes.overlapping(machine[index].shape)):
            other = solids[later]
            if later > place and own_joints.isdisjoint(map(joints.get, machine[other].points)):
                crossed, culprit = sorted((index, other))
                text = _("Atraviesa la pieza {number} ({name}) sin unirse a ella.")
                yield Violation(
                    culprit, text.format(number=crossed + 1, name=machine[crossed].kind.label)
                )
