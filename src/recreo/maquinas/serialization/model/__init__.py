"""The stage as immutable values: a class for each XML tag, with the same attribute names."""

from recreo.maquinas.piece import Kind
from recreo.maquinas.serialization.model.areas import (
    Area,
    Building,
    Material,
    Terrain,
    Vertex,
    Zone,
)
from recreo.maquinas.serialization.model.container import (
    CheckpointCollection,
    Element,
    ElementContainer,
    ElementRef,
    ExitAreaCollection,
    FixedPointCollection,
    GivenPieceCollection,
    ObstacleCollection,
    TerrainCollection,
    ZoneCollection,
)
from recreo.maquinas.serialization.model.elements import (
    Ball,
    Checkpoint,
    Circle,
    ExitArea,
    FixedPoint,
    Obstacle,
)
from recreo.maquinas.serialization.model.given_piece import GivenPiece, Turn
from recreo.maquinas.serialization.model.problem import Problem
from recreo.maquinas.serialization.model.properties import (
    CanvasTapeProperties,
    FixedPointProperties,
    MassProperties,
    MetalBarProperties,
    MetalPlatformProperties,
    PieceProperties,
    RocketProperties,
    RopeProperties,
    WheelProperties,
)
from recreo.maquinas.serialization.model.stage import Setting, Stage, StageIdentity
from recreo.maquinas.serialization.model.vehicle import Heading, Vehicle, VehicleKind

__all__ = [
    "Area",
    "Ball",
    "Building",
    "CanvasTapeProperties",
    "Checkpoint",
    "CheckpointCollection",
    "Circle",
    "Element",
    "ElementContainer",
    "ElementRef",
    "ExitArea",
    "ExitAreaCollection",
    "FixedPoint",
    "FixedPointCollection",
    "FixedPointProperties",
    "GivenPiece",
    "GivenPieceCollection",
    "Heading",
    "Kind",
    "MassProperties",
    "Material",
    "MetalBarProperties",
    "MetalPlatformProperties",
    "Obstacle",
    "ObstacleCollection",
    "PieceProperties",
    "Problem",
    "RocketProperties",
    "RopeProperties",
    "Setting",
    "Stage",
    "StageIdentity",
    "Terrain",
    "TerrainCollection",
    "Turn",
    "Vehicle",
    "VehicleKind",
    "Vertex",
    "WheelProperties",
    "Zone",
    "ZoneCollection",
]
