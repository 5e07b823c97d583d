"""Finds the errors that make a stage invalid, and warns of its author's probable mistakes."""

import math
import re
from collections.abc import Iterator
from itertools import islice

from recreo.core.i18n import _, format_number
from recreo.maquinas.geometry import Capsule, Point, format_metres
from recreo.maquinas.machine import with_given
from recreo.maquinas.placement import Placement, crosses_piece
from recreo.maquinas.serialization.model import (
    Area,
    Ball,
    Checkpoint,
    Circle,
    Element,
    ElementRef,
    ExitArea,
    GivenPiece,
    Kind,
    Problem,
    Stage,
    Vehicle,
    Zone,
)
from recreo.maquinas.serialization.model.areas import MAX_VERTICES
from recreo.maquinas.serialization.model.elements import SMALLEST
from recreo.maquinas.serialization.model.problem import Culprit
from recreo.maquinas.serialization.model.properties import size_limits
from recreo.maquinas.serialization.model.stage import FORMAT_2_ATTRIBUTES, FORMAT_3_ATTRIBUTES
from recreo.maquinas.serialization.model.vehicle import MOST_MASS_PER_HEFT
from recreo.maquinas.vehicle_layout import cars_of

MAX_CHECKPOINTS = 50
MAX_GIVEN_PIECES = 500
_GROUND_WITHIN = 50  # A wagon beyond the stage needs ground this many pixels below it, at most.

_NEWER_NAME = re.compile(r"<(terrain|zone|checkpoint|givenpiece)(collection)?\b", re.IGNORECASE)


def problems_of(stage: Stage) -> list[Problem]:
    elements = stage.elements
    causes = [*_area_errors(stage), *_count_errors(stage), *_given_piece_errors(stage)]
    return [
        *_errors(stage),
        *(Problem(f"{_named(ref, elements[ref])}: {cause}", True, ref) for ref, cause in causes),
        *_vehicle_problems(stage),
        *_warnings(stage),
    ]


def _named(ref: ElementRef, element: Element) -> str:
    if element.line is None:
        return ref.label
    return _("{name} (línea {line})").format(name=ref.label, line=element.line)


def _errors(stage: Stage) -> Iterator[Problem]:
    if stage.elements.ball is None:
        yield Problem(_("Falta la pelota."), is_error=True)
    if not stage.elements.exit_areas:
        yield Problem(_("Falta al menos un área de salida."), is_error=True)
    limits: list[tuple[Kind | ElementRef, tuple[float, float]]] = [
        *((kind, size_limits(stage.properties_of(kind))) for kind in Kind),
        *((ref, element.size_limits) for ref, element in stage.elements.items()),
    ]
    for culprit, (low, high) in limits:
        if 0 < high < low:
            text = _("{name}: el tamaño mínimo ({low}) supera al máximo ({high}).").format(
                name=culprit.label, low=format_metres(low), high=format_metres(high)
            )
            yield Problem(text, is_error=True, culprit=culprit)


def _area_errors(stage: Stage) -> Iterator[tuple[ElementRef, str]]:
    for ref, area in stage.elements.items():
        if not isinstance(area, Area):
            continue
        if len(area.vertices) > MAX_VERTICES:
            text = _("Tiene {count} puntos, y admite hasta {limit}.")
            yield ref, text.format(count=len(area.vertices), limit=MAX_VERTICES)
        elif crossing := area.region.crossing():
            x, y = map(format_metres, crossing)
            yield ref, _("Su borde se cruza consigo mismo en ({x}; {y}).").format(x=x, y=y)
        elif isinstance(area, Zone) and not stage.box.touches(area.shape.box):
            yield ref, _("Queda fuera del escenario.")


def _count_errors(stage: Stage) -> Iterator[tuple[ElementRef, str]]:
    for kind, limit in ((Checkpoint, MAX_CHECKPOINTS), (GivenPiece, MAX_GIVEN_PIECES)):
        if len(stage.elements.of_type(kind)) > limit:
            yield ElementRef(kind, limit), _("Solo puede haber {limit}.").format(limit=limit)


def _given_piece_errors(stage: Stage) -> Iterator[tuple[ElementRef, str]]:
    pieces = with_given((), stage)
    if not 0 < len(pieces) <= MAX_GIVEN_PIECES:
        return
    placement = Placement(pieces, stage)
    for index, piece in enumerate(pieces):
        if round(piece.size, 1) < SMALLEST:
            text = _("Debe medir al menos {limit}.")
            yield ElementRef(GivenPiece, index), text.format(limit=format_metres(SMALLEST))
        elif cause := placement.problem_of(piece):
            yield ElementRef(GivenPiece, index), cause
    crossed = {later: earlier for earlier, later in islice(placement.crossings(), len(pieces))}
    for later, earlier in crossed.items():
        yield ElementRef(GivenPiece, later), crosses_piece(earlier, pieces)


def _vehicle_problems(stage: Stage) -> Iterator[Problem]:
    """Yields the errors of a vehicle that is buried, has no ground or is too heavy.

    A buried vehicle's error points at the ball, since moving the ball moves the vehicle.
    """
    cars, elements, ball = cars_of(stage), stage.elements, ElementRef(Ball, 0)
    sunk = [shape._replace(radius=shape.radius - 1) for car in cars for shape in car.shapes]
    if any(map(elements.terrain.overlaps, sunk)) or any(
        map(elements.obstacles.shape_index.overlaps_any, sunk)
    ):
        text = _("El vehículo está dentro del terreno o de un obstáculo. Sube la pelota.")
        yield Problem(text, is_error=True, culprit=ball)
    outside = (car.foot for car in cars if not stage.box.contains(car.foot))
    below = (Capsule(foot, foot.plus(Point(0, _GROUND_WITHIN)), 1) for foot in outside)
    if not all(map(elements.terrain.overlaps, below)):
        text = _("Hay vagones fuera del escenario, sin suelo. Quita vagones o alarga el terreno.")
        yield Problem(text, is_error=True, culprit=Vehicle, attribute="wagons")
    if stage.vehicle is None:
        return
    loads: dict[Culprit, tuple[str, float]] = {Vehicle: (_(Vehicle.label), stage.vehicle.mass)}
    if Kind.MASS in (*stage.offered, *(given.kind for given in elements.given_pieces)):
        loads[Kind.MASS] = (Kind.MASS.label, stage.mass_properties.mass)
    for culprit, (name, mass) in loads.items():
        if mass > (most := MOST_MASS_PER_HEFT * (stage.heft or 1)):
            text = _(
                "{name}: pesa demasiado para estas piezas, y las haría temblar. Baja su masa a "
                "{mass} kg, o sube «Peso de las piezas» a {heft}."
            )
            heft = math.ceil(mass / MOST_MASS_PER_HEFT)
            text = text.format(name=name, mass=format_number(most), heft=heft)
            yield Problem(text, is_error=True, culprit=culprit, attribute="mass")


def _warnings(stage: Stage) -> Iterator[Problem]:
    if stage.background and stage.image is None:
        text = _("La imagen de fondo «{name}» no está junto al escenario o está dañada.")
        yield Problem(text.format(name=stage.background))
    ball = stage.elements.ball
    if ball and any(
        obstacle.shape.distance_to(ball.center) < ball.radius - 1
        for obstacle in stage.elements.obstacles
    ):
        yield Problem(_("La pelota está dentro de un obstáculo."), culprit=ElementRef(Ball, 0))
    if ball and stage.elements.terrain.overlaps(ball.shape._replace(radius=ball.radius - 1)):
        yield Problem(_("La pelota está dentro del terreno."), culprit=ElementRef(Ball, 0))
    for ref, element in stage.elements.items():
        if isinstance(element, Zone):
            box = element.shape.box
            if stage.box.touches(box) and not all(map(stage.box.contains, box.corners)):
                text = _("{name}: una parte queda fuera del escenario.")
                yield Problem(text.format(name=_named(ref, element)), culprit=ref)
        elif isinstance(element, ExitArea | Checkpoint) and stage.elements.terrain.covers(
            element.shape
        ):
            text = _("{name}: queda bajo el terreno, y la pelota no puede llegar.")
            yield Problem(text.format(name=_named(ref, element)), culprit=ref)
        elif not stage.box.touches(element.shape.box) or (
            isinstance(element, Circle) and not stage.box.contains(element.center)
        ):
            yield Problem(
                _("{name}: está fuera del escenario.").format(name=ref.label), culprit=ref
            )
    if _has_ignored_additions(stage):
        text = _('Tiene elementos que solo cuentan con format="2" en <Stage>, y se ignoran.')
        yield Problem(text)
    if _has_ignored_project(stage):
        text = _('Tiene elementos que solo cuentan con format="3" en <Stage>, y se ignoran.')
        yield Problem(text)
    if not stage.offered:
        yield Problem(_("No hay piezas a la venta: todas las cantidades son 0."))
    if stage.building_points(0) + stage.running_points(0) == 0:
        yield Problem(_("Con estas constantes, el puntaje siempre será 0."))


def _has_ignored_additions(stage: Stage) -> bool:
    attributes, children = stage.unknown
    has_newer_text = any(name.lower() in FORMAT_2_ATTRIBUTES for name, _text in attributes)
    return has_newer_text or any(map(_NEWER_NAME.match, children))


def _has_ignored_project(stage: Stage) -> bool:
    tags = (stage, *map(stage.properties_of, Kind))
    names = {name.lower() for tag in tags for name, _text in tag.unknown.attributes}
    has_vehicle = any(child.lower().startswith("<vehicle") for child in stage.unknown.children)
    return has_vehicle or not names.isdisjoint({*FORMAT_3_ATTRIBUTES, "metreprice"})
