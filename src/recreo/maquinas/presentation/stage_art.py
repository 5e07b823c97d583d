"""Draws a stage's fixed elements, such as terrain, obstacles and exits, in the stage's pixels."""

from collections.abc import Iterable
from heapq import nlargest
from itertools import groupby
from operator import attrgetter

from PySide6.QtGui import QPainter

from recreo.maquinas.geometry import Box
from recreo.maquinas.machine import Machine
from recreo.maquinas.presentation import goal_art
from recreo.maquinas.presentation.area_art import continued, draw_terrain, draw_zone
from recreo.maquinas.presentation.ball_art import draw_ball
from recreo.maquinas.presentation.machine_art import draw_at_rest, draw_exit_locks
from recreo.maquinas.presentation.obstacle_art import draw_backing, draw_obstacles
from recreo.maquinas.presentation.piece_art import draw_fixed_point
from recreo.maquinas.presentation.vehicle_art import draw_vehicle, draw_wind
from recreo.maquinas.serialization.model import (
    Ball,
    Checkpoint,
    Element,
    ExitArea,
    FixedPoint,
    GivenPiece,
    Material,
    Obstacle,
    Setting,
    Stage,
    Terrain,
    Zone,
)
from recreo.maquinas.serialization.model.areas import region_of

_MOST_PADLOCKS = 2


def draw_elements(
    painter: QPainter, elements: Iterable[Element], stage: Stage | None = None
) -> None:
    """Draws the elements in the order given.

    If the `stage` is passed, terrain and given pieces take their looks from it, and the ball is
    drawn in its vehicle.
    """
    for kind, group in groupby(elements, type):
        if kind is Obstacle:
            draw_obstacles(
                painter, [element.shape for element in group if isinstance(element, Obstacle)]
            )
        elif kind is GivenPiece:
            pieces = tuple(element.piece for element in group if isinstance(element, GivenPiece))
            _draw_given(painter, pieces, stage)
        else:
            for element in group:
                _draw_element(painter, element, stage)


def draw_stage(painter: QPainter, stage: Stage, view: Box, *, scenery_only: bool = False) -> None:
    """Draws all the stage's elements as a player sees them.

    `scenery_only` leaves out the wind, the ball, the given pieces and the rings, which a run draws
    at each frame, and the building zones.
    """
    left_out = (Ball, GivenPiece, Checkpoint, Zone) if scenery_only else ()
    draw_backing(painter, stage)
    if stage.wind and not scenery_only:
        draw_wind(painter, stage.wind, stage.box, None)
    shown = (element for element in stage.elements if not isinstance(element, left_out))
    for kind, group in groupby(shown, type):
        if kind is Terrain:
            _draw_land(painter, stage, view)
        else:
            draw_elements(painter, group, stage)
    if stage.elements.checkpoints and not scenery_only:
        draw_exit_locks(painter, stage)


def draw_rock(painter: QPainter, stage: Stage, view: Box) -> None:
    """Draws only the terrain, obstacles and fixed points, which bars and ropes pass behind."""
    _draw_land(painter, stage, view)
    draw_elements(painter, (*stage.elements.obstacles, *stage.elements.fixed_points), stage)


def _draw_land(painter: QPainter, stage: Stage, view: Box) -> None:
    """Draws the terrain, with the polygons of each material merged so that no seam shows."""
    for material in Material:
        alike = (terrain for terrain in stage.elements.terrain if terrain.material is material)
        if outlines := region_of(
            continued(terrain, stage.box, view) for terrain in alike
        ).outlines():
            draw_terrain(painter, outlines, material, stage.setting)


def _draw_element(painter: QPainter, element: Element, stage: Stage | None) -> None:
    match element:
        case Terrain():
            setting = stage.setting if stage else Setting.MEADOW
            draw_terrain(painter, [element.shape.points], element.material, setting)
        case Zone():
            draw_zone(painter, element)
        case Ball():
            if stage and stage.vehicle:  # The editor draws a ball that is being dragged.
                draw_vehicle(painter, stage.with_elements(stage.elements.adding(element)))
            draw_ball(painter, element.center, element.radius)
        case ExitArea():
            goal_art.draw_exit(painter, element.center, element.radius)
        case Checkpoint():
            goal_art.draw_ring(painter, element.center, element.radius)
        case FixedPoint():
            draw_fixed_point(painter, element.center, element.radius)


def _draw_given(painter: QPainter, pieces: Machine, stage: Stage | None) -> None:
    """Draws the pieces that come with the stage, with padlocks to show that they cannot be moved.

    Only the largest few get a padlock, since more would hide the joints.
    """
    draw_at_rest(painter, pieces, stage)
    for piece in nlargest(_MOST_PADLOCKS, pieces, key=attrgetter("size")):
        goal_art.draw_padlock(painter, piece.shape.box.center, 13)
