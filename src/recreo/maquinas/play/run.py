"""Simulates a machine on its stage, and decides whether it wins or why it loses."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from importlib.util import find_spec

from recreo.core.errors import RecreoError
from recreo.core.i18n import _, ngettext
from recreo.maquinas.geometry import Capsule, Point
from recreo.maquinas.machine import Machine, with_given
from recreo.maquinas.play.legality import require_legal
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Ball, Stage

TIME_LIMIT = 60
_STILL_CHECKS_PER_SECOND = 4  # A second of them in a row is rest; one alone may be a turning point.


class Ending(Enum):
    WON = auto()
    LEFT = auto()
    RESTED = auto()
    TIMED_OUT = auto()
    STALLED = auto()  # The vehicle or cargo gets no farther.
    WRECKED = auto()  # The vehicle took a harder blow than its `maximpact`.
    HOPELESS = auto()  # Only a recording ends so, once it has seen ahead that the run is lost.


def explain_ending(ending: Ending) -> str:
    return {
        Ending.WON: _("¡La pelota llegó a la salida!"),
        Ending.LEFT: _("La pelota se salió del escenario."),
        Ending.RESTED: _("Todo se detuvo antes de que la pelota llegara."),
        Ending.TIMED_OUT: _("Pasaron {seconds} segundos y la pelota no llegó.").format(
            seconds=TIME_LIMIT
        ),
        Ending.STALLED: _("La carga dejó de avanzar."),
        Ending.WRECKED: _("La carga recibió un golpe demasiado fuerte."),
        Ending.HOPELESS: _("Así, la pelota ya no va a llegar."),
    }[ending]


@dataclass(frozen=True)
class Result:
    ending: Ending
    time: float
    ball: Point
    broken: tuple[int, ...]  # The stage's given pieces are numbered after the player's.
    missed_rings: int = 0

    @property
    def won(self) -> bool:
        return self.ending is Ending.WON


def explain_result(result: Result) -> str:
    if not result.missed_rings:
        return explain_ending(result.ending)
    rings = ngettext(
        "Le faltó pasar por {count} aro.", "Le faltó pasar por {count} aros.", result.missed_rings
    )
    return f"{explain_ending(result.ending)} {rings.format(count=result.missed_rings)}"


def require_engine() -> None:
    if find_spec("pyb2d3") is None:
        raise RecreoError(
            _(
                "Máquinas necesita el motor de física pyb2d3, que no está instalado en este equipo "
                "(no existe para los Mac con Intel). El editor y los demás juegos sí funcionan."
            )
        )


def require_playable(stage: Stage) -> Ball:
    BusinessDelegate().require_valid(stage)
    assert stage.elements.ball  # A valid stage has one.
    require_engine()
    return stage.elements.ball


class Run:
    """One run of a machine on a stage, until it is won or lost.

    It advances in fixed steps, so the playback speed cannot change how it ends.
    """

    def __init__(self, stage: Stage, machine: Machine, *, measure_all: bool = False) -> None:
        ball = require_playable(stage)
        require_legal(machine, stage)
        from recreo.maquinas.physics.engine import STEPS_PER_SECOND
        from recreo.maquinas.physics.simulation import Simulation
        from recreo.maquinas.play.vehicle_watch import VehicleWatch

        self.pieces = with_given(machine, stage)
        self.simulation = Simulation(stage, ball, self.pieces, measure_all=measure_all)
        self.rings_left = list(stage.elements.checkpoints)
        self._last_place = ball.center
        self._watch = VehicleWatch(stage, self.simulation) if stage.vehicle else None
        self.result: Result | None = None
        self._rate = STEPS_PER_SECOND
        self._exits = [(area.center, area.radius) for area in stage.elements.exit_areas]
        self._hold_steps = math.ceil((stage.hold or 0) * self._rate)
        box, radius = stage.box, ball.radius
        self._bounds = (box.left - radius, box.right + radius, box.bottom + radius)
        self._steps_inside = 0
        self._still_checks = 0

    @property
    def share_held(self) -> float:
        """Returns how long the ball has stayed in an exit, as a share of the time required."""
        return min(1, self._steps_inside / self._hold_steps) if self._hold_steps else 0

    def advance_to(self, seconds: float) -> None:
        simulation = self.simulation
        last_step = round(seconds * self._rate)
        while self.result is None and simulation.steps < last_step:
            simulation.step()
            ball = simulation.ball.position
            if self.rings_left:
                self._pass_rings(ball)
            if ending := self._ending(ball):
                broken = tuple(sorted(simulation.broken))
                self.result = Result(ending, simulation.time, ball, broken, len(self.rings_left))

    def _pass_rings(self, ball: Point) -> None:
        """Removes from `rings_left` the rings that the ball crossed in the last step.

        It checks the step's whole path, since a fast ball can cross a small ring within one step.
        """
        path, self._last_place = Capsule(self._last_place, ball, 0), ball
        self.rings_left = [
            ring for ring in self.rings_left if path.distance_to(ring.center) > ring.radius
        ]

    def finish(self, between_steps: Callable[[], object] = lambda: None) -> Result:
        """Runs to the end, and returns the result.

        It calls `between_steps` four times a simulated second, which may raise to cancel the run.
        """
        while self.result is None:
            between_steps()
            self.advance_to(self.simulation.time + 0.25)
        return self.result

    @property
    def hardest_blow(self) -> float:
        """Returns the most that the vehicle's velocity has changed in one blow, in m/s."""
        return self._watch.hardest_blow if self._watch else 0

    def _ending(self, ball: Point) -> Ending | None:
        if self._watch and self._watch.is_wrecked():
            return Ending.WRECKED
        for center, radius in () if self.rings_left else self._exits:
            if math.dist(ball, center) <= radius:
                self._steps_inside += 1
                if self._steps_inside > self._hold_steps:
                    return Ending.WON
                break
        else:
            self._steps_inside = 0
            left, right, bottom = self._bounds
            if not left <= ball.x <= right or ball.y > bottom:
                return Ending.LEFT
        steps = self.simulation.steps
        if steps % (self._rate // _STILL_CHECKS_PER_SECOND):
            return None
        if self._watch and self._watch.has_stalled(ball) and not self._steps_inside:
            return Ending.STALLED
        is_still = not self._steps_inside and self.simulation.is_still()
        self._still_checks = self._still_checks + 1 if is_still else 0
        if self._still_checks > _STILL_CHECKS_PER_SECOND:
            return Ending.RESTED
        return Ending.TIMED_OUT if steps >= TIME_LIMIT * self._rate else None


def run_to_end(
    stage: Stage, machine: Machine, between_steps: Callable[[], object] = lambda: None
) -> Result:
    return Run(stage, machine).finish(between_steps)
