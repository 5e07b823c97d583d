"""Experiments that ask for a prediction, and then measure the answer in the simulation."""

import math
from collections.abc import Callable
from itertools import pairwise
from random import Random
from typing import NamedTuple

from recreo.core.i18n import N_, _, format_number
from recreo.maquinas.geometry import PIXELS_PER_METRE, Box, Point
from recreo.maquinas.piece import Kind, Piece
from recreo.maquinas.play.recorder import Sample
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

G = 9.8
_WIDTH, _HEIGHT, _FLOOR = 900, 560, 500
_BALL = Ball.default_radius
_MARGINS = {3: 0.05, 2: 0.15, 1: 0.4}  # A prediction within this share earns that many stars.


class Dimension(NamedTuple):
    start: Point
    end: Point
    text: str


class Experiment(NamedTuple):
    stage: Stage
    question: str
    unit: str
    dimensions: list[Dimension]
    measure: Callable[[Recording], float | None]  # It gives None until the run has shown it.
    calculated: float
    explanation: str


class Mission(NamedTuple):
    title: str
    set_up: Callable[[Random], Experiment]


def stars_for_prediction(predicted: float, measured: float) -> int:
    error = abs(predicted - measured) / measured
    return max((stars for stars, margin in _MARGINS.items() if error <= margin), default=0)


def _stage(ball: Point, setting: Setting, *elements: Element, gravity: float = G) -> Stage:
    """Puts the exit out of sight, since nothing is won here."""
    basics = Ball.at(ball), ExitArea.at(Point(-5000, -5000))
    container = ElementContainer().adding(*basics, *elements)
    return Stage(width=_WIDTH, height=_HEIGHT, gravity=gravity, setting=setting, elements=container)


def _floor(material: Material = Material.GROUND) -> Terrain:
    return Terrain(material=material).through(Box(0, _FLOOR, _WIDTH, _HEIGHT).corners)


def _metres(start: Point, end: Point) -> Dimension:
    return Dimension(start, end, f"{format_number(math.dist(start, end) / PIXELS_PER_METRE)} m")


def _height_of(ball: Point) -> Dimension:
    return _metres(Point(ball.x - 60, ball.y + _BALL), Point(ball.x - 60, _FLOOR))


def _above_floor(x: float, metres: float) -> Point:
    return Point(x, _FLOOR - _BALL - metres * PIXELS_PER_METRE)


def _landing(recording: Recording) -> Sample | None:
    """Returns the last frame before the ball's fall is first stopped."""
    frames = pairwise(recording.samples)
    return next((before for before, now in frames if now.velocity.y < before.velocity.y - 1), None)


def _fall(random: Random) -> Experiment:
    metres, is_moon = random.randrange(4, 18) / 2, random.random() < 1 / 3
    gravity, ball = 1.6 if is_moon else G, _above_floor(450, metres)

    def seconds(recording: Recording) -> float | None:
        if (last := _landing(recording)) is None:
            return None
        # The frames are 1/60 s apart, and it lands between two.
        return last.time + (_FLOOR - _BALL - last.at.y) / PIXELS_PER_METRE / last.velocity.y

    question = _(
        "La pelota cae desde {height}\u00a0m, con g = {g}\u00a0m/\u2060s². "
        "¿Cuánto tarda en tocar el suelo?"
    )
    return Experiment(
        _stage(ball, Setting.MOON if is_moon else Setting.MEADOW, _floor(), gravity=gravity),
        question.format(height=format_number(metres), g=format_number(gravity)),
        "s",
        [_height_of(ball)],
        seconds,
        math.sqrt(2 * metres / gravity),
        _("t = √(2·h / g). Desde el cuádruple de altura, solo tarda el doble."),
    )


def _bounce(random: Random) -> Experiment:
    metres = random.randrange(6, 18) / 2
    ball = _above_floor(450, metres)

    def highest(recording: Recording) -> float | None:
        frames = pairwise(recording.samples)
        top = next((now for before, now in frames if before.velocity.y < 0 <= now.velocity.y), None)
        return None if top is None else (_FLOOR - _BALL - top.at.y) / PIXELS_PER_METRE

    question = _(
        "La pelota cae desde {height}\u00a0m, y la goma le devuelve el 90 % de su rapidez. "
        "¿Hasta qué altura rebota?"
    )
    return Experiment(
        _stage(ball, Setting.CITY, _floor(Material.RUBBER)),
        question.format(height=format_number(metres)),
        "m",
        [_height_of(ball)],
        highest,
        0.9**2 * metres,
        _("0,9² · h. La altura va con el cuadrado de la rapidez, así que recupera el 81 %."),
    )


def _ramp(random: Random) -> Experiment:
    metres, slope = random.randrange(4, 13) / 2, random.randrange(24, 40)
    end = Point(_WIDTH - 40, _FLOOR - 60)
    top = end.at_angle(slope + 180, 2000)
    start = end.at_angle(slope + 180, metres * PIXELS_PER_METRE / math.sin(math.radians(slope)))
    ball, last = (point.at_angle(slope - 90, _BALL) for point in (start, end))
    hill = Terrain().through([top, end, Point(end.x, _HEIGHT), Point(top.x, _HEIGHT)])

    def speed(recording: Recording) -> float | None:
        for before, now in pairwise(recording.samples):
            if now.at.x >= last.x:
                share = (last.x - before.at.x) / (now.at.x - before.at.x)
                return before.speed + share * (now.speed - before.speed)
        return None

    question = _(
        "La pelota baja rodando {height}\u00a0m de altura. ¿Con qué rapidez llega al borde?"
    )
    return Experiment(
        _stage(ball, Setting.MOUNTAINS, hill, _floor()),
        question.format(height=format_number(metres)),
        "m/s",
        [_metres(Point(end.x, start.y), end)],
        speed,
        math.sqrt(4 * G * metres / 3),
        _(
            "v = √(4·g·h / 3), sea cual sea la pendiente. "
            "Esta pelota gira como un disco: un tercio de la energía va al giro."
        ),
    )


def _hanging(mass: float, setting: Setting, bob: Point, *anchors: Point) -> Stage:
    ropes = (Piece(Kind.ROPE, anchor, bob) for anchor in anchors)
    given = map(GivenPiece.of, (*ropes, Piece(Kind.MASS, bob, radius=14 + mass / 2)))
    stage = _stage(_above_floor(80, 0), setting, _floor(), *map(FixedPoint.at, anchors), *given)
    return stage.with_properties(Kind.MASS, mass=mass)


def _pendulum(random: Random) -> Experiment:
    metres, mass = random.randrange(3, 16) / 2, random.choice((2, 5, 10, 20))
    pivot = Point(450, 60)
    bob = pivot.at_angle(78, metres * PIXELS_PER_METRE)

    def period(recording: Recording) -> float | None:
        """Times a whole swing between two passes through the middle in the same direction."""
        places = (
            (each.time, recording.points_at(each.time)[-1][0][0].x - pivot.x)
            for each in recording.samples[::4]
        )
        passes = [
            t1 + (t2 - t1) * x1 / (x1 - x2)
            for (t1, x1), (t2, x2) in pairwise(places)
            if x1 > 0 >= x2
        ]
        return passes[1] - passes[0] if len(passes) > 1 else None

    question = _(
        "Un péndulo de {length}\u00a0m lleva {mass}\u00a0kg. ¿Cuánto tarda en ir y volver?"
    )
    return Experiment(
        _hanging(mass, Setting.DESERT, bob, pivot),
        question.format(length=format_number(metres), mass=mass),
        "s",
        [_metres(*(point.plus(Point(50, 0)) for point in (pivot, bob)))],
        period,
        2 * math.pi * math.sqrt(metres / G),
        _("T = 2π·√(L / g), si oscila poco. La masa no importa."),
    )


def _two_ropes(random: Random) -> Experiment:
    angle, mass = random.choice((15, 30, 45, 60, 75)), random.choice((2, 5, 10, 20))
    bob = Point(450, 400)
    anchors = [bob.at_angle(-90 + side * angle, 320).rounded() for side in (-1, 1)]

    def tension(recording: Recording) -> float | None:
        return recording.frame_at(1).loads[0].along if recording.duration >= 1 else None

    question = _(
        "Dos cuerdas sostienen {mass}\u00a0kg, cada una a {angle}° de la vertical. "
        "¿Qué tensión soporta cada una?"
    )
    return Experiment(
        _hanging(mass, Setting.JUNGLE, bob, *anchors),
        question.format(mass=mass, angle=angle),
        "N",
        [Dimension(bob, bob.plus(Point(0, -260)), f"{angle}°")],
        tension,
        mass * G / (2 * math.cos(math.radians(angle))),
        _("T = m·g / (2·cos θ). Cuanto más abiertas están las cuerdas, más tiran."),
    )


MISSIONS = (
    Mission(N_("La caída"), _fall),
    Mission(N_("El rebote"), _bounce),
    Mission(N_("El péndulo"), _pendulum),
    Mission(N_("Dos cuerdas"), _two_ropes),
    Mission(N_("La rampa"), _ramp),
)
