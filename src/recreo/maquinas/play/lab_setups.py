"""Builds the scene of each simulated physics experiment, such as a fall or a pendulum.

It also says how each result is measured. Every figure is read from the frames of the simulation,
never from a formula.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from recreo.core.i18n import format_number
from recreo.maquinas.geometry import PIXELS_PER_METRE, Box, Point
from recreo.maquinas.piece import Kind, Piece
from recreo.maquinas.play.recorder import FRAME_SECONDS, Sample
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.serialization.model import (
    Ball,
    Element,
    ElementContainer,
    ExitArea,
    FixedPoint,
    GivenPiece,
    Material,
    Setting,
    Stage,
    Terrain,
)

EARTH_GRAVITY, MOON_GRAVITY = 9.8, 1.6
_WIDTH, _HEIGHT, _FLOOR = 560, 480, 445
_MIDDLE = _WIDTH / 2
_BALL = Ball.default_radius
_RELEASE_DEGREES = 20  # A wider swing would take visibly longer than the school formula says.
_SETTLING_SECONDS = 0.9


class Dimension(NamedTuple):
    """A ruler or an arc drawn on a laboratory experiment, to show the value that the pupil chose.

    It marks a length, or an angle if it has a `vertex`.
    """

    start: Point
    end: Point
    text: str
    vertex: Point | None = None


class Setup(NamedTuple):
    """A laboratory experiment that is ready to simulate: its stage, and how to measure the run.

    `meter` returns what the instrument shows at the newest frame, as a stopwatch would. `result`
    returns the measurement at the frame that decides it, and None before.
    """

    stage: Stage
    dimension: Dimension
    meter: Callable[[Recording], float]
    result: Callable[[Recording], float | None]


def fall(metres: float, gravity: float) -> Setup:
    """Returns the experiment that drops the ball and times it until it touches the ground."""

    def seconds(recording: Recording) -> float | None:
        before, now = recording.samples[-2:]
        if now.velocity.y >= before.velocity.y:
            return None
        return before.time + _height(before) / before.velocity.y  # It lands between two frames.

    stage, height = _drop(metres, gravity, Setting.MEADOW, Material.GROUND)
    return Setup(stage, height, _stopwatch, seconds)


def bounce(metres: float, gravity: float) -> Setup:
    """Returns the experiment that drops the ball on rubber and measures how high it bounces."""

    def highest(recording: Recording) -> float | None:
        before, now = recording.samples[-2:]
        return _height(now) if before.velocity.y < 0 <= now.velocity.y else None

    stage, height = _drop(metres, gravity, Setting.CITY, Material.RUBBER)
    return Setup(stage, height, lambda recording: max(0, _height(recording.samples[-1])), highest)


def pendulum(metres: float, mass: float) -> Setup:
    """Returns the experiment that times a pendulum of that length as it swings there and back."""
    pivot = Point(_MIDDLE, 85)
    bob = pivot.at_angle(90 - _RELEASE_DEGREES, metres * PIXELS_PER_METRE)

    def period(recording: Recording) -> float | None:
        times = (recording.duration - frames * FRAME_SECONDS for frames in (2, 1, 0))
        first, second, third = (recording.points_at(time)[-1][0][0].x for time in times)
        out, back = second - first, second - third
        if not out > 0 <= back:
            return None
        # It turns round between two frames, nearer to the one where it moved less.
        return recording.duration - FRAME_SECONDS * (0.5 + back / (out + back))

    beside = (point.at_angle(-_RELEASE_DEGREES, 60) for point in (pivot, bob))
    return Setup(_hanging(mass, Setting.DESERT, bob, pivot), _length(*beside), _stopwatch, period)


def two_ropes(degrees: float, mass: float) -> Setup:
    """Returns the experiment that hangs a mass from two slanted ropes and reads the tension."""
    bob = Point(_MIDDLE, 325)
    anchors = [bob.at_angle(-90 + side * degrees, 250) for side in (-1, 1)]

    def tension(recording: Recording) -> float:
        return recording.loads_at(recording.duration)[0].along

    def settled(recording: Recording) -> float | None:
        return tension(recording) if recording.duration >= _SETTLING_SECONDS else None

    sides = bob.at_angle(-90, 215), bob.at_angle(-90 + degrees, 215)
    angle = Dimension(*sides, f"{format_number(degrees)}°", bob)
    return Setup(_hanging(mass, Setting.JUNGLE, bob, *anchors), angle, tension, settled)


def ramp(metres: float, degrees: float) -> Setup:
    """Returns the experiment that rolls the ball down a slope and measures its final speed."""
    edge = Point(_WIDTH - 70, _FLOOR - 40)
    top = edge.at_angle(degrees + 180, 2000)
    length = metres * PIXELS_PER_METRE / math.sin(math.radians(degrees))
    start = edge.at_angle(degrees + 180, length)
    ball, finish = (point.at_angle(degrees - 90, _BALL) for point in (start, edge))
    hill = Terrain().through([top, edge, Point(edge.x, _HEIGHT), Point(top.x, _HEIGHT)])

    def speed(recording: Recording) -> float | None:
        before, now = recording.samples[-2:]
        if now.at.x < finish.x:
            return None
        share = (finish.x - before.at.x) / (now.at.x - before.at.x)
        return before.speed + share * (now.speed - before.speed)

    stage = _stage(ball, Setting.MOUNTAINS, hill, _floor())
    height = _length(Point(start.x, edge.y), start)
    return Setup(stage, height, lambda recording: recording.samples[-1].speed, speed)


def _stopwatch(recording: Recording) -> float:
    return recording.duration


def _height(sample: Sample) -> float:
    return (_FLOOR - _BALL - sample.at.y) / PIXELS_PER_METRE


def _length(start: Point, end: Point) -> Dimension:
    return Dimension(start, end, f"{format_number(math.dist(start, end) / PIXELS_PER_METRE)} m")


def _floor(material: Material = Material.GROUND) -> Terrain:
    return Terrain(material=material).through(Box(0, _FLOOR, _WIDTH, _HEIGHT).corners)


def _stage(
    ball: Point, setting: Setting, *elements: Element, gravity: float = EARTH_GRAVITY
) -> Stage:
    """Builds the scene of a physics experiment: a stage with the ball and these elements.

    The exit that every stage needs is put out of sight, since an experiment is not won.
    """
    basics = Ball.at(ball), ExitArea.at(Point(-5000, -5000))
    container = ElementContainer().adding(*basics, *elements)
    return Stage(width=_WIDTH, height=_HEIGHT, gravity=gravity, setting=setting, elements=container)


def _drop(
    metres: float, gravity: float, on_earth: Setting, floor: Material
) -> tuple[Stage, Dimension]:
    underside = _FLOOR - metres * PIXELS_PER_METRE
    setting = Setting.MOON if gravity == MOON_GRAVITY else on_earth
    stage = _stage(Point(_MIDDLE, underside - _BALL), setting, _floor(floor), gravity=gravity)
    return stage, _length(Point(_MIDDLE - 75, underside), Point(_MIDDLE - 75, _FLOOR))


def _hanging(mass: float, setting: Setting, bob: Point, *anchors: Point) -> Stage:
    """Builds the scene of a physics experiment in which a mass at `bob` hangs from ropes.

    One rope goes to each of the `anchors`. The ball, which every stage needs, sits in a corner.
    """
    ropes = (Piece(Kind.ROPE, anchor, bob) for anchor in anchors)
    given = map(GivenPiece.of, (*ropes, Piece(Kind.MASS, bob, radius=14 + mass * 0.7)))
    spectator = Point(60, _FLOOR - _BALL)
    stage = _stage(spectator, setting, _floor(), *map(FixedPoint.at, anchors), *given)
    return stage.with_properties(Kind.MASS, mass=mass)
