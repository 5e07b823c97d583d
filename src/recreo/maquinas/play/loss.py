"""Says why a run was lost, from its recording: what broke, what stalled, or what fell short."""

import math
from itertools import takewhile
from typing import NamedTuple

from recreo.core.i18n import _, format_number, ngettext
from recreo.maquinas.geometry import Point, format_force, format_metres
from recreo.maquinas.piece import Kind
from recreo.maquinas.play.recorder import Outcome, Sample
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.play.run import Ending, explain_result
from recreo.maquinas.serialization.model import Circle, Stage
from recreo.maquinas.vehicle_layout import cars_of, has_motor

_MOVED = 20  # A ball that goes fewer pixels than this has hardly moved.
_FOLDED = 60  # A joint that sinks this many pixels has given way.
_SAGGING = 15  # A road that has sunk this many pixels is pulling like a chain.
_JUST_BEFORE = 0.04  # seconds
_STEEP = 8  # degrees


class Loss(NamedTuple):
    """The text that tells a player why their machine failed, with the places to mark on screen."""

    text: str
    place: Point  # This is where it went wrong.
    missed: Point | None = None  # This is the nearest spot of the ring or exit that it missed.


def explain_loss(recording: Recording) -> Loss:
    """Returns why the run was lost, and where. The recording must have reached its result."""
    assert recording.outcome
    for cause in (_break, _blow, _fold, _stall, _short_stay):
        if loss := cause(recording, recording.outcome):
            return loss
    loss = _shortfall(recording, recording.outcome)
    return loss._replace(text=f"{loss.text} {_spent_drive(recording)}".strip())


def _break(recording: Recording, outcome: Outcome) -> Loss | None:
    if not (
        breaks := [broken for broken in recording.breaks if broken.time <= outcome.result.time]
    ):
        return None
    index, time, load = breaks[0]
    piece = recording.pieces[index]
    how = _("tensión") if load.along > 0 else _("compresión")
    text = _(
        "{piece}: se rompió a los {time}\u00a0s por {how}, con {force}. Aguanta {limit}."
    ).format(
        piece=piece.kind.label,
        time=format_number(time),
        how=_("flexión") if load.across > abs(load.along) else how,
        force=format_force(load.total),
        limit=format_force(recording.stage.breakforce_of(piece.kind) or 0),
    )
    if _sag_of_road(recording, max(0, time - _JUST_BEFORE))[0] > _SAGGING:
        text += " " + _("El camino ya colgaba: le faltan apoyos o triángulos.")
    elif others := len(breaks) - 1:
        later = ngettext("Tras ella cedió {count} más.", "Tras ella cedieron {count} más.", others)
        text += " " + later.format(count=others)
    return Loss(text, piece.at.towards(piece.to, 0.5))


def _blow(recording: Recording, outcome: Outcome) -> Loss | None:
    vehicle = recording.stage.vehicle
    if outcome.result.ending is not Ending.WRECKED or vehicle is None:
        return None
    # The run stops in the middle of the blow, so the speed before it says more than its size.
    speed = max(outcome.hardest_blow, recording.sample_at(outcome.result.time - 0.07).speed)
    text = _("La carga iba a {speed}\u00a0m/s al golpear, y solo aguanta {limit}\u00a0m/s.")
    limit = format_number(vehicle.maximpact or 0)
    return Loss(text.format(speed=format_number(speed), limit=limit), outcome.result.ball)


def _sag_of_road(recording: Recording, time: float) -> tuple[float, Point | None]:
    """Returns how far a bridge's road has sagged at `time`, in pixels, and where it sags most.

    The place is that of the most sunken joint, as it was built. Platforms count as a road only
    where a vehicle drives. In other stages they may be meant to move, so the result is (0, None).
    """
    sunk = [
        (now.y - built.y, built)
        for piece, polylines in zip(recording.pieces, recording.points_at(time), strict=True)
        if piece.kind is Kind.PLATFORM and has_motor(recording.stage)
        for built, now in zip(sorted(piece.points), polylines[0], strict=True)
    ]
    return max(sunk, default=(0, None))


def _fold(recording: Recording, outcome: Outcome) -> Loss | None:
    depth, joint = _sag_of_road(recording, outcome.result.time)
    if joint is None or depth < _FOLDED:
        return None
    text = _("Nada se rompió, pero el camino se hundió {depth}: le faltan apoyos o triángulos.")
    return Loss(text.format(depth=format_metres(depth)), joint)


def _stall(recording: Recording, outcome: Outcome) -> Loss | None:
    stage, last = recording.stage, recording.sample_at(outcome.result.time)
    if outcome.result.ending is not Ending.STALLED or not (stage.vehicle and has_motor(stage)):
        return None
    cars = cars_of(stage)
    slope = -cars[0].facing * math.remainder(last.vehicle[0].angle, 360)
    weight = stage.vehicle.mass * len(cars) * stage.gravity
    steepest = math.degrees(math.asin(min(1, stage.vehicle.force / (weight or 1))))
    if abs(slope) > 75:
        text = _("El vehículo se volcó.")
    elif slope > max(_STEEP, 0.8 * steepest):
        text = _("El vehículo no pudo con una cuesta de {slope}°. Su motor sube hasta {limit}°.")
    else:
        text = _("El vehículo se atascó: un escalón, un hueco o una pieza le cierra el paso.")
    return Loss(text.format(slope=round(slope), limit=math.floor(steepest)), last.at)


def _short_stay(recording: Recording, _outcome: Outcome) -> Loss | None:
    best, hold = max(recording.samples, key=lambda sample: sample.share_held), recording.stage.hold
    if not (hold and best.share_held):
        return None
    text = _("Estuvo {stay}\u00a0s en la salida, y debe quedarse {hold}\u00a0s.")
    stay = math.floor(best.share_held * hold * 10) / 10
    return Loss(text.format(stay=format_number(stay), hold=format_number(hold)), best.at)


def _shortfall(recording: Recording, outcome: Outcome) -> Loss:
    """Returns a message that tells the player how far the ball fell short of its next goal.

    That goal is the first ring that it has not passed through, or else an exit.
    """
    stage, samples = recording.stage, recording.samples
    if all(math.dist(sample.at, samples[0].at) < _MOVED for sample in samples):
        return Loss(
            _("La pelota casi no se movió: nada la empuja ni la deja rodar."), samples[0].at
        )
    if rings := samples[-1].rings_left:
        goals: tuple[Circle, ...] = (rings[0],)
    else:  # An exit counts only after the last ring.
        goals = stage.elements.exit_areas.items
        samples = [sample for sample in samples if not sample.rings_left]
    gap, nearest, goal = min(
        (
            (math.dist(sample.at, goal.center) - goal.radius, sample, goal)
            for sample in samples
            for goal in goals[:20]
        ),
        key=lambda approach: approach[0],
    )
    if gap <= 0:
        return Loss(explain_result(outcome.result), nearest.at)
    where = _("del aro") if rings else _("de la salida")
    text = _how_it_passed(stage, nearest, goal.center).format(
        gap=format_metres(max(gap, 1)), goal=where
    )
    if outcome.result.ending is Ending.LEFT:
        text += " " + _("Luego se salió del escenario.")
    edge = goal.center.at_angle(goal.center.angle_to(nearest.at), goal.radius)
    return Loss(text, nearest.at, edge)


def _how_it_passed(stage: Stage, nearest: Sample, goal: Point) -> str:
    across, down = nearest.at.minus(goal)
    if nearest.time == 0:
        return _("Se alejó, cuando estaba a {gap} {goal}.")
    if abs(down) > abs(across):
        return (
            _("Llegó a {gap} {goal}, por debajo.")
            if down > 0
            else _("Llegó a {gap} {goal}, por encima.")
        )
    start = stage.elements.ball.center if stage.elements.ball else goal
    is_short = across * (start.x - goal.x) > 0
    return _("Se quedó a {gap} {goal}.") if is_short else _("Se pasó, a {gap} {goal}.")


def _spent_drive(recording: Recording) -> str:
    """Returns a sentence that tells the player why their wheels or rockets let the ball stop.

    It says that their power had run out, or that the wheels still had power but lacked force or
    grip. It is "" if the ball was still moving, or if the machine has neither.
    """
    stage, last = recording.stage, recording.samples[-1]
    at_rest = takewhile(
        lambda sample: math.dist(sample.at, last.at) < _MOVED, reversed(recording.samples)
    )
    stopped = min(sample.time for sample in at_rest)
    if last.time - stopped < 0.9:  # It was still on its way.
        return ""
    kinds, wheels = {piece.kind for piece in recording.pieces}, stage.wheel_properties.decaytime
    if Kind.WHEEL in kinds and stopped < 0.7 * wheels:
        return _("Las ruedas aún tenían motor: les faltó fuerza o agarre, o algo las frenó.")
    if Kind.WHEEL in kinds:
        return _("El motor de las ruedas se agota a los {time}\u00a0s.").format(
            time=format_number(wheels)
        )
    if Kind.ROCKET in kinds:
        seconds = format_number(stage.rocket_properties.decaytime)
        return _("Los cohetes se apagan a los {time}\u00a0s.").format(time=seconds)
    return ""
