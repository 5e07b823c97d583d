"""The rules that a machine must obey: stock, budget, sizes, zones and overlaps."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from recreo.core.bulk import in_bulk
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.maquinas.geometry import format_metres
from recreo.maquinas.machine import Machine, cost_of, joints_of, with_given
from recreo.maquinas.piece import ROUND, Piece
from recreo.maquinas.placement import Placement, crosses_piece
from recreo.maquinas.play.machine_file import MAX_PIECES, too_many_pieces
from recreo.maquinas.serialization.model import Building, Kind, Stage
from recreo.maquinas.serialization.model.elements import SMALLEST
from recreo.maquinas.serialization.model.properties import size_limits

_ROUNDING = 0.02


class Violation(NamedTuple):
    piece: int
    cause: str


def allowed_sizes(stage: Stage, kind: Kind) -> tuple[float, float]:
    """Returns the least and greatest length or radius of that kind of piece. 0 is no maximum."""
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
    whole = with_given(machine, stage)
    placement = Placement(whole, stage)
    for index, piece in enumerate(machine):
        cause = _size_problem(piece, stage) or placement.problem_of(piece)
        if cause := cause or _zone_problem(piece, stage):
            yield Violation(index, cause)
    if stage.heft:  # Other stages keep the rules under which their machines were stored.
        yield from _stacked_masses(machine, stage)
    for earlier, later in placement.crossings():
        if later < len(machine):
            yield Violation(later, crosses_piece(earlier, whole))
        elif earlier < len(machine):
            text = _("Atraviesa una pieza dada ({name}) sin unirse a ella.")
            yield Violation(earlier, text.format(name=whole[later].kind.label))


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


def _stacked_masses(machine: Machine, stage: Stage) -> Iterator[Violation]:
    """Yields a rule violation for each mass that is placed on a joint that already has one.

    Stacking masses is forbidden, since it would spare the player the pieces to hold each of them.
    """
    masses = tuple(piece for piece in with_given(machine, stage) if piece.kind is Kind.MASS)
    joints = joints_of(masses, stage)
    masses_at = Counter(joints[mass.at] for mass in masses)
    for index, piece in reversed(list(enumerate(machine))):
        if piece.kind is Kind.MASS and masses_at[joints[piece.at]] > 1:
            masses_at[joints[piece.at]] -= 1
            yield Violation(index, _("Ya hay una pieza igual ahí."))


def _size_problem(piece: Piece, stage: Stage) -> str | None:
    low, high = allowed_sizes(stage, piece.kind)
    is_round = piece.kind in ROUND
    if piece.size < low - _ROUNDING:
        text = _("El radio mínimo es {limit}.") if is_round else _("El largo mínimo es {limit}.")
        return text.format(limit=format_metres(low))
    if high and piece.size > high + _ROUNDING:
        text = _("El radio máximo es {limit}.") if is_round else _("El largo máximo es {limit}.")
        return text.format(limit=format_metres(high))
    return None


def _zone_problem(piece: Piece, stage: Stage) -> str | None:
    """Returns why the stage's building zones forbid the piece, or None if they allow it.

    A mass or a wheel counts whole, and any other piece by the line between its joints.
    """
    regions = stage.elements.zones.regions
    is_disc = piece.kind in (Kind.MASS, Kind.WHEEL)
    shape = piece.shape if is_disc else piece.shape._replace(radius=0)
    if Building.FORBIDDEN in regions and regions[Building.FORBIDDEN].overlaps(shape):
        return _("Entra en una zona rayada, donde no se puede construir.")
    if Building.ALLOWED in regions and not regions[Building.ALLOWED].covers(shape):
        return _("Se sale de la zona para construir.")
    return None
