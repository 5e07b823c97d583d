"""Immutable values: a class for each XML tag, with the XML's attribute names and no XML code."""

from recreo.maquinas.serialization.model.container import (
    ElementContainer,
    ElementRef,
    ExitAreaCollection,
    FixedPointCollection,
    ObstacleCollection,
)
from recreo.maquinas.serialization.model.elements import (
    Ball,
    Circle,
    Element,
    ExitArea,
    FixedPoint,
    Obstacle,
)
from recreo.maquinas.serialization.model.problem import Problem
from recreo.maquinas.serialization.model.properties import (
    CanvasTapeProperties,
    FixedPointProperties,
    Kind,
    MassProperties,
    MetalBarProperties,
    MetalPlatformProperties,
    PieceProperties,
    RocketProperties,
    RopeProperties,
    WheelProperties,
)
from recreo.maquinas.serialization.model.stage import Stage, StageIdentity

__all__ = [
    "Ball",
    "CanvasTapeProperties",
    "Circle",
    "Element",
    "ElementContainer",
    "ElementRef",
    "ExitArea",
    "ExitAreaCollection",
    "FixedPoint",
    "FixedPointCollection",
    "FixedPointProperties",
    "Kind",
    "MassProperties",
    "MetalBarProperties",
    "MetalPlatformProperties",
    "Obstacle",
    "ObstacleCollection",
    "PieceProperties",
    "Problem",
    "RocketProperties",
    "RopeProperties",
    "Stage",
    "StageIdentity",
    "WheelProperties",
]
