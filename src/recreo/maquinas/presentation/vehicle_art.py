"""Draws a project's vehicle and the wind.

Each car is an SVG file in `vehicles/`, whose origin is the point of the ground under the car.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.physics.readings import gust_at
from recreo.maquinas.play.frame import Pose
from recreo.maquinas.presentation.ball_art import draw_ball
from recreo.maquinas.serialization.model import Ball, ElementContainer, Stage, Vehicle, VehicleKind
from recreo.maquinas.vehicle_layout import MODELS, Car, cars_of
from recreo.ui.art import painted, pen

_PICTURES = Path(__file__).with_name("vehicles")
_STREAKS = 14


def draw_vehicle(painter: QPainter, stage: Stage, poses: Sequence[Pose] = ()) -> None:
    """Draws the stage's vehicle with its wagons.

    `poses` places each car's body and then each wheel. With no poses, the vehicle is drawn where it
    starts.
    """
    cars = cars_of(stage)
    wheels = [(car, wheel) for car in cars for wheel in car.wheels]
    places = (*(car.hull.center for car in cars), *(wheel.start for _car, wheel in wheels))
    poses = poses or [Pose(place, 0) for place in places]
    painter.setPen(pen("#33292B", 4))
    for car, (at, angle), behind in zip(cars, poses, poses[1 : len(cars)], strict=False):
        drop = car.hull.bottom - car.hull.center.y - 8
        ends = at.at_angle(angle + 90, drop), behind.at.at_angle(behind.angle + 90, 14)
        painter.drawLine(QLineF(*ends[0], *ends[1]))
    for car, pose in zip(cars, poses, strict=False):
        _draw_car(painter, car, pose)
    for (car, wheel), pose in zip(wheels, poses[len(cars) :], strict=True):
        name = "train-wheel" if stage.vehicle and stage.vehicle.kind == "train" else "wheel"
        _draw_picture(painter, name, pose, car.facing * wheel.radius / 10, wheel.radius / 10)


def ride_picture(kind: VehicleKind | None, size: int) -> QPixmap:
    """Returns a square picture of the ball riding that vehicle, or of the ball alone for None."""

    def draw(painter: QPainter, _box: QRectF) -> None:
        painter.scale(size / 170, size / 170)
        seat = Point(85, 130).plus(MODELS[kind].seat) if kind else Point(85, 90)
        if kind:
            elements = ElementContainer(Ball.at(seat))
            draw_vehicle(painter, Stage(elements=elements, vehicle=Vehicle(kind=kind)))
        draw_ball(painter, seat, 15 if kind else 40)

    return painted(size, draw)


def _draw_car(painter: QPainter, car: Car, pose: Pose) -> None:
    foot = pose.at.at_angle(pose.angle + 90, -MODELS[car.model].hull.center.y)
    _draw_picture(painter, car.model, Pose(foot, pose.angle), car.facing, 1)


def _draw_picture(painter: QPainter, name: str, pose: Pose, across: float, down: float) -> None:
    sharpness = min(8, math.ceil(abs(painter.deviceTransform().m11()) * down * 1.5))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(*pose.at)
    painter.rotate(pose.angle)
    painter.scale(across, down)
    painter.drawImage(_frame_of(name), _sprite(name, sharpness))
    painter.restore()


@cache
def _frame_of(name: str) -> QRectF:
    return QSvgRenderer(str(_PICTURES / f"{name}.svg")).viewBoxF()


@lru_cache(40)
def _sprite(name: str, sharpness: int) -> QImage:
    size = (_frame_of(name).size() * sharpness).toSize()
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(_PICTURES / f"{name}.svg")).render(painter, QRectF(image.rect()))
    return image


def draw_wind(painter: QPainter, wind: float, box: Box, seconds: float | None) -> None:
    """Draws the wind as streaks that cross the box and grow longer in gusts.

    While the player builds, `seconds` is None and the streaks are still arrows that show the
    direction.
    """
    way, gust = math.copysign(1, wind), 1 if seconds is None else gust_at(seconds)
    width, height = box.right - box.left, box.bottom - box.top
    painter.setPen(pen("#B0FFFFFF", 3))
    for number in range(_STREAKS):
        x = box.left + (number * 0.618 * width + way * 520 * (seconds or 0)) % width
        tip = Point(x, box.top + (number + 0.5) / _STREAKS * height * 0.8)
        painter.drawLine(QLineF(*tip, x - way * 90 * gust, tip.y))
        if seconds is None:
            painter.drawLines([QLineF(*tip, x - way * 12, tip.y + side) for side in (-7, 7)])
