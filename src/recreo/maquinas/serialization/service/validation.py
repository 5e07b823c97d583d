"""The errors that make a stage invalid, and the warnings about what is probably a slip."""

from collections.abc import Iterator

from recreo.core.i18n import _, format_number
from recreo.maquinas.serialization.model import Ball, Circle, ElementRef, Kind, Problem, Stage
from recreo.maquinas.serialization.model.properties import size_limits


def problems_of(stage: Stage) -> list[Problem]:
    return [*_errors(stage), *_warnings(stage)]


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
                name=culprit.label, low=format_number(low, 2), high=format_number(high, 2)
            )
            yield Problem(text, is_error=True, culprit=culprit)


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
    for ref, element in stage.elements.items():
        if not stage.box.touches(element.shape.box) or (
            isinstance(element, Circle) and not stage.box.contains(element.center)
        ):
            yield Problem(
                _("{name}: está fuera del escenario.").format(name=ref.label), culprit=ref
            )
    if not stage.offered:
        yield Problem(_("No hay piezas a la venta: todas las cantidades son 0."))
    if stage.building_points(0) + stage.running_points(0) == 0:
        yield Problem(_("Con estas constantes, el puntaje siempre será 0."))
